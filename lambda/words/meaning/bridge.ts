import { lazy } from '../../core/lazy';
import { pick, type Random } from '../../core/random';
import { builtInDeck } from '../decks';
import { areCloseSynonyms, isFormOf, sameWord } from '../same-word';
import { eachLink, meaningOfIds, type Meaning } from './meaning';
import { everydayIds, everydayWords, frequencyOf, hasTrait, model, prominenceOf, wordOf } from './model';
import type { Vocabulary } from './model';
import type { Links } from './model-file';
import { association, likeness, relatedness } from './relatedness';
import { meaningOfSaid, understood } from './repair';

export interface BridgeOptions {
  /** Words that may not be said again. */
  played?: readonly string[];
  /** The rounds before this pair, oldest first. */
  earlier?: readonly (readonly [string, string])[];
  /** Which of the pair her partner said. Without it she leans only away from a bland word. */
  partners?: string;
  vocabulary?: Vocabulary;
}

/** Fitted to the examples in scripts/word-games/links.txt, then adjusted to people's play. */
const PULL = {
  /** Keeps a word with one strong link in the running when nothing links both. */
  floor: 0.17,
  evokedBy: 0.2,
  twoSteps: 2,
  sameList: 0.6,
};
const WEIGHT = {
  pull: 0.45,
  evokes: 1.15,
  likeness: 1.7,
  prominence: 0.6,
  frequency: 0.62,
  lastRound: 0.1,
  fit: 3,
};
/** A word fits another from this relatedness up. */
const FITS = 0.45;
/** A list's word for it is worth this share of a fit, since a side sense such as a school bell relates only weakly. */
const LISTED = 0.35;
/** How much more her partner's word counts, for a word that doesn't fit it at all. */
const LEANING = 2;

/** These follow from so many words that they lead nowhere, and one of them leads only to the next. */
const BLAND = new Set([
  'man',
  'woman',
  'girl',
  'boy',
  'lady',
  'person',
  'people',
  'human',
  'good',
  'bad',
  'nice',
  'big',
  'small',
]);
const BLANDNESS = 2;

/** Or the first word on one list would win however badly it suits the other word. */
const STRONGEST_PULL = 3.3;
const SHORTLIST = 150;

/** How well each word fits one of the pair, from 0 to 1. */
function fitsTo(word: Meaning, meanings: Meaning[]): number[] {
  return relatedness(meanings, word).map((related, at) => {
    const isListed = association(meanings[at]?.ids ?? [], word.ids) > 0;
    return Math.min(1, Math.max(0, related / FITS) + (isListed ? LISTED : 0));
  });
}

/** Scores how readily each word follows from this one: directly, by way of a third, or as one of a kind. */
function pullOf({ ids, vector }: Meaning): (id: number) => number {
  const { words, evokes, evokedBy } = model();
  const [pulls, direct] = [new Float32Array(words.length), new Float32Array(words.length)];
  // Cubed, because people mostly say one of the first few words that come to mind.
  const add = (links: Links, from: number, weight: number): void =>
    eachLink(
      links,
      from,
      (to, strength) => (pulls[to] = (pulls[to] ?? 0) + (weight * strength ** 3) / ids.length),
    );
  const addOnward = (links: Links, from: number, weight: number): void => {
    let total = 1;
    eachLink(links, from, (_, strength) => (total += strength ** 2));
    eachLink(links, from, (via, strength) => add(evokes, via, (weight * strength ** 2) / total));
  };
  for (const id of ids) {
    eachLink(evokes, id, (to, strength) => (direct[to] = Math.max(direct[to] ?? 0, strength)));
    add(evokes, id, 1);
    add(evokedBy, id, PULL.evokedBy);
    addOnward(evokes, id, PULL.twoSteps);
    addOnward(evokedBy, id, PULL.sameList);
  }
  return (id) =>
    Math.min(
      STRONGEST_PULL,
      WEIGHT.pull * Math.log1p((pulls[id] ?? 0) / PULL.floor) +
        WEIGHT.evokes * (direct[id] ?? 0) +
        WEIGHT.likeness * likeness(vector, id),
    );
}

