import { lazy } from '../core/lazy';
import { findRow, readData } from './data-file';
import { baseForms, lookUp } from './lexicon';
import { normalizeWord, wordKey } from './normalize';
import { spokenForms } from './spoken-forms';

const overlap = (a: readonly string[], b: readonly string[]): boolean => a.some((item) => b.includes(item));

/** Every key under which a text counts as itself. A phrase inflects at its end: "field mice". */
export function formsOf(text: string): string[] {
  const forms = spokenForms(text).flatMap((keys) => {
    const [start, last] = [keys.slice(0, -1).join(''), keys.at(-1)];
    if (last === undefined) return [normalizeWord(text)];
    return [wordKey(text), ...baseForms(start + last), ...baseForms(last).map((base) => start + base)];
  });
  return [...new Set(forms.filter(Boolean))];
}

export function soundsOf(text: string): string[] {
  const [keys = []] = spokenForms(text);
  const whole = lookUp(keys.join(''))?.sounds ?? [];
  if (whole.length > 0 || keys.length < 2) return whole;
  const parts = keys.map((key) => lookUp(key)?.sounds[0]);
  return parts.includes(undefined) ? [] : [parts.join('')];
}

/** True homophones, by the CMU dictionary: knight and night. A word also sounds like itself. */
export function soundsAlike(a: string, b: string): boolean {
  return (wordKey(a) !== '' && wordKey(a) === wordKey(b)) || overlap(soundsOf(a), soundsOf(b));
}

/** Only a regular plural is undone here, or "saw" would sound like "sea". */
function soundsWithSingular(text: string): string[] {
  const key = wordKey(text);
  const singulars = baseForms(key).filter((base) => key === `${base}s` || key === `${base}es`);
  return [text, ...singulars].flatMap(soundsOf);
}

/** The same word in any case, number, tense, spelling or spacing; a homophone too when it was spoken. */
export function sameWord(a: string, b: string, options: { spoken?: boolean } = {}): boolean {
  if (overlap(formsOf(a), formsOf(b))) return true;
  return options.spoken === true && overlap(soundsWithSingular(a), soundsWithSingular(b));
}

/** Two texts are the same spoken word exactly when they share one of these, so a deck is checked in one pass. */
export function spokenIdentities(text: string): string[] {
  return [...formsOf(text), ...soundsWithSingular(text).map((sound) => `/${sound}/`)];
}

const COINED_SUFFIX = /^(?:ed|ing|ers?|y|ish|like|less|ful|ness)$/;

/** Whether a word that no dictionary has is plainly built on another: "snowfort", "zorbing". */
function isCoinedFrom(key: string, part: string): boolean {
  if (part.length < 3 || !(key.startsWith(part) || key.endsWith(part)) || lookUp(key)) return false;
  const isWord = (rest: string): boolean => rest.length >= 3 && lookUp(rest)?.ordinary === true;
  const after = key.slice(part.length);
  return key.startsWith(part)
    ? COINED_SUFFIX.test(after) || isWord(after)
    : isWord(key.slice(0, -part.length));
}

function isBuiltOn(text: string, part: string): boolean {
  const partForms = formsOf(part);
  const [keys = []] = spokenForms(text);
  const pieces = [...formsOf(text), ...keys.flatMap(baseForms)];
  const roots = pieces.flatMap((piece) => lookUp(piece)?.roots ?? []);
  return (
    overlap([...pieces, ...roots], partForms) ||
    keys.some((key) => partForms.some((form) => isCoinedFrom(key, form)))
  );
}

/** What makes a clue illegal: the card in any form, a plain derivation, or a real part of a compound. */
export function isFormOf(clue: string, card: string): boolean {
  return isBuiltOn(clue, card) || isBuiltOn(card, clue);
}

function withinOneEdit(a: string, b: string): boolean {
  // Among the shortest words, one edit leaves too little in common.
  if (Math.max(a.length, b.length) < 3 || Math.abs(a.length - b.length) > 1) return false;
  let at = 0;
  while (at < a.length && a[at] === b[at]) at++;
  const restMatches = (skipA: number, skipB: number): boolean => a.slice(at + skipA) === b.slice(at + skipB);
  const swapped = a[at] === b[at + 1] && a[at + 1] === b[at] && restMatches(2, 2);
  return restMatches(1, 1) || restMatches(1, 0) || restMatches(0, 1) || swapped;
}

/** At most one phoneme or one letter away: worth a "did you mean". Try `sameWord` first. */
export function closeMatch(heard: string, word: string): boolean {
  const letters = (text: string): string => wordKey(text).replaceAll('ph', 'f');
  if (withinOneEdit(letters(heard), letters(word))) return true;
  const sounds = soundsOf(word);
  return soundsOf(heard).some((sound) =>
    sounds.some((other) => sound === other || withinOneEdit(sound, other)),
  );
}

const table = lazy(() => readData('word-synonyms.tsv'));

/** Different words for one thing: sofa and couch, but not cat and dog. */
export function areCloseSynonyms(a: string, b: string): boolean {
  const synonyms = formsOf(a).flatMap((form) => findRow(table(), form) ?? []);
  return formsOf(b).some((form) => synonyms.includes(form)) && !sameWord(a, b);
}
