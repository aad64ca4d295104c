import { readFileSync } from 'node:fs';
import { figureLines, play, start, type BlindTest } from './blind';
import { codeWords, perfectGames } from './code-words';
import { convergence, exampleLinks } from './convergence';

const USAGE = `Usage: tsx scripts/word-games/main.ts clues [SEED]
       tsx scripts/word-games/main.ts links
       tsx scripts/word-games/main.ts code-words|convergence start FILE [SEED]
       tsx scripts/word-games/main.ts code-words|convergence play FILE < ANSWERS`;
const SEED = 'whole games';

function blind<Game>(test: BlindTest<Game>, [step, path, seed = SEED]: string[]): string[] {
  if (step === 'start' && path) return start(test, path, seed);
  if (step === 'play' && path) return play(test, path, readFileSync(0, 'utf8'));
  throw new Error(USAGE);
}

function clues([seed = SEED]: string[]): string[] {
  const games = perfectGames(seed);
  const told = games.map(({ turns }) =>
    turns.map(({ clue, targets }) => `${clue}: ${targets.join(', ')}`).join('; '),
  );
  return [...told, '', ...figureLines(codeWords.figures(games))];
}

function run([command, ...rest]: string[]): string[] {
  if (command === 'clues') return clues(rest);
  if (command === 'links') return exampleLinks();
  if (command === 'code-words') return blind(codeWords, rest);
  if (command === 'convergence') return blind(convergence, rest);
  throw new Error(USAGE);
}

try {
  console.log(run(process.argv.slice(2)).join('\n'));
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 2;
}
