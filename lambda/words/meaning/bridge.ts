import { lazy } from '../../core/lazy';
import { pick, type Random } from '../../core/random';
import { builtInDeck } from '../decks';
import { areCloseSynonyms, isFormOf, sameWord } from '../same-word';
import { eachLink, meaningOf, type Meaning } from './meaning';
import { everydayIds, everydayWords, frequencyOf, model, prominenceOf, wordOf } from './model';
import type { Links } from './model-file';
import { likeness } from './relatedness';

export interface BridgeOptions {
  /** Words that may not be said again. */
  played?: readonly string[];
  /** The rounds before this pair, oldest first. */
  earlier?: readonly (readonly [string, string])[];
}

const PULL = {
  /** Keeps a word with one strong link in the running when nothing links both. */
  floor: 0.17,
  evokes: 1,
  evokedBy: 0.2,
  twoSteps: 2,
  sameList: 0.6,
};
const WEIGHT = { likeness: 1.3, prominence: 1, frequency: 1.1, lastRound: 0.1, lopsided: 0.3 };

/** How strongly a word draws each other word to mind, directly or by way of a third. */
function pullsOf({ ids }: Meaning): Float32Array {
  const { words, evokes, evokedBy } = model();
  const pulls = new Float32Array(words.length).fill(PULL.floor);
  // Cubed, because people mostly say one of the first few words that come to mind.
  const add = (links: Links, from: number, weight: number): void =>
    eachLink(links, from, (to, strength) => (pulls[to] = (pulls[to] ?? 0) + weight * strength ** 3));
  const addOnward = (links: Links, from: number, weight: number): void => {
    let total = 1;
    eachLink(links, from, (_, strength) => (total += strength ** 2));
    eachLink(links, from, (via, strength) => add(evokes, via, (weight * strength ** 2) / total));
  };
  for (const id of ids) {
    add(evokes, id, PULL.evokes);
    add(evokedBy, id, PULL.evokedBy);
    addOnward(evokes, id, PULL.twoSteps);
    addOnward(evokedBy, id, PULL.sameList);
  }
  return pulls;
}

/** Scores how well each word follows from this one, on a log scale, so that adding two fits demands both. */
function fitWith(word: string): (id: number) => number {
  const meaning = meaningOf(word);
  const pulls = pullsOf(meaning);
  return (id) => Math.log(pulls[id] ?? 0) + WEIGHT.likeness * likeness(meaning.vector, id);
}

/** The word that a person would most likely say to link the pair. */
export function bridge(pair: readonly [string, string], options: BridgeOptions = {}): string {
  const { played = [], earlier = [] } = options;
  const [fitFirst, fitSecond] = [fitWith(pair[0]), fitWith(pair[1])];
  // The round before tells which sense of a word the players have in mind.
  const themes = (earlier.findLast((round) => !round.every((word) => pair.includes(word))) ?? []).map(
    fitWith,
  );
  const score = (id: number): number => {
    const theme = themes.reduce((sum, fit) => sum + fit(id), 0);
    const readiness = WEIGHT.prominence * prominenceOf(id) + WEIGHT.frequency * frequencyOf(id);
    const [first, second] = [fitFirst(id), fitSecond(id)];
    // A word that suits only one of the pair, as fast does for hill and run, is no link.
    const link = first + second - WEIGHT.lopsided * Math.abs(first - second);
    return link + WEIGHT.lastRound * theme + readiness;
  };
  const ranked = everydayIds()
    .map((id) => ({ word: wordOf(id), score: score(id) }))
    .sort((a, b) => b.score - a.score);
  const spent = [...pair, ...played, ...earlier.flat()];
  const isSpent = (word: string): boolean =>
    spent.some((other) => sameWord(word, other, { spoken: true }) || isFormOf(word, other));
  // "Ocean" for sea and mountain only says one of them again.
  const restatesOne = (word: string): boolean =>
    areCloseSynonyms(word, pair[0]) !== areCloseSynonyms(word, pair[1]);
  const best = ranked.find(({ word }) => !isSpent(word) && !restatesOne(word));
  if (!best) throw new RangeError('Every word that she knows has been played.');
  return best.word;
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
