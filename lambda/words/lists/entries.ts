import { wordKey } from '../normalize';
import { LONGEST_ENTRY, type LeftOut } from './types';

/** "1.", "1)", "(1)", "#1", "1 -", "a)", "[ ]" or a bullet. "3.14", "3-d" and "-5" are words. */
const MARKER =
  /^(?:\(?\d+(?:[.:)]+(?!\d)|\)|\s[-–—]\s)|\(?[a-z]\)\s|#\d+\s|\[[ x\d]*\]|[-–—*+>]+(?![-–—*+>\d])|[•·▪◦●○■□‣⁃☐☑✓✔→➤➢\uf0b7\uf0a7])\s*/i;
const INLINE_MARKER = /(?<=^| )\d+[.)] /;
/** A part of speech, a worksheet's line to write on, or the star of a bonus word. */
const TRAILER = / \((?:n|v|adj|adv|noun|verb|adjective|adverb)\.?\)$|(?<![ _])[ _]*__$|(?<=^[^*]+\p{L})\*+$/u;
/** A marker only where most lines have one, since "E. coli" is a card. */
const LETTER = /^(?:[a-z]|[ivx]+)\. /;
/** A bullet only where most lines have the same one, since "🐶 dog" is a card. */
const SIGN = /^(?:o|\p{S}\ufe0f?) /u;
const QUOTED = /^(?:['‘`](.*)['’`]|=?["“„«](.*)["”“»]|\*\*(.*)\*\*|\*(.*)\*)$/;
const BARE_NUMBER = /^(\d+)(?:[ -]|$)/;
const SEPARATOR = /[,;\t|\n，、；•·]| \/ /;
/** A spreadsheet's error, or what a page has at its foot. */
const NOT_A_WORD =
  /^#(?:n\/a|name\?|(?:ref|value|div\/0|num|null|error)!)$|^(?:https?:|www\.|©|page \d+ of \d)/;
/** Normalizing takes time by the square of a run of accents, so nothing longer than this is normalized. */
const LONGEST_CELL = 8 * LONGEST_ENTRY;

const isTooLong = (entry: string): boolean =>
  entry.length > LONGEST_CELL || [...entry.normalize('NFKC')].length > LONGEST_ENTRY;

export const isMarked = (cell: string): boolean => MARKER.test(cell);

/** Enough of a text to find it by. */
export function shortened(text: string): string {
  const characters = [...text.slice(0, LONGEST_CELL).replace(/\s+/g, ' ')];
  const most = 2 * LONGEST_ENTRY;
  return characters.slice(0, most).join('') + (characters.length > most ? '…' : '');
}

export function headingOut(text: string): LeftOut {
  return { text: shortened(text), reason: 'heading', why: 'looks like a title or a heading' };
}

function unquoted(text: string): string {
  const bare = text.replace(QUOTED, '$1$2$3$4');
  // Quotes round a whole list leave one on its first word and one on its last.
  return (bare.match(/["“”]/g)?.length === 1 ? bare.replace(/^["“]|["”]$/, '') : bare).trim();
}

/** Lower case and on one line, with its accents. */
export function asCard(cell: string): string {
  const line = cell.replace(/[\s\p{Cc}]+/gu, ' ').trim();
  return line.length > LONGEST_CELL ? line : line.toLowerCase().normalize('NFC').replaceAll('’', "'");
}

function unmarked(card: string): string {
  if (card.length > LONGEST_CELL) return card;
  const bare = unquoted(card).replace(MARKER, '').replace(TRAILER, '');
  return bare === card ? card : unmarked(bare);
}

/** A whole list may be pasted into one cell, or numbered along one line. */
function entriesIn(cell: string, isAlone: boolean): string[] {
  const parts = cell.split(SEPARATOR);
  if (isTooLong(cell) && parts.length > (isAlone ? 1 : 4)) return parts;
  return /^1[.)] /.test(cell) && / 2[.)] /.test(cell) ? cell.split(INLINE_MARKER) : [cell];
}

/** A bare number may be a word, as in "7 up" or "1984". It is numbering where such numbers count up through the list. */
function withoutCounting(entries: string[]): string[] {
  const counting = new Set<number>();
  let next: number | undefined;
  entries.forEach((entry, index) => {
    const number = Number(BARE_NUMBER.exec(entry)?.[1]);
    if (next === undefined ? number <= 1 : number === next) {
      counting.add(index);
      next = number + 1;
    }
  });
  const stripped = entries
    .map((entry, index) => (counting.has(index) ? unmarked(entry.replace(BARE_NUMBER, '')) : entry))
    .filter(Boolean);
  const numbered =
    counting.size >= 2 && counting.size * 3 >= entries.length && stripped.length * 2 >= counting.size;
  return numbered ? stripped : entries;
}

function withoutHabits(cards: string[]): string[] {
  const sign = SIGN.exec(cards[cards.length >> 1] ?? '')?.[0] ?? '';
  const markOf = (card: string): string =>
    sign && card.startsWith(sign) ? sign : (LETTER.exec(card)?.[0] ?? '');
  const isHabit = cards.length > 2 && cards.filter(markOf).length * 4 >= cards.length * 3;
  return isHabit ? cards.map((card) => card.slice(markOf(card).length)) : cards;
}

/** Cells as cards, without their numbers, bullets and quotes. */
export function cardsIn(cells: string[]): string[] {
  const entries = cells.flatMap((cell) => entriesIn(cell, cells.length === 1));
  return withoutCounting(withoutHabits(entries.map(asCard).filter(Boolean)).map(unmarked).filter(Boolean));
}

/** Two that differ only in accents, spaces or punctuation are one word, since Alexa can't hear which is meant. */
export function distinctWords(cards: string[]): { words: string[]; leftOut: LeftOut[] } {
  const words = new Map<string, string>();
  const faultOf = (card: string): Omit<LeftOut, 'text'> | undefined => {
    if (isTooLong(card)) return { reason: 'too-long', why: `is longer than ${LONGEST_ENTRY} characters` };
    if (wordKey(card) === '' || NOT_A_WORD.test(card)) return { reason: 'not-a-word', why: 'is not a word' };
    const twin = words.get(wordKey(card));
    if (twin === card) return { reason: 'repeat', why: 'is in the list more than once' };
    return twin === undefined
      ? undefined
      : { reason: 'same-word', why: `counts as the same word as "${twin}"` };
  };
  const leftOut = new Map<string, LeftOut>();
  for (const card of cards) {
    if (leftOut.has(card)) continue;
    const fault = faultOf(card);
    if (fault) leftOut.set(card, { text: shortened(card), ...fault });
    else words.set(wordKey(card), card);
  }
  return { words: [...words.values()], leftOut: [...leftOut.values()] };
}
