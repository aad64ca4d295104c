import { lazy } from '../core/lazy';
import { findRow, readData } from './data-file';

export interface Entry {
  /** An ordinary word, as opposed to a name or an abbreviation. */
  ordinary: boolean;
  /** One character a phoneme. */
  sounds: string[];
  /** What it is an inflection or another spelling of: mouse for mice, color for colours. */
  bases: string[];
  /** What it is derived or compounded from: bake for baker, snow and man for snowman. */
  roots: string[];
}

const table = lazy(() => readData('word-lexicon.tsv'));
const list = (field = ''): string[] => (field ? field.split(' ') : []);

/** Judging a word against a board asks for the same few entries hundreds of times. */
const recent = new Map<string, Entry | undefined>();
const MOST_RECENT = 500;

export function lookUp(key: string): Entry | undefined {
  if (recent.has(key)) return recent.get(key);
  if (recent.size >= MOST_RECENT) recent.clear();
  const row = findRow(table(), key);
  const entry = row && {
    ordinary: row[0] === 'o',
    sounds: list(row[1]),
    bases: list(row[2]),
    roots: list(row[3]),
  };
  recent.set(key, entry);
  return entry;
}

const IRREGULAR_PLURAL = /(?:ves|feet|children)$/;

/** The lexicon lists a few plurals, such as meatloaves, only as compounds. Their last part has the base. */
function compoundSingulars(key: string, { roots }: Entry): string[] {
  const last = roots.find((root) => key.endsWith(root) && IRREGULAR_PLURAL.test(root));
  if (!last) return [];
  const singulars = lookUp(last)?.bases.map((base) => key.slice(0, -last.length) + base) ?? [];
  return singulars.filter((singular) => lookUp(singular));
}

/** A word with its bases. One that is not in the lexicon is taken to have a regular plural. */
export function baseForms(key: string): string[] {
  const entry = lookUp(key);
  if (entry?.bases.length) return [key, ...entry.bases];
  if (entry?.ordinary) return [key, ...compoundSingulars(key, entry)];
  const singulars = [
    key.replace(/(?<=..[^s])s$/, ''),
    key.replace(/(?<=.(?:[sxzo]|[cs]h))es$/, ''),
    key.replace(/(?<=..)ies$/, 'y'),
  ];
  // James is not the plural of jam, nor Mars of mar.
  return [...new Set([key, ...(entry ? [] : singulars)])];
}
