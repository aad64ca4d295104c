import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { seededRandom } from '../../lambda/core/random';
import { faultOf, isMatch } from '../../lambda/games/convergence/rules/judging';
import { alexasWord, chainOf } from '../../lambda/games/convergence/rules/rounds';
import type { Pair, Said } from '../../lambda/games/convergence/rules/types';
import { bridge } from '../../lambda/words/meaning/bridge';
import { mean, percent, type BlindTest } from './blind';

const GAMES = 30;
const MOST_ROUNDS = 10;
/** Every third game opens with an unusual word. */
const UNUSUAL_EVERY = 3;

interface Game {
  seed: string;
  isUnusual: boolean;
  rounds: Pair<Said>[];
}

const isWon = ({ rounds }: Game): boolean => rounds.some((pair) => isMatch(...pair));

function question(game: Game): string | undefined {
  const { rounds, isUnusual } = game;
  if (isWon(game) || rounds.length >= MOST_ROUNDS) return undefined;
  const chain = chainOf(rounds).map((pair) => pair.join(' + '));
  const last = chain.pop();
  if (!last) return `open with ${isUnusual ? 'an unusual, abstract or rare word, or a name' : 'any word'}`;
  return `link ${last.toUpperCase()}${chain.length > 0 ? ` (played: ${chain.join('; ')})` : ''}`;
}

/** Only the same word wins here, though the game would also offer to count a close synonym. */
function answer(game: Game, words: string[]): Game | string {
  const { rounds, seed } = game;
  const said = { word: words.join(' '), spoken: true };
  const fault = faultOf(said, { way: 'alexa', rounds });
  if (fault) return `"${said.word}" was refused (${fault.reason}), at no cost.`;
  return { ...game, rounds: [...rounds, [said, alexasWord(rounds, seededRandom(seed))]] };
}

export const convergence: BlindTest<Game> = {
  deal: (seed) =>
    Array.from({ length: GAMES }, (_, at) => ({
      seed: `${seed} ${at}`,
      isUnusual: (at + 1) % UNUSUAL_EVERY === 0,
      rounds: [],
    })),
  question,
  answer,
  figures: (games) => ({
    'Converged within ten rounds': percent(games, isWon),
    'The same, after an unusual opening': percent(
      games.filter(({ isUnusual }) => isUnusual),
      isWon,
    ),
    'Rounds in a game won': mean(games.filter(isWon).map(({ rounds }) => rounds.length)),
  }),
};

/** Her word for each example pair that her weights were not fitted to, and how often a writer gave it too. */
export function exampleLinks(): string[] {
  const examples = readFileSync(join(__dirname, 'links.txt'), 'utf8')
    .trim()
    .split('\n')
    .slice(1)
    .filter((_, at) => at % 2 === 1)
    .map((line) => {
      const [a = '', b = '', ...likely] = line.split(/[:,]? /);
      return { line, likely, hers: bridge([a, b]) };
    });
  return [
    ...examples.map(({ line, hers }) => `${line} -> ${hers}`),
    '',
    `Her word is the likeliest: ${percent(examples, ({ likely, hers }) => hers === likely[0])}`,
    `Her word is one of the three: ${percent(examples, ({ likely, hers }) => likely.includes(hers))}`,
  ];
}
