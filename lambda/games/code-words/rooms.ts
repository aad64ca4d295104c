import type { Rooms } from '../../game/contract';
import { parsing, type Fields } from '../../game/fields';
import { normalizeWord } from '../../words/normalize';
import { isOffensive } from '../../words/safety';
import { readWordList } from '../../words/word-list';
import { DEFAULTS, faultIn, HIGHEST_COUNT, LONGEST_NAME, LONGEST_WORD, SIDE_LENGTH } from './rules/options';
import { seatTitle } from './voice/lines/phrases';
import { explain } from './voice/lines/refusals';
import {
  DIFFICULTIES,
  TEAMS,
  type Clue,
  type Move,
  type Seat,
  type Settings,
  type Types,
} from './rules/types';

const SIDES = [...TEAMS, 'both'] as const;
const LONGEST_PASTE = 128 * 1024;
const LONGEST_DECK_NAME = 40;
/** A card can be longer than it was typed, once its letters are unfolded. */
const LONGEST_GUESS = 4 * LONGEST_WORD;

export const rooms: Rooms<Types> = {
  needsRoom: () => true,
  keepsRoom: () => true,
  settingsNow: ({ options }, dealtWith) => ({ ...dealtWith, ...options }),
  parseSettings: (json, current = DEFAULTS) => parsing(json ?? {}, (fields) => readSettings(fields, current)),
  parseSeat: (json) => parsing(json, readSeat),
  parseMove: (json) =>
    parsing(json, (fields) => ({
      ...readMove(fields),
      stamp: fields.has('stamp') ? fields.text('stamp', 20) : undefined,
    })),
  vacate: (seat) => ({ type: 'vacate', seat }),
  end: { type: 'end' },
  seats: (view) => view.seats.map((seat) => ({ seat: seat.seat, names: namesOf(seat) })),
};

function namesOf(seat: Seat): [string, ...string[]] {
  const title = seatTitle(seat);
  const titles: [string, ...string[]] =
    seat.role === 'guesser'
      ? [`${title} ${seat.seat}`, title]
      : [
          title,
          ...TEAMS.filter((team) => seat.team === 'both' || seat.team === team).flatMap((team) => [
            `${team} master`,
            `${team} code master`,
          ]),
        ];
  return seat.name ? [seat.name, ...titles] : titles;
}

function readSettings(fields: Fields, current: Settings): Settings {
  const read = <Name extends keyof Settings>(
    name: Name,
    reader: (name: Name) => Settings[Name],
  ): Settings[Name] => (fields.has(name) ? reader(name) : current[name]);
  const length = (name: string): number => fields.integer(name, SIDE_LENGTH.least, SIDE_LENGTH.most);
  const side = (name: string): Settings['alexaClues'] => fields.oneOf(name, ['none', ...SIDES]);
  const mode = read('mode', (name) => fields.oneOf(name, ['teams', 'together']));
  const settings: Settings = {
    ...current,
    mode,
    rows: read('rows', length),
    columns: read('columns', length),
    deaths: read('deaths', (name) => fields.integer(name, 0, SIDE_LENGTH.most ** 2)),
    first: read('first', (name) => fields.oneOf(name, TEAMS)),
    extraWord: read('extraWord', fields.boolean),
    houseRules: read('houseRules', fields.boolean),
    difficulty: read('difficulty', (name) => fields.oneOf(name, DIFFICULTIES)),
    alexaClues: read('alexaClues', side),
    alexaGuesses: read('alexaGuesses', side),
    ...readDeck(fields),
  };
  if (mode !== current.mode && !fields.has('alexaClues'))
    settings.alexaClues = mode === 'together' && settings.alexaGuesses === 'none' ? 'both' : 'none';
  const fault = faultIn(settings);
  return fault ? fields.refuse(explain(fault)) : settings;
}

function readDeck(fields: Fields): Partial<Settings> {
  const deck = fields.has('deck') ? normalizeWord(fields.text('deck', LONGEST_DECK_NAME)) : undefined;
  if (!fields.has('words')) return deck ? { deck, pasted: false, words: undefined } : {};
  const list = readWordList(fields.rawText('words', LONGEST_PASTE));
  if ('problem' in list) return fields.refuse(list.problem);
  return { deck: deck && !isOffensive(deck) ? deck : 'custom', pasted: true, words: list.words };
}

function readSeat(fields: Fields): Move {
  const name = fields.has('name') && !fields.is('name', '') ? fields.text('name', LONGEST_NAME) : undefined;
  if (name && isOffensive(name)) fields.refuse('Please choose a name that Alexa can say.');
  return {
    type: 'sit',
    name,
    team: fields.oneOf('team', SIDES),
    role: fields.oneOf('role', ['master', 'guesser']),
  };
}

function readClue(fields: Fields): Clue {
  return {
    word: fields.text('word', LONGEST_WORD),
    count: fields.is('count', 'unlimited') ? 'unlimited' : fields.integer('count', 0, HIGHEST_COUNT),
  };
}

function readMove(fields: Fields): Move {
  const type = fields.oneOf('type', ['clue', 'guess', 'pass', 'appeal', 'allow', 'deny', 'leave', 'sit']);
  if (type === 'sit') return readSeat(fields);
  if (type === 'clue' || type === 'appeal') return { type, ...readClue(fields) };
  return type === 'guess' ? { type, word: fields.text('word', LONGEST_GUESS) } : { type };
}
