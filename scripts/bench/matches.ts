import { randomUUID } from 'node:crypto';
import type { Figure } from './figures';
import { atTimedVenue, type Venue } from './venue';

const PLAYERS = 100;

/** A crowd asks for partners at the same moment, each request in a process of its own. */
async function rush(venue: Venue): Promise<Figure[]> {
  const start = performance.now();
  const rooms = await Promise.all(
    Array.from({ length: PLAYERS }, () =>
      venue.call<{ code: string }>('/matches', { game: 'convergence', nonce: randomUUID() }),
    ),
  );
  const seconds = (performance.now() - start) / 1000;
  const made = new Set(rooms.map(({ code }) => code)).size;
  if (made !== PLAYERS / 2) throw new Error(`${PLAYERS} players were put in ${made} rooms.`);
  return [
    { name: `Match queue, ${PLAYERS} players at once`, value: made / seconds, unit: 'matches a second' },
  ];
}

export const benchMatches = (): Promise<Figure[]> => atTimedVenue(8, rush);
