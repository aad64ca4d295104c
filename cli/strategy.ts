import { colorName, COLORS } from '../lambda/games/color-code/rules/code';
import { candidates } from '../lambda/games/color-code/rules/deduction';
import { MAX_SLOTS } from '../lambda/games/color-code/rules/deduction/feedback';
import { guessesFor } from '../lambda/games/color-code/rules/strategy';
import { UsageError } from './usage-error';

function wholeNumber(name: string, text: string, least: number, most: number): number {
  const value = Number(text);
  if (/^\d+$/.test(text) && value >= least && value <= most) return value;
  throw new UsageError(`${name} must be a whole number from ${least} to ${most}, not "${text}".`);
}

/** Prints a JSON line for every code of a size, with the guesses that Alexa makes to break it. */
export function strategy(args: string[]): void {
  const [slots, colors, ...extra] = args;
  if (slots === undefined || colors === undefined || extra.length > 0) {
    throw new UsageError('strategy takes two numbers, SLOTS and COLORS, as in "strategy 4 6".');
  }
  const size = {
    slots: wholeNumber('SLOTS', slots, 1, MAX_SLOTS),
    colors: wholeNumber('COLORS', colors, 2, COLORS.length),
  };
  const lines = candidates(size, []).map((code) =>
    JSON.stringify({
      code: code.map(colorName),
      guesses: guessesFor(size, code).map((guess) => guess.map(colorName)),
    }),
  );
  console.log(lines.join('\n'));
}
