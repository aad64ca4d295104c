import { headingOut, shortened } from './entries';
import { headingKind, isHeadingRow, isSectionHeading, mayBeTitle, standsOut } from './headings';
import { FEWEST_WORDS, filled } from './rows';
import { LONGEST_ENTRY, MOST_COLUMNS, type ListChoices, type Row, type WordList } from './types';

/** A list's cells, before each is tidied into a word. */
export type Cells = Omit<WordList, 'words'> & { cells: string[] };

type Holds = 'words' | 'numbers' | 'sentences' | 'labels' | 'notes';

interface Column {
  place: number;
  heading: string;
  cells: string[];
  holds: Holds;
}

const MOST_TITLE_ROWS = 8;
/** A number, a date, a price, a tick or an address. */
const NUMBER =
  /^(?:[^\p{L}\p{Extended_Pictographic}]+|true|false|\p{L}{0,4}[ -]?\d[\d\W]*|\d+\W\p{L}{3,9}\W+\d+|\d[\d:.TZ+-]+|\d[\d\W]+[ap]m.*|\S+@\S+|https?:\S+)$/iu;

const share = (cells: string[], fits: (cell: string) => boolean): number =>
  cells.filter(fits).length / cells.length;
const isTooLong = (cell: string): boolean => cell.length > LONGEST_ENTRY;
const isNumber = (cell: string): boolean => !isTooLong(cell) && NUMBER.test(cell);

function contentsOf(all: string[]): Holds {
  const cells = filled(all);
  if (share(cells, isNumber) >= 0.8) return 'numbers';
  if (share(cells, (cell) => isTooLong(cell) || cell.split(' ').length > 2) > 0.5) return 'sentences';
  if (cells.every((cell) => cell.startsWith('('))) return 'notes';
  const repeats = cells.length >= 4 && new Set(cells).size <= cells.length * 0.6;
  // A grid's columns fill from the top. Notes are here and there.
  const scattered = cells.length * 2 < all.findLastIndex(Boolean);
  if (repeats) return 'labels';
  return scattered ? 'notes' : 'words';
}

function columnsOf(headings: Row, body: Row[]): Column[] {
  const width = Math.min(Math.max(...body.map((row) => row.findLastIndex(Boolean) + 1)), MOST_COLUMNS);
  return Array.from({ length: width }, (_, place) => body.map((row) => row[place] ?? '')).flatMap(
    (all, place) =>
      all.some(Boolean)
        ? { place, heading: headings[place] ?? '', cells: filled(all), holds: contentsOf(all) }
        : [],
  );
}

/** A row of unknown words is still the headings if it is unlike the columns under it. */
function looksLikeHeadings(row: Row, body: Row[]): boolean {
  const columns = columnsOf(row, body);
  const isUnlike = ({ heading, cells, holds }: Column): boolean =>
    ({
      numbers: heading !== '' && !isNumber(heading) && cells.every(isNumber),
      sentences: /^\p{Lu}\S*$/u.test(heading) && cells.every((cell) => cell.includes(' ')),
      labels: headingKind(heading) !== undefined && !cells.includes(heading),
      notes: false,
      words: false,
    })[holds];
  const named = columns.filter(({ heading }) => heading !== '');
  const below = columns.filter(({ holds }) => holds === 'words').flatMap(({ cells }) => cells);
  const isCapitalized = named.length > 1 && named.every(({ heading }) => standsOut(heading, below));
  return body.length > 2 && (columns.some(isUnlike) || isCapitalized);
}

/** How many rows stand above the words, and which of them names the columns. */
function topOf(rows: Row[]): { count: number; headings: Row } {
  const top = rows.slice(0, Math.min(MOST_TITLE_ROWS, rows.length - 1));
  const isTitle = (row: Row): boolean => filled(row).length === 1 || row.some((cell) => cell.endsWith(':'));
  const untitled = top.findIndex((row) => !isTitle(row));
  const titles = top.slice(0, Math.max(untitled, 0));
  // Under the titles may come a row that groups the columns, and then one in which every cell is a known heading.
  const isSure = (row: Row): boolean =>
    filled(row).length > 1 &&
    filled(row).every(headingKind) &&
    row.some((cell) => headingKind(cell) === 'words');
  const named = top.findLastIndex((row, place) =>
    place === titles.length ? isHeadingRow(row) : place > titles.length && isSure(row),
  );
  if (named >= 0) return { count: named + 1, headings: rows[named] ?? [] };
  const next = rows[titles.length] ?? [];
  if (looksLikeHeadings(next, rows.slice(titles.length + 1)))
    return { count: titles.length + 1, headings: next };
  const firstWord = titles.findIndex((row) => !mayBeTitle(filled(row)[0] ?? ''));
  const count = firstWord < 0 ? titles.length : firstWord;
  // A heading may name the column of words and leave the others bare.
  return { count, headings: (rows[count - 1]?.length ?? 0) > 1 ? (rows[count - 1] ?? []) : [] };
}

