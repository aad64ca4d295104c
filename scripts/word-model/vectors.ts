import { dot } from '../../lambda/words/meaning/relatedness';

/** The strongest directions carry how common a word is, not what it means. */
const DIRECTIONS_REMOVED = 3;

export function addScaled(sum: Float32Array, vector: Float32Array, scale: number): void {
  for (let i = 0; i < sum.length; i++) sum[i] = (sum[i] ?? 0) + scale * (vector[i] ?? 0);
}

export function unit(vector: Float32Array): Float32Array {
  const length = Math.sqrt(dot(vector, vector)) || 1;
  return vector.map((value) => value / length);
}

const widthOf = (sample: Float32Array[]): number => sample[0]?.length ?? 0;

/** Finds the sample's strongest direction, and takes it out of all the vectors, which include the sample. */
function removeStrongest(sample: Float32Array[], all: Float32Array[]): Float32Array {
  let direction = unit(new Float32Array(widthOf(sample)).fill(1));
  for (let step = 0; step < 30; step++) {
    const next = new Float32Array(direction.length);
    for (const vector of sample) addScaled(next, vector, dot(vector, direction));
    direction = unit(next);
  }
  for (const vector of all) addScaled(vector, direction, -dot(vector, direction));
  return direction;
}

/** Centers all the vectors on a sample of them, and leaves them at unit length. */
export function center(sample: Float32Array[], all: Float32Array[]): void {
  const mean = new Float32Array(widthOf(sample));
  for (const vector of sample) addScaled(mean, vector, 1 / sample.length);
  for (const vector of all) addScaled(vector, mean, -1);
  for (let removed = 0; removed < DIRECTIONS_REMOVED; removed++) removeStrongest(sample, all);
  for (const vector of all) vector.set(unit(vector));
}

/** Axes at right angles that keep the most of the sample, each with about the same share of it. */
export function mainAxes(sample: Float32Array[], count: number): Float32Array[] {
  const width = widthOf(sample);
  // These few rows have the same strongest directions as the whole sample.
  const covariance = Array.from({ length: width }, (_, i) => {
    const row = new Float32Array(width);
    for (const vector of sample) addScaled(row, vector, vector[i] ?? 0);
    return row;
  });
  const directions = Array.from({ length: count }, () => removeStrongest(covariance, covariance));
  // A cosine transform spreads the strongest over all the axes, or they would overflow four bits.
  return directions.map((_, i) => {
    const axis = new Float32Array(width);
    directions.forEach((direction, j) =>
      addScaled(axis, direction, Math.cos((Math.PI * (i + 0.5) * (j + 0.5)) / count)),
    );
    return unit(axis);
  });
}
