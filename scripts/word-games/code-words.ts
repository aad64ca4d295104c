import { seededRandom, shuffled } from '../../lambda/core/random';
import { builtInDeck } from '../../lambda/words/decks';
import { chooseClue, type Clue } from '../../lambda/words/meaning/clue';
import { mean, percent, type BlindTest } from './blind';

const GAMES = 100;
const MOST_TURNS = 15;

interface Game {
  /** The cards still hidden, in the order that the guesser sees. */
  board: string[];
  key: Record<'ours' | 'theirs' | 'neutral' | 'death', string[]>;
  turns: (Clue & { found: string[]; wrong?: string })[];
  open?: Clue;
}

const hidden = ({ key, board }: Game, role: keyof Game['key']): string[] =>
  key[role].filter((word) => board.includes(word));
const isLost = (game: Game): boolean => hidden(game, 'death').length === 0;
const isWon = (game: Game): boolean => hidden(game, 'ours').length === 0;

function withNextClue(game: Game): Game {
  if (isLost(game) || isWon(game) || game.turns.length >= MOST_TURNS) return { ...game, open: undefined };
  const open = chooseClue({
    ours: hidden(game, 'ours'),
    theirs: hidden(game, 'theirs'),
    neutral: hidden(game, 'neutral'),
    death: hidden(game, 'death'),
    used: game.turns.map(({ clue }) => clue),
    lastTargets: game.turns.at(-1)?.targets,
  });
  return { ...game, open };
}

function deal(seed: string): Game[] {
  const random = seededRandom(seed);
  return Array.from({ length: GAMES }, () => {
    const cards = shuffled(random, builtInDeck('standard') ?? []).slice(0, 25);
    const key = {
      ours: cards.slice(0, 9),
      theirs: cards.slice(9, 17),
      neutral: cards.slice(17, 24),
      death: cards.slice(24),
    };
    return withNextClue({ board: shuffled(random, cards), key, turns: [] });
  });
}

function question({ open, turns, board }: Game): string | undefined {
  const unfinished = turns
    .filter(({ count, found }) => found.length < count)
    .map(({ clue, count, found }) => ` (earlier: ${clue} ${count}, found ${found.join(' ') || 'none'})`);
  return open && `${open.clue.toUpperCase()} ${open.count}${unfinished.join('')}: ${board.join(' ')}`;
}

/** A turn ends at the first wrong card, or one guess past the number. */
function answer(game: Game, words: string[]): Game | string {
  const { open, key, board } = game;
  const stranger = words.find((word) => !board.includes(word));
  if (!open || stranger) return `"${stranger}" is not on the board.`;
  const guesses = [...new Set(words)].slice(0, open.count + 1);
  const wrong = guesses.find((word) => !key.ours.includes(word));
  const found = wrong ? guesses.slice(0, guesses.indexOf(wrong)) : guesses;
  const isLastFound = hidden(game, 'ours').length === found.length;
  const turn = { ...open, found, wrong: isLastFound ? undefined : wrong };
  return withNextClue({
    key,
    board: board.filter((word) => !found.includes(word) && word !== turn.wrong),
    turns: [...game.turns, turn],
  });
}

function figures(games: Game[]): Record<string, string> {
  const turns = games.flatMap((game) => game.turns);
  return {
    'Games won': percent(games, isWon),
    'Turns in a game won': mean(games.filter(isWon).map((game) => game.turns.length)),
    'Clues for one card': percent(turns, ({ count }) => count === 1),
    'Turns that ended on a wrong card': percent(turns, ({ wrong }) => wrong !== undefined),
    'Games that ended on the death card': percent(games, isLost),
  };
}

export const codeWords: BlindTest<Game> = { deal, question, answer, figures };

/** Whole games in which every guess is the card that she meant. */
export function perfectGames(seed: string): Game[] {
  const playedOut = (game: Game): Game => {
    const next = game.open && answer(game, game.open.targets);
    return typeof next === 'object' ? playedOut(next) : game;
  };
  return deal(seed).map(playedOut);
}
