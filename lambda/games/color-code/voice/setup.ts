export const SIZE_SLOTS = { slots: 'AMAZON.NUMBER', colors: 'AMAZON.NUMBER' };

export const BOTH = '({slots} (slot|slots) [and] {colors} colors|{colors} colors [and] {slots} (slot|slots))';

export const SIZE = `(${BOTH}|{slots} (slot|slots)|{colors} colors)`;

import { heardNumber, miss } from '../../../game';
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

export function setupStep(
  { slots, colors, mode }: Partial<Settings>,
  context: CodeVoiceContext,
): CodeQuestion | { settings: Settings } {
  if (mode === 'daily') return { settings: dailySettings(context) };

  if (slots === undefined) {
    return { ...QUESTIONS.slots(mode), hear: ({ text }) => configure({ slots: text }) };
  }
  if (colors === undefined) {
    return { ...QUESTIONS.colors, hear: ({ text }) => configure({ colors: text }) };
  }
  return { settings: { slots, colors, mode } };
}
