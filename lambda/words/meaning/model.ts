import { lazy } from '../../core/lazy';
import { spellNumbers } from '../../core/numbers';
import { readData, readLines } from '../data-file';
import { baseForms, lookUp } from '../lexicon';
import { normalizeWord, wordKey, wordKeys } from '../normalize';
import { isOffensive } from '../safety';
import { decodeModel, TRAIT, WEIGHT_SCALE } from './model-file';

export const model = lazy(() => decodeModel(readData('word-model.bin')));

export function idOf(key: string): number | undefined {
  const { words } = model();
  let low = 0;
  let high = words.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (words.at(middle) < key) low = middle + 1;
    else high = middle;
  }
  return words.at(low) === key ? low : undefined;
}

export const wordOf = (id: number): string => model().words.at(id);

export const hasTrait = (id: number, trait: keyof typeof TRAIT): boolean =>
  ((model().traits[id] ?? 0) & TRAIT[trait]) !== 0;

export const everydayIds = lazy(() => [...model().traits.keys()].filter((id) => hasTrait(id, 'everyday')));

/** Which of her everyday words she may use. */
export type Vocabulary = 'everyday' | 'child';

export const prominenceOf = (id: number): number => (model().prominence[id] ?? 0) / WEIGHT_SCALE;
export const frequencyOf = (id: number): number => (model().frequency[id] ?? 0) / WEIGHT_SCALE;

const idsOfKeys = (keys: string[]): number[] => keys.map(idOf).filter((id) => id !== undefined);

function hasList(id: number): boolean {
  const { starts } = model().evokes;
  return starts[id] !== starts[id + 1];
}

function idsOfWord(key: string): number[] {
  // Icing is not ice, nor a rose a rising. A plural such as "wings" does mean its singular too.
  const own = idOf(key);
  if (own !== undefined && hasList(own) && !key.endsWith('s')) return [own];
  const forms = idsOfKeys(baseForms(key));
  return forms.length > 0 ? forms : idsOfKeys(lookUp(key)?.roots ?? []);
}

/** The entries that make up a text's meaning: "glasses" and "glass", or each word of "polar night". */
export function idsOf(text: string): number[] {
  const keys = wordKeys(spellNumbers(normalizeWord(text)));
  const whole = idsOfWord(keys.join(''));
  if (whole.length > 0) return whole;
  // The lone letter of "T-shirt" means nothing.
  const parts = keys.filter((key) => key.length > 1).map(idsOfWord);
  return parts.every((ids) => ids.length > 0) ? parts.flat() : [];
}

export function knowsWord(word: string): boolean {
  return idsOf(word).length > 0;
}

/** A single ordinary word, fit to pass to a stranger: no person's name, and nothing offensive. */
export function isDictionaryWord(word: string): boolean {
  if (!/^[a-z]+(?:-[a-z]+)?$/.test(normalizeWord(word)) || isOffensive(word)) return false;
  const key = wordKey(word);
  const id = idOf(key);
  if (id !== undefined && hasTrait(id, 'name')) return false;
  return (key.length > 1 && lookUp(key)?.ordinary === true) || (id !== undefined && hasTrait(id, 'everyday'));
}

/** The only words that she says, commonest first. */
export const everydayWords: () => readonly string[] = lazy(() => readLines('word-everyday.txt'));
