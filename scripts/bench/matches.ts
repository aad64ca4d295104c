import { randomUUID } from 'node:crypto';
import { deploymentFrom } from '../../lambda/game/deployment';
import { game as convergence } from '../../lambda/games/convergence';
import { findMatch } from '../../lambda/play/matchmaking';
import { startSimulator } from '../../simulator/simulator';
import type { Figure } from './figures';

const PLAYERS = 400;

/** A crowd asks one process for partners at the same moment. */
export async function benchMatches(): Promise<Figure[]> {
  const { services, close } = await startSimulator({ deployment: deploymentFrom({}), log: () => undefined });
  const deal = { game: 'convergence', settings: convergence.rooms?.matching?.settings ?? {} };
  const crowd = async (): Promise<number> => {
    const start = performance.now();
    const rooms = await Promise.all(
      Array.from({ length: PLAYERS }, () =>
        findMatch({ ...services, signal: new AbortController().signal }, deal, {
          key: randomUUID(),
          channel: 'phone',
        }),
      ),
    );
    const made = new Set(rooms.map(({ code }) => code)).size;
    if (made !== PLAYERS / 2) throw new Error(`${PLAYERS} players were put in ${made} rooms.`);
    return (made * 1000) / (performance.now() - start);
  };
  await crowd();
  const value = await crowd();
  await close();
  return [{ name: `Match queue, ${PLAYERS} players at once`, value, unit: 'matches a second' }];
}
