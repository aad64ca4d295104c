import { parse } from 'papaparse';
import { headingKind } from './headings';
import { MOST_COLUMNS, type Row } from './types';

/** Anything that people put between words, and each quoted word, which is passed over. */
const LIST_SEPARATOR = /("[^"\n]*")|[;\t|，、；]/g;
/** Flash cards are written "word - meaning", "word: meaning" or "word (meaning)". */
const TABLE_SEPARATORS = ['\t', '|', ';', ' - ', ' – ', ' — ', ' = ', ': ', ',', ' ('];
const COLUMN_GAP = /(?<=[\p{L}\d]) {2,}(?=[\p{L}\d])/gu;
/** Fewer rows than this can't be a deck of one word a row, since no board is so small. */
export const FEWEST_WORDS = 16;

/** Enough to tell the separator by, so that a long text is parsed only once. */
const ROWS_SAMPLED = 200;

interface Table {
  separator: string;
  rows: Row[];
}

export const filled = (row: Row): Row => row.filter(Boolean);

function rowsOf(text: string, delimiter: string, preview = 0): Row[] {
  const options = { delimiter, newline: '\n', preview } as const;
  // A person leaves a space before an opening quote, where CSV has none.
  const csv = parse<Row>(text.replace(/(?<=^|[,;\t|]) +"/gm, '"'), options);
  // A quote that doesn't close its cell was typed by a person, and is part of its word.
  const { data } = csv.errors.length > 0 ? parse<Row>(text, { ...options, fastMode: true }) : csv;
  const opening = delimiter === ' (' ? '(' : '';
  return data.map((row) => row.map((cell, place) => (place > 0 ? opening : '') + cell.trim()));
}

const tableOf = (text: string, separator: string, most?: number): Row[] =>
  rowsOf(text, separator, most).filter((row) => row.some(Boolean));

/** Every line, split at anything that people put between words. A blank line is an empty row. */
export function listRows(text: string): Row[] {
  const withCommas = text.replace(LIST_SEPARATOR, (_, quoted?: string) => quoted ?? ',');
  return rowsOf(withCommas, ',').map(filled);
}

/** A page copied from a PDF lines up its columns with spaces. */
export function withTabs(lines: string[]): string[] {
  const tabbed = lines.map((line) => line.replace(COLUMN_GAP, '\t'));
  const aligned = tabbed.filter((line, place) => line !== lines[place] && !/[,;|]/.test(line));
  return aligned.length > 2 && aligned.length * 2 > filled(lines).length ? tabbed : lines;
}

/** A sheet may run across the page, with its headings down the side. */
function upright(rows: Row[]): Row[] {
  const [top = []] = rows;
  const isAcross =
    top.length > Math.max(FEWEST_WORDS, rows.length) && rows.every(([side = '']) => headingKind(side));
  const width = Math.max(...rows.map((row) => row.length));
  return isAcross && width <= MOST_COLUMNS
    ? Array.from({ length: width }, (_, place) => rows.map((row) => row[place] ?? ''))
    : rows;
}

/** A line that its separator splits in the same way as most others is a row of a table. */
function isTable(rows: Row[], separator: string): boolean {
  const split = rows.filter((row) => row.length > 1);
  // A table typed by hand leaves off the separators of its empty cells.
  const [top = []] = rows;
  const isHeaded = top.length > 1 && rows.length > 1 && top.every((cell) => headingKind(cell));
  if (!isHeaded && (split.length < 2 || split.length * 2 <= rows.length)) return false;
  if (rows.some((row) => filled(row).length > MOST_COLUMNS)) return false;
  // "Animals: cat, dog, cow" is a group of words, and no word with its meaning.
  const isGroup = (row: Row): boolean => (row[1] ?? '').split(',').length > 2;
  return separator.length === 1 || rows.length >= FEWEST_WORDS || !split.every(isGroup);
}

/** The text as a table, if it is one. A spreadsheet may have `declared` its separator. */
export function tableRows(text: string, declared?: string): Row[] | undefined {
  const unquoted = text.replace(/"[^"]*"/g, '');
  const tables = (declared ? [declared] : TABLE_SEPARATORS)
    .filter((separator) => unquoted.includes(separator))
    .map((separator) => ({ separator, rows: tableOf(text, separator, ROWS_SAMPLED) }))
    .filter(({ rows, separator }) => isTable(rows, separator));
  // Meanings may hold a comma or a semicolon, but the true separator is in the headings too, and comes first.
  const unsplit = ({ rows }: Table): number => rows.filter((row) => row.length < 2).length;
  const lead = ({ rows }: Table): number => rows.reduce((sum, [first = '']) => sum + first.length, 0);
  const tabbed = tables.find(({ separator }) => separator === '\t');
  const best = tabbed ?? tables.sort((a, b) => unsplit(a) - unsplit(b) || lead(a) - lead(b))[0];
  return best && upright(tableOf(text, best.separator));
}
