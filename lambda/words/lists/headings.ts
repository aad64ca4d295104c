// The lists of headings here are model-written.
import { lazy } from '../../core/lazy';
import { DECK_NAMES } from '../deck-names';
import { builtInDeck } from '../decks';
import { lookUp } from '../lexicon';
import { wordKeys } from '../normalize';
import type { Row } from './types';

const oneOf = (words: string): string => `(?:${words.trim().split(/\s+/).join('|').replaceAll('_', ' ')})`;

const WORDS =
  oneOf(`words? wordlist word_(?:list|bank) vocab vocabulary terms? terminology keywords? headwords?
  spellings? glossary lexicon cards palabras? vocabulario mots? vocabulaire wort wörter wortschatz vokabeln? begriffe?
  parol[ae] woord(?:en)? palavras?`);
const LESSON = `${oneOf('week wk unit lesson chapter module term list set group level grade year class day part round column col')}\\.? ?(?:#?\\d+[a-z]?|(?<= )[a-f]|one|two|three|four|five|six|seven|eight|nine|ten)`;
/** "Word", "Key terms", "Unit 4 vocabulary", "Words to learn", "Week 3". */
const NAMES_WORDS = new RegExp(
  `^(?:${WORDS}(?: #?\\d+| list| \\(.*\\)| ?/.*| of the .*)?|${LESSON}(?:\\W.*)?|.+ (?:words|terms|vocab|vocabulary|spellings|word list)(?: \\W.*| list)?|(?:key|spelling|sight|target|new|vocab|vocabulary|english|code|the) (?:word|term|list)|(?:words|terms|vocab|vocabulary|spellings?)(?: for| to| of| from| week| unit| list|:| -) .*|list of .*)$`,
);
/** Above a column of words too, but as likely to be a card. */
const MAY_NAME_WORDS = new RegExp(
  `^${oneOf(`names? items? entry entries card titles? list deck text phrases? answers? front concepts? things?
    expressions? homework nouns? verbs? adjectives? objects? animals? foods? places? people person colou?rs? sports? jobs? country countries movies? films?
    science history geography biology chemistry physics maths? weather nature english spanish french german
    italian latin`)}$|^.+ (?:unit|topic|test|quiz|list)$|^.+ words?\\b.*\\?$`,
);
const NAMES_OTHER = new RegExp(
  `^(?:${oneOf(`# № no nr num number id index rank row order definitions? meanings? descriptions? explanation
    translations? examples? sentences? category categories types? kind class group topic theme subject tags?
    notes? comments? hints? clues? back pos part_of_speech word_(?:class|type) units? week lesson chapter page
    level grade difficulty points score count frequency date added source pronunciation synonyms? antonyms?
    author artist year rating genre gender syllables length letters image picture`)}\\.?(?: .*)?|date .*)$`,
);
const TITLE = /^(?:.+:|(?:title|deck|deck name|name|date|class|teacher|topic|subject): .+)$/;