/** The words that she would say to link the pair, best first. */
export function* bridges(
  pair: readonly [string, string],
  options: BridgeOptions = {},
): Generator<string, undefined> {
  const { played = [], earlier = [], vocabulary = 'everyday' } = options;
  const { partners = '' } = options;
  const leader =
    pair.find((word) => sameWord(word, partners)) ??
    pair.find((word, at) => !BLAND.has(word) && BLAND.has(pair[1 - at] ?? ''));
  const [first, second] =
    leader === pair[1]
      ? [meaningOfSaid(pair[1]), meaningOfSaid(pair[0])]
      : [meaningOfSaid(pair[0]), meaningOfSaid(pair[1])];
  const [pullFirst, pullSecond] = [pullOf(first), pullOf(second)];
  // The round before tells which sense of a word the players have in mind.
  const lastRound = earlier.findLast((round) => !round.every((word) => pair.includes(word))) ?? [];
  const themes = lastRound.map((word) => pullOf(meaningOfSaid(word)));
  const readiness = (id: number): number =>
    WEIGHT.prominence * prominenceOf(id) +
    WEIGHT.frequency * frequencyOf(id) +
    WEIGHT.lastRound * themes.reduce((sum, pull) => sum + pull(id), 0);
  const ranked = everydayIds()
    .filter((id) => hasTrait(id, vocabulary))
    .map((id) => ({ id, score: pullFirst(id) + pullSecond(id) + readiness(id) }))
    .sort((a, b) => b.score - a.score);

  const spent = [...pair, ...played, ...earlier.flat()].map((word) => understood(word) ?? word);
  const joinsBoth = (word: string): boolean => word === pair[0] + pair[1] || word === pair[1] + pair[0];
  const isSpent = (word: string): boolean =>
    spent.some(
      (other) => sameWord(word, other, { spoken: true }) || (isFormOf(word, other) && !joinsBoth(word)),
    );
  // "Ocean" for sea and mountain only says one of them again.
  const restatesOne = (word: string): boolean =>
    areCloseSynonyms(word, pair[0]) !== areCloseSynonyms(word, pair[1]);

  for (let start = 0; start < ranked.length; start += SHORTLIST) {
    const shortlist = ranked.slice(start, start + SHORTLIST);
    const meanings = shortlist.map(({ id }) => meaningOfIds([id]));
    const [toFirst, toSecond] = [fitsTo(first, meanings), fitsTo(second, meanings)];
    const weighed = shortlist.map(({ id, score }, at) => {
      const word = wordOf(id);
      const [fitsFirst, fitsSecond] = [toFirst[at] ?? 0, toSecond[at] ?? 0];
      // She leans to the leader when nothing fits both.
      const astray = leader === undefined ? 0 : LEANING * (1 - fitsFirst);
      return {
        word,
        score:
          score + WEIGHT.fit * Math.min(fitsFirst, fitsSecond) - astray - (BLAND.has(word) ? BLANDNESS : 0),
      };
    });
    for (const { word } of weighed.sort((a, b) => b.score - a.score)) {
      if (!isSpent(word) && !restatesOne(word)) yield word;
    }
  }
}

/** The word that a person would most likely say to link the pair. */
export function bridge(pair: readonly [string, string], options: BridgeOptions = {}): string {
  const { value } = bridges(pair, options).next();
  if (!value) throw new RangeError('Every word that she knows has been played.');
  return value;
}

const OPENING_DECKS = ['standard', 'kids', 'animals', 'food', 'travel'];

const openers = lazy(() => {
  const concrete = new Set(OPENING_DECKS.flatMap((name) => builtInDeck(name) ?? []));
  return everydayWords().filter((word) => concrete.has(word));
});

/** A concrete, familiar word to start a game with. It repeats one in `avoid` only when all are there. */
export function openingWord(random: Random, avoid: readonly string[] = []): string {
  const first = pick(random, openers());
  const start = openers().indexOf(first);
  const inTurn = [...openers().slice(start), ...openers().slice(0, start)];
  return inTurn.find((word) => !avoid.some((other) => sameWord(word, other, { spoken: true }))) ?? first;
}
