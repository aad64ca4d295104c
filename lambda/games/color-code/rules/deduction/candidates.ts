import { type Code, score, type Score, type Size, sizeName, type Turn } from '../code';
import { feedback, toFeedback } from './feedback';

const codesBySize = new Map<string, readonly Code[]>();

/** Every code of a size in counting order: the last slot changes fastest. */
export function allCodes(size: Size): readonly Code[] {
  const known = codesBySize.get(sizeName(size));
  if (known) return known;
  const codes: Code[] = [];
  for (let index = 0; index < size.colors ** size.slots; index++) {
    const code: number[] = [];
    for (let place = size.slots - 1; place >= 0; place--) {
      code.push(Math.floor(index / size.colors ** place) % size.colors);
    }
    codes.push(code);
  }
  codesBySize.set(sizeName(size), codes);
  return codes;
}

/** The codes that would have earned this turn's score. */
export function narrow(codes: readonly Code[], turn: Turn): Code[] {
  const wanted = toFeedback(turn);
  return codes.filter((code) => feedback(code, turn.guess) === wanted);
}

/** The codes that could still be the answer, in counting order; none when the turns contradict each other. */
export function candidates(size: Size, turns: readonly Turn[]): Code[] {
  // A repeated turn rules out nothing more, and a long game of them would scan thousands of codes each time.
  const distinct = new Map(turns.map((turn) => [`${turn.guess.join()} ${toFeedback(turn)}`, turn]));
  return [...distinct.values()].reduce(narrow, [...allCodes(size)]);
}

/** Whether any code at all gives this guess this score. */
export function isPossibleScore(size: Size, guess: Code, { exact, misplaced }: Score): boolean {
  return candidates(size, [{ guess, exact, misplaced }]).length > 0;
}

/** The first turn (counted from 1) that was scored wrongly for this code, and the score it should have had. */
export function firstWrongTurn(
  code: Code,
  turns: readonly Turn[],
): { turn: number; right: Score } | undefined {
  const index = turns.findIndex((turn) => feedback(code, turn.guess) !== toFeedback(turn));
  const wrong = turns[index];
  return wrong && { turn: index + 1, right: score(code, wrong.guess) };
}
