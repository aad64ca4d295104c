import { lazy, lazyEach } from '../../core/lazy';
import { spelledOut, WORD_TYPE } from '../../game';
import type { Phrases, Slots, SlotValues } from '../../game';
import { bestTotal, piecesOf, treeOf, type Part, type Piece } from './templates';
import { declaredWord, spansOf, type Sentence, type Span, type Word } from './tokens';
import { NEGATION } from './vocabulary';

// Finds a sample inside a free sentence. Words are compared by stem and synonym, and weighed by how much they say.

interface Template {
  pieces: Piece[];
  parts: () => Part<Word>[];
  gate: string[] | undefined;
}

/** One way to lay the start of a sample over the sentence. */
export interface Path {
  /** The token after the last that was matched in order. */
  at: number;
  /** One bit for each token that is accounted for. */
  used: number;
  found: number;
  missing: number;
  /** One of the words found has content. */
  telling: boolean;
  /** A slot that takes any words was filled, so only the sample's own words vouch for it. */
  hasFreeWords: boolean;
  /** What the last part was, since a slot is known by the words that touch it. */
  last: 'word' | 'gap' | 'slot';
  slots: Slots;
  phrase: string;
}

const PATHS_KEPT = 5;
const MOST_FREE_WORDS = 3;
const OUT_OF_ORDER = 0.3;
/** A sample is no match without one of its content words, or without several small ones. */
const MOST_MISSING = 0.9;
/** Nor when what it lacks is more than this share of what was found. */
export const MISSING_SHARE = 0.35;
/** In words, for all but a few slot values. */
const LONGEST_VALUE = 3;

const templatesOf = lazyEach(({ samples, words = [] }: Sayings): Template[] =>
  samples.concat(words).map((text) => {
    const pieces = piecesOf(spelledOut(text.replaceAll('.', '')));
    return { pieces, parts: lazy(() => treeOf(pieces, declaredWord)), gate: gateOf(pieces) };
  }),
);

export const scoreOf = ({ found, missing }: Path): number => found - 1.5 * missing;

/** Field by field, since spreading is several times slower, and this is the hot path. */
function withWord(
  { at, used, found, missing, telling, hasFreeWords, last, slots, phrase }: Path,
  word: string,
): Path {
  return { at, used, found, missing, telling, hasFreeWords, last, slots, phrase: `${phrase} ${word}` };
}

function skipping(path: Path, { word, weight }: Word): Path[] {
  if (path.missing + weight > (path.hasFreeWords ? 0 : MOST_MISSING)) return [];
  const skipped = withWord(path, word);
  skipped.missing += weight;
  skipped.last = 'gap';
  return [skipped];
}

function afterWord(path: Path, part: Word, sentence: Sentence): Path[] {
  const { tokens } = sentence;
  const { word, key, weight } = part;
  if (weight === 0) return [withWord(path, word)];
  const free = sentence.places.get(key)?.filter((place) => !(path.used & (1 << place))) ?? [];
  // A small word counts only near the words before it, since one further off belongs to another clause.
  const reach = weight < 0.5 && path.found > 0 ? path.at + 3 : Infinity;
  const inOrder = free.find((place) => place >= path.at && place < reach);
  // Nor does a denial reach backwards: "slower, I'm not so good" is no "not so slow".
  const place = inOrder ?? (weight < 0.5 || tokens[path.at - 1]?.key === NEGATION ? undefined : free[0]);
  const token = place === undefined ? undefined : tokens[place];
  if (place === undefined || !token) return skipping(path, part);

  const leaps = path.found > 0 && place > path.at && token.clause !== tokens[path.at - 1]?.clause;
  const apart = (path.last === 'slot' && place !== path.at ? weight / 2 : 0) + (leaps ? OUT_OF_ORDER : 0);
  // A small word says no more for having a weighty synonym.
  const worth = Math.min(weight, Math.max(token.weight, weight / 2));
  const matched = withWord(path, word);
  matched.missing += apart + (inOrder === undefined ? weight * OUT_OF_ORDER : 0);
  matched.at = Math.max(path.at, place + 1);
  matched.used |= 1 << place;
  // Of two samples that fit alike, the one in the player's very words wins.
  matched.found += worth + (sentence.words[token.index] === word ? 0.001 : 0);
  matched.telling ||= worth === 1 && key !== NEGATION;
  matched.last = 'word';
  if (weight === 1) return [matched];
  // The sample may begin at a later use of its first word.
  const later =
    path.found === 0 && free.at(-1) !== place ? afterWord({ ...path, at: place + 1 }, part, sentence) : [];
  return [matched].concat(later, place > path.at ? skipping(path, part) : []);
}

const takesAnyWords = (type: string): boolean => type === WORD_TYPE || type === 'AMAZON.SearchQuery';

