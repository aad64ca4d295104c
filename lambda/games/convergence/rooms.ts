import * as z from 'zod/mini';
import { numberWord, type Rooms } from '../../game';
import { integerField, nameField, parsed, textField } from '../../game/fields';
import { isInRoom, LONGEST_WORD, MOST_PLAYERS, MOST_ROUNDS, type Move, type Types } from './rules/types';
import { latest } from './voice/lines/latest';

const round = z.optional(integerField(1, MOST_ROUNDS + 1));
const SETTINGS = z.object({ players: z.optional(integerField(2, MOST_PLAYERS)) });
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
  parseSettings(json, current = { way: 'apart' }) {
    const sent = parsed(SETTINGS, json ?? {});
    if ('problem' in sent) return sent;
    const { players = current.players } = sent.value;
    // A group has no side for an Echo.
    const way = players !== undefined && players > 2 && current.way === 'apart' ? 'phones' : current.way;
    return { value: { ...current, way, players } };
  },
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
