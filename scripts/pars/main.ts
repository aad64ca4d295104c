import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { seededRandom } from '../../lambda/core/random';
import { boardKey, DEFAULTS, SIDE_LENGTH } from '../../lambda/games/code-words/rules/options';
import { SPARE_TURNS } from '../../lambda/games/code-words/rules/stakes';
import { DIFFICULTIES, type Options, type Team } from '../../lambda/games/code-words/rules/types';
import { guessesAt, simulatedGame, type Puzzle, type SimulatedGame } from './simulated-game';

/** Writes the par of each co-operative game, level and board. docs/code-words.md gives the method. */
const TABLE = join(__dirname, '../../lambda/games/code-words/rules/pars.json');

/** How often a guess at a person's clue is right: a person's, and Alexa's. Both are about those in docs/words.md. */
const RIGHT = { people: 0.89, alexa: 0.79 };
const GAMES_TO_CALIBRATE = 40;
const GAMES_A_BOARD = Number(process.argv[2] ?? 5);

const upTo = (count: number, first = 0): number[] => Array.from({ length: count }, (_, at) => first + at);
const mean = (numbers: number[]): number => numbers.reduce((sum, each) => sum + each, 0) / numbers.length;
const share = (all: boolean[]): string => `${Math.round(100 * mean(all.map(Number)))}%`;

const LENGTHS = upTo(SIDE_LENGTH.most - SIDE_LENGTH.least + 1, SIDE_LENGTH.least);
const SIZES = LENGTHS.flatMap((rows) =>
  LENGTHS.filter((columns) => columns >= rows).map((columns) => ({ rows, columns })),
);
const TOGETHER: Options = { ...DEFAULTS, mode: 'together', alexaClues: 'both' };

/** The noise at which this share of guesses is right, by bisection. */
function noiseFor(wanted: number, puzzles: Puzzle[]): number {
  let [low, high] = [0, 4];
  for (let step = 0; step < 14; step++) {
    const noise = (low + high) / 2;
    const random = seededRandom('noise');
    const guesses = upTo(10).flatMap(() => puzzles.flatMap((puzzle) => guessesAt(puzzle, noise, random)));
    if (mean(guesses.map(({ right }) => Number(right))) > wanted) low = noise;
    else high = noise;
  }
  return low;
}

/** A least-squares line through the won games of every size, so that luck never gives a bigger board a lower par. */
function parLine(games: SimulatedGame[]): (toFind: number) => number {
  const won = games.filter((game) => game.won);
  const [cards, turns] = [mean(won.map((game) => game.toFind)), mean(won.map((game) => game.turns))];
  const slope =
    mean(won.map((game) => (game.toFind - cards) * (game.turns - turns))) /
    mean(won.map((game) => (game.toFind - cards) ** 2));
  return (toFind) => Math.round(turns + slope * (toFind - cards));
}

function parsFor(options: Options, noise: Record<Team, number>): Record<string, number> {
  const games = SIZES.flatMap((size) =>
    upTo(GAMES_A_BOARD).map((game) => ({
      board: boardKey(size),
      ...simulatedGame({ ...options, ...size }, noise, `${boardKey(size)} ${game}`),
    })),
  );
  const par = parLine(games);
  const within = (spare: number): string =>
    share(games.map(({ won, turns, toFind }) => won && turns <= par(toFind) + spare));
  console.log(
    `${options.mode}, ${options.difficulty}: of ${games.length} games, ${within(Infinity)} won, ` +
      `${within(SPARE_TURNS)} within par + ${SPARE_TURNS}, ${within(0)} within par`,
  );
  return Object.fromEntries(games.map(({ board, toFind }) => [board, par(toFind)]));
}

const puzzles = upTo(GAMES_TO_CALIBRATE).flatMap(
  (game) => simulatedGame(TOGETHER, { red: 0, blue: 0 }, `calibration ${game}`).puzzles,
);
const noise = { red: noiseFor(RIGHT.people, puzzles), blue: noiseFor(RIGHT.alexa, puzzles) };
const levels = (mode: Options['mode']): object =>
  Object.fromEntries(
    DIFFICULTIES.map((difficulty) => [difficulty, parsFor({ ...TOGETHER, mode, difficulty }, noise)]),
  );
writeFileSync(
  TABLE,
  `${JSON.stringify({ together: levels('together'), 'two-way': levels('two-way') }, null, 2)}\n`,
);
