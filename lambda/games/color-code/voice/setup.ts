export const SIZE_SLOTS = { slots: 'AMAZON.NUMBER', colors: 'AMAZON.NUMBER' };

export const BOTH = '({slots} (slot|slots) [and] {colors} colors|{colors} colors [and] {slots} (slot|slots))';

export const SIZE = `(${BOTH}|{slots} (slot|slots)|{colors} colors)`;

import { heardNumber, miss, numberIn, shortChoice, type Answer, type Level } from '../../../game';
import type { Size } from '../rules/code';
import { dailySettings } from '../rules/days';
import type { Mode, Settings } from '../rules/types';
import type { CodeAction, CodeQuestion, CodeVoiceContext } from '.';
import { LINES } from './lines/play';
import { QUESTIONS, RANGES, type Dimension } from './lines/questions';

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
    if (number === undefined) problems.push(LINES.noNumber(dimension));
    else if (number < least || number > most) problems.push(LINES.outOfRange(dimension, number));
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

/** What a request to do the guessing means to a question of set-up. */
export const MY_TURN = 'my turn';

function hearSize(dimension: Dimension, answer: Answer): CodeAction[] | undefined {
  if (answer.text === MY_TURN) return [{ type: 'configure', draft: { mode: undefined } }];
  const { least, most } = RANGES[dimension];
  const number =
    numberIn(answer, dimension === 'slots' ? /^(slots?|spots?|spaces?)$/ : /^colors?$/) ??
    shortChoice(answer, [
      [/\b(all|most|max|maximum|lot|lots|many|possible|full|biggest)\b/, most],
      [/\b(fewest|least|minimum|smallest)\b/, least],
    ]);
  if (number !== undefined) return configure({ [dimension]: String(number) });
  return answer.text.includes(' ') ? undefined : [miss(LINES.noNumber(dimension))];
}

const SIZES: [Size, ...Size[]] = [
  { slots: 2, colors: 3 },
  { slots: 3, colors: 4 },
  { slots: 3, colors: 6 },
  { slots: 4, colors: 6 },
  { slots: 4, colors: 7 },
  { slots: 4, colors: 9 },
];
const [EASY, NORMAL, HARD] = [
  { slots: 3, colors: 4 },
  { slots: 4, colors: 6 },
  { slots: 4, colors: 9 },
];

export function preset(level: Level, last: Settings = NORMAL): Partial<Settings> {
  const codes = ({ slots, colors }: Size): number => colors ** slots;
  const easier = SIZES.findLast((size) => codes(size) < codes(last)) ?? SIZES[0];
  const harder = SIZES.find((size) => codes(size) > codes(last)) ?? HARD;
  const { slots, colors } = { easy: EASY, normal: NORMAL, hard: HARD, easier, harder, same: last }[level];
  const keepsRoles = last.mode === 'breaker' && ['same', 'easier', 'harder'].includes(level);
  return { slots, colors, ...(keepsRoles && { mode: 'breaker' }) };
}

export function setupStep(
  { slots, colors, mode }: Partial<Settings>,
  context: CodeVoiceContext,
): CodeQuestion | { settings: Settings } {
  if (mode === 'daily') return { settings: dailySettings(context) };

  if (slots === undefined) {
    return { ...QUESTIONS.slots(mode), hear: (answer) => hearSize('slots', answer) };
  }
  if (colors === undefined) {
    return { ...QUESTIONS.colors, hear: (answer) => hearSize('colors', answer) };
  }
  return { settings: { slots, colors, mode } };
}