function afterSlot(path: Path, slot: string, type: string, values: SlotValues, sentence: Sentence): Path[] {
  const { words, tokens } = sentence;
  const filled = (from: number, end: number, worth: number): Path[] => {
    const bits = 2 ** end - 2 ** from;
    const value = words.slice(tokens[from]?.index, (tokens[end - 1]?.index ?? 0) + 1).join(' ');
    if (end > tokens.length || path.used & bits) return [];
    const missing = path.missing + (path.last === 'word' && from > path.at ? OUT_OF_ORDER : 0);
    const slots = { ...path.slots, [slot]: value };
    return [
      {
        ...path,
        telling: path.telling || worth >= 1,
        hasFreeWords: path.hasFreeWords || worth < 1,
        at: end,
        used: path.used | bits,
        found: path.found + worth,
        missing,
        last: 'slot',
        slots,
        phrase: `${path.phrase} ${value}`,
      },
    ];
  };
  const later = tokens.map((_, place) => place).slice(path.at);
  const known = (spans: Span[]): Path[] =>
    spans.flatMap(([from, end]) => (from < path.at ? [] : filled(from, end, end - from)));
  if (!takesAnyWords(type)) return known(spansOf(type, values, sentence));
  // Any words fit a free slot, so only its carrier shows where it begins, unless they are a player's name.
  const ends =
    path.last === 'word' && path.missing === 0
      ? later.slice(0, type === WORD_TYPE ? MOST_FREE_WORDS : undefined)
      : [];
  const isName = (place: number): boolean =>
    type !== WORD_TYPE ||
    place === path.at ||
    tokens.slice(path.at, place + 1).every(({ key, weight }) => weight === 1 && key !== NEGATION);
  const free = ends.filter(isName).flatMap((place) => filled(path.at, place + 1, 0.4 + place / 1000));
  return type === WORD_TYPE ? free.concat(known(sentence.named)) : free;
}

/** The first weighty word of each of a template's samples, if each has one. */
function gateOf(pieces: Piece[]): string[] | undefined {
  const keys: string[] = [];
  const total = bestTotal(pieces, ({ kind, text }) => {
    if (kind === 'slot' || declaredWord(text).weight <= MOST_MISSING) return 0;
    keys.push(declaredWord(text).key);
    return -Infinity;
  });
  return total < 0 ? keys : undefined;
}

/** The most that a word or slot could add to what a sample has to spare over `MISSING_SHARE`. */
function marginOf(
  { kind, text }: Piece,
  { slots = {} }: Sayings,
  values: SlotValues,
  sentence: Sentence,
): number {
  if (kind === 'slot') {
    const type = slots[text] ?? '';
    const isSaid = takesAnyWords(type) || spansOf(type, values, sentence).length > 0;
    return isSaid ? MISSING_SHARE * LONGEST_VALUE : -Infinity;
  }
  const { key, weight } = declaredWord(text);
  if (sentence.places.has(key)) return weight * MISSING_SHARE;
  return weight > MOST_MISSING ? -Infinity : -weight;
}

export type Sayings = Phrases & { words?: string[] };

/** Gives the ways to lay any of these samples over the sentence, best first, leaving the `used` tokens alone. */
export function pathFinder(
  phrases: Sayings,
  values: SlotValues,
  sentence: Sentence,
): (used: number) => Path[] {
  const { slots: types = {} } = phrases;
  const along = (paths: Path[], parts: Part<Word>[]): Path[] => {
    let alive = paths;

    for (const part of parts) {
      if (alive.length === 0) break;
      const next: Path[] = [];
      if ('choices' in part) for (const choice of part.choices) next.push(...along(alive, choice));
      else if ('word' in part) for (const path of alive) next.push(...afterWord(path, part, sentence));
      else
        for (const path of alive)
          next.push(...afterSlot(path, part.slot, types[part.slot] ?? '', values, sentence));
      alive = next;
      if (alive.length > PATHS_KEPT)
        alive = alive
          .sort((a, b) => scoreOf(b) - scoreOf(a))
          .slice(0, 'slot' in part ? undefined : PATHS_KEPT);
    }
    return alive;
  };
  // These two tests rule most templates out before a path is laid.
  const isSaid = (key: string): boolean => sentence.places.has(key);
  const margin = (piece: Piece): number => marginOf(piece, phrases, values, sentence);
  const hopeful = templatesOf(phrases).filter(
    ({ pieces, gate }) => (gate?.some(isSaid) ?? true) && bestTotal(pieces, margin) > 0,
  );
  return (used) => {
    const start: Path = {
      at: 0,
      used,
      found: 0,
      missing: 0,
      telling: false,
      hasFreeWords: false,
      last: 'gap',
      slots: {},
      phrase: '',
    };
    return hopeful.flatMap(({ parts }) => along([start], parts())).sort((a, b) => scoreOf(b) - scoreOf(a));
  };
}
