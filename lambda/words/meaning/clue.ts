import { wordKey } from '../normalize';
import { sameWord } from '../same-word';
import {
  cluesLike,
  cluesListedWith,
  clueTable,
  isListed,
  knowsCard,
  linksOf,
  strengthOf,
} from './card-links';
import { cheapestCover, countOf, MOST_PLANNED, type Step } from './cover';
import { isAboveSuspicion, looksLike } from './fair-clue';
import type { Vocabulary } from './model';
import { TRAIT, WEIGHT_SCALE } from './model-file';
import { oddsOf } from './relatedness';

export interface ClueRequest {
  ours: readonly string[];
  theirs: readonly string[];
  neutral: readonly string[];
  death: readonly string[];
  /** Clues already given. */
  used?: readonly string[];
  /** The cards of her last clue. If none was found, she turns to others before she tries those again. */
  lastTargets?: readonly string[];
  /** From 0, cautious, to 1, bold. */
  boldness?: number;
  vocabulary?: Vocabulary;
}

export interface Clue {
  clue: string;
  count: number;
  targets: string[];
}

interface Hazard {
  card: string;
  /** What guessing it loses, in turns. */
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
  /** However empty the rest of the board, a link weaker than this would only puzzle. */
  weakest: number;
}

/** A word that she might say, weighed against the board. */
interface Candidate {
  /** Its place in the clue table. */
  id: number;
  /** The cards that it safely points to, strongest first. An unsafe word has only its strongest. */
  targets: { place: number; score: number }[];
  isSafe: boolean;
  /** The odds of a wrong guess, and those odds weighted by what each would cost. */
  wrongOdds: number;
  loss: number;
}

const HAZARD = {
  neutral: { cost: 0.1, margin: 0.02, ceiling: Infinity },
  theirs: { cost: 0.6, margin: 0.06, ceiling: 0.75 },
  death: { cost: 6, margin: 0.18, ceiling: 0.4 },
};
const CAUTIOUS: Temper = { caution: 2, faint: 0.28, weakest: 0.37 };
const BOLD: Temper = { caution: 0.03, faint: 0.08, weakest: 0.23 };
const MOST_TARGETS = 4;
/** She weighs this many words that may fit several cards, and shares this many among the cards alone. */
const SHORTLIST = { shared: 110, alone: 45, fallback: 60 };
/** What it takes to come back for a card that was missed, in turns. */
const MISSED_CARD = 0.5;
/** A broad word such as "round" fits more cards than any list records, so its links must be stronger. */
const BREADTH = 0.15;
/** A card that no list links to the clue is harder to find than its relatedness suggests, and needs more of it. */
const UNLISTED = { discount: 0.04, needs: 0.09 };
const LISTED = { discount: 0, needs: 0 };
/** More than any safe step costs a card, so that a clue for the same cards again waits for the others. */
const RETRY = 5;
/** A clue that breaks a margin or a ceiling is given only when every clue does. */
const UNSAFE = 100;

function temperOf(boldness: number): Temper {
  const share = Math.min(Math.max(boldness, 0), 1);
  const between = (trait: keyof Temper): number => CAUTIOUS[trait] + (BOLD[trait] - CAUTIOUS[trait]) * share;
  return {
    caution: CAUTIOUS.caution * (BOLD.caution / CAUTIOUS.caution) ** share,
    faint: between('faint'),
    weakest: between('weakest'),
  };
}

const clueWord = (id: number): string => clueTable().words[id] ?? '';

/** The clues with the highest bytes. Packed into one number each, they sort natively, which a cold start needs. */
function best(ids: readonly number[], most: number, byteOf: (id: number) => number): number[] {
  const ranked = new Uint32Array(ids.map((id) => ((255 - byteOf(id)) << 16) | id)).sort();
  return [...ranked.subarray(0, most)].map((packed) => packed & 0xffff);
}

/** Words worth weighing, with the links of each card of hers to them. */
interface Shortlist {
  ids: number[];
  toOurs: Uint8Array[];
}

/** The words most likely to fit two cards or more, and the best for each card alone. */
function linkedWords(ours: string[], isFit: (id: number) => boolean): Shortlist {
  const listed = ours.map((card) => cluesListedWith(card, isFit));
  const all = [...new Set(listed.flat())];
  const toOurs = linksOf(ours, all);
  const secondBest = (id: number): number => {
    let first = 0;
    let second = 0;
    for (let place = 0; place < toOurs.length; place++) {
      const link = toOurs[place]?.[id] ?? 0;
      if (link > second) second = Math.min(link, first);
      if (link > first) first = link;
    }
    return second;
  };
  const shared = best(all, ours.length > 1 ? SHORTLIST.shared : 0, secondBest);
  const each = Math.ceil(SHORTLIST.alone / ours.length);
  const singles = listed.flatMap((ids, place) => best(ids, each, (id) => toOurs[place]?.[id] ?? 0));
  return { ids: [...new Set([...shared, ...singles])], toOurs };
}

/** For cards with few links, or whose links are all spent or unsafe. */
function similarWords(ours: string[], isFit: (id: number) => boolean): Shortlist {
  const ids = cluesLike(ours).filter(isFit).slice(0, SHORTLIST.fallback);
  return { ids, toOurs: linksOf(ours, ids) };
}

