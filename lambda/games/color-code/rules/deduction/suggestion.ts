import type { Code, Size, Turn } from '../code';
import { candidates } from './candidates';
import { feedback, FEEDBACK_COUNT } from './feedback';

/** Together these cap a suggestion's work, however many codes are left. */
const MAX_SECRETS = 500;
const MAX_SCORINGS = 50_000;

const GOLDEN_RATIO = (1 + Math.sqrt(5)) / 2;

/** Steps of the golden ratio spread evenly, where a fixed stride would keep hitting the same last slot. */
function sample(codes: readonly Code[], count: number): readonly Code[] {
  if (codes.length <= count) return codes;
  const picks = Array.from({ length: count }, (_, step) => ((step * GOLDEN_RATIO) % 1) * codes.length);
  return picks.map((pick) => codes[Math.floor(pick)]).filter((code) => code !== undefined);
}

/** Roughly the guesses it takes to break each of so many codes, summed: a curve fitted to solved positions. */
export function estimatedTotal(codes: number): number {
  return codes < 2 ? codes : codes * (1.22 + 0.42 * Math.log(codes));
}

function estimateAfter(guess: Code, secrets: readonly Code[]): number {
  const groups = new Array<number>(FEEDBACK_COUNT).fill(0);
  for (const secret of secrets) {
    const group = feedback(secret, guess);
    groups[group] = (groups[group] ?? 0) + 1;
  }
  return groups.reduce((total, codes) => total + estimatedTotal(codes), 0);
}

/** A guess that could be the answer and splits the others well. The turns must not contradict each other. */
export function suggestGuess(size: Size, turns: readonly Turn[]): Code {
  const left = candidates(size, turns);
  const secrets = sample(left, MAX_SECRETS);
  let best: Code | undefined;
  let lowest = Infinity;
  for (const guess of sample(left, Math.floor(MAX_SCORINGS / secrets.length))) {
    const estimate = estimateAfter(guess, secrets);
    if (estimate < lowest) [best, lowest] = [guess, estimate];
  }
  if (!best) throw new RangeError('No code fits these turns.');
  return best;
}
