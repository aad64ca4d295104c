import { lazy } from '../../core/lazy';
import { idsOf, model, prominenceOf } from './model';
import {
  DIMENSIONS,
  firstPart,
  NEIGHBOUR_WEIGHT,
  rarity,
  secondPart,
  VECTOR_BYTES,
  WEIGHT_SCALE,
  type Links,
} from './model-file';

/** All that the model holds about a word or phrase. */
export interface Meaning {
  ids: number[];
  /** Unit length. */
  vector: Float32Array;
  /** The ids of every linked word. */
  neighbours: Uint16Array;
  /** Their weights, as a unit vector. */
  closeness: Float32Array;
}

/** Visits the links from one word, each with a strength from 0 to 1. */
export function eachLink(links: Links, from: number, visit: (to: number, strength: number) => void): void {
  for (let at = links.starts[from] ?? 0; at < (links.starts[from + 1] ?? 0); at++) {
    visit(links.targets[at] ?? 0, (links.weights[at] ?? 0) / WEIGHT_SCALE);
  }
}

/** The strongest link from any of these words to any of those, or 0. */
export function linkStrength({ starts, targets, weights }: Links, from: number[], to: number[]): number {
  let strongest = 0;
  for (const source of from) {
    const end = starts[source + 1] ?? 0;
    for (const target of to) {
      for (let at = starts[source] ?? 0; at < end; at++) {
        if (targets[at] === target) strongest = Math.max(strongest, weights[at] ?? 0);
      }
    }
  }
  return strongest / WEIGHT_SCALE;
}

function toUnitLength(values: Float32Array): Float32Array {
  let squares = 0;
  for (let i = 0; i < values.length; i++) squares += (values[i] ?? 0) ** 2;
  const length = Math.sqrt(squares) || 1;
  for (let i = 0; i < values.length; i++) values[i] = (values[i] ?? 0) / length;
  return values;
}

function vectorOf(ids: number[]): Float32Array {
  const { vectors } = model();
  const sum = new Float32Array(DIMENSIONS);
  for (const id of ids) {
    for (let i = 0; i < VECTOR_BYTES; i++) {
      const byte = vectors[id * VECTOR_BYTES + i] ?? 0;
      sum[2 * i] = (sum[2 * i] ?? 0) + firstPart(byte);
      sum[2 * i + 1] = (sum[2 * i + 1] ?? 0) + secondPart(byte);
    }
  }
  return toUnitLength(sum);
}

/** All zero between calls. A clue weighs hundreds of words, and a Map for each would be most of its cost. */
const scratch = lazy(() => new Float32Array(model().words.length));

type LinkKind = Exclude<keyof typeof NEIGHBOUR_WEIGHT, 'self'>;

const CLOSE_LINKS: LinkKind[] = ['evokes', 'evokedBy', 'dictionary'];

export function meaningOfIds(ids: number[], kinds = CLOSE_LINKS): Meaning {
  const sums = scratch();
  const found: number[] = [];
  const add = (id: number, weight: number): void => {
    if (sums[id] === 0) found.push(id);
    sums[id] = (sums[id] ?? 0) + weight;
  };
  for (const id of ids) {
    add(id, NEIGHBOUR_WEIGHT.self);
    for (const kind of kinds) {
      eachLink(model()[kind], id, (to, strength) => add(to, strength * NEIGHBOUR_WEIGHT[kind]));
    }
  }
  const neighbours = new Uint16Array(found);
  const closeness = new Float32Array(found.length);
  neighbours.forEach((id, at) => {
    closeness[at] = (sums[id] ?? 0) * rarity(prominenceOf(id));
    sums[id] = 0;
  });
  return { ids, vector: vectorOf(ids), neighbours, closeness: toUnitLength(closeness) };
}

/** The same word, with its distant links among its neighbours. */
export const widened = ({ ids }: Meaning): Meaning => meaningOfIds(ids, [...CLOSE_LINKS, 'distant']);

/** An unknown word has an empty meaning, which is related to nothing. */
export const meaningOf = (text: string): Meaning => meaningOfIds(idsOf(text));
