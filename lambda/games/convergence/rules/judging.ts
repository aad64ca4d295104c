import { spellNumbers } from '../../../game';
import { isDictionaryWord, knowsWord } from '../../../words/meaning/model';
import { asTyped, normalizeWord, wordKey } from '../../../words/normalize';
import { isOffensive } from '../../../words/safety';
import { areCloseSynonyms, sameWord } from '../../../words/same-word';
import { LONGEST_WORD, MOST_WORD_PARTS, type Refusal, type Said, type State } from './types';

/** A word as it is stored, shown and said. A recogniser writes "seven" as 7. */
export function tidied(text: string): string {
  const word = asTyped(text).replace(/(?<=[\p{L}\p{N}])[.,!?]+$/u, '');
  return /^\d+(st|nd|rd|th)?$/.test(word) ? spellNumbers(word) : word;
}

export function isMatch(a: Said, b: Said, easy = false): boolean {
  return (
    sameWord(a.word, b.word, { spoken: a.spoken || b.spoken }) || (easy && areCloseSynonyms(a.word, b.word))
  );
}

/** It is given no hidden word, so a refusal can't betray one. */
export function faultOf(said: Said, { way, rounds }: Pick<State, 'way' | 'rounds'>): Refusal | undefined {
  const { word } = said;
  if (!wordKey(word) || normalizeWord(word).length > LONGEST_WORD || word.split(' ').length > MOST_WORD_PARTS)
    return { reason: 'not-a-word' };
  if (isOffensive(word)) return { reason: 'offensive' };
  if (way === 'stranger' && !isDictionaryWord(word)) return { reason: 'not-in-dictionary' };
  const played = rounds.flat().find((earlier) => isMatch(earlier, said));
  if (played) return { reason: 'played', word: played.word };
  return way === 'alexa' && !knowsWord(word) ? { reason: 'unknown-word', word } : undefined;
}
