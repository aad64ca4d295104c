import { associations, link, type Graph } from './associations';
import { contentLines } from './content';
import { likeness } from './glove';
import { wordKey } from '../../lambda/words/normalize';
import { spokenCounts } from './sources';
import { commonSenses, type Sense } from './wordnet';

function isMainSense(word: string, { rank, seen }: Sense): boolean {
  return rank === 0 && commonSenses(word).every((other) => other.seen <= 2 * seen + 1);
}

const strength = (from: string, to: string): number => associations().get(from)?.get(to) ?? 0;

/** WordNet pairs "car" with "machine" too, so a shared sense needs a second sign that people agree. */
function areClose(a: string, senseOfA: Sense, b: string): boolean {
  const senseOfB = commonSenses(b).find(({ synset }) => synset === senseOfA.synset);
  if (!senseOfB) return false;
  const mainSenses = Number(isMainSense(a, senseOfA)) + Number(isMainSense(b, senseOfB));
  const [there, back] = [strength(a, b), strength(b, a)];
  if (mainSenses === 2) return likeness(a, b) > 0.35 || there + back > 0.5;
  return mainSenses === 1 && senseOfA.rank + senseOfB.rank <= 2 && there + back > 1.5;
}

/** The rows that lambda/words/same-word.ts reads. */
export function buildSynonyms(known: string[]): string[] {
  const common = new Set(known.filter((word) => (spokenCounts().get(word) ?? 0) >= 15));
  const graph: Graph = new Map();
  for (const word of common) {
    for (const sense of commonSenses(word)) {
      for (const other of sense.synset.words) {
        if (other !== word && common.has(other) && areClose(word, sense, other)) link(graph, word, other, 1);
      }
    }
  }
  for (const line of contentLines('vocabulary/synonyms.txt')) {
    const group = line.split(',').map(wordKey);
    for (const word of group) for (const other of group) link(graph, word, other, 1);
  }
  return [...graph].map(([word, others]) => [word, ...others.keys()].join('\t')).sort();
}
