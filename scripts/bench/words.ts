import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { seededRandom, shuffled } from '../../lambda/core/random';
import { chooseClue, type ClueRequest } from '../../lambda/words/meaning/clue';
import { builtInDeck } from '../../lambda/words/decks';
import { knowsWord } from '../../lambda/words/meaning/model';
import type { Figure } from './figures';

interface Measures {
  loadMs: number;
  clueP99Ms: number;
  addedMb: number;
}

const BOARDS = 300;

/** The 7x7 opening, which has the most cards to weigh. */
function largestBoard(seed: number): ClueRequest {
  const cards = shuffled(seededRandom(seed), builtInDeck('standard') ?? []);
  return {
    ours: cards.slice(0, 17),
    theirs: cards.slice(17, 33),
    neutral: cards.slice(33, 48),
    death: cards.slice(48, 49),
  };
}

function timed(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

function measure(): Measures {
  const boards = Array.from({ length: BOARDS }, (_, seed) => largestBoard(seed));
  const before = process.memoryUsage.rss();
  const loadMs = timed(() => knowsWord('whales'));
  let peak = before;
  const times = boards.map((board) => {
    const time = timed(() => chooseClue(board));
    peak = Math.max(peak, process.memoryUsage.rss());
    return time;
  });
  const clueP99Ms = times.sort((a, b) => a - b)[Math.ceil(BOARDS * 0.99) - 1] ?? NaN;
  return { loadMs, clueP99Ms, addedMb: (peak - before) / 1e6 };
}

/** Measures in a fresh process, where the model is not yet loaded. */
export async function benchWords(): Promise<Figure[]> {
  const { stdout } = await promisify(execFile)(process.execPath, [
    '-r',
    require.resolve('tsx/cjs'),
    __filename,
  ]);
  const { loadMs, clueP99Ms, addedMb } = JSON.parse(stdout) as Measures;
  return [
    { name: 'Loading the word model', value: loadMs, unit: 'ms', limit: 100 },
    { name: 'Clue on a 7x7 board, p99', value: clueP99Ms, unit: 'ms', limit: 150 },
    { name: 'Memory added by the word model, peak', value: addedMb, unit: 'MB', limit: 80 },
  ];
}

if (require.main === module) console.log(JSON.stringify(measure()));