function weigh({ ids, toOurs }: Shortlist, hazards: Hazard[], { faint, weakest }: Temper): Candidate[] {
  const { prominence } = clueTable();
  const toHazards = linksOf(
    hazards.map(({ card }) => card),
    ids,
  );
  return ids.map((id) => {
    let wrongOdds = oddsOf(faint + (BREADTH * (prominence[id] ?? 0)) / WEIGHT_SCALE);
    let loss = wrongOdds * HAZARD.theirs.cost;
    let lowestSafe = -Infinity;
    hazards.forEach(({ cost, margin, ceiling }, place) => {
      const score = strengthOf(toHazards[place]?.[id] ?? 0);
      const odds = oddsOf(score);
      wrongOdds += odds;
      loss += odds * cost;
      lowestSafe = Math.max(lowestSafe, score > ceiling ? Infinity : score + margin);
    });
    const links = toOurs
      .map((byClue, place) => {
        const link = byClue[id] ?? 0;
        const { discount, needs } = isListed(link) ? LISTED : UNLISTED;
        const score = strengthOf(link) - discount;
        return { place, score, isSafe: score >= lowestSafe && strengthOf(link) >= weakest + needs };
      })
      .sort((a, b) => b.score - a.score);
    const safe = links.filter(({ isSafe }) => isSafe).slice(0, MOST_TARGETS);
    const isSafe = safe.length > 0;
    return { id, targets: isSafe ? safe : links.slice(0, 1), isSafe, wrongOdds, loss };
  });
}

/** What a clue is expected to cost: its turn, the wrong cards guessed and the right ones missed. */
function stepFor(
  { id, wrongOdds, loss, isSafe }: Candidate,
  targets: Candidate['targets'],
  caution: number,
): Step {
  const step = { clue: id, cards: 0, cost: isSafe ? 1 : UNSAFE };
  let reached = 1;
  targets.forEach(({ place, score }, found) => {
    const allOdds = oddsOf(score) + wrongOdds;
    step.cards |= 1 << place;
    step.cost += (caution * reached * (loss + wrongOdds * MISSED_CARD * (targets.length - found))) / allOdds;

    reached *= oddsOf(score) / allOdds;
  });
  return step;
}

/** Any of a word's safe targets may go together, since other clues may have found the rest by then. */
function stepsFor(candidate: Candidate, { caution }: Temper): Step[] {
  const { targets } = candidate;
  return Array.from({ length: 2 ** targets.length - 1 }, (_, choice) =>
    stepFor(
      candidate,
      targets.filter((_, at) => (choice + 1) & (1 << at)),
      caution,
    ),
  );
}

/** The step to take first: the best value of those whose word points to no other card of hers sooner. */
function opener(candidates: Candidate[], temper: Temper, missed: number): Candidate | undefined {
  const plan = cheapestCover(candidates.flatMap((candidate) => stepsFor(candidate, temper)));
  const openers = candidates.flatMap((candidate) => {
    const step = plan.find(({ clue }) => clue === candidate.id);
    if (!step) return [];
    const targets = candidate.targets.slice(0, countOf(step.cards));
    const isAsPlanned = targets.every(({ place }) => step.cards & (1 << place));
    const isRetry = targets.every(({ place }) => missed & (1 << place));
    const price = step.cost / targets.length + Number(!isAsPlanned) + RETRY * Number(isRetry);
    return [{ ...candidate, targets, price }];
  });
  return openers.sort((a, b) => a.price - b.price)[0];
}

/**
 * Her clue as CodeMaster: the first of a plan for all her cards, so that an easy pair strands no others.
 * There is none only when she knows none of our cards.
 */
export function chooseClue(request: ClueRequest): Clue | undefined {
  const { used = [], lastTargets = [], boldness = 0.5, vocabulary = 'everyday' } = request;
  const ours = request.ours.filter(knowsCard).slice(0, MOST_PLANNED);
  if (ours.length === 0) return undefined;
  const hazards = (['neutral', 'theirs', 'death'] as const).flatMap((role) =>
    request[role].map((card) => ({ card, ...HAZARD[role] })),
  );
  const board = [request.ours, request.theirs, request.neutral, request.death].flat().map(wordKey);
  const temper = temperOf(boldness);

  const barred = new Set(used.map(wordKey));
  const { traits } = clueTable();
  const isFit = (id: number): boolean =>
    ((traits[id] ?? 0) & TRAIT[vocabulary]) !== 0 && !barred.has(clueWord(id));
  const looksLikeCard = (word: string): boolean => board.some((card) => looksLike(word, card));
  const weighed = ({ ids, toOurs }: Shortlist): Candidate[] => {
    const unlike = ids.filter((id) => !looksLikeCard(clueWord(id)));
    return weigh({ ids: unlike, toOurs }, hazards, temper);
  };

  const missed = lastTargets.every((card) => ours.includes(card))
    ? lastTargets.reduce((cards, card) => cards | (1 << ours.indexOf(card)), 0)
    : 0;

  let candidates = weighed(linkedWords(ours, isFit));
  if (!candidates.some(({ isSafe }) => isSafe)) candidates.push(...weighed(similarWords(ours, isFit)));
  // The full check of a word is slow, so only the one that she means to say gets it.
  for (let chosen = opener(candidates, temper, missed); chosen; chosen = opener(candidates, temper, missed)) {
    const clue = clueWord(chosen.id);
    if (board.every((card) => isAboveSuspicion(clue, card)) && !used.some((word) => sameWord(clue, word))) {
      const targets = chosen.targets.flatMap(({ place }) => ours[place] ?? []);
      return { clue, count: targets.length, targets };
    }
    barred.add(clue);
    candidates = candidates.filter(({ id }) => isFit(id));
    if (candidates.length === 0) candidates = weighed(similarWords(ours, isFit));
  }
  return undefined;
}
