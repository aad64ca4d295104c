import { meaningOf, meaningOfIds, type Meaning } from './meaning';
import { everydayIds, hasTrait, prominenceOf, wordOf } from './model';
import { wordKey } from '../normalize';
import { association, likeness, relatedness } from './relatedness';
import { isFormOf, sameWord } from '../same-word';

export interface ClueRequest {
  ours: readonly string[];
  theirs: readonly string[];
  neutral: readonly string[];
  death: readonly string[];
  /** Clues already given. */
  used?: readonly string[];
  /** From 0, cautious, to 1, bold. */
  boldness?: number;
}

export interface Clue {
  clue: string;
  count: number;
  targets: string[];
}

interface AppCard {
  word: string;
  meaning: Meaning;
}

interface Hazard extends AppCard {
  /** What guessing it loses, counted in our cards. */
  cost: number;
  /** How far below her weakest target its relatedness must stay. */
  margin: number;
  /** How related it may be at most, however strong the targets. */
  ceiling: number;
}

interface Temper {
  /** How many times over she counts the cost of a wrong guess. */
  caution: number;
  /** A link this weak is missed half the time, even with nothing else to pick. */
  faint: number;
}

interface Plan {
  clue: string;
  targets: string[];
  value: number;
}

const HAZARD = {
  neutral: { cost: 0.4, margin: 0, ceiling: Infinity },
  theirs: { cost: 1.4, margin: 0.15, ceiling: 0.85 },
  death: { cost: 10, margin: 0.3, ceiling: 0.45 },
};
const CAUTIOUS: Temper = { caution: 5, faint: 0.5 };
const BOLD: Temper = { caution: 0.1, faint: 0.2 };
const MOST_TARGETS = 4;
const SHORTLIST = 120;
/** After this many shortlists she settles for the least bad clue. */
const MOST_LISTS = 4;
/** A guesser is modelled as picking each card with odds of exp(relatedness / NOISE). */
const NOISE = 0.11;
/** A broad word such as "round" fits more cards than any list records, so its links must be stronger. */
const BREADTH = 0.15;
/** A card that no list links to the clue is harder to find than its relatedness suggests. */
const UNLINKED = 0.7;
/** A clue that breaks a margin or a ceiling is given only when every clue does. */
const UNSAFE = 100;

function temperOf(boldness: number): Temper {
  const share = Math.min(Math.max(boldness, 0), 1);
  return {
    caution: CAUTIOUS.caution * (BOLD.caution / CAUTIOUS.caution) ** share,
    faint: CAUTIOUS.faint + (BOLD.faint - CAUTIOUS.faint) * share,
  };
}

const odds = (score: number): number => Math.exp(score / NOISE);
const isFitClue = (id: number): boolean => hasTrait(id, 'everyday') && !hasTrait(id, 'unclear');

/** Words linked to our cards, by a rough score that favors several fair links over one strong one. */
function linkedWords(ours: AppCard[]): number[] {
  const promise = new Map<number, number>();
  for (const { meaning } of ours) {
    for (const id of meaning.neighbours) {
      if (!isFitClue(id)) continue;
      const link = association(meaning.ids, [id]);
      const strength = Math.min(link, 0.7) + 0.2 * link + 0.5 * likeness(meaning.vector, id);
      promise.set(id, (promise.get(id) ?? 0) + strength);
    }
  }
  return best(promise);
}

/** For a card with few links, or whose links are all spent. */
function similarWords(ours: AppCard[]): number[] {
  const ids = everydayIds().filter(isFitClue);
  return best(
    new Map(ids.map((id) => [id, Math.max(...ours.map(({ meaning }) => likeness(meaning.vector, id)))])),
  );
}

function best(scores: Map<number, number>): number[] {
  return [...scores].sort((a, b) => b[1] - a[1]).map(([id]) => id);
}

function pull(clue: Meaning, card: Meaning): number {
  const isLinked = association(clue.ids, card.ids) > 0;
  return relatedness(clue, card) * (isLinked ? 1 : UNLINKED);
}

/** The most cards that these targets could win. Each hazard adds to the odds of a wrong guess, and so only lowers it. */
function mostWon(targets: { score: number }[], wrongOdds: number): number {
  return targets.reduceRight(
    (after, { score }) => (odds(score) / (odds(score) + wrongOdds)) * (1 + after),
    0,
  );
}

