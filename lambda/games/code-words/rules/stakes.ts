import { boardKey } from './options';
import PARS from './pars.json';
import type { Options, Stakes, State } from './types';

export const SPARE_TURNS = 1;
export const MOST_STARS = 5;

/** Only co-operative games have stakes, and house rules have no clues to count. `npm run pars` writes the table. */
export function stakesOf(options: Options): Stakes | undefined {
  const { mode, houseRules, difficulty } = options;
  if (mode === 'teams' || houseRules) return undefined;
  const pars: Partial<Record<string, number>> = PARS[mode][difficulty];
  const par = pars[boardKey(options)];
  if (par === undefined) return undefined;
  return difficulty === 'bold' ? { par, turnLimit: par + SPARE_TURNS } : { par };
}

/** Once play has begun, a change of level can lift the turn limit, but neither brings one in nor raises par. */
export function stakesAfter({ stakes, turn, guesses }: State, options: Options): Stakes | undefined {
  const fresh = stakesOf(options);
  if (!fresh || (turn === 1 && guesses === 0)) return fresh;
  return stakes && { par: Math.min(stakes.par, fresh.par), turnLimit: fresh.turnLimit && stakes.turnLimit };
}

export function isLastTurn({ stakes, turn }: State): boolean {
  return stakes?.turnLimit !== undefined && turn >= stakes.turnLimit;
}

/** Par earns three stars, and each turn under it one more. Two turns over still earn two, and a loss none. */
export function starsFor({ stakes, ending, turn }: State): number | null {
  if (!stakes || ending === null || ending === 'ended') return null;
  if (ending !== 'found') return 0;
  const over = turn - stakes.par;
  return over <= 0 ? Math.min(MOST_STARS, 3 - over) : over <= 2 ? 2 : 1;
}
