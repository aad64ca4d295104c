import {
  DIMENSIONS,
  NEIGHBOUR_WEIGHT,
  rarity,
  TRAIT,
  VECTOR_SCALE,
  WEIGHT_SCALE,
} from '../../lambda/words/meaning/model-file';
import { associations, evokedBy, type Graph } from './associations';
import { dictionaryLinks } from './dictionary-links';
import { addScaled, glove, unit } from './glove';
import { packLinks, packSections } from './sections';
import { spokenCounts } from './sources';
import { childWords, unclearWords, isMostlyName } from './vocabulary';

/**
 * Halfway between a word's own vector and its neighbours'. GloVe learned from news, where "frozen" is no film,
 * and it lacks some words altogether.
 */
function vectorOf(word: string, dictionary: Graph, rarityOf: (word: string) => number): Float32Array {
  const around = new Float32Array(DIMENSIONS);
  const add = (other: string, weight: number): void => {
    const vector = glove().get(other);
    if (vector) addScaled(around, vector, weight * rarityOf(other));
  };
  add(word, NEIGHBOUR_WEIGHT.self);
  const graphs = { evokes: associations(), evokedBy: evokedBy(), dictionary };
  for (const kind of ['evokes', 'evokedBy', 'dictionary'] as const) {
    for (const [other, strength] of graphs[kind].get(word) ?? [])
      add(other, strength * NEIGHBOUR_WEIGHT[kind]);
  }
  const sum = unit(around);
  const own = glove().get(word);
  if (own) addScaled(sum, own, 1);
  return unit(sum);
}

/** Counts on a log scale, from 0 to the largest byte. */
function logBytes(counts: number[]): Uint8Array {
  const most = counts.reduce((a, b) => Math.max(a, b));
  return Uint8Array.from(counts, (count) => (WEIGHT_SCALE * Math.log1p(count)) / Math.log1p(most));
}

/** A place at the head of a list counts for far more than one at its tail. */
function timesEvoked(word: string): number {
  return [...(evokedBy().get(word)?.values() ?? [])].reduce((sum, strength) => sum + strength ** 3, 0);
}

const MOST_LINKS = 120;

function packGraph(words: string[], graph: Graph): ArrayBufferView[] {
  const ids = new Map(words.map((word, id) => [word, id]));
  return packLinks(
    words.map((word) =>
      [...(graph.get(word) ?? [])]
        .sort((a, b) => b[1] - a[1])
        .slice(0, MOST_LINKS)
        .map(([other, strength]) => [ids.get(other) ?? 0, Math.round(strength * WEIGHT_SCALE)] as const),
    ),
  );
}

export function buildModel(words: string[], vetted: string[]): Buffer {
  const dictionary = dictionaryLinks(new Set(words));
  const everyday = new Set(vetted);
  const unclear = unclearWords();
  const forChildren = childWords();
  const traits = (word: string): number =>
    (everyday.has(word) ? TRAIT.everyday : 0) |
    (everyday.has(word) && forChildren.has(word) ? TRAIT.child : 0) |
    (unclear.has(word) ? TRAIT.unclear : 0) |
    (isMostlyName(word) ? TRAIT.name : 0);
  const prominence = logBytes(words.map(timesEvoked));
  const rarities = new Map(words.map((word, id) => [word, rarity((prominence[id] ?? 0) / WEIGHT_SCALE)]));
  const vectors = new Int8Array(words.length * DIMENSIONS);
  words.forEach((word, id) =>
    vectors.set(
      vectorOf(word, dictionary, (other) => rarities.get(other) ?? 1).map((value) =>
        Math.max(-127, Math.min(127, Math.round(value * VECTOR_SCALE))),
      ),
      id * DIMENSIONS,
    ),
  );
  return packSections([
    Buffer.from(words.join('\n')),
    Uint8Array.from(words, traits),
    prominence,
    logBytes(words.map((word) => spokenCounts().get(word) ?? 0)),
    vectors,
    ...[associations(), evokedBy(), dictionary].flatMap((graph) => packGraph(words, graph)),
  ]);
}