/** In a grid, or a list wrapped over several lines, a column may look like anything by chance. */
function asGrid(columns: Column[]): Column[] {
  const isShort = ({ holds, cells }: Column): boolean =>
    holds === 'words' || (holds === 'sentences' && share(cells, isTooLong) < 0.25);
  const isGrid =
    columns.filter(({ holds }) => holds === 'words').length > 2 || columns.filter(isShort).length > 3;
  const isChance = (column: Column): boolean =>
    column.heading === '' && (isShort(column) || column.holds === 'notes' || column.cells.length < 4);
  return columns.map((column) => (isGrid && isChance(column) ? { ...column, holds: 'words' } : column));
}

/** The columns of words. Where it is `unsure`, they might be a grid, or words beside their translations. */
function wordColumns(columns: Column[], rowCount: number): { taken: Column[]; unsure?: boolean } {
  const headed = (kind: string): Column[] =>
    columns.filter(({ heading, holds }) => headingKind(heading) === kind && holds !== 'numbers');
  const unnamed = columns.filter(({ heading }) => headingKind(heading) !== 'other');
  const holding = (kind: Holds, among = unnamed): Column[] => among.filter(({ holds }) => holds === kind);
  // A school's "Term" column holds Autumn and Spring.
  const named = headed('words');
  if (named.length > 0 && holding('words', named).length > 0) return { taken: holding('words', named) };
  if (named.length > 0 && holding('words').length === 0) return { taken: named.slice(0, 1) };

  // Only categories are left where the column of words is empty.
  if (unnamed.length === 0 && holding('words', columns).length === 0) return { taken: [] };

  const words = holding('words');
  const [first] = words;
  if (!first) {
    const fitting = columns.filter(
      ({ cells, holds }) => holds !== 'numbers' && share(cells, isTooLong) < 0.5,
    );
    const best =
      [holding('words', columns), holding('sentences', fitting), fitting, columns].find(
        (some) => some.length > 0,
      ) ?? [];
    return { taken: best, unsure: best.length > 1 && rowCount >= FEWEST_WORDS };
  }
  // What follows a sentence is the rest of it, cut at a comma.
  const sentences = holding('sentences', columns).find(({ place }) => place > first.place);
  const taken = words.filter(({ place }) => place < (sentences?.place ?? Infinity));
  const likely = taken.filter((column) => headed('maybe-words').includes(column));
  if (likely.length === 1 && taken.length < 3) return { taken: likely };
  const isGrid =
    taken.length > 2 && columns.every((column) => taken.includes(column) || column.holds === 'numbers');
  return { taken, unsure: taken.length > 1 && !isGrid && rowCount >= FEWEST_WORDS };
}

const nameOf = ({ heading, cells }: Column): string =>
  shortened(heading || `${cells.slice(0, 3).join(', ')}${cells.length > 3 ? '…' : ''}`);

/** A total, a heading repeated on a new page, or "Week 2" on a row of its own. */
function isAside(row: Row, headings: Row): boolean {
  const [first = '', ...rest] = filled(row);
  if (/^(?:grand |sub)?totals?\b/i.test(first) && rest.length > 0 && rest.every(isNumber)) return true;
  return row.join() === headings.join() || (rest.length === 0 && isSectionHeading(first));
}

/** Undefined where it proves to be a plain list after all. */
export function readTable(rows: Row[], choices: ListChoices): Cells | undefined {
  if (rows.every((row) => filled(row).length === 1)) return undefined;
  const { count: found, headings } = topOf(rows);
  const count = choices.keepFirstRow ? 0 : Math.max(found, Number(choices.keepFirstRow === false));
  const asides = new Set(rows.slice(found).filter((row) => isAside(row, headings)));
  const kept = (from: number): Row[] => rows.slice(from).filter((row) => !asides.has(row));
  const columns = asGrid(columnsOf(headings, kept(found)));
  const guess = wordColumns(columns, kept(found).length);
  const { column } = choices;
  const isBare =
    found === 0 && column === undefined && guess.taken.length === columns.length && !guess.unsure;
  // Lines of words with more than one kind of separator only happen to look like a table.
  if (isBare && rows.flat().some((cell) => /[;|，、；]|: /.test(cell))) return undefined;
  const chosen = columns.filter(({ place }) => column === 'all' || place + 1 === column);
  const unsure = column === undefined && guess.unsure;
  const taken = column === undefined ? guess.taken.slice(0, unsure ? 1 : undefined) : chosen;
  const rivals = guess.taken.map((rival) => `${rival.place + 1} ("${nameOf(rival)}")`).join(' and ');
  return {
    cells: kept(count).flatMap((row) => taken.map(({ place }) => row[place] ?? '')),
    leftOut: [
      ...[...rows.slice(0, count), ...asides].map((row) => headingOut(filled(row).join(', '))),
      ...columns
        .filter((other) => !taken.includes(other))
        .map((other) => ({
          text: nameOf(other),
          reason: 'column' as const,
          why: `is column ${other.place + 1}, which was not taken`,
        })),
    ],
    keptFirstRow: count === 0,
    columns: columns.map((each) => ({
      column: each.place + 1,
      name: nameOf(each),
      taken: taken.includes(each),
    })),
    ...(unsure && {
      doubt: `Columns ${rivals} could each be the words. Choose one column or all of them, or remove the others.`,
    }),
  };
}
