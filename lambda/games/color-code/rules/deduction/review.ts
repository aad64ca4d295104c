import type { Size, Turn } from '../code';
import { allCodes, narrow } from './candidates';

/** A turn, counted from 1, with the number of codes left before and after it. */
export interface HelpfulTurn {
  turn: number;
  before: number;
  after: number;
}

/**
 * The turn that ruled out the largest share of the codes left; by plain count the first would nearly always win.
 * The winning turn counts only when there is no other.
 */
export function mostHelpfulTurn(size: Size, turns: readonly Turn[]): HelpfulTurn {
  const won = turns.length > 1 && turns.at(-1)?.exact === size.slots;
  let left = allCodes(size);
  let best: HelpfulTurn | undefined;
  for (const [index, turn] of (won ? turns.slice(0, -1) : turns).entries()) {
    const before = left.length;
    left = narrow(left, turn);
    if (!best || before * best.after > best.before * left.length) {
      best = { turn: index + 1, before, after: left.length };
    }
  }
  if (!best) throw new RangeError('No turn has been played.');
  return best;
}
