import { parse, type Options } from 'csv-parse/sync';
import { headingKind } from './headings';
import { MOST_COLUMNS, type Row } from './types';

const LIST_SEPARATORS = [',', ';', '\t', '|', '，', '、', '；'];
/** Flash cards are written "word - meaning" or "word: meaning". */
const TABLE_SEPARATORS = ['\t', '|', ';', ' - ', ' – ', ' — ', ' = ', ': ', ','];
/** Fewer rows than this can't be a deck of one word a row, since no board is so small. */
export const FEWEST_WORDS = 16;

/** Enough to tell the separator by, so that a long text is parsed only once. */
const ROWS_SAMPLED = 200;

interface Table {
  separator: string;
  rows: Row[];
}

export const filled = (row: Row): Row => row.filter(Boolean);

function rowsOf(text: string, delimiter: string[], most?: number): Row[] {
  const read = (options: Options): Row[] =>
    parse(text, {
      delimiter,
      record_delimiter: '\n',
      relax_column_count: true,
      relax_quotes: true,
      skip_empty_lines: true,
      ltrim: true,
      to: most ?? -1,
      ...options,
    });
  let rows: Row[];
  try {
    rows = read({});
  } catch {
    // A quote that is never closed was typed by a person, and is part of its word.
    rows = read({ quote: false });
  }
  return rows.map((row) => row.map((cell) => cell.trim())).filter((row) => row.some(Boolean));
}

/** Every line, split at anything that people put between words. */
export function listRows(text: string): Row[] {
  return rowsOf(text, LIST_SEPARATORS).map(filled);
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
  const tables = (declared ? [declared] : TABLE_SEPARATORS)
    .filter((separator) => text.includes(separator))
    .map((separator) => ({ separator, rows: rowsOf(text, [separator], ROWS_SAMPLED) }))
    .filter(({ rows, separator }) => isTable(rows, separator));
  // Meanings may hold a comma or a semicolon, but the true separator is in the headings too, and comes first.
  const unsplit = ({ rows }: Table): number => rows.filter((row) => row.length < 2).length;
  const lead = ({ rows }: Table): number => rows.reduce((sum, [first = '']) => sum + first.length, 0);
  const tabbed = tables.find(({ separator }) => separator === '\t');
  const best = tabbed ?? tables.sort((a, b) => unsplit(a) - unsplit(b) || lead(a) - lead(b))[0];
  return best && rowsOf(text, [best.separator]);
}
