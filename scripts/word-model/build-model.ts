import {
  DIMENSIONS,
  NEIGHBOUR_WEIGHT,
  rarity,
  TRAIT,
  VECTOR_BYTES,
  VECTOR_SCALE,
  WEIGHT_SCALE,
} from '../../lambda/words/meaning/model-file';
import { dot } from '../../lambda/words/meaning/relatedness';
import { associations, distantLinks, evokedBy, mentions, type Graph } from './associations';
import { dictionaryLinks } from './dictionary-links';
import { packLinks, packSections } from './sections';
import { spokenCounts } from './sources';
import { addScaled, mainAxes, unit } from './vectors';
import { childWords, unclearWords, isMostlyName } from './vocabulary';
import { WEB_WIDTH, webVectors } from './web-vectors';

/**
 * Halfway between a word's own vector and its neighbours'. The vectors' "frozen" is no film, and they lack some
 * words altogether.
 */
function vectorOf(word: string, dictionary: Graph, rarityOf: (word: string) => number): Float32Array {
  const around = new Float32Array(WEB_WIDTH);
  const add = (other: string, weight: number): void => {
    const vector = webVectors().get(other);
    if (vector) addScaled(around, vector, weight * rarityOf(other));
  };
  add(word, NEIGHBOUR_WEIGHT.self);
  const graphs = { evokes: associations(), evokedBy: evokedBy(), dictionary };
  for (const kind of ['evokes', 'evokedBy', 'dictionary'] as const) {
    for (const [other, strength] of graphs[kind].get(word) ?? [])
      add(other, strength * NEIGHBOUR_WEIGHT[kind]);
  }
  const sum = unit(around);
  const own = webVectors().get(word);
  if (own) addScaled(sum, own, 1);
  return unit(sum);
}

/** Two parts to a byte, as model-file.ts describes. */
function packVectors(vectors: Float32Array[], axes: Float32Array[]): Int8Array {
  const bytes = new Int8Array(vectors.length * VECTOR_BYTES);
  vectors.forEach((vector, id) => {
    const parts = unit(Float32Array.from(axes, (axis) => dot(vector, axis))).map((value) =>
      Math.max(-8, Math.min(7, Math.round(value * VECTOR_SCALE))),
    );
    for (let i = 0; i < VECTOR_BYTES; i++)
      bytes[id * VECTOR_BYTES + i] = ((parts[2 * i] ?? 0) << 4) | ((parts[2 * i + 1] ?? 0) & 15);
  });
  return bytes;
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
  const vectors = words.map((word) => vectorOf(word, dictionary, (other) => rarities.get(other) ?? 1));
  const isListed = (word = ''): boolean => mentions(word) > 0 || associations().has(word);
  const axes = mainAxes(
    vectors.filter((_, id) => isListed(words[id])),
    DIMENSIONS,
  );
  return packSections([
    Buffer.from(words.join('\n')),
    Uint8Array.from(words, traits),
    prominence,
    logBytes(words.map((word) => spokenCounts().get(word) ?? 0)),
    packVectors(vectors, axes),
    ...[associations(), evokedBy(), dictionary, distantLinks(new Set(words))].flatMap((graph) =>
      packGraph(words, graph),
    ),
  ]);
}
