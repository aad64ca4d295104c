import * as z from 'zod/mini';
import { numberWord, type Rooms } from '../../game';
import { integerField, nameField, parsed, textField } from '../../game/fields';
import { isInRoom, LONGEST_WORD, MOST_ROUNDS, type Move, type Types } from './rules/types';
import { latest } from './voice/lines/latest';

const round = z.optional(integerField(1, MOST_ROUNDS + 1));
const SEAT = z.object({ type: z.catch(z.literal('sit'), 'sit'), name: nameField() });
const MOVE = z.discriminatedUnion('type', [
  z.object({ type: z.literal('sit'), name: nameField() }),
  z.object({ type: z.literal('word'), word: textField(LONGEST_WORD), round }),
  z.object({ type: z.literal('vote'), counts: z.boolean(), round }),
  z.object({ type: z.enum(['fresh-start', 'leave']) }),
]);

export const rooms: Rooms<Types> = {
  needsRoom: ({ way }) => isInRoom(way),
  keepsRoom: (view, { way }) => view.way === way,
  parseSettings: (json, current = { way: 'apart' }) =>
    parsed(
      z.transform(() => current),
      json ?? {},
    ),
  parseSeat: (json) => parsed(SEAT, json),
  parseMove: (json) => parsed<Move>(MOVE, json),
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
  isSeated: ({ party, side }) => party !== null || side !== null,
  seats: ({ players, party }) =>
    players.flatMap((player, side) => {
      if (!player || party) return [];
      const place = `player ${numberWord(side + 1)}`;
      const others = player.seat === 0 ? [] : ['my partner', 'partner'];
      return [{ seat: player.seat, names: [place, ...others], role: place }];
    }),
};