const plain = (cell: string): string =>
  cell
    .slice(0, 200)
    .toLowerCase()
    .replace(/[\s_]+/g, ' ')
    .replace(/^[*"' ]+|[*"': ]+$/g, '');

/** What a heading says of the column under it. */
export function headingKind(cell: string): 'words' | 'maybe-words' | 'other' | undefined {
  const text = plain(cell);
  if (NAMES_WORDS.test(text)) return 'words';
  if (MAY_NAME_WORDS.test(text)) return 'maybe-words';
  return NAMES_OTHER.test(text) ? 'other' : undefined;
}

const SECTION = new RegExp(`^${LESSON}$`);

/** "Week 2", "Animals:" or "Challenge words", which may stand anywhere in a list. */
export function isSectionHeading(cell: string): boolean {
  return (
    cell.endsWith(':') || SECTION.test(plain(cell)) || (/^[\p{Lu}\d]/u.test(cell) && /\S words$/i.test(cell))
  );
}

/** Whether a line is a title or a heading whatever is below it, as "Name: ____" and "Key terms" are. */
export const isSureHeading = (line: string): boolean =>
  headingKind(line) === 'words' || TITLE.test(line.slice(0, 200).toLowerCase());

export const isCapitalized = (text: string): boolean => /^\P{L}{0,9}\p{Lu}/u.test(text);
const isShouted = (text: string): boolean => /\p{Lu}{2}/u.test(text) && !/\p{Ll}/u.test(text);
const isPlural = (text: string): boolean => /[^siu]s$/i.test(text);
const isPhrase = (text: string): boolean => text.includes(' ');

/** Too few to show a habit. */
const FEWEST_COMPARED = 8;

const isRare = (style: (text: string) => boolean, texts: string[]): boolean =>
  texts.filter(style).length * 10 <= texts.length;

/** Undefined where the words below are in no alphabetical order. */
function fitsOrder(cell: string, below: string[]): boolean | undefined {
  const order = [cell, ...below].map((text) => text.toLowerCase());
  const [first, ...rest] = order.slice(1).map((text, place) => (order[place] ?? '') <= text);
  return below.length >= FEWEST_COMPARED && rest.every(Boolean) ? first : undefined;
}

/** Whether a column's first cell is written unlike those below it. */
export function standsOut(cell: string, below: string[]): boolean {
  if (below.length < FEWEST_COMPARED || !isCapitalized(cell)) return false;
  const isUnlike = [isCapitalized, isShouted].some((style) => style(cell) && isRare(style, below));
  return isUnlike || fitsOrder(cell, below) === false;
}

const builtInCards = lazy(() => new Set(DECK_NAMES.flatMap((name) => builtInDeck(name) ?? [])));

type Verdict = 'heading' | 'unsure' | 'word';

/** A capital is a weak sign, since a keyboard gives one to the first word typed. */
const SIGNS: [style: (text: string) => boolean, weight: number][] = [
  [isCapitalized, 1],
  [isPhrase, 1],
  [isShouted, 2],
  [isPlural, 2],
];
const SURE = 2;

/** What explains a line's looks: it is a built-in card, or is made of names, as "Dr. Seuss" is. */
function excuseOf(line: string): number {
  const isName = wordKeys(line).map((key) => !lookUp(key)?.ordinary);
  if (isName.length > 1 && line.split(' ').every(isCapitalized) && isName.some(Boolean))
    return isName.every(Boolean) ? 3 : 1;
  return Number(builtInCards().has(line.toLowerCase()));
}

/** Judges a line that opens a list, or a part of one, by how far it breaks the habits of the list's `words`. */
export function headingJudge(words: string[]): (line: string, below: string[]) => Verdict {
  const rare = SIGNS.filter(([style]) => words.length >= FEWEST_COMPARED && isRare(style, words));
  return (line, below) => {
    if (line.length > 200) return 'word';
    const kind = headingKind(line);
    const isLabel = kind === 'maybe-words' || (kind === 'other' && !isPhrase(line));
    const order = fitsOrder(line, below);
    if (!isCapitalized(line)) return !isLabel || order ? 'word' : order === false ? 'heading' : 'unsure';
    const looks = rare.reduce((sum, [style, weight]) => sum + (style(line) ? weight : 0), 0);
    const signs = looks + (isLabel ? SURE : 0) + (order === false ? SURE : 0);
    if (signs === 0) return 'word';
    return signs - Math.max(excuseOf(line), Number(order === true)) >= SURE ? 'heading' : 'unsure';
  };
}

/** Whether a line could be a title, given that a heading or a table follows it. */
export function mayBeTitle(line: string): boolean {
  return line.includes(' ') || line.endsWith(':') || headingKind(line) !== undefined;
}

/** Whether a row names its columns. One "word" or "name" among a grid's words does not. */
export function isHeadingRow(row: Row): boolean {
  const kinds = row.filter(Boolean).map(headingKind);
  const known = kinds.filter(Boolean).length;
  return known * 2 > kinds.length || (known * 2 === kinds.length && kinds.includes('words'));
}
