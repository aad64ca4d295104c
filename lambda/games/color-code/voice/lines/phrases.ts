import { capitalized, counted, listOf, numberWord, type ColorName } from '../../../../game';
import { codeOf, type Score, type Size, type Turn } from '../../rules/code';
import type { NamedTurn, View } from '../../rules/types';

export function sizeOf({ slots, colors }: View): Size {
  return { slots, colors: colors.length };
}

export function turnsOf({ turns }: View): Turn[] {
  return turns.map((turn) => ({ ...turn, guess: codeOf(turn.guess) }));
}

export function spokenSize({ slots, colors }: Size): string {
  return `${counted(slots, 'slot')} and ${counted(colors, 'color')}`;
}

export function spokenCode(code: readonly ColorName[]): string {
  return code.join(', ');
}

function spokenScore({ exact, misplaced }: Score, slots: number): string {
  if (exact === slots) return 'that was the code';
  if (exact + misplaced === 0) return slots === 1 ? "that's not it" : 'none of those are in the code';
  const amount = (count: number): string => (count === 0 ? 'none' : numberWord(count));
  return `${amount(exact)} in the right slot, ${amount(misplaced)} in the wrong slot`;
}

/** The colors come before the score, for players who can't tell the lights apart. */
export function spokenTurn(turn: NamedTurn): string {
  return `${capitalized(spokenCode(turn.guess))}: ${spokenScore(turn, turn.guess.length)}.`;
}

export function briefTurn({ guess, exact, misplaced }: NamedTurn): string {
  return `${capitalized(spokenCode(guess))}: ${numberWord(exact)} right, ${numberWord(misplaced)} misplaced.`;
}

export function numberedTurn(turn: NamedTurn, number: number): string {
  return `Turn ${numberWord(number)}${turn.by ? `, by ${turn.by}` : ''}. ${spokenTurn(turn)}`;
}

export function spokenPalette({ colors }: View): string {
  return `The colors are ${listOf(colors)}.`;
}
