import { lazy } from '../../core/lazy';
import { numberWord, type Rooms } from '../../game';
import type * as Phones from './phones';
import { isInRoom, type Types } from './rules/types';
import { latest } from './voice/lines/latest';

/** A spoken turn never loads the validator. */
const phones = lazy(() => require('./phones') as typeof Phones);

export const rooms: Rooms<Types> = {
  needsRoom: ({ way }) => isInRoom(way),
  keepsRoom: (view, { way }) => view.way === way,
  parseSettings: (json, current) => phones().parseSettings(json, current),
  parseSeat: (json) => phones().parseSeat(json),
  parseMove: (json) => phones().parseMove(json),
  nameIn: (move) => (move.type === 'sit' ? move.name : undefined),
  echoSeat: { type: 'sit' },
  vacate: (seat) => ({ type: 'vacate', seat }),
  end: { type: 'end' },
  latest,
  leave: { type: 'leave' },
  matching: {
    settings: { way: 'stranger', consented: true },
    wanted: ({ way }) => way === 'stranger',
    seat: { type: 'sit' },
    lapse: { type: 'lapse' },
  },
  isSeated: ({ party, side }) => (party ? party.plays || !party.open : side !== null),
  seats: ({ players, party }) =>
    party
      ? (party.open ? party.players : []).map(({ seat, name }) => ({ seat, names: [name] }))
      : players.flatMap((player, side) => {
          if (!player) return [];
          const place = `player ${numberWord(side + 1)}`;
          const others = player.seat === 0 ? [] : ['my partner', 'partner'];
          return [{ seat: player.seat, names: [place, ...others], role: place }];
        }),
};
