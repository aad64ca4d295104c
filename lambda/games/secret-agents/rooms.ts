import type { Rooms } from '../../game/contract';
import { parsing, type Fields } from '../../game/fields';
import { DEFAULT_SETTINGS, HIGHEST_NUMBER, LONGEST, MOST_POINTS, POINT_NAMES } from './rules/settings';
import type { Move, Options, Types } from './rules/types';

/** A mistyped number is a legal report, whose reply says that there is no such agent. */
const HIGHEST_TYPED = 999_999;

const MOVE_TYPES = [
  ...(['report', 'leave', 'join', 'intercept', 'unmask', 'message', 'block', 'unblock'] as const),
  ...(['approve', 'configure', 'new-words'] as const),
];

export const rooms: Rooms<Types> = {
  needsRoom: () => true,
  keepsRoom: (view, settings) => !view.over && view.settings.mode === settings.mode,
  parseSettings: (json, current = DEFAULT_SETTINGS) =>
    parsing(json ?? {}, (fields) => ({
      ...current,
      ...readOptions(fields),
      mode: fields.has('mode') ? fields.oneOf('mode', ['open', 'undercover']) : current.mode,
    })),
  parseSeat: (json) => parsing(json, readJoin),
  playersReturn: true,
  parseMove: (json) => parsing(json, readMove),
  vacate: (seat) => ({ type: 'vacate', seat }),
  end: { type: 'end' },
  seats: ({ guests = [] }) =>
    guests.map(({ seat, label }) => ({ seat, names: [label, label.replace(/^agent /, '')] })),
};

function readOptions(fields: Fields): Partial<Options> {
  const options: Partial<Options> = {};
  for (const name of POINT_NAMES) if (fields.has(name)) options[name] = fields.integer(name, 0, MOST_POINTS);
  for (const name of ['approval', 'messages'] as const)
    if (fields.has(name)) options[name] = fields.boolean(name);
  return options;
}

function readJoin(fields: Fields): Move {
  return {
    type: 'join',
    number: fields.has('number') ? fields.integer('number', 1, HIGHEST_NUMBER) : undefined,
    name: fields.has('name') ? fields.text('name', LONGEST.name) : undefined,
  };
}

function readMove(fields: Fields): Move {
  const type = fields.oneOf('type', MOVE_TYPES);
  const number = (name: string): number => fields.integer(name, 0, HIGHEST_TYPED);
  const ifSent = (name: string): number | undefined => (fields.has(name) ? number(name) : undefined);
  const word = (): string => fields.text('word', LONGEST.word);
  switch (type) {
    case 'join':
      return readJoin(fields);
    case 'report':
      return { type, agent: number('agent'), word: fields.has('word') ? word() : undefined };
    case 'intercept':
      return { type, word: word() };
    case 'unmask':
      return { type, agent: number('agent'), name: fields.text('name', LONGEST.name) };
    case 'message':
      return { type, agent: number('agent'), text: fields.text('text', LONGEST.message) };
    case 'block':
    case 'unblock':
      return { type, agent: number('agent') };
    case 'approve':
      return { type, seat: ifSent('seat'), agent: ifSent('agent') };
    case 'configure': {
      const changes = readOptions(fields);
      if (Object.keys(changes).length > 0) return { type, changes };
      return fields.refuse(`Send a setting to change: approval, messages, ${POINT_NAMES.join(', ')}.`);
    }
    case 'leave':
    case 'new-words':
      return { type };
  }
}
