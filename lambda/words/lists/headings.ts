// The lists of headings here are model-written.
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
    expressions? homework nouns? verbs? adjectives? objects? animals foods? places people colou?rs sports jobs countries movies films
    science history geography biology chemistry physics maths? weather nature english spanish french german
    italian latin`)}$`,
);
const NAMES_OTHER = new RegExp(
  `^(?:${oneOf(`# № no nr num number id index rank row order definitions? meanings? descriptions? explanation
    translations? examples? sentences? category categories types? kind class group topic theme subject tags?
    notes? comments? hints? clues? back pos part_of_speech word_(?:class|type) units? week lesson chapter page
    level grade difficulty points score count frequency date added source pronunciation synonyms? antonyms?
    syllables length letters image picture`)}\\.?(?: .*)?|date .*)$`,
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

/** "Week 2" or "Animals:", which may stand anywhere in a list. */
export function isSectionHeading(cell: string): boolean {
  return cell.endsWith(':') || SECTION.test(plain(cell));
}

const isCapitalized = (text: string): boolean => /^\P{L}{0,9}\p{Lu}/u.test(text);
const isShouted = (text: string): boolean => /\p{Lu}{2}/u.test(text) && !/\p{Ll}/u.test(text);

/** Too few to show a habit. */
const FEWEST_COMPARED = 8;

function breaksOrder(cell: string, below: string[]): boolean {
  const order = [cell, ...below].map((text) => text.toLowerCase());
  const [first, ...rest] = order.slice(1).map((text, place) => (order[place] ?? '') <= text);
  return !first && rest.every(Boolean);
}

/** Whether a line is a title wherever it stands, as "Name: ____" is. */
export const isTitle = (line: string): boolean => TITLE.test(line.slice(0, 200).toLowerCase());

/** Whether a cell is written unlike those below it: in capitals that they lack, or out of their alphabetical order. */
export function standsOut(cell: string, below: string[]): boolean {
  if (below.length < FEWEST_COMPARED || !isCapitalized(cell)) return false;
  const isRare = (style: (text: string) => boolean): boolean =>
    below.filter(style).length * 10 <= below.length;
  return isRare(isCapitalized) || (isShouted(cell) && isRare(isShouted)) || breaksOrder(cell, below);
}

/** Whether a line could be a title, given that a heading or a table follows it. */
export function mayBeTitle(line: string): boolean {
  return line.includes(' ') || line.endsWith(':') || headingKind(line) !== undefined;
}

/** Whether the first line of a plain list is its title or heading. */
export function isListHeading(line: string, below: string[]): boolean {
  const kind = headingKind(line);
  if (kind === 'words' || isTitle(line)) return true;
  // "Dr. Seuss" is a card, where "Mrs. Hill's class" is a title.
  if (/^(dr|mr|mrs|ms|st)\.? \p{L}+$/iu.test(line)) return false;
  // A keyboard gives the first word a capital, so one word in the singular proves nothing.
  const isApart = breaksOrder(line, below) && !below.some(isCapitalized);
  return standsOut(line, below) && (kind !== undefined || isApart || / |[^s]s$/i.test(line));
}

/** Whether a row names its columns. One "word" or "name" among a grid's words does not. */
export function isHeadingRow(row: Row): boolean {
  const kinds = row.filter(Boolean).map(headingKind);
  const known = kinds.filter(Boolean).length;
  return known * 2 > kinds.length || (known * 2 === kinds.length && kinds.includes('words'));
}
