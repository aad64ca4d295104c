import { lookUp } from '../lexicon';
import { isFormOf, sameWord } from '../same-word';

const SHARED_STEM = 5;
/** What sets actress apart from actor, and empress from emperor. */
const ENDING = /(?<=...)(?:e?r?ess|[eo]r|eror|ine|ist|ian|ing|ion)$/;

/** By spelling alone, which is quick enough to ask of every word that she weighs. Both are keys. */
export function looksLike(clue: string, card: string): boolean {
  if (clue[0] !== card[0] && clue.at(-1) !== card.at(-1)) return false;
  const [shorter, longer] = clue.length < card.length ? [clue, card] : [card, clue];
  if (shorter.length >= 3 && longer.endsWith(shorter)) return true;
  if (shorter.length < 3 || !longer.startsWith(shorter.slice(0, 3))) return false;
  return longer.startsWith(shorter.slice(0, SHARED_STEM)) || stemOf(clue) === stemOf(card);
}

const stemOf = (key: string): string => key.replace(ENDING, '');
const rootsOf = (key: string): string[] => lookUp(key)?.roots ?? [];

/**
 * Stricter than the rule, since a table would argue over "carpet" for car, "night" for knight, "actress" for
 * actor or "snowball" for snowman.
 */
export function isAboveSuspicion(clue: string, card: string): boolean {
  return (
    !looksLike(clue, card) &&
    !rootsOf(clue).some((root) => rootsOf(card).includes(root)) &&
    !isFormOf(clue, card) &&
    !sameWord(clue, card, { spoken: true })
  );
}
