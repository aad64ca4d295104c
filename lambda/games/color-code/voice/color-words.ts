import { affirmed, COLORS, contentWords, heardNumber, numbersIn, type ColorName } from '../../../game';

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

export const COLOR_VALUES = COLORS.map((color) => [color, `${color}s`, ...OTHER_NAMES[color]].join('|'));

function heardColor(word: string): ColorName | undefined {
  const singular = word.replace(/'?s$/, '');
  return COLORS.find((color) => color === singular || OTHER_NAMES[color].includes(singular));
}

/** More than any code holds, so that "a million reds" is refused as too many without being built. */
const LONGEST_RUN = 20;

const MULTIPLES = new Map(Object.entries({ double: 2, pair: 2, couple: 2, both: 2, triple: 3, twice: 2 }));
/** Words that may stand between a count and its color, as in "the first two are both red". */
const LINKING = /^(of|the|more|are|is|be|as|both|them|it|slots?|ones?|in)$/;
/** Words that belong in a guess, though they name no color. */
const GUESSING =
  /^(first|second|third|fourth|last|next|end|slots?|spot|position|colors?|code|another|more|followed|after|finally|rest|others?|middle|ones|order|every|each|everywhere|plus|times|lastly|sorry|start|finish|double|pair|couple|both|triple|twice|\d+(st|nd|rd|th))$/;

/** How many times the color at this place is meant. `rest` stands for "all" and "the rest". */
function countBefore(words: string[], at: number): number | 'rest' {
  let from = at - 1;
  while (LINKING.test(words[from] ?? '') && heardNumber(words[from]) === undefined) from--;
  const word = words[from] ?? '';
  if (/^(all|rest|others)$/.test(word)) return 'rest';
  // "Slot two" and "second" are places, and the "for" of "go for red" is no number.
  const isPlace = /^(slot|position|number|spot)$/.test(words[from - 1] ?? '') || /(st|nd|rd|th)$/.test(word);
  const isSoundAlike = numbersIn(word).length === 0 && from > 0 && !words[at]?.endsWith('s');
  if (words[at + 1] === 'everywhere' || /^in (every|each|all)$/.test(`${words[at + 1]} ${words[at + 2]}`))
    return 'rest';
  const after =
    words[at + 1] === 'twice' ? 2 : words[at + 2] === 'times' ? heardNumber(words[at + 1]) : undefined;
  return after ?? MULTIPLES.get(word) ?? ((!isPlace && !isSoundAlike && heardNumber(word)) || 1);
}

/** The colors in a sentence, such as "two reds, then the rest blue", and the words in it that no guess would have. */
export function heardColors(text: string, slots: number): { colors: ColorName[]; strangers: string[] } {
  const words = affirmed(text).split(/[\s,.]+/);
  const colors: ColorName[] = [];
  words.forEach((word, at) => {
    const color = heardColor(word);
    const count = color ? countBefore(words, at) : 0;
    if (color)
      colors.push(
        ...Array<ColorName>(
          count === 'rest' ? Math.max(1, slots - colors.length) : Math.min(count, LONGEST_RUN),
        ).fill(color),
      );
  });
  const strangers = contentWords(words.join(' '), GUESSING).filter(
    (word) => !heardColor(word) && heardNumber(word) === undefined,
  );
  return { colors, strangers };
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
