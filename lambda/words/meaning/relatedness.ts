import { linkStrength, type Meaning } from './meaning';
import { model } from './model';
import { DIMENSIONS, VECTOR_SCALE } from './model-file';

const WEIGHT = { association: 0.3, dictionary: 0.15, sharedNeighbours: 1, likeness: 0.45 };

export function dot(a: Float32Array, b: Float32Array): number {
  let sum = 0;
  for (let i = 0; i < a.length; i++) sum += (a[i] ?? 0) * (b[i] ?? 0);
  return sum;
}

/** The cosine of a vector with a word's: how alike their use in writing is. */
export function likeness(vector: Float32Array, id: number): number {
  const { vectors } = model();
  const start = id * DIMENSIONS;
  let sum = 0;
  for (let i = 0; i < vector.length; i++) sum += (vector[i] ?? 0) * (vectors[start + i] ?? 0);
  return sum / VECTOR_SCALE;
}

function sharedNeighbours(a: Meaning, b: Meaning): number {
  let sum = 0;
  for (let i = 0, j = 0; i < a.neighbours.length && j < b.neighbours.length;) {
    const order = (a.neighbours[i] ?? 0) - (b.neighbours[j] ?? 0);
    if (order === 0) sum += (a.closeness[i] ?? 0) * (b.closeness[j] ?? 0);
    if (order <= 0) i++;
    if (order >= 0) j++;
  }
  return sum;
}

/** From 0, when neither is in the other's list, to 2, when each heads the other's. */
export function association(a: number[], b: number[]): number {
  const { evokes } = model();
  return linkStrength(evokes, a, b) + linkStrength(evokes, b, a);
}

/** How strongly two meanings point to each other: about 0.1 for strangers, over 1 for cat and dog. */
export function relatedness(a: Meaning, b: Meaning): number {
  const { dictionary } = model();
  return (
    WEIGHT.association * association(a.ids, b.ids) +
    WEIGHT.dictionary *
      Math.max(linkStrength(dictionary, a.ids, b.ids), linkStrength(dictionary, b.ids, a.ids)) +
    WEIGHT.sharedNeighbours * Math.sqrt(sharedNeighbours(a, b)) +
    WEIGHT.likeness * dot(a.vector, b.vector)
  );
}
