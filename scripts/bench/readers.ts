import { answerOf, numberIn } from '../../lambda/game';
import { readText } from '../../lambda/sms/reading';
import { previewDeck, textOfFile } from '../../lambda/words/lists';
import { readListName } from '../../lambda/words/lists/list-name';
import { median, type Figure } from './figures';

/** Runs that make a careless pattern, or Unicode's normalization, go back over what it has read. */
const RUNS = [
  ' ',
  '\n',
  '\t',
  ',',
  '"',
  '*',
  '-',
  '(',
  '1',
  '1. ',
  'a',
  'a ',
  'a,',
  'a\n',
  ': ',
  '\u001b[',
  'no ',
  'i will ',
];

const AWKWARD: Record<string, (length: number) => string> = {
  accents: (length) => `a${'\u0301'.repeat(length / 2 - 1)}${'\u0316'.repeat(length / 2)}`,
  'uneven rows': (length) => 'a\n'.padEnd(length, 'a,b;c|d\te\n').slice(0, length - 9),
  ...Object.fromEntries(
    RUNS.map((run) => [JSON.stringify(run), (length: number) => 'x '.padEnd(length - 1, run) + 'x']),
  ),
};

const numberedWords = (length: number): string =>
  Array.from({ length: length / 10 }, (_, index) => `word${index}`.padEnd(9, 's')).join('\n');

/** Each with a usual length. Ten times that is the most that a deck, a text or a sentence may have. */
const READERS: [name: string, length: number, read: (text: string) => unknown][] = [
  ['A deck', 10_000, previewDeck],
  ["A deck's file", 10_000, (text) => textOfFile(Buffer.from(text))],
  ["A deck's name", 1000, readListName],
  ['A text', 32, readText],
  ['A sentence', 30, (text) => numberIn(answerOf(text))],
];

const SAMPLES = 9;
const SAMPLE_MS = 10;

function cost(work: () => unknown): number {
  const start = process.cpuUsage();
  const end = performance.now() + SAMPLE_MS;
  let runs = 0;
  for (; runs === 0 || performance.now() < end; runs++) work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000 / runs;
}

/** Ten times the input should cost about ten times as much. A pattern that backtracks costs a hundred. */
export function benchReaders(): Figure[] {
  const growth = (
    read: (text: string) => unknown,
    textOf: (length: number) => string,
    length: number,
  ): { ratio: number; ms: number } => {
    const [usual, large] = [textOf(length), textOf(10 * length)];
    // The two take turns, since a machine's speed can halve from one second to the next.
    const samples = Array.from({ length: SAMPLES }, () => {
      const ms = cost(() => read(large));
      return { ratio: ms / cost(() => read(usual)), ms };
    });
    return { ratio: median(samples.map(({ ratio }) => ratio)), ms: median(samples.map(({ ms }) => ms)) };
  };
  const awkward = READERS.flatMap(([name, length, read]): Figure[] => {
    const results = Object.entries(AWKWARD).map(([shape, textOf]) => ({
      shape,
      ...growth(read, textOf, length),
    }));
    const steepest = results.reduce((worst, result) => (result.ratio > worst.ratio ? result : worst));
    const slowest = results.reduce((worst, result) => (result.ms > worst.ms ? result : worst));
    const size = (10 * length).toLocaleString('en-US');
    return [
      {
        name: `${name}, ten times as long: steepest (${steepest.shape})`,
        value: steepest.ratio,
        unit: 'x',
        limit: 25,
      },
      { name: `${name} of ${size} characters: slowest (${slowest.shape})`, value: slowest.ms, unit: 'ms' },
    ];
  });
  const { ratio } = growth(previewDeck, numberedWords, 2000);
  return [{ name: 'A deck of 2,000 words, against 200', value: ratio, unit: 'x', limit: 25 }, ...awkward];
}
