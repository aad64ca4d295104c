import { createInterface } from 'node:readline';
import * as z from 'zod';
import { bridge } from '../lambda/words/meaning/bridge';
import { chooseClue } from '../lambda/words/meaning/clue';
import { rankGuesses } from '../lambda/words/meaning/guess';
import { sameWord } from '../lambda/words/same-word';

const LONGEST_LINE = 100_000;
const LONGEST_WORD = 100;
const LONGEST_LIST = 500;

const word = z
  .string('must be a word in quotes')
  .trim()
  .min(1, 'must not be empty')
  .max(LONGEST_WORD, `must be at most ${LONGEST_WORD} characters`);
const list = z
  .array(word, 'must be a list of words')
  .max(LONGEST_LIST, `must hold at most ${LONGEST_LIST} words`);
const cards = list.min(1, 'must hold at least one word');
const pair = z.tuple([word, word], 'must be a list of two words');
const vocabulary = z.enum(['everyday', 'child'], 'must be "everyday" or "child"').optional();
const FRACTION = 'must be a number from 0 to 1';

const question = z.discriminatedUnion(
  'task',
  [
    z.object({ task: z.literal('same'), pair, spoken: z.boolean('must be true or false').optional() }),
    z.object({ task: z.literal('guess'), clue: word, board: cards }),
    z.object({
      task: z.literal('bridge'),
      pair,
      played: list.optional(),
      partners: word.optional(),
      vocabulary,
    }),
    z.object({
      task: z.literal('clue'),
      ours: cards,
      theirs: list.default([]),
      neutral: list.default([]),
      death: list.default([]),
      used: list.optional(),
      boldness: z.number(FRACTION).min(0, FRACTION).max(1, FRACTION).optional(),
      vocabulary,
    }),
  ],
  'must be "same", "guess", "bridge" or "clue"',
);

function answer(asked: z.infer<typeof question>): object {
  switch (asked.task) {
    case 'same':
      return { same: sameWord(...asked.pair, asked) };
    case 'guess':
      return { ranking: rankGuesses(asked.clue, asked.board).map((guess) => guess.word) };
    case 'bridge':
      return { word: bridge(asked.pair, asked) };
    case 'clue':
      return chooseClue(asked) ?? { error: 'Alexa knows none of the words in "ours".' };
  }
}

function parseJson(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    return undefined;
  }
}

function answerLine(line: string): object {
  if (line.length > LONGEST_LINE) return { error: `A line must be at most ${LONGEST_LINE} characters.` };
  const parsed = question.safeParse(parseJson(line));
  if (parsed.success) return answer(parsed.data);
  const [issue] = parsed.error.issues;
  if (!issue?.path.length) return { error: 'Each line must be one JSON object with a "task".' };
  return { error: `"${issue.path.join('.')}" ${issue.message}.` };
}

/** One JSON line out for each line in. Blank lines are skipped. */
export async function words(): Promise<void> {
  for await (const line of createInterface({ input: process.stdin, crlfDelay: Infinity })) {
    if (line.trim()) console.log(JSON.stringify(answerLine(line.trim())));
  }
}
