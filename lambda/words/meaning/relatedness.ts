import { lazy } from '../../core/lazy';
import { linkStrength, type Meaning } from './meaning';
import { model, prominenceOf } from './model';
import {
  firstPart,
  NEIGHBOUR_WEIGHT,
  rarity,
  secondPart,
  VECTOR_BYTES,
  VECTOR_SCALE,
  WEIGHT_SCALE,
  type Links,
} from './model-file';

const WEIGHT = {
  association: 0.14,
  dictionary: 0.07,
  neighbours: 0.46,
  surroundings: 0.46,
  likeness: 0.46,
  prominence: 0.18,
};
/** Unrelated words' vectors are nearly at right angles, and every limit on relatedness expects a little more. */
const BASE = 0.025;
const USUAL_PROMINENCE = 0.5;
/** A card's surroundings are the neighbours of this many of its closest neighbours. */
const FOLLOWED = 30;

/** People pick a card with odds of about exp(relatedness / 0.1), which is how the weights were fitted. */
export const oddsOf = (relatedness: number): number => Math.exp(relatedness / 0.1);

export function dot(a: Float32Array, b: Float32Array): number {
  let sum = 0;
  for (let i = 0; i < a.length; i++) sum += (a[i] ?? 0) * (b[i] ?? 0);
  return sum;
}

/** The cosine of a vector with a word's: how alike their use in writing is. */
export function likeness(vector: Float32Array, id: number): number {
  const { vectors } = model();
  const start = id * VECTOR_BYTES;
  let sum = 0;
  for (let i = 0; i < VECTOR_BYTES; i++) {
    const byte = vectors[start + i] ?? 0;
    sum += (vector[2 * i] ?? 0) * firstPart(byte) + (vector[2 * i + 1] ?? 0) * secondPart(byte);
  }
  return sum / VECTOR_SCALE;
}

/** From 0, when neither is in the other's list, to 2, when each heads the other's. */
export function association(a: number[], b: number[]): number {
  const { evokes } = model();
  return linkStrength(evokes, a, b) + linkStrength(evokes, b, a);
}

/** One card's weights for every word. They are shared, since a pair for each card of a board would take 24 MB. */
const scratch = lazy(() => ({
  near: new Float32Array(model().words.length),
  around: new Float32Array(model().words.length),
  reached: new Uint16Array(model().words.length),
}));

/** Fills `around` with the words two links away, and returns its length as a vector. */
function surround({ neighbours, closeness }: Meaning, around: Float32Array): number {
  const { evokes, evokedBy } = model();
  const least = closeness.toSorted().at(-FOLLOWED) ?? 0;
  const { reached } = scratch();
  let count = 0;
  const follow = ({ starts, targets, weights }: Links, via: number, weight: number): void => {
    for (let at = starts[via] ?? 0, end = starts[via + 1] ?? 0; at < end; at++) {
      const to = targets[at] ?? 0;
      if (around[to] === 0) reached[count++] = to;
      around[to] = (around[to] ?? 0) + (weight * (weights[at] ?? 0)) / WEIGHT_SCALE;
    }
  };
  const countOf = ({ starts }: Links, id: number): number => (starts[id + 1] ?? 0) - (starts[id] ?? 0);
  neighbours.forEach((via, at) => {
    if ((closeness[at] ?? 0) < least) return;
    const share = (closeness[at] ?? 0) / Math.sqrt(1 + countOf(evokes, via) + countOf(evokedBy, via));
    if (around[via] === 0) reached[count++] = via;
    around[via] = (around[via] ?? 0) + share * NEIGHBOUR_WEIGHT.self;
    follow(evokes, via, share * NEIGHBOUR_WEIGHT.evokes);
    follow(evokedBy, via, share * NEIGHBOUR_WEIGHT.evokedBy);
  });
  let squares = 0;
  for (let at = 0; at < count; at++) {
    const id = reached[at] ?? 0;
    squares += (around[id] = (around[id] ?? 0) * rarity(prominenceOf(id))) ** 2;
  }
  return Math.sqrt(squares) || 1;
}

/** How much of a clue's neighbourhood is near the card, and how much around it. */
function overlap(
  { neighbours, closeness }: Meaning,
  near: Float32Array,
  around: Float32Array,
  length: number,
): number {
  let inNear = 0;
  let inAround = 0;
  for (let at = 0; at < neighbours.length; at++) {
    const id = neighbours[at] ?? 0;
    const weight = closeness[at] ?? 0;
    inNear += weight * (near[id] ?? 0);
    inAround += weight * (around[id] ?? 0);
  }
  return WEIGHT.neighbours * Math.sqrt(inNear) + WEIGHT.surroundings * Math.sqrt(inAround / length);
}

/** How strongly each clue points to a card: about 0.1 for strangers, 0.5 for a fair link and 1 for cat and dog. */
export function relatedness(clues: readonly Meaning[], card: Meaning): number[] {
  if (card.ids.length === 0) return clues.map(() => 0);
  const { dictionary } = model();
  const { near, around } = scratch();
  card.neighbours.forEach((id, at) => (near[id] = card.closeness[at] ?? 0));
  const length = surround(card, around);
  // A card such as "water" is a little related to everything, so the same link says less.
  const plainness = WEIGHT.prominence * (Math.max(...card.ids.map(prominenceOf)) - USUAL_PROMINENCE);
  const links = (clue: Meaning): number =>
    WEIGHT.association * Math.sqrt(association(clue.ids, card.ids)) +
    WEIGHT.dictionary *
      Math.max(linkStrength(dictionary, clue.ids, card.ids), linkStrength(dictionary, card.ids, clue.ids));
  const scores = clues.map((clue) => {
    if (clue.ids.length === 0) return 0;
    const isLinked =
      card.ids.some((id) => clue.neighbours.includes(id)) || clue.ids.some((id) => near[id] !== 0);
    const alike = WEIGHT.likeness * dot(clue.vector, card.vector);
    return BASE + (isLinked ? links(clue) : 0) + overlap(clue, near, around, length) + alike - plainness;
  });
  near.fill(0);
  around.fill(0);
  return scores;
}
