import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { seededRandom, shuffled } from '../../lambda/core/random';
import { chooseClue, type ClueRequest } from '../../lambda/words/meaning/clue';
import { clueTable } from '../../lambda/words/meaning/card-links';
import { builtInDeck } from '../../lambda/words/decks';
import { everydayWords, knowsWord } from '../../lambda/words/meaning/model';
import type { Figure } from './figures';

interface Measures {
  loadMs: number;
  clueP99Ms: number;
  ownDeckP99Ms: number;
  addedMb: number;
}

const BOARDS = 300;

/** The 7x7 opening, which has the most cards to weigh. */
function largestBoard(deck: readonly string[], seed: number): ClueRequest {
  const cards = shuffled(seededRandom(seed), deck);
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
  const before = process.memoryUsage.rss();
  const loadMs = timed(() => knowsWord('whales'));
  let peak = before;
  const p99 = (deck: readonly string[]): number => {
    const times = Array.from({ length: BOARDS }, (_, seed) => {
      const board = largestBoard(deck, seed);
      const time = timed(() => chooseClue(board));
      peak = Math.max(peak, process.memoryUsage.rss());
      return time;
    });
    return times.sort((a, b) => a - b)[Math.ceil(BOARDS * 0.99) - 1] ?? NaN;
  };
  const clueP99Ms = p99(builtInDeck('standard') ?? []);
  // The hardest deck is one of common words, which have the most links, none of them in her table.
  const tabled = new Set(clueTable().cards);
  const ownDeckP99Ms = p99(
    everydayWords()
      .slice(0, 2_000)
      .filter((word) => !tabled.has(word)),
  );
  return { loadMs, clueP99Ms, ownDeckP99Ms, addedMb: (peak - before) / 1e6 };
}

/** Measures in a fresh process, where the model is not yet loaded. */
export async function benchWords(): Promise<Figure[]> {
  const { stdout } = await promisify(execFile)(process.execPath, [
    '-r',
    require.resolve('tsx/cjs'),
    __filename,
  ]);
  const { loadMs, clueP99Ms, ownDeckP99Ms, addedMb } = JSON.parse(stdout) as Measures;
  return [
    { name: 'Loading the word model', value: loadMs, unit: 'ms', limit: 100 },
    { name: 'Clue on a 7x7 board, p99', value: clueP99Ms, unit: 'ms', limit: 150 },
    { name: 'The same, with a deck of one’s own', value: ownDeckP99Ms, unit: 'ms', limit: 150 },
    { name: 'Memory added by the word model, peak', value: addedMb, unit: 'MB', limit: 80 },
  ];
}

if (require.main === module) console.log(JSON.stringify(measure()));
