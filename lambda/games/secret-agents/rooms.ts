import * as z from 'zod/mini';
import type { Rooms } from '../../game';
import { integerField, parsed, textField } from '../../game/fields';
import {
  DEFAULT_SETTINGS,
  HIGHEST_NUMBER,
  LONGEST,
  MOST_MINUTES,
  MOST_POINTS,
  POINT_NAMES,
} from './rules/settings';
import type { Move, Points, Types } from './rules/types';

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

export const rooms: Rooms<Types> = {
  keepsRoom: (view, settings) => !view.over && view.settings.mode === settings.mode,
  parseSettings: (json, current = DEFAULT_SETTINGS) =>
    parsed(
      z.pipe(
        SETTINGS,
        z.transform((changes) => ({ ...current, ...changes })),
      ),
      json ?? {},
    ),
  parseSeat: (json) => parsed(SEAT, json),
  playersReturn: true,
  nameIn: (move) => (move.type === 'join' ? move.name : undefined),
  rudeNameError: 'rude-name',
  isSeated: ({ status }) => status !== undefined,
  parseMove: (json) => parsed<Move>(MOVE, json),
  vacate: (seat) => ({ type: 'vacate', seat }),
  end: { type: 'end' },
  alarm: ({ endsAt, over }) =>
    endsAt === undefined || over ? undefined : { at: endsAt, move: { type: 'end' } },
  seats: ({ guests = [], settings }) =>
    guests.map(({ seat, label }) => ({
      seat,
      names: [label, ...(label.match(/\d+$/) ?? [])],
      role: settings.mode === 'open' ? label : 'undercover',
    })),
};
