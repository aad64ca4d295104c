// A list's text as lines, less those that stand round the list and are no part of it.
import { stripVTControlCharacters } from 'node:util';

const LINE_BREAK = /\r\n|[\n\r\v\f\u0085\u2028\u2029]/;
const UNSEEN = /[\0\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff\p{Cs}]/gu;
/** Markdown's title, a programmer's comment, a setting of Anki's or the key to a star. */
const COMMENT = /^(?:#{1,6}|\/\/) +[^\s|,;]|^#[a-z ]+:|^\*+ ?= /;
/** The fence of a list copied from a chat, or a line drawn under a title or a table's headings. */
const RULE = /^(?:```\w*|[-=_|:+ ]{3,})$/;
const GREETING = /^(?:Hi|Hello|Dear|Thanks|Thank you|Best|Regards|Kind regards)\b[^,]*[,!]\s*$/;
/** Three words or more before any separator, begun like a sentence, and not all with capitals like a name. */
const SENTENCE = /^(?=[^,;:\t|–—=-]* [\p{Ll}\d])\p{Lu}\S*(?: [^\s,;:|–—=-]+){2}/u;
const MOST_MARGIN_LINES = 3;

export const NOT_TEXT = {
  problem: 'Some of that is not readable text. Save the list as a .txt or .csv file in UTF-8, or paste it.',
};

/** Without what can't be seen. A workbook or a picture is full of control characters, and is refused. */
export function visibleText(text: string): { value: string } | { problem: string } {
  const isBinary = text.includes('\0') && /(?![\0\t\n\r])\p{Cc}/u.test(text);
  if (isBinary || text.includes('\ufffd')) return NOT_TEXT;
  return { value: stripVTControlCharacters(text).replace(UNSEEN, '') };
}

/** Each run of blank lines or empty rows becomes one empty line. */
export function linesOf(text: string): string[] {
  const lines = text.split(LINE_BREAK).map((line) => (/[^\s,;]/.test(line) ? line : ''));
  return lines.filter((line, place) => line || lines[place - 1]);
}

const isRemark = (line: string): boolean =>
  GREETING.test(line) || SENTENCE.test(line.slice(0, 200).replace(/[,;\t].*/, ''));

/** How many of the first lines are short paragraphs that talk about the list, as a letter or a worksheet has. */
function marginOf(lines: string[]): number {
  const start = lines[0] === '' ? 1 : 0;
  const end = lines.indexOf('', start);
  const paragraph = lines.slice(start, end);
  const isMargin =
    end > 0 &&
    end - start <= MOST_MARGIN_LINES &&
    paragraph.some(isRemark) &&
    !paragraph.some((line) => /"|[,;\t|].+[,;\t|]./.test(line));
  return isMargin ? end + marginOf(lines.slice(end)) : 0;
}

/** Where remarks are the list's own habit, as in one of film titles, there are no margins. */
function bodyOf(lines: string[]): [start: number, end: number] {
  const start = marginOf(lines.slice(0, 12));
  const end = lines.length - marginOf(lines.slice(-12).reverse());
  const body = lines.slice(start, end).filter(Boolean);
  const isList =
    body.join().split(/[,;\t|]/).length >= 10 && body.filter(isRemark).length * 10 <= body.length;
  return isList ? [start, end] : [0, lines.length];
}

export function withoutAsides(
  all: string[],
  keepFirst = false,
): { lines: string[]; asides: string[]; lostFirst: boolean } {
  const [start, end] = bodyOf(all);
  const isUnderlined = /^(?:={3,}|-{3,})$/.test(all[1]?.trim() ?? '');
  const isAside = (line: string, place: number): boolean => {
    if (keepFirst && place < Math.max(start, 1)) return false;
    return place < start || place >= end || COMMENT.test(line) || (isUnderlined && place === 0);
  };
  const isRule = (line: string): boolean => RULE.test(line.trim());
  return {
    lines: all.filter((line, place) => !isAside(line, place) && !isRule(line)),
    asides: all.filter((line, place) => line && isAside(line, place) && !isRule(line)),
    lostFirst: isAside(all[0] ?? '', 0),
  };
}
