import type { Code, Score } from '../code';

/** A score as one small number, for loops that sort thousands of codes by it. */
export type Feedback = number;

export const MAX_SLOTS = 4;
const BASE = MAX_SLOTS + 1;
export const FEEDBACK_COUNT = MAX_SLOTS * BASE + 1;

/** A count that is out of range must not pass for another score, so it gets a number that no code earns. */
export function toFeedback({ exact, misplaced }: Score): Feedback {
  const inRange = Number.isInteger(exact) && misplaced >= 0 && misplaced < BASE;
  return inRange ? exact * BASE + misplaced : -1;
}

/** The same as `toFeedback(score(secret, guess))`, but it allocates nothing. */
export function feedback(secret: Code, guess: Code): Feedback {
  let exactSlots = 0;
  let result = 0;
  for (let slot = 0; slot < guess.length; slot++) {
    if (secret[slot] !== guess[slot]) continue;
    exactSlots |= 1 << slot;
    result += BASE;
  }
  let taken = exactSlots;
  for (let slot = 0; slot < guess.length; slot++) {
    if (exactSlots & (1 << slot)) continue;
    for (let other = 0; other < secret.length; other++) {
      if (taken & (1 << other) || secret[other] !== guess[slot]) continue;
      taken |= 1 << other;
      result += 1;
      break;
    }
  }
  return result;
}
