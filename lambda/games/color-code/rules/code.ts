import { COLORS, type ColorName } from '../../../game';

export { COLORS };

/** One index into COLORS for each slot. */
export type Code = readonly number[];

export interface Size {
  slots: number;
  colors: number;
}

export interface Score {
  exact: number;
  misplaced: number;
}

export interface Turn extends Score {
  guess: Code;
}

/** Each slot of the secret answers for one slot of the guess at most, so repeats earn no extra hints. */
export function score(secret: Code, guess: Code): Score {
  const unmatched = secret.filter((color, slot) => color !== guess[slot]);
  const exact = secret.length - unmatched.length;
  let misplaced = 0;
  guess.forEach((color, slot) => {
    const found = color === secret[slot] ? -1 : unmatched.indexOf(color);
    if (found < 0) return;
    unmatched.splice(found, 1);
    misplaced += 1;
  });
  return { exact, misplaced };
}

export function sameCode(a: Code, b: Code): boolean {
  return a.length === b.length && a.every((color, slot) => color === b[slot]);
}

export function inPlay({ colors }: Size, code: Code): boolean {
  return code.every((color) => Number.isInteger(color) && color >= 0 && color < colors);
}

export function colorName(color: number): ColorName {
  const name = COLORS[color];
  if (!name) throw new RangeError(`There is no color ${color}.`);
  return name;
}

export function codeOf(names: readonly ColorName[]): Code {
  return names.map((name) => COLORS.indexOf(name));
}

/** "4x6". */
export function sizeName({ slots, colors }: Size): string {
  return `${slots}x${colors}`;
}
