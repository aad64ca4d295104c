import { COLORS, heardNumber, type ColorName } from '../../../game';

/** What a recogniser writes, or a player says, for each color. */
const OTHER_NAMES: Record<ColorName, string[]> = {
  red: ['read', 'redd'],
  green: ['greene'],
  blue: ['blew', 'bleu'],
  yellow: ['yello'],
  purple: ['violet'],
  orange: [],
  white: ['wight', 'whyte'],
  pink: [],
  teal: ['teel', 'turquoise', 'cyan'],
};

const JOINING_WORDS = new Set(['and', 'then', 'a', 'an', 'the']);

export const COLOR_VALUES = COLORS.map((color) => [color, `${color}s`, ...OTHER_NAMES[color]].join('|'));

function heardColor(word: string): ColorName | undefined {
  const singular = word.replace(/'?s$/, '');
  return COLORS.find((color) => color === singular || OTHER_NAMES[color].includes(singular));
}

/** More than any code holds, so that "a million reds" is refused as too many without being built. */
const LONGEST_RUN = 20;

/** Reads "red red blue", "two reds and a blue" or "double red", or names the first word that is no color. */
export function heardColors(text: string): { colors: ColorName[] } | { stranger: string } {
  const words = text.split(/[\s,.]+/).filter((word) => word !== '' && !JOINING_WORDS.has(word));
  const colors: ColorName[] = [];
  for (let at = 0; at < words.length; at++) {
    const word = words[at] ?? '';
    const count = word === 'double' ? 2 : heardNumber(word);
    const counts = count !== undefined && count > 0 && at + 1 < words.length;
    const name = counts ? (words[++at] ?? '') : word;
    const color = heardColor(name);
    if (!color) return { stranger: name };
    colors.push(...Array<ColorName>(counts ? Math.min(count, LONGEST_RUN) : 1).fill(color));
  }
  return { colors };
}

const POSITIONS = ['One', 'Two', 'Three', 'Four', 'Five', 'Six'];
const COUNTED_POSITIONS = 3;

/**
 * One slot for each position, since a multi-value slot is missing in en-IN and may drop repeats.
 * Two more than a code holds, so that Alexa can say when there were too many.
 */
export const GUESS_SLOTS: Record<string, string> = Object.fromEntries(
  POSITIONS.flatMap((position, index) => [
    ...(index < COUNTED_POSITIONS ? [[`count${position}`, 'ColorCount'] as const] : []),
    [`color${position}`, 'Color'] as const,
  ]),
);

const CARRIER = "[guess|i guess|my guess is|try|is it|how about|i think it's|the code is|my code is]";

function run(length: number): string {
  const groups = POSITIONS.slice(0, length).map((position) => {
    const count = length <= COUNTED_POSITIONS ? `[{count${position}}] ` : '';
    return `${count}{color${position}}`;
  });
  return `${groups.slice(0, -1).join(' ')} [and] ${groups.at(-1)}`;
}

/** A single color is a bare word, which the session's own intents take. */
export const GUESS_SAMPLES = ['{countOne} {colorOne}', ...[2, 3, 4, 5, 6].map(run)].map(
  (colors) => `${CARRIER} ${colors}`,
);
