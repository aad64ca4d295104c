import * as z from 'zod/mini';
import { integerField, parsed, textField, type Parsed } from '../../game/fields';
import {
  DEFAULT_SETTINGS,
  HIGHEST_NUMBER,
  LONGEST,
  MOST_MINUTES,
  MOST_POINTS,
  POINT_NAMES,
} from './rules/settings';
import type { Move, Points, Settings } from './rules/types';

/** A mistyped number is a legal report, whose reply says that there is no such agent. */
const HIGHEST_TYPED = 999_999;

const points = integerField(0, MOST_POINTS);
const OPTIONS = z.partial(
  z.object({
    ...(Object.fromEntries(POINT_NAMES.map((name) => [name, points])) as Record<keyof Points, typeof points>),
    approval: z.boolean(),
    messages: z.boolean(),
    minutes: integerField(0, MOST_MINUTES),
  }),
);
const SETTINGS = z.extend(OPTIONS, {
  easy: z.optional(z.boolean()),
  mode: z.optional(z.enum(['open', 'undercover'])),
});

const agent = integerField(0, HIGHEST_TYPED);
const word = textField(LONGEST.word);
const name = textField(LONGEST.name);
const identity = { number: z.optional(integerField(1, HIGHEST_NUMBER)), name: z.optional(name) };
const SEAT = z.object({ type: z.catch(z.literal('join'), 'join'), ...identity });
const MOVE = z.discriminatedUnion('type', [
  z.object({ type: z.literal('report'), agent, word: z.optional(word) }),
  z.object({ type: z.literal('join'), ...identity }),
  z.object({ type: z.literal('intercept'), word }),
  z.object({ type: z.literal('unmask'), agent, name }),
  z.object({ type: z.literal('message'), agent, text: textField(LONGEST.message) }),
  z.object({ type: z.enum(['block', 'unblock']), agent }),
  z.object({ type: z.literal('approve'), seat: z.optional(agent), agent: z.optional(agent) }),
  z.object({ type: z.enum(['leave', 'new-words']) }),
  z.pipe(
    z
      .extend(OPTIONS, { type: z.literal('configure') })
      .check(
        z.refine(
          (sent) => Object.keys(sent).length > 1,
          `Send a setting to change: approval, messages, minutes, ${POINT_NAMES.join(', ')}.`,
        ),
      ),
    z.transform(({ type, ...changes }) => ({ type, changes })),
  ),
]);

export function parseSettings(json: unknown, current: Settings = DEFAULT_SETTINGS): Parsed<Settings> {
  const sent = parsed(SETTINGS, json ?? {});
  return 'problem' in sent ? sent : { value: { ...current, ...sent.value } };
}

export const parseSeat = (json: unknown): Parsed<Move> => parsed<Move>(SEAT, json);
export const parseMove = (json: unknown): Parsed<Move> => parsed<Move>(MOVE, json);
