import { stripVTControlCharacters } from 'node:util';
import { asCard, cardsIn, distinctWords, headingOut } from './entries';
import { readPlainList } from './plain-list';
import { listRows, tableRows } from './rows';
import { readTable } from './table';
import { LONGEST_LIST_TEXT, MOST_ENTRIES, MOST_LIST_LINES, type ListChoices, type WordList } from './types';

const LINE_BREAK = /\r\n|[\n\r\v\f\u0085\u2028\u2029]/;
const UNSEEN = /[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff\p{Cs}]/gu;
/** Excel's note of its separator. */
const DECLARED = /^"?sep=(.?)"?[,;\t]*$/i;
const COMMENT = /^(?:#{1,6}|\/\/) +[^\s|,;]/;
/** The fence of a list copied from a chat, or a line drawn under a title or a table's headings. */
const RULE = /^(?:```\w*|[-=_|:+ ]{3,})$/;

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

function readLines(lines: string[], choices: ListChoices): WordList {
  const declared = DECLARED.exec(lines[0] ?? '');
  const isUnderlined = /^(?:={3,}|-{3,})$/.test(lines[1]?.trim() ?? '') && !choices.keepFirstRow;
  const isTitle = (line: string, place: number): boolean =>
    COMMENT.test(line) || (isUnderlined && place === 0);
  const text = lines
    .filter((line, place) => !isTitle(line, place) && !RULE.test(line.trim()) && !(declared && place === 0))
    .join('\n')
    .trimEnd()
    .replace(/^\[(?=\s*["'])|(?<=["'\n])\]$/g, '');
  const table = tableRows(text, declared?.[1]);
  const { cells, ...read } = (table && readTable(table, choices)) ?? readPlainList(listRows(text), choices);
  const { words, leftOut } = distinctWords(cardsIn(cells));
  return { ...read, words, leftOut: [...lines.filter(isTitle).map(headingOut), ...read.leftOut, ...leftOut] };
}

/** Reads a list or a table as people paste or save it. Words come back in lower case and in order. */
export function readWordList(text: string, choices: ListChoices = {}): WordList | { problem: string } {
  const most = grouped(MOST_ENTRIES);
  const tooMuch = { problem: `That is too much text. A deck can have up to ${most} words.` };
  if (text.length > LONGEST_LIST_TEXT) return tooMuch;
  if (/[\0\ufffd]/.test(text))
    return {
      problem: 'Some of that is not readable text. Save the list as a .txt or .csv file, or paste it.',
    };
  const visible = stripVTControlCharacters(text).replace(UNSEEN, '');
  const lines = visible.split(LINE_BREAK).filter((line) => /[^\s,;]/.test(line));
  if (lines.length > MOST_LIST_LINES) return tooMuch;

  const exact = jsonWords(visible)?.map(asCard).filter(Boolean);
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
