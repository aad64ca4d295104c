import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { normalizeWord } from '../../lambda/words/normalize';

/** Many games at once with a player who sees only the questions. */
export interface BlindTest<Game> {
  deal(seed: string): Game[];
  /** Undefined once the game is over. */
  question(game: Game): string | undefined;
  /** The game after the player's words, or why they were refused. */
  answer(game: Game, words: string[]): Game | string;
  figures(games: Game[]): Record<string, string>;
}

export const mean = (values: number[]): string =>
  (values.reduce((a, b) => a + b, 0) / values.length).toFixed(2);

export const percent = <Item>(items: Item[], counts: (item: Item) => boolean): string =>
  `${((100 * items.filter(counts).length) / items.length).toFixed(0)}% of ${items.length}`;

export const figureLines = (figures: Record<string, string>): string[] =>
  Object.entries(figures).map(([name, value]) => `${name}: ${value}`);

/** The open questions, or the figures when none is left. */
function saved<Game>(test: BlindTest<Game>, path: string, games: Game[]): string[] {
  writeFileSync(path, JSON.stringify(games));
  const questions = games.flatMap((game, at) => {
    const question = test.question(game);
    return question ? [`${at + 1} ${question}`] : [];
  });
  return questions.length > 0 ? questions : figureLines(test.figures(games));
}

export function start<Game>(test: BlindTest<Game>, path: string, seed: string): string[] {
  if (existsSync(path)) throw new Error(`${path} already exists. Name a new file.`);
  return saved(test, path, test.deal(seed));
}

/** Each line of `answers` is a game's number and the player's words. A game with no line waits. */
export function play<Game>(test: BlindTest<Game>, path: string, answers: string): string[] {
  const games = JSON.parse(readFileSync(path, 'utf8')) as Game[];
  const answered = new Set<number>();
  const refusals = answers.split('\n').flatMap((line) => {
    const [number, ...words] = normalizeWord(line)
      .split(/[\s,:]+/)
      .filter(Boolean);
    if (number === undefined) return [];
    const at = Number(number) - 1;
    const game = games[at];
    if (!game || !test.question(game) || words.length === 0 || answered.has(at))
      return [
        `Skipped "${line.trim()}": give one line for each open game, with its number and then your words.`,
      ];
    const next = test.answer(game, words);
    if (typeof next === 'string') return [`Game ${number}: ${next}`];
    games[at] = next;
    answered.add(at);
    return [];
  });
  return [...refusals, ...saved(test, path, games)];
}
