import * as z from 'zod/mini';
import { integerField, nameField, parsed, textField, type Parsed } from '../../game/fields';
import { LONGEST_NAME } from '../../game/group';
import { readDeck } from '../../words/lists';
import { normalizeWord } from '../../words/normalize';
import { isOffensive } from '../../words/safety';
import { DEFAULTS, faultIn, HIGHEST_COUNT, LONGEST_WORD, settled, SIDE_LENGTH } from './rules/options';
import { TIMER_SECONDS } from './rules/timer';
import { DIFFICULTIES, MODES, TEAMS, type Move, type Settings } from './rules/types';
import { explain } from './voice/lines/refusals';

const SIDES = [...TEAMS, 'both'] as const;
const LONGEST_DECK_NAME = 40;
/** A card can be longer than it was typed, once its letters are unfolded. */
const LONGEST_GUESS = 4 * LONGEST_WORD;

const sideLength = integerField(SIDE_LENGTH.least, SIDE_LENGTH.most);
const alexasSide = z.enum(['none', ...SIDES]);
const { least, most } = TIMER_SECONDS;
const seconds = z.union(
  [z.literal(0), integerField(least, most)],
  `must be 0, or a whole number from ${least} to ${most}.`,
);
const SETTINGS = z.partial(
  z.object({
    mode: z.enum(MODES),
    rows: sideLength,
    columns: sideLength,
    deaths: integerField(0, SIDE_LENGTH.most ** 2),
    first: z.enum(TEAMS),
    extraWord: z.boolean(),
    houseRules: z.boolean(),
    sharedPhone: z.boolean(),
    turnSeconds: seconds,
    difficulty: z.enum(DIFFICULTIES),
    alexaClues: alexasSide,
    alexaGuesses: alexasSide,
    deck: textField(LONGEST_DECK_NAME),
    words: z.string(),
  }),
);

const stamp = z.optional(textField(20));
const seat = { name: nameField(), team: z.enum(SIDES), role: z.enum(['master', 'guesser']) };

const count = z.union(
  [z.literal('unlimited'), integerField(0, HIGHEST_COUNT)],
  `must be a whole number from 0 to ${HIGHEST_COUNT}.`,
);
const SEAT = z.object({ type: z.catch(z.literal('sit'), 'sit'), ...seat });
const MOVE = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('clue'),
    word: textField(LONGEST_WORD),
    count,
    correction: z.optional(z.boolean()),
    stamp,
  }),
  z.object({ type: z.literal('share-phone'), on: z.boolean() }),
  z.object({ type: z.literal('guess'), word: textField(LONGEST_GUESS), stamp }),
  z.object({ type: z.literal('appeal'), word: textField(LONGEST_WORD), count, stamp }),
  z.object({ type: z.enum(['pass', 'different-clue', 'allow', 'deny', 'leave']), stamp }),
  z.object({ type: z.literal('timer'), seconds }),
  z.object({ type: z.literal('sit'), ...seat }),
  z.object({ type: z.literal('assign'), seat: z.int('must be a whole number.'), team: z.enum(TEAMS) }),
  z.object({ type: z.literal('name-team'), team: z.enum(TEAMS), name: textField(LONGEST_NAME) }),
  z.object({ type: z.literal('pass-job') }),
]);

export function parseSettings(json: unknown, current: Settings = DEFAULTS): Parsed<Settings> {
  const sent = parsed(SETTINGS, json ?? {});
  if ('problem' in sent) return sent;
  const { deck: typedName, words, ...changes } = sent.value;
  const deck = typedName && normalizeWord(typedName);
  const list = words === undefined ? undefined : readDeck(words);
  if (list && 'problem' in list) return list;

  const settings: Settings = {
    ...current,
    ...changes,
    ...(deck && { deck, pasted: false, words: undefined }),
    ...(list && { deck: deck && !isOffensive(deck) ? deck : 'custom', pasted: true, words: list.words }),
  };
  if (current.mode === 'two-way' && !changes.alexaGuesses) settings.alexaGuesses = 'none';
  if (settings.mode !== current.mode && !changes.alexaClues)
    settings.alexaClues = settings.mode === 'together' && settings.alexaGuesses === 'none' ? 'both' : 'none';
  const value = settled(settings);
  const fault = faultIn(value);
  return fault ? { problem: explain(fault) } : { value };
}

export const parseSeat = (json: unknown): Parsed<Move> => parsed<Move>(SEAT, json);
export const parseMove = (json: unknown): Parsed<Move> => parsed<Move>(MOVE, json);
