import { headingOut, isMarked } from './entries';
import { headingKind, isHeadingRow, isListHeading, isSectionHeading, isTitle, mayBeTitle } from './headings';
import type { Cells } from './table';
import type { ListChoices, Row } from './types';

const MOST_TITLE_LINES = 5;
/** "Animals: cat", at the start of a line of several words. */
const LABELLED = /^([^:]{1,40}): +(.+)$/s;

/** How many lines are the title and heading. */
function topOf(rows: Row[]): number {
  const lineAt = (place: number): string => (rows[place] ?? []).join(', ');
  const isHeading = (place: number): boolean => {
    const below = rows.slice(place + 1);
    if (below.length === 0 || rows[place]?.length !== 1 || isMarked(lineAt(place))) return false;
    const onlyOneUnmarked = below.length > 1 && below.every(([first = '']) => isMarked(first));
    return onlyOneUnmarked || isListHeading(lineAt(place), below.flat());
  };
  let count = 0;
  for (let place = 0; place < MOST_TITLE_LINES; place++) {
    // Only a known heading counts below another, or shows a line that might be a card to have been a title.
    const opens = place === count && headingKind(lineAt(place - 1)) !== 'words';
    const isSure = opens || isTitle(lineAt(place)) || headingKind(lineAt(place)) === 'words';
    if (isSure && isHeading(place)) count = place + 1;
    else if (!mayBeTitle(lineAt(place))) break;
  }
  // A title above a list on one line.
  const [first = [], second = []] = rows;
  const isAboveList = first.length === 1 && second.length > 2 && rows.length === 2 && mayBeTitle(lineAt(0));
  return Math.max(count, Number(isAboveList));
}

/** One word a line, or words with commas between, less any titles and headings. */
export function readPlainList(rows: Row[], { keepFirstRow }: ListChoices): Cells {
  const [only = []] = rows.length === 1 ? rows : [];
  const isEmptySheet = only.every((cell) => /^\p{Lu}/u.test(cell)) && isHeadingRow(only);
  const count = keepFirstRow ? 0 : Math.max(topOf(rows), Number(keepFirstRow === false || isEmptySheet));
  const headings = rows.slice(0, count).map((row) => row.join(', '));
  const cells = rows.slice(count).flatMap((row, place) => {
    const [first = '', ...rest] = row;
    if (keepFirstRow && place === 0) return row;
    const [, label, word = ''] = (rest.length > 1 && LABELLED.exec(first)) || [];
    const opensLine =
      rows.length === 1 && rest.length > 1 && /^\p{Lu}/u.test(first) && headingKind(first) === 'words';
    const isAlone =
      rest.length === 0 && (isSectionHeading(first) || (count > 0 && first === headings[count - 1]));
    if (label === undefined && !opensLine && !isAlone) return row;
    headings.push(label ?? first);
    return [word, ...rest];
  });
  // "Cat, dog and cow" can't be told from "fish and chips", but "cat, dog, and cow." can.
  const last = (rows.at(-1)?.length ?? 0) > 2 ? cells.splice(-1) : [];
  const ended = last.map((cell) => cell.replace(/^(?:and|or) (?=\S+$)/, '').replace(/^([^.]{5,})\.$/, '$1'));
  return {
    cells: [...cells, ...ended],
    leftOut: headings.map(headingOut),
    keptFirstRow: count === 0,
    columns: [],
  };
}