/**
 * The best number to give with this word, by the cards a guesser can be expected to win and lose.
 * Undefined as soon as it is plain that its value can't pass `toBeat`.
 */
function plan(
  id: number,
  ours: AppCard[],
  hazards: Hazard[],
  { caution, faint }: Temper,
  toBeat: number,
): Plan | undefined {
  const clue = meaningOfIds([id]);
  const targets = ours
    .map(({ word, meaning }) => ({ word, score: pull(clue, meaning) }))
    .sort((a, b) => b.score - a.score)
    .slice(0, MOST_TARGETS);
  let wrongOdds = odds(faint + BREADTH * prominenceOf(id));
  let loss = wrongOdds * HAZARD.theirs.cost;
  let lowestSafe = -Infinity;
  for (const { meaning, cost, margin, ceiling } of hazards) {
    if (mostWon(targets, wrongOdds) <= toBeat) return undefined;
    const score = relatedness(clue, meaning);
    wrongOdds += odds(score);
    loss += odds(score) * cost;
    lowestSafe = Math.max(lowestSafe, score > ceiling ? Infinity : score + margin);
  }
  const result: Plan = { clue: wordOf(id), targets: [], value: -Infinity };
  let reached = 1;
  let value = 0;
  for (const [index, { score }] of targets.entries()) {
    const allOdds = odds(score) + wrongOdds;
    value += (reached * (odds(score) - caution * loss)) / allOdds - (score < lowestSafe ? UNSAFE : 0);
    reached *= odds(score) / allOdds;
    if (value <= result.value) break;
    Object.assign(result, { value, targets: targets.slice(0, index + 1).map(({ word }) => word) });
  }
  return result;
}

/** Stricter than the rule, since a table would argue over "carpet" for car, or "night" for knight. */
function isAboveSuspicion(clue: string, card: string): boolean {
  const key = wordKey(card);
  const [shorter, longer] = clue.length < key.length ? [clue, key] : [key, clue];
  if (shorter.length >= 3 && (longer.startsWith(shorter) || longer.endsWith(shorter))) return false;
  return !isFormOf(clue, card) && !sameWord(clue, card, { spoken: true });
}

/** Her clue as CodeMaster. There is none only when she knows none of our cards. */
export function chooseClue(request: ClueRequest): Clue | undefined {
  const { used = [], boldness = 0.5 } = request;
  const card = (word: string): AppCard => ({ word, meaning: meaningOf(word) });
  const ours = request.ours.map(card).filter(({ meaning }) => meaning.ids.length > 0);
  if (ours.length === 0) return undefined;
  const hazards = (['neutral', 'theirs', 'death'] as const).flatMap((role) =>
    request[role].map((word) => ({ ...card(word), ...HAZARD[role] })),
  );
  const board = [...request.ours, ...hazards.map(({ word }) => word)];
  const isAllowed = ({ clue }: Plan): boolean =>
    board.every((word) => isAboveSuspicion(clue, word)) && !used.some((word) => sameWord(clue, word));
  const temper = temperOf(boldness);

  let chosen: Plan | undefined;
  let listsTried = 0;
  for (const ids of shortlists(ours)) {
    for (const id of ids) {
      const toBeat = chosen?.value ?? -Infinity;
      const found = plan(id, ours, hazards, temper, toBeat);
      if (found && found.value > toBeat && isAllowed(found)) chosen = found;
    }
    if (chosen && (chosen.value > 0 || ++listsTried >= MOST_LISTS)) break;
  }
  return chosen && { clue: chosen.clue, count: chosen.targets.length, targets: chosen.targets };
}

/** Later lists are worked out only when the earlier ones hold no good clue. */
function* shortlists(ours: AppCard[]): Generator<number[]> {
  const linked = linkedWords(ours);
  yield linked.slice(0, SHORTLIST);
  yield linked.slice(SHORTLIST, 2 * SHORTLIST);
  const similar = similarWords(ours);
  for (let start = 0; start < similar.length; start += SHORTLIST)
    yield similar.slice(start, start + SHORTLIST);
}
