import { lookUp } from '../lexicon';
import { normalizeWord, wordKey } from '../normalize';
import { isOffensive } from '../safety';
import { meaningOf, type Meaning } from './meaning';
import { frequencyOf, idOf, idsOf, knowsWord, prominenceOf } from './model';

/** A shorter word is one slip from too many others. */
const SHORTEST = 4;
const LONGEST = 30;
const SHORTEST_PART = 3;
/** Only a word this long is still plain after two slips. */
const TWO_SLIPS_FROM = 6;
/** The lengths that get a thorough search. A longer word has too many readings to try. */
const THOROUGH = { from: 8, to: 12 };
/** Below this a reading is a wild guess, and she would rather say that she doesn't know the word. */
const LEAST_LIKELIHOOD = -0.35;
const SHORT_WORD_DOUBT = 0.25;
/** What each change takes from a reading's likelihood, on the scale of a word's familiarity. */
const COST = {
  usual: 0.3,
  swap: 0.35,
  missing: 0.45,
  extra: 0.55,
  wrong: 0.65,
  firstLetter: 0.3,
  split: 0.55,
  affix: 0.5,
};

/** Spellings that people mix up because they sound alike. */
const MIX_UPS =
  'f/ph k/c k/ck k/ch s/c s/z s/sc x/cks x/ks j/g i/y ee/ea e/ea ee/ie a/ai o/oa oo/u oo/ou er/re sh/ti sh/ch ite/ight w/wh n/kn r/wr r/rh a/e a/i a/o a/u e/i e/o e/u i/o i/u o/u'
    .split(' ')
    .map((pair) => pair.split('/'))
    .flatMap(([a = '', b = '']) => [[a, b] as const, [b, a] as const]);
const AFFIXES = [/^(?:un|non|re|anti)/, /(?:ish|like|ness|less|ful|able|esque|ly|ers?|ing|ed|e?y)$/];
const INFLECTED = /(?:s|ed|ing)$/;
const LETTERS = 'abcdefghijklmnopqrstuvwxyz';

/** Spellings, each with the cost of reaching it. */
type Readings = Map<string, number>;

function offer(readings: Readings, text: string, cost: number): void {
  if (cost < (readings.get(text) ?? Infinity)) readings.set(text, cost);
}

/** Doubled letters and sounds spelled the other way. */
function addUsualSlips(readings: Readings, key: string, spent: number): void {
  for (let at = 0; at < key.length; at++) {
    const [start, letter, rest] = [key.slice(0, at), key.charAt(at), key.slice(at + 1)];
    offer(readings, start + (rest.startsWith(letter) ? '' : letter + letter) + rest, spent + COST.usual);
    for (const [typed, meant] of MIX_UPS) {
      if (key.startsWith(typed, at))
        offer(readings, start + meant + key.slice(at + typed.length), spent + COST.usual);
    }
  }
}

function addTypos(readings: Readings, key: string, spent: number): void {
  for (let at = 0; at <= key.length; at++) {
    const [start, letter, rest] = [key.slice(0, at), key.charAt(at), key.slice(at + 1)];
    const add = (end: string, cost: number): void =>
      offer(readings, start + end, spent + cost + (at === 0 ? COST.firstLetter : 0));
    add(rest, COST.extra);
    add(rest.charAt(0) + letter + rest.slice(1), COST.swap);
    for (const other of LETTERS) {
      add(other + letter + rest, COST.missing);
      add(other + rest, COST.wrong);
    }
  }
}

/** Readings by one slip or two usual ones. A thorough search, which is far slower, adds a typo to a usual slip. */
function respellings(key: string, isThorough: boolean): Readings {
  const readings: Readings = new Map();
  addUsualSlips(readings, key, 0);
  const usual = key.length >= TWO_SLIPS_FROM ? [...readings] : [];
  addTypos(readings, key, 0);
  for (const [once, cost] of usual) (isThorough ? addTypos : addUsualSlips)(readings, once, cost);
  return readings;
}

/** Every way to cut a key into two or three parts. */
function addSplits(readings: Readings, key: string, start = ''): void {
  for (let cut = SHORTEST_PART; cut <= key.length - SHORTEST_PART; cut++) {
    const [first, rest] = [key.slice(0, cut), key.slice(cut)];
    offer(readings, `${start}${first} ${rest}`, COST.split + (start ? COST.usual : 0));
    if (!start) addSplits(readings, rest, `${first} `);
  }
}

/** From 0 to about 1, or nothing for a word that she lacks. */
function familiarity(key: string): number | undefined {
  // Asking for a made-up word's meaning is slow, and its "singular" would be one more guess.
  if (idOf(key) === undefined && !(INFLECTED.test(key) && lookUp(key)?.ordinary)) return undefined;
  const ids = idsOf(key);
  return ids.length > 0
    ? Math.max(...ids.map((id) => Math.max(frequencyOf(id), prominenceOf(id))))
    : undefined;
}

function likeliest(readings: Readings, least: number): string | undefined {
  const likelihoodOf = (text: string, cost: number): number =>
    Math.min(...text.split(' ').map((part) => familiarity(part) ?? -Infinity)) - cost;
  return [...readings]
    .map(([text, cost]) => ({ text, likelihood: likelihoodOf(text, cost) }))
    .filter(({ text, likelihood }) => likelihood >= least && !isOffensive(text))
    .sort((a, b) => b.likelihood - a.likelihood)[0]?.text;
}

function repairedWord(key: string): string | undefined {
  if (key.length < SHORTEST || key.length > LONGEST || !/^[a-z]+$/.test(key)) return undefined;
  // A real word that she happens to lack is no misspelling of another.
  const isReal = lookUp(key)?.ordinary === true;
  const readings = isReal ? new Map<string, number>() : respellings(key, false);
  addSplits(readings, key);
  for (const stem of AFFIXES.map((affix) => key.replace(affix, ''))) {
    if (stem.length >= SHORTEST) for (const word of [stem, `${stem}e`]) offer(readings, word, COST.affix);
  }
  // The shorter the word, the likelier that it is near another by chance.
  const least = LEAST_LIKELIHOOD + Math.max(0, TWO_SLIPS_FROM - key.length) * SHORT_WORD_DOUBT;
  const mayTryHarder = !isReal && key.length >= THOROUGH.from && key.length <= THOROUGH.to;
  return likeliest(readings, least) ?? (mayTryHarder ? likeliest(respellings(key, true), least) : undefined);
}

/**
 * A player's text as she understands it: itself if she knows it, else "elephant" for "elefant" and "sea animal"
 * for "seaanimal". Undefined when no reading is likely.
 */
export function understood(text: string): string | undefined {
  if (knowsWord(text)) return text;
  const words = normalizeWord(text)
    .split(/[ -]/)
    .map((word) => (knowsWord(word) ? word : repairedWord(wordKey(word))));
  return words.includes(undefined) ? undefined : words.join(' ');
}

export const meaningOfSaid = (text: string): Meaning => meaningOf(understood(text) ?? text);
