import { miss } from '../../../game/actions';
import { heardNumber, numberWord } from '../../../core/numbers';
import { dailySettings } from '../rules/days';
import {
  COLOR_COUNT,
  SLOTS,
  type CodeAction,
  type CodeHome,
  type CodeQuestion,
  type Mode,
  type Settings,
} from '../rules/types';

const RANGES = { slots: SLOTS, colors: COLOR_COUNT };
type Dimension = keyof typeof RANGES;

function spokenRange(dimension: Dimension): string {
  return `${numberWord(RANGES[dimension].least)} to ${numberWord(RANGES[dimension].most)}`;
}

/** Keeps the numbers that are usable, and says what is wrong with the others. */
export function heardSize(heard: Partial<Record<Dimension, string>>): {
  size: Partial<Settings>;
  problems: string[];
} {
  const size: Partial<Settings> = {};
  const problems: string[] = [];
  for (const dimension of ['slots', 'colors'] as const) {
    if (heard[dimension] === undefined) continue;
    const number = heardNumber(heard[dimension]);
    const { least, most } = RANGES[dimension];
    if (number === undefined) problems.push(`I didn't catch the number of ${dimension}.`);
    else if (number < least || number > most)
      problems.push(`A game has ${spokenRange(dimension)} ${dimension}, not ${numberWord(number)}.`);
    else size[dimension] = number;
  }
  return { size, problems };
}

export function configure(
  heard: Partial<Record<Dimension, string>>,
  buttons?: boolean,
  mode?: Mode,
): CodeAction[] {
  const { size, problems } = heardSize(heard);
  return [...problems.map(miss), { type: 'configure', draft: { ...size, ...(mode && { mode }) }, buttons }];
}

export function setupStep(
  { slots, colors, mode }: Partial<Settings>,
  home: CodeHome,
): CodeQuestion | { settings: Settings } {
  if (mode === 'daily') return { settings: dailySettings(home) };
  const [whose, inIt] = mode === 'breaker' ? ['Your', ' in your code'] : ['My', ''];
  if (slots === undefined) {
    return {
      ask: `How many slots${inIt}, from ${spokenRange('slots')}?`,
      help: `${whose} secret code has one color in each slot. Two slots is easy, and four is the full game.`,
      examples: ['four', 'three', 'four slots and six colors'],
      hear: ({ text }) => configure({ slots: text }),
    };
  }
  if (colors === undefined) {
    return {
      ask: `How many colors, from ${spokenRange('colors')}?`,
      help: 'More colors make the code harder to crack. Three is easy, and six is the usual game.',
      examples: ['six', 'four', 'three'],
      hear: ({ text }) => configure({ colors: text }),
    };
  }
  return { settings: { slots, colors, mode } };
}
