import type { State } from './types';
import { pick, type Random } from '../../../core/random';
import { agentWords, easyAgentWords } from '../../../words/decks';
import { wordKey } from '../../../words/normalize';
import { closeMatch, sameWord } from '../../../words/same-word';

/** In a shorter word, one wrong letter is more likely another word than a slip. */
const SHORTEST_WITH_TYPO = 5;

type Supply = Pick<State, 'settings' | 'usedWords'>;

const listOf = ({ settings }: Supply): readonly string[] => (settings.easy ? easyAgentWords() : agentWords());

export function wordsLeft(supply: Supply): number {
  return listOf(supply).length - supply.usedWords.filter(Boolean).length;
}

/** Fewer than `count` when the list runs out. */
export function freshWords(supply: Supply, count: number, random: Random): string[] {
  const unused = new Set(listOf(supply));
  for (const word of supply.usedWords) unused.delete(word);
  return Array.from({ length: Math.min(count, unused.size) }, () => {
    const word = pick(random, [...unused]);
    unused.delete(word);
    return word;
  });
}

/** Which of these words was meant, in any case, form or spacing, or with one slip of the thumb. */
export function wordMeant(typed: string, candidates: string[]): string | undefined {
  const key = wordKey(typed);
  if (candidates.includes(key)) return key;
  if (agentWords().includes(key)) return undefined;
  return (
    candidates.find((word) => sameWord(typed, word, { spoken: true })) ??
    candidates.find((word) => word.length >= SHORTEST_WITH_TYPO && closeMatch(typed, word))
  );
}
