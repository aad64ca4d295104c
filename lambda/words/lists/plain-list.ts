import { headingOut, isMarked } from './entries';
import {
  headingJudge,
  headingKind,
  isCapitalized,
  isHeadingRow,
  isSectionHeading,
  isSureHeading,
  mayBeTitle,
} from './headings';
import { filled } from './rows';
import type { Cells } from './table';
import { LONGEST_ENTRY, type ListChoices, type Row } from './types';

const MOST_TITLE_LINES = 5;
/** "Animals: cat", at the start of a line of several words. */
const LABELLED = /^([^:]{1,40}): +(.+)$/s;

type Judge = ReturnType<typeof headingJudge>;

/** How many lines are the title and heading. */
function topOf(rows: Row[], judge: Judge): number {
  const lineAt = (place: number): string => (rows[place] ?? []).join(', ');
  let count = 0;
  for (let place = 0; place < Math.min(MOST_TITLE_LINES, rows.length - 1); place++) {
    const [line, below] = [lineAt(place), rows.slice(place + 1)];
    const isLastUnmarked = below.length > 1 && below.every(([first = '']) => isMarked(first));
    // Below a heading that names the words, only another sure one counts.
    const opens = place === count && headingKind(lineAt(place - 1)) !== 'words';
    const isHeading =
      isSureHeading(line) || (opens && (isLastUnmarked || judge(line, below.flat()) === 'heading'));
    if (isHeading && rows[place]?.length === 1 && !isMarked(line)) count = place + 1;
    else if (!mayBeTitle(line)) break;
  }
  // A title above a list on one line.
  const [first = [], second = []] = rows;
  const isAboveList = first.length === 1 && second.length > 2 && rows.length === 2 && mayBeTitle(lineAt(0));
  return Math.max(count, Number(isAboveList));
}

/** The lines that head a part of a list: after a blank line, among marked lines, or as a glossary's letters. */
function sectionsOf(spaced: Row[], judge: Judge): Set<Row> {
  const firsts = spaced.map(([first = '']) => first);
  const isMarkedList = firsts.filter(isMarked).length * 2 > filled(firsts).length;
  const isLetter = (line: string, place: number): boolean =>
    /^\p{Lu}$/u.test(line) && (firsts[place + 1] ?? '').slice(0, -1).toUpperCase().startsWith(line);
  const isGlossary = firsts.filter(isLetter).length > 3;
  const opens = (line: string, place: number): boolean =>
    !firsts[place - 1] &&
    Boolean(firsts[place + 1] && firsts[place + 2]) &&
    isCapitalized(line) &&
    spaced[place]?.length === 1;
  const isParted =
    firsts.filter((line, place) => opens(line, place) && judge(line, []) !== 'word').length > 1;
  const isSetApart = firsts[1] === '' && firsts.length > 9 && firsts.slice(2, 10).every(Boolean);
  const isSection = (line: string, place: number): boolean => {
    if (place === 0 && isSetApart && isCapitalized(line)) return true;
    if (isSectionHeading(line) || (isGlossary && isLetter(line, place))) return true;
    if (isMarkedList) return isCapitalized(line) && !isMarked(line) && isMarked(firsts[place + 1] ?? '');
    return isParted && opens(line, place) && judge(line, []) !== 'word';
  };
  return new Set(spaced.filter((row, place) => row.length === 1 && isSection(row[0] ?? '', place)));
}

/** One word a line, or words with commas between, less any titles and headings. */
export function readPlainList(spaced: Row[], { keepFirstRow }: ListChoices): Cells {
  const rows = spaced.filter((row) => row.length > 0);
  // Lines that open a paragraph may be headings, so they don't show the list's habits.
  const judge = headingJudge(
    spaced.flatMap((row, place) =>
      row.length === 1 && !spaced[place - 1]?.length && (place === 0 || spaced[place + 1]?.length) ? [] : row,
    ),
  );
  const sections = sectionsOf(spaced, judge);
  const [only = []] = rows.length === 1 ? rows : [];
  const isEmptySheet = only.every(isCapitalized) && isHeadingRow(only);
  const count = keepFirstRow
    ? 0
    : Math.max(topOf(rows, judge), Number(keepFirstRow === false || isEmptySheet));
  const headings = rows.slice(0, count).map((row) => row.join(', '));
  const cells = rows.slice(count).flatMap((row, place) => {
    const [first = '', ...rest] = row;
    if (keepFirstRow && place === 0) return row;
    // A definition on a line of its own is one entry, whatever commas it has.
    if (row.length < 5 && first.length > LONGEST_ENTRY && row.at(-1)?.endsWith('.')) return row.join(', ');
    const [, label, word = ''] = (rest.length > 1 && LABELLED.exec(first)) || [];
    const opensLine =
      rows.length === 1 && rest.length > 1 && isCapitalized(first) && headingKind(first) === 'words';
    const isRepeated = rest.length === 0 && count > 0 && first === headings[count - 1];
    if (label === undefined && !opensLine && !isRepeated && !sections.has(row)) return row;
    headings.push(label ?? first);
    return [word, ...rest];
  });
  const keptFirst = count === 0 && (keepFirstRow === true || !sections.has(rows[0] ?? []));
  const [top = '', ...below] = cells;
  const isUnsure =
    keepFirstRow === undefined && keptFirst && rows[0]?.length === 1 && judge(top, below) === 'unsure';
  // "Cat, dog and cow" can't be told from "fish and chips", but "cat, dog, and cow." can.
  const last = (rows.at(-1)?.length ?? 0) > 2 ? cells.splice(-1) : [];
  const ended = last.map((cell) =>
    cell.replace(/^(?:and|or) (?=\S+$|.*\.$)/, '').replace(/^([^.]{5,})\.$/, '$1'),
  );
  return {
    cells: [...cells, ...ended],
    leftOut: headings.map(headingOut),
    keptFirstRow: keptFirst,
    columns: [],
    ...(isUnsure && { note: `"${top}" was kept as a word. If it is a heading, leave out the first row.` }),
  };
}
