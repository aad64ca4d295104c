import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import * as z from 'zod';
import { seededRandom, shuffled } from '../../lambda/core/random';
import { chooseClue } from '../../lambda/words/meaning/clue';
import { builtInDeck } from '../../lambda/words/decks';
import { normalizeWord } from '../../lambda/words/normalize';

const USAGE = `Usage: tsx scripts/word-model/blind-test.ts deal QUESTIONS KEY [SEED]
       tsx scripts/word-model/blind-test.ts score ANSWERS KEY`;
const BOARDS = 100;

const words = z.array(z.string());
const keyRow = z.object({ id: z.number(), targets: words, ours: words, theirs: words, death: words });
const answerRow = z.object({ id: z.coerce.number(), guesses: words });

function writeRows(path: string, rows: object[]): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, rows.map((row) => `${JSON.stringify(row)}\n`).join(''));
}

function readRows<Row>(path: string, shape: z.ZodType<Row>): Row[] {
  const lines = readFileSync(path, 'utf8').trim().split('\n');
  return lines.map((line, index) => {
    try {
      return shape.parse(JSON.parse(line));
    } catch {
      throw new Error(`Line ${index + 1} of ${path} is not a row of the expected kind.`);
    }
  });
}

/** Her opening clues on standard boards. The questions hold no roles, so a guesser can be kept blind. */
function deal(questionsPath: string, keyPath: string, seed = 'blind'): void {
  const random = seededRandom(seed);
  const games = Array.from({ length: BOARDS }, (_, index) => {
    const cards = shuffled(random, builtInDeck('standard') ?? []).slice(0, 25);
    const roles = {
      ours: cards.slice(0, 9),
      theirs: cards.slice(9, 17),
      neutral: cards.slice(17, 24),
      death: cards.slice(24),
    };
    const given = chooseClue(roles);
    if (!given) throw new Error(`She has no clue for ${roles.ours.join(', ')}.`);
    const id = index + 1;
    return {
      question: { id, clue: given.clue, count: given.count, board: shuffled(random, cards) },
      key: { id, ...given, ...roles },
    };
  });
  writeRows(
    questionsPath,
    games.map(({ question }) => question),
  );
  writeRows(
    keyPath,
    games.map(({ key }) => key),
  );
}

/** Plays each answer as a turn: at most as many guesses as she meant, ending at the first wrong card. */
function score(answersPath: string, keyPath: string): void {
  const answers = new Map(readRows(answersPath, answerRow).map(({ id, guesses }) => [id, guesses]));
  const turns = readRows(keyPath, keyRow).map((key) => {
    const guesses = answers.get(key.id)?.slice(0, key.targets.length).map(normalizeWord);
    if (!guesses) throw new Error(`${answersPath} has no answer with the id ${key.id}.`);
    const wrongAt = guesses.findIndex((guess) => !key.ours.includes(guess));
    const found = wrongAt < 0 ? guesses : guesses.slice(0, wrongAt);
    return { ...key, found, first: guesses[0] ?? '', wrong: guesses[wrongAt] ?? '' };
  });
  type Turn = (typeof turns)[number];
  const mean = (of: (turn: Turn) => number): number =>
    turns.reduce((sum, turn) => sum + of(turn), 0) / turns.length;
  const share = (of: (turn: Turn) => boolean): string =>
    `${(100 * mean((turn) => Number(of(turn)))).toFixed(0)}%`;
  console.log(`Targets meant, a clue:           ${mean(({ targets }) => targets.length).toFixed(2)}
Own cards found, a clue:         ${mean(({ found }) => found.length).toFixed(2)}
First guess on a target:         ${share(({ targets, first }) => targets.includes(first))}
Turn ended on the other team's:  ${share(({ theirs, wrong }) => theirs.includes(wrong))}
Turn ended on the death card:    ${share(({ death, wrong }) => death.includes(wrong))}`);
}

try {
  const [command, path, keyPath, seed] = process.argv.slice(2);
  if (command === 'deal' && path && keyPath) deal(path, keyPath, seed);
  else if (command === 'score' && path && keyPath) score(path, keyPath);
  else throw new Error(USAGE);
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 2;
}
