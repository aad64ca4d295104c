import * as z from 'zod/mini';
import { integerField, parsed, type Parsed } from '../../game/fields';
import { codeOf, COLORS } from './rules/code';
import { COLOR_COUNT, SLOTS, type Move, type Settings } from './rules/types';

const SIZE = z.partial(
  z.object({
    slots: integerField(SLOTS.least, SLOTS.most),
    colors: integerField(COLOR_COUNT.least, COLOR_COUNT.most),
  }),
);
const LIST = `must be a list of at most ${SLOTS.most} colors.`;
const GUESS = z.object({
  type: z.literal('guess'),
  colors: z.array(z.enum(COLORS), LIST).check(z.maxLength(SLOTS.most, LIST)),
});

export function parseSettings(json: unknown, current: Settings = { slots: 4, colors: 6 }): Parsed<Settings> {
  const sent = parsed(SIZE, json);
  return 'problem' in sent ? sent : { value: { ...current, ...sent.value } };
}

export function parseMove(json: unknown): Parsed<Move> {
  const sent = parsed(GUESS, json);
  return 'problem' in sent ? sent : { value: { type: 'guess', code: codeOf(sent.value.colors) } };
}
