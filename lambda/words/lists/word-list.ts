import { asCard, cardsIn, distinctWords, headingOut } from './entries';
import { linesOf, visibleText, withoutAsides } from './lines';
import { readPlainList } from './plain-list';
import { filled, listRows, tableRows, withTabs } from './rows';
import { readTable } from './table';
import { LONGEST_LIST_TEXT, MOST_ENTRIES, MOST_LIST_LINES, type ListChoices, type WordList } from './types';

/** Excel's note of its separator. */
const DECLARED = /^"?sep=(.?)"?[,;\t]*$/i;

const grouped = (count: number): string => count.toLocaleString('en-US');

/** A JSON array is a program's list, and is taken exactly. */
function jsonWords(text: string): string[] | undefined {
  try {
    const json: unknown = JSON.parse(text);
    return Array.isArray(json) && json.every((item) => typeof item === 'string') ? json : undefined;
  } catch {
    return undefined;
  }
}

function readLines(all: string[], asked: ListChoices): WordList {
  const declared = DECLARED.exec(all[0] ?? '');
  const { lines, asides, lostFirst } = withoutAsides(all.slice(declared ? 1 : 0), asked.keepFirstRow);
  const choices = lostFirst ? { column: asked.column } : asked;
  const text = withTabs(lines)
    .join('\n')
    .trimEnd()
    .replace(/^\[(?=\s*["'])|(?<=["'\n])\]$/g, '');
  const table = tableRows(text, declared?.[1]);
  const { cells, ...read } = (table && readTable(table, choices)) ?? readPlainList(listRows(text), choices);
  const { words, leftOut } = distinctWords(cardsIn(cells));
  return {
    ...read,
    words,
    leftOut: [...asides.map(headingOut), ...read.leftOut, ...leftOut],
    keptFirstRow: read.keptFirstRow && !lostFirst,
  };
}

/** Reads a list or a table as people paste or save it. Words come back in lower case and in order. */
export function readWordList(text: string, choices: ListChoices = {}): WordList | { problem: string } {
  const most = grouped(MOST_ENTRIES);
  const tooMuch = { problem: `That is too much text. A deck can have up to ${most} words.` };
  if (text.length > LONGEST_LIST_TEXT) return tooMuch;
  const visible = visibleText(text);
  if ('problem' in visible) return visible;
  const lines = linesOf(visible.value);
  if (filled(lines).length > MOST_LIST_LINES) return tooMuch;

  const exact = jsonWords(visible.value)?.map(asCard).filter(Boolean);
  const list = exact
    ? { ...distinctWords(exact), keptFirstRow: true, columns: [] }
    : readLines(lines, choices);
  const { words, leftOut, columns } = list;
  if (words.length > MOST_ENTRIES)
    return { problem: `That list has ${grouped(words.length)} words. A deck can have up to ${most}.` };
  if (words.length > 0) return list;
  const long = leftOut.find(({ reason }) => reason === 'too-long');
  if (columns.length > 0 && choices.column !== undefined)
    return { problem: `There are no words to deal in column ${choices.column}. Choose another.` };
  return {
    problem: long
      ? `"${long.text}" ${long.why}. Shorten it, or put commas between its words.`
      : 'There are no words in that list.',
  };
}
