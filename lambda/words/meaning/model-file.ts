export const DIMENSIONS = 200;
/** A byte holds two parts of a vector, each from -8 to 7. Many rough parts guess better than half as many exact ones. */
export const VECTOR_BYTES = DIMENSIONS / 2;
export const firstPart = (byte: number): number => byte >> 4;
export const secondPart = (byte: number): number => (byte << 28) >> 28;
/** Vectors have unit length, and few parts of one are over a fifth. */
export const VECTOR_SCALE = 40;
export const WEIGHT_SCALE = 255;

/** How much each kind of neighbour says about a word. */
export const NEIGHBOUR_WEIGHT = { self: 1, evokes: 1, evokedBy: 0.7, dictionary: 0.4, distant: 0.45 };

/** Sharing a prominent neighbour, such as "water", says less than sharing a rare one. */
export const rarity = (prominence: number): number => 1 - 0.7 * prominence;

export const TRAIT = {
  /** In her vetted vocabulary. */
  everyday: 1,
  /** Would confuse as a spoken clue. */
  unclear: 2,
  /** Mostly a person's name. */
  name: 4,
  /** An everyday word that a child knows. */
  child: 8,
} as const;

/** Word i's links are at `starts[i]` up to `starts[i + 1]`, strongest first. */
export interface Links {
  starts: Uint32Array;
  targets: Uint16Array;
  weights: Uint8Array;
}

/** One string, since splitting it into 60,000 slows a first guess. */
interface WordList {
  length: number;
  at(id: number): string;
}

/** A word's id is its place in `words`, which is sorted. */
export interface Model {
  words: WordList;
  traits: Uint8Array;
  /** How often other words bring each to mind, on a log scale from 0 to 255. */
  prominence: Uint8Array;
  /** How often each is spoken, on the same kind of scale. */
  frequency: Uint8Array;
  vectors: Int8Array;
  /** What a word brings to mind. */
  evokes: Links;
  /** What brings it to mind. */
  evokedBy: Links;
  /** Its neighbours in WordNet. */
  dictionary: Links;
  /** Looser links, which she follows in a player's clue and never in her own. */
  distant: Links;
}

function wordList(lines: string): WordList {
  const starts = [0];
  for (let end = lines.indexOf('\n'); end >= 0; end = lines.indexOf('\n', end + 1)) starts.push(end + 1);
  const pastTheEnd = lines.length + 1;
  return {
    length: starts.length,
    at: (id) => lines.slice(starts[id] ?? pastTheEnd, (starts[id + 1] ?? pastTheEnd) - 1),
  };
}

/** The words that she may give as clues, and each card's links to them. card-links.ts says what a weight holds. */
export interface ClueTable extends Pick<Model, 'traits' | 'prominence'> {
  words: string[];
  cards: string[];
  links: Links;
}

interface Sections {
  text: () => string;
  bytes: () => Uint8Array;
  signedBytes: () => Int8Array;
  links: () => Links;
}

/** Reads a file's sections in turn. Each is its length in bytes, then its bytes, padded to a multiple of four. */
function sectionsOf(file: Buffer): Sections {
  let at = 0;
  const next = (width = 1): [ArrayBufferLike, number, number] => {
    const length = file.readUInt32LE(at);
    const start = file.byteOffset + at + 4;
    at += 4 + 4 * Math.ceil(length / 4);
    return [file.buffer, start, length / width];
  };
  return {
    text: () => Buffer.from(...next()).toString('latin1'),
    bytes: () => new Uint8Array(...next()),
    signedBytes: () => new Int8Array(...next()),
    links: () => ({
      starts: new Uint32Array(...next(4)),
      targets: new Uint16Array(...next(2)),
      weights: new Uint8Array(...next()),
    }),
  };
}

export function decodeModel(file: Buffer): Model {
  const { text, bytes, signedBytes, links } = sectionsOf(file);
  return {
    words: wordList(text()),
    traits: bytes(),
    prominence: bytes(),
    frequency: bytes(),
    vectors: signedBytes(),
    evokes: links(),
    evokedBy: links(),
    dictionary: links(),
    distant: links(),
  };
}

export function decodeClueTable(file: Buffer): ClueTable {
  const { text, bytes, links } = sectionsOf(file);
  return {
    words: text().split('\n'),
    traits: bytes(),
    prominence: bytes(),
    cards: text().split('\n'),
    links: links(),
  };
}
