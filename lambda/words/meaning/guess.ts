import { meaningOf, widened, type Meaning } from './meaning';
import { frequencyOf } from './model';
import { likeness, oddsOf, relatedness } from './relatedness';
import { meaningOfSaid } from './repair';

export interface Guess {
  word: string;
  score: number;
  /** The link is strong enough to trust with no number to go by. */
  sure: boolean;
}

/** About the relatedness of a word near the end of a card's list. */
const SURE = 0.5;

/** Scaled and shifted so that a score reads like a relatedness. */
const WEIGHT = { relatedness: 0.3, cardsSense: 0.53, cluesSense: 0.25, frequency: 0.12 };
const SHIFT = -0.03;
const SOFTNESS = 0.06;

/**
 * How like a word is to the best of another's neighbours, distant ones too. A word's own vector blurs its senses, but "bank" has
 * neighbours from the river and others from the city.
 */
function likenessToSense({ vector }: Meaning, other: Meaning): number {
  const { neighbours, closeness } = widened(other);
  let sum = 0;
  neighbours.forEach(
    (id, at) => (sum += (closeness[at] ?? 0) ** 2 * Math.exp(likeness(vector, id) / SOFTNESS)),
  );
  return SOFTNESS * Math.log(sum);
}

/** A guess weighs one clue where giving one weighs hundreds, so it can look closer than relatedness does. */
function fitOf(clue: Meaning, card: Meaning): number {
  if (clue.ids.length === 0 || card.ids.length === 0) return 0;
  const [related = 0] = relatedness([clue], card);
  return (
    SHIFT +
    WEIGHT.relatedness * related +
    WEIGHT.cardsSense * likenessToSense(clue, card) +
    WEIGHT.cluesSense * likenessToSense(card, clue) -
    WEIGHT.frequency * Math.max(...card.ids.map(frequencyOf))
  );
}

/** Every word of the board, best guess first. */
export function rankGuesses(clue: string, board: readonly string[]): Guess[] {
  const meaning = meaningOfSaid(clue);
  return board
    .map((word) => {
      const score = fitOf(meaning, meaningOf(word));
      return { word, score, sure: score >= SURE };
    })
    .sort((a, b) => b.score - a.score);
}

export interface HeardClue {
  word: string;
  count: number;
}

export interface GuessRequest {
  clue: HeardClue;
  /** Her team's clues before this one. */
  earlier: readonly HeardClue[];
  hidden: readonly string[];
  /** Her team's cards that are turned over. */
  found: readonly string[];
  /** The right guesses so far in this turn. */
  guesses: number;
  /** From 0, cautious, to 1, when she has nothing to lose. */
  boldness: number;
}

/** The chance of being right that she needs for a further guess. */
const NEEDED = { cautious: 0.8, bold: 0.05 };
/** A clue's card may be one that she sees no link to. That is as likely as a card with this relatedness. */
const UNSEEN = 0.2;
/** With no number to go by, any card may be none of those meant. */
const UNCOUNTED = 0.42;
/** An earlier clue may have been finished after all. */
const STALE = 0.85;
const REMEMBERED = 5;

interface Hunch {
  word: string;
  chance: number;
}

/** The cards that a clue still wants, each with its chance against those that would then be left over. */
function hunchesFor(ranking: Guess[], wanted: number): Hunch[] {
  const rivals = ranking.slice(wanted).reduce((sum, { score }) => sum + oddsOf(score), 0);
  const doubt = oddsOf(wanted === Infinity ? UNCOUNTED : UNSEEN);
  return ranking
    .slice(0, wanted)
    .map(({ word, score }) => ({ word, chance: oddsOf(score) / (oddsOf(score) + rivals + doubt) }));
}

/** An earlier clue's best cards that are still hidden. */
function leftovers({ earlier, hidden, found }: GuessRequest): Hunch[] {
  return earlier
    .filter(({ count }) => count !== Infinity)
    .slice(-REMEMBERED)
    .flatMap(({ word, count }) => hunchesFor(rankGuesses(word, [...found, ...hidden]), count))
    .filter(({ word }) => hidden.includes(word))
    .map(({ word, chance }) => ({ word, chance: STALE * chance }));
}

/** Her next guess, or undefined when she would rather pass. An unlimited clue has the count Infinity. */
export function chooseGuess(request: GuessRequest): string | undefined {
  const { clue, hidden, guesses, boldness } = request;
  const present = hunchesFor(rankGuesses(clue.word, hidden), Math.max(0, clue.count - guesses));
  const needed = NEEDED.cautious + (NEEDED.bold - NEEDED.cautious) * boldness;
  const [first] = present;
  if (first && first.chance >= needed) return first.word;
  // A card that two clues point to is likelier than either says.
  const chances = new Map<string, number>();
  for (const { word, chance } of [...present, ...leftovers(request)]) {
    chances.set(word, 1 - (1 - chance) * (1 - (chances.get(word) ?? 0)));
  }
  const [word, chance = 0] = [...chances].sort((a, b) => b[1] - a[1])[0] ?? [];
  return guesses === 0 || chance >= needed ? word : undefined;
}
