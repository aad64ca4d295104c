import { isSmallWord } from '../../../game';
import { lookUp } from '../../../words/lexicon';
import { wordKey } from '../../../words/normalize';
import type { Pair } from '../rules/types';

// Where one player's word ends, and the next begins.

/** The interaction model lists these, so that each is heard as one word rather than as a pair. */
export const TWO_WORD_NAMES = (
  'ice cream,hot dog,peanut butter,polar bear,teddy bear,french fries,fire truck,high school,' +
  'cell phone,roller coaster,living room,hot chocolate,orange juice,outer space,north pole,santa claus'
).split(',');

/** People say "a bag" for bag. */
export function withoutArticle(text: string): string {
  return text.replace(/^(a|an|the) (?=\S)/, '');
}

/** The words of a pair, in one slot or several: "bag and bin" or "red blue", but not "ice cream". */
export function pairIn(text: string): Pair<string> | undefined {
  const joined = text.split(' and ').map(withoutArticle);
  const isOneWord = joined.length > 1 || TWO_WORD_NAMES.includes(text) || lookUp(wordKey(text))?.ordinary;
  const [first, second, ...more] = isOneWord ? joined : withoutArticle(text).split(' ');
  return first && second && more.length === 0 ? [first, second] : undefined;
}

/** One word, or a compound or name that she knows as one. */
export function isOneThing(text: string): boolean {
  return !text.includes(' ') || TWO_WORD_NAMES.includes(text) || lookUp(wordKey(text)) !== undefined;
}

/** Two words of a sentence that are one thing. A small word beside another may spell one by chance. */
export const isCompound = (text: string): boolean => isOneThing(text) && !text.split(' ').some(isSmallWord);

/** The word meant and the word denied, in "piazza, not pizza" or "not pizza, piazza". */
export function swapIn(sentence: string): Pair<string> | undefined {
  const [, before = '', instead, denied] =
    /(\S+ )?(\S+) not (\S+)$/.exec(sentence.replace(/^(not \S+) (\S+)$/, '$2 $1')) ?? [];
  if (!instead || !denied || isSmallWord(instead)) return undefined;
  return [isCompound(before + instead) ? before + instead : instead, denied];
}
