import type { Slots, SlotValues } from '../../game';
import { MISSING_SHARE, pathFinder, scoreOf } from './paths';
import type { Path, Sayings } from './paths';
import type { Sentence, Token } from './tokens';
import { NEGATION } from './vocabulary';

// Judges how well a sample that was found in a free sentence accounts for it.

/** How well a sentence fits a sample: all of it, most of it, or a part. */
export type Fit = 'exact' | 'good' | 'loose';

export interface Match {
  fit: Fit;
  score: number;
  /** One of the sample's words was absent or out of order. */
  isFlawed: boolean;
  /** It is all of one clause, as in "I can't think of anything, I give up". */
  isClause: boolean;
  /** It reaches the last clause, where people put their point. */
  closes: boolean;
  slots: Slots;
  /** The sample as matched, with its slots filled, for asking whether it was meant. */
  phrase: string;
}

/** A sample that leaves one of these over has missed the point. */
const ASKS = /^(what|why|where|who|how)$/;

/** `tokens` are the sentence's, or those of some of its clauses. */
function fitOf({ found, missing, telling }: Path, matched: Token[], tokens: Token[]): Fit | undefined {
  const isUsed = (token: Token): boolean => matched.includes(token);
  const [start, end] = [tokens.findIndex(isUsed), tokens.findLastIndex(isUsed)];
  const spare = tokens.filter((token) => !isUsed(token));

  const isInOnePiece = tokens.slice(start, end).every((token) => token.weight < 1 || isUsed(token));
  // Small words are everywhere, so a sample that has no others must be said in one piece.
  if (!telling && !isInOnePiece) return undefined;
  const unexplained = spare.reduce(
    (sum, { key, weight }) => sum + (weight < 1 && !ASKS.test(key) ? weight / 2 : weight),
    0,
  );
  // "Don't stop" is no way to say stop.
  const first = matched.find(({ weight }) => weight > 0.5)?.index ?? 0;
  const before = spare.findLast(
    ({ weight, key, index }) => (weight === 1 || key === 'know') && index < first,
  );
  if (before?.key === NEGATION && first - before.index <= 3 && (before.index > 0 || before.word === 'not'))
    return undefined;

  // "What can we play" asks something that "can we play" does not.
  if (ASKS.test(tokens[0]?.key ?? '') && tokens[0]?.key !== 'how' && start > 0 && start <= 2)
    return undefined;

  if (
    missing <= (found > 1.1 || unexplained === 0 ? 0.3 : 0) &&
    unexplained <= 0.55 &&
    unexplained < found / 2
  )
    return 'exact';
  // A denial alone is in too many sentences to stand for "not now".
  if (matched.every(({ key }) => key === NEGATION)) return undefined;
  if (found >= 1 && unexplained <= found * 0.8) return 'good';
  // A request that is said whole may come with any amount of talk before or after it.
  const isWhole = isInOnePiece && missing === 0 && found > 0.8 && (start === 0 || end === tokens.length - 1);
  return isWhole || (found >= 1 && unexplained <= found * 2.5 && (telling || missing === 0))
    ? 'loose'
    : undefined;
}

/** The best fit of any of these samples, if one fits at all. */
export function bestMatch(phrases: Sayings, values: SlotValues, sentence: Sentence): Match | undefined {
  const pathsBeside = pathFinder(phrases, values, sentence);
  const best = pathsBeside(0).find((path) => path.missing <= path.found * MISSING_SHARE && path.found > 0);
  if (!best) return undefined;
  // People say a thing twice, as in "slow down, you're too fast".
  const again = (best.found < 0.75 ? [] : pathsBeside(best.used)).find(
    ({ found, missing, telling }) => telling && found >= 1 && missing <= 0.3,
  );
  const whole = again ? { ...best, used: again.used, found: best.found + again.found, telling: true } : best;
  const { tokens } = sentence;
  const matched = tokens.filter((_, place) => whole.used & (1 << place));
  const itsClauses = tokens.filter(({ clause }) => matched.some((token) => token.clause === clause));
  const isClause = whole.found >= 0.75 && fitOf(whole, matched, itsClauses) === 'exact';
  const inAll = fitOf(whole, matched, tokens);
  // Two numbers among other words are not "{rows} by {columns}".
  const inSlots = Object.values(best.slots).join(' ').split(' ');
  if (inAll !== 'exact' && best.missing > 0 && matched.every(({ word }) => inSlots.includes(word)))
    return undefined;
  const fit = isClause && inAll !== 'exact' ? 'good' : inAll;
  return (
    fit && {
      fit,
      score: scoreOf(whole),
      isFlawed: best.missing > 0,
      isClause,
      closes: fit === 'exact' || itsClauses.at(-1) === tokens.at(-1),
      slots: best.slots,
      phrase: best.phrase.trim(),
    }
  );
}
