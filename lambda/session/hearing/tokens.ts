import { lazyEach } from '../../core/lazy';
import { plainWords, readNumber, spelledOut, splitClauses, type SlotValues } from '../../game';
import { termOf, type Term } from './vocabulary';

// A sentence as the search sees it: its weighed words, and where in it the names and slot values are.

export interface Word extends Term {
  word: string;
}

export interface Token extends Word {
  /** Its place among the sentence's words, fillers included. */
  index: number;
  clause: number;
}

export interface Sentence {
  words: string[];
  tokens: Token[];
  /** Where in `tokens` each key is. */
  places: Map<string, number[]>;
  /** Where each slot type's values are, by its list of values or its built-in name. */
  spans: Map<unknown, Span[]>;
  /** Where the players' names are. */
  named: Span[];
}

export type Span = [from: number, end: number];

/** Each has a bit in `Path.used`. The end of a long sentence is likeliest to hold its point. */
const MOST_TOKENS = 30;

/** A name is said whole, or by one of its parts. */
function namesIn(tokens: Token[], names: string[]): Span[] {
  return names.flatMap((name) => {
    const keys = plainWords(name).map((word) => termOf(word).key);
    return tokens.flatMap(({ key, weight }, from): Span[] => {
      if (weight < 1 || !keys.includes(key)) return [];
      const isWhole = keys.every((part, offset) => tokens[from + offset]?.key === part);
      return [[from, from + (isWhole ? keys.length : 1)]];
    });
  });
}

export function sentenceOf(text: string, names: string[]): Sentence {
  const words = text
    .replace(/(?<=\b(?:are|talk|talking|speak|speaking|going) )so (?=slow|fast|quick)/, 'too ')
    .split(' ');
  const clauses = splitClauses(words.join(' ')).flatMap((clause, at) => clause.split(' ').map(() => at));
  const tokens = words
    .map((word, index) => ({ ...termOf(word), word, index, clause: clauses[index] ?? 0 }))
    .filter(({ weight }) => weight > 0);
  const last = tokens.slice(-MOST_TOKENS);
  const places = new Map<string, number[]>();
  last.forEach(({ key }, place) => places.set(key, [...(places.get(key) ?? []), place]));
  return { words, tokens: last, places, spans: new Map(), named: namesIn(last, names) };
}

export const declaredWord = lazyEach((word: string): Word => ({ word, ...termOf(word) }));

/** The ends of the values of a type that begin at one token. */
function valueEnds(type: string, values: SlotValues, from: number, { words, tokens }: Sentence): number[] {
  const start = tokens[from]?.index ?? words.length;
  if (type === 'AMAZON.NUMBER' || type === 'AMAZON.Ordinal') {
    const number =
      readNumber(words, start) ??
      (/^\d+(st|nd|rd|th)?$/.test(words[start] ?? '')
        ? { end: start + 1, ordinal: /\D/.test(words[start] ?? '') }
        : undefined);
    return number?.ordinal === (type === 'AMAZON.Ordinal')
      ? [tokens.filter(({ index }) => index < number.end).length]
      : [];
  }
  const names = values[type] && namesByFirstKey(values[type]).get(tokens[from]?.key ?? '');
  return (names ?? []).flatMap((keys) =>
    keys.every((key, offset) => tokens[from + offset]?.key === key) ? from + keys.length : [],
  );
}

export function spansOf(type: string, values: SlotValues, sentence: Sentence): Span[] {
  const spans =
    sentence.spans.get(values[type] ?? type) ??
    sentence.tokens.flatMap((_, from) =>
      valueEnds(type, values, from, sentence).map((end): Span => [from, end]),
    );
  sentence.spans.set(values[type] ?? type, spans);
  return spans;
}

const indexes = new WeakMap<object, Map<string, string[][]>>();

function namesByFirstKey(entries: SlotValues[string]): Map<string, string[][]> {
  const known = indexes.get(entries);
  if (known) return known;
  const index = new Map<string, string[][]>();
  for (const name of entries.flatMap((entry) => entry.split('|'))) {
    const keys = spelledOut(name)
      .split(' ')
      .map(declaredWord)
      .flatMap(({ key, weight }) => (weight > 0 ? key : []));
    if (keys[0]) index.set(keys[0], [...(index.get(keys[0]) ?? []), keys]);
  }
  indexes.set(entries, index);
  return index;
}
