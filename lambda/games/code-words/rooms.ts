import { lazy } from '../../core/lazy';
import type { Rooms } from '../../game';
import type * as Phones from './phones';
import { TEAMS, type Seat, type Types } from './rules/types';
import { latest } from './voice/lines/latest';
import { seatTitle } from './voice/lines/phrases';

/** A spoken turn never loads the validator. */
const phones = lazy(() => require('./phones') as typeof Phones);

export const rooms: Rooms<Types> = {
  settingsNow: ({ options }, dealtWith) => ({ ...dealtWith, ...options }),
  parseSettings: (json, current) => phones().parseSettings(json, current),
  parseSeat: (json) => phones().parseSeat(json),
  parseMove: (json) => phones().parseMove(json),
  vacate: (seat) => ({ type: 'vacate', seat }),
  end: { type: 'end' },
  latest,
  alarm: ({ timer }) => timer && { at: timer.endsAt, move: { type: 'time-up' } },
  seats: (view) =>
    view.seats.map((seat) => ({ seat: seat.seat, names: namesOf(seat), role: seatTitle(seat) })),
  nameIn: (move) => (move.type === 'sit' ? move.name : undefined),
  rudeNameError: 'bad-request',
};

function namesOf(seat: Seat): [string, ...string[]] {
  const title = seatTitle(seat);
  return seat.role === 'guesser'
    ? [`${title} ${seat.seat}`, title]
    : [
        title,
        ...TEAMS.filter((team) => seat.team === 'both' || seat.team === team).flatMap((team) => [
          `${team} master`,
          `${team} code master`,
        ]),
      ];
}
