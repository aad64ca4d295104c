import { lazy } from '../../core/lazy';
import type { Rooms } from '../../game';
import type * as Phones from './phones';
import type { Types } from './rules/types';

/** A spoken turn never loads the validator. */
const phones = lazy(() => require('./phones') as typeof Phones);

export const rooms: Rooms<Types> = {
  keepsRoom: (view, settings) => !view.over && view.settings.mode === settings.mode,
  parseSettings: (json, current) => phones().parseSettings(json, current),
  parseSeat: (json) => phones().parseSeat(json),
  playersReturn: true,
  nameIn: (move) => (move.type === 'join' ? move.name : undefined),
  rudeNameError: 'rude-name',
  isSeated: ({ status }) => status !== undefined,
  parseMove: (json) => phones().parseMove(json),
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
