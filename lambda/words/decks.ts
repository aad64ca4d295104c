import { lazy } from '../core/lazy';
import { readData, readLines } from './data-file';

const decks = lazy(
  () =>
    new Map(Object.entries(JSON.parse(readData('word-decks.json').toString()) as Record<string, string[]>)),
);

export function builtInDeck(name: string): readonly string[] | undefined {
  return decks().get(name);
}

/** The code words that Secret Agents deals. */
export const agentWords: () => readonly string[] = lazy(() => readLines('word-agents.txt'));

/** Those that it deals when children play. */
export const easyAgentWords: () => readonly string[] = lazy(() => readLines('word-agents-easy.txt'));
