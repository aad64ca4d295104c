import { type Code, sameCode, score, type Turn } from '../code';

/**
 * Why a guess can't be the answer, by what one turn (counted from 1) showed.
 * `shown` is the exact number that the turn revealed, and `kept` the number that the new guess has.
 */
export type Objection =
  /** That turn was this very guess, and it did not win. */
  | { kind: 'already-tried'; turn: number }
  /** That turn scored nothing, and this guess uses one of its colors. */
  | { kind: 'color-ruled-out'; turn: number; color: number }
  /** `shown` of that turn's colors are in the code, repeats counted, but this guess keeps `kept` of them. */
  | { kind: 'too-many-colors' | 'too-few-colors'; turn: number; shown: number; kept: number }
  /** `shown` of that turn's colors were in place, but this guess leaves `kept` in the same places. */
  | { kind: 'too-many-in-place' | 'too-few-in-place'; turn: number; shown: number; kept: number };

const SIMPLEST_FIRST: readonly Objection['kind'][] = [
  'already-tried',
  'color-ruled-out',
  'too-many-colors',
  'too-few-colors',
  'too-many-in-place',
  'too-few-in-place',
];

function objectionFrom(past: Turn, turn: number, guess: Code): Objection | undefined {
  if (sameCode(past.guess, guess) && past.exact < guess.length) return { kind: 'already-tried', turn };

  const shown = past.exact + past.misplaced;
  const color = guess.find((used) => past.guess.includes(used));
  if (shown === 0 && color !== undefined) return { kind: 'color-ruled-out', turn, color };

  const { exact, misplaced } = score(guess, past.guess);
  const kept = exact + misplaced;
  if (kept !== shown) return { kind: kept > shown ? 'too-many-colors' : 'too-few-colors', turn, shown, kept };

  if (exact === past.exact) return undefined;
  const kind = exact > past.exact ? 'too-many-in-place' : 'too-few-in-place';
  return { kind, turn, shown: past.exact, kept: exact };
}

/** The simplest reason why the guess can't be the answer, from the latest turn that gives one of that kind. */
export function objection(turns: readonly Turn[], guess: Code): Objection | undefined {
  return turns
    .flatMap((past, index) => objectionFrom(past, index + 1, guess) ?? [])
    .sort((a, b) => SIMPLEST_FIRST.indexOf(a.kind) - SIMPLEST_FIRST.indexOf(b.kind) || b.turn - a.turn)[0];
}
