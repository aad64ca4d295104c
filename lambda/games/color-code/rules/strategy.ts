import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Code, sameCode, type Size, sizeName, type Turn } from './code';
import { allCodes, candidates } from './deduction/candidates';
import { type Feedback, feedback, toFeedback } from './deduction/feedback';
import { suggestGuess } from './deduction/suggestion';

interface Position {
  guess: Code;
  next: Map<Feedback, Position>;
}

const openings = new Map<string, Position>();

/** The stored guesses of a size, depth first. docs/strategies.md describes the format. */
function storedGuesses(size: Size): Code[] {
  const file = readFileSync(join(__dirname, 'data', 'strategies.json'), 'utf8');
  const line = (JSON.parse(file) as Record<string, string>)[sizeName(size)];
  if (line === undefined) throw new RangeError(`There is no strategy for ${sizeName(size)}.`);
  return (line.match(/\d+/g) ?? []).map((digits) => [...digits].map(Number));
}

function grow(codes: readonly Code[], stored: Iterator<Code, undefined>): Position {
  const guess = codes.length <= 2 ? codes[0] : stored.next().value;
  if (!guess) throw new Error('The stored strategy ends early.');
  const groups: Code[][] = [];
  for (const code of codes) {
    if (!sameCode(code, guess)) (groups[feedback(code, guess)] ??= []).push(code);
  }
  const next = new Map<Feedback, Position>();
  groups.forEach((group, answer) => next.set(answer, grow(group, stored)));
  return { guess, next };
}

function opening(size: Size): Position {
  const known = openings.get(sizeName(size));
  if (known) return known;
  const stored = storedGuesses(size).values();
  const position = grow(allCodes(size), stored);
  openings.set(sizeName(size), position);
  return position;
}

/** Alexa's next guess, or undefined when no code fits the answers. */
export function nextGuess(size: Size, turns: readonly Turn[]): Code | undefined {
  let position: Position | undefined = opening(size);
  for (const turn of turns) {
    position =
      position && sameCode(position.guess, turn.guess) ? position.next.get(toFeedback(turn)) : undefined;
  }
  if (position) return position.guess;
  // A game saved before the strategies were regenerated may have left the tree, and must still finish.
  return candidates(size, turns).length > 0 ? suggestGuess(size, turns) : undefined;
}

/** Every guess that Alexa makes to break this code, the winning one included. */
export function guessesFor(size: Size, secret: Code): Code[] {
  const guesses: Code[] = [];
  let position: Position | undefined = opening(size);
  while (position) {
    guesses.push(position.guess);
    if (sameCode(position.guess, secret)) return guesses;
    position = position.next.get(feedback(secret, position.guess));
  }
  throw new RangeError(`${secret.join()} is not a code of ${sizeName(size)}.`);
}
