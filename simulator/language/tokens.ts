import { readNumber } from '../../lambda/core/numbers';

export interface Token {
  /** What matching compares. Every way to write a number has one key: "21", or "21th" for an ordinal. */
  key: string;
  /** What a slot reports. */
  text: string;
  /** A hyphen ties this token to the one before, so that the two are one word. */
  hyphenated: boolean;
}

/** A question mark standing alone, a negative or decimal number, or a run with no separator in it. */
const WORD = /(?<!\S)\?(?!\?)|(?<!\S)-\d+\b|\d+\.\d+|[^\s,;:!?."“”()/…—–-]+/g;
const CARDINAL = /^-?\d+(\.\d+)?$/;
const SPELLINGS = new Map([
  ['okay', 'ok'],
  ['&', 'and'],
]);

export const isCardinal = (key: string): boolean => CARDINAL.test(key);

function keyOf(text: string): string {
  if (text === '?' || isCardinal(text)) return text.replace(/^0+(?=\d)/, '');
  const key = text
    .toLowerCase()
    .normalize('NFD')
    .replace(/[^\p{L}\p{N}&]/gu, '')
    .replace(/^colour/, 'color')
    .replace(/^(\d+)(st|nd|rd)$/, '$1th');
  return SPELLINGS.get(key) ?? key;
}

/** "Agent sixteen's score" still names a number. */
function withoutPossessive(word: string): string {
  const stem = word.replace(/'s$/i, '');
  return isCardinal(stem) || readNumber([stem.toLowerCase()], 0) ? stem : word;
}

function wordsOf(sentence: string): Token[] {
  const spaced = sentence
    .normalize('NFKC')
    .replace(/[‘’]/g, "'")
    .replace(/(\d),(?=\d{3}\b)/g, '$1')
    .replace(/\b(\d+) ?[x×] ?(?=\d+\b)/gi, '$1 by ');
  const words: Token[] = [];
  for (const { 0: word, index } of spaced.matchAll(WORD)) {
    const text = withoutPossessive(word.replace(/^['*_[]+|['*_\]]+$/g, ''));
    const key = keyOf(text);
    if (!key) continue;
    words.push({
      key,
      // Speech has no capitals, but a written form such as "R&B" comes through as it is.
      text: /^[\p{L}']+$/u.test(text) ? text.toLowerCase() : text,
      hyphenated: spaced[index - 1] === '-' && /[\p{L}\p{N}]/u.test(spaced[index - 2] ?? ''),
    });
  }
  return words;
}

export function textOf(tokens: readonly Token[]): string {
  return tokens.map(({ text, hyphenated }, index) => (index ? (hyphenated ? '-' : ' ') : '') + text).join('');
}

/** Splits a sentence, a sample or a slot value into words. A number is one token however long it is. */
export function tokenize(sentence: string): Token[] {
  const words = wordsOf(sentence);
  const keys = words.map(({ key }) => key);
  const tokens: Token[] = [];
  let next = 0;
  words.forEach((word, index) => {
    if (index < next) return;
    const number = readNumber(keys, index);
    next = number?.end ?? index + 1;
    const key = number && `${number.value}${number.ordinal ? 'th' : ''}`;
    tokens.push(key ? { ...word, key, text: textOf(words.slice(index, next)) } : word);
  });
  return tokens;
}
