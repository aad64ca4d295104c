import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { lazy } from '../../lambda/core/lazy';
import { glove, SAMPLE_SIZE } from './glove';
import { isPlain } from './sources';
import { center } from './vectors';

export const WEB_WIDTH = 300;

/** Where `npm run fetch` puts spaCy's English model. */
export const SPACY_FOLDER = join(__dirname, 'node_modules/.spacy/en_core_web_lg/en_core_web_lg-3.8.0/vocab');

const read = (name: string): Buffer => readFileSync(join(SPACY_FOLDER, name));

/** spaCy files a word under its MurmurHash64A, with the seed 1. */
function hashOf(word: string): bigint {
  const mix = (value: bigint): bigint => BigInt.asUintN(64, value * 0xc6a4a7935bd1e995n);
  const fold = (value: bigint): bigint => value ^ (value >> 47n);
  const bytes = Buffer.concat([Buffer.from(word), Buffer.alloc(8)]);
  let hash = 1n ^ mix(BigInt(word.length));
  for (let at = 0; at < word.length; at += 8) {
    const block = bytes.readBigUInt64LE(at);
    hash = mix(hash ^ (at + 8 <= word.length ? mix(fold(mix(block))) : block));
  }
  return fold(mix(fold(hash)));
}

/** The file is one MessagePack map of unsigned integers. */
function rowsByHash(): Map<bigint, number> {
  const file = read('key2row');
  const MAP_HEADER = 5;
  const UINT8_TAG = 0xcc;
  let at = MAP_HEADER;
  const next = (): bigint => {
    const tag = file.readUInt8(at++);
    if (tag < UINT8_TAG) return BigInt(tag);
    const start = at;
    at += 2 ** (tag - UINT8_TAG);
    return BigInt(`0x${file.toString('hex', start, at)}`);
  };
  const rows = new Map<bigint, number>();
  while (at < file.length) rows.set(next(), Number(next()));
  return rows;
}

/** The file is a NumPy array, whose header gives its own length. */
function table(): Float32Array {
  const file = read('vectors');
  const start = 10 + file.readUInt16LE(8);
  return new Float32Array(file.buffer, file.byteOffset + start, (file.length - start) / 4);
}

/** Centered unit vectors, learned from the web. A hyphenated word is filed without its hyphens. */
export const webVectors = lazy(() => {
  const [rows, values] = [rowsByHash(), table()];
  const words = JSON.parse(read('strings.json').toString()) as string[];
  const vectors = new Map<string, Float32Array>();
  for (const word of words) {
    const key = word.toLowerCase().replaceAll('-', '');
    const row = isPlain(key) ? rows.get(hashOf(word)) : undefined;
    if (row !== undefined && (word === key || !vectors.has(key)))
      vectors.set(key, values.slice(row * WEB_WIDTH, (row + 1) * WEB_WIDTH));
  }
  const sample = [...glove().keys()].slice(0, SAMPLE_SIZE).flatMap((word) => vectors.get(word) ?? []);
  center(sample, [...vectors.values()]);
  return vectors;
});
