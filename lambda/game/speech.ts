import { numberWord } from '../core/numbers';

export type Sound = 'intro' | 'good' | 'neutral' | 'bad' | 'win' | 'waiting';

/** A string is always plain text. It becomes markup, escaped, only at the edge. */
export type Line = string | { sound: Sound } | { pauseMs: number };

/** How fast she talks, in percent of her usual pace. */
export type Pace = number;

export type Speech = Line[];

export function plainText(speech: Speech): string {
  return speech.filter((line) => typeof line === 'string' && line !== '').join(' ');
}

export function listOf(items: readonly string[], conjunction = 'and'): string {
  if (items.length < 2) return items.join('');
  return `${items.slice(0, -1).join(', ')} ${conjunction} ${items.at(-1)}`;
}

export function capitalized(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function spelled(word: string): string {
  return `${capitalized(word)}: ${[...word.toUpperCase().replace(/\s/g, '')].join(', ')}.`;
}

/** For text that is written in US English and may be shown in any English locale. */
export function inLocalSpelling(text: string, locale: string): string {
  return locale === 'en-US' ? text : text.replace(/\b([Cc]olo)r(s|ed)?\b/g, '$1ur$2');
}

/** Words each kind of a union, such as a game's refusals, from a table that must have a line for every one. */
export function wordedBy<Item extends Record<Key, string>, Key extends string, More extends unknown[] = []>(
  key: Key,
  lines: { [Kind in Item[Key]]: string | ((item: Item & Record<Key, Kind>, ...more: More) => string) },
): (item: Item, ...more: More) => string {
  return (item, ...more) => {
    const line = lines[item[key]];
    return typeof line === 'string' ? line : line(item, ...more);
  };
}

/** How a win compares with the best before it, where fewer is better. */
export function againstBest(score: number, best: number): string {
  if (score < best) return `That's a new best score! It was ${numberWord(best)}.`;
  return score === best ? 'That ties your best score.' : `Your best is ${numberWord(best)}.`;
}
