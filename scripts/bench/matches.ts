import { randomUUID } from 'node:crypto';
import type { Figure } from './figures';
import { startQuietSimulator } from './moments';
import { Venue } from './venue';

const PLAYERS = 100;

/** A crowd asks for partners at the same moment, each request in a process of its own. */
export async function benchMatches(): Promise<Figure[]> {
  const venue = new Venue(await startQuietSimulator(), { sockets: true, callMs: 8 });
  const start = performance.now();
  const rooms = await Promise.all(
    Array.from({ length: PLAYERS }, () =>
      venue.call<{ code: string }>('/matches', { game: 'convergence', nonce: randomUUID() }),
    ),
  );
  const seconds = (performance.now() - start) / 1000;
  await venue.close();
  const made = new Set(rooms.map(({ code }) => code)).size;
  if (made !== PLAYERS / 2) throw new Error(`${PLAYERS} players were put in ${made} rooms.`);
  return [
    { name: `Match queue, ${PLAYERS} players at once`, value: made / seconds, unit: 'matches a second' },
  ];
}
