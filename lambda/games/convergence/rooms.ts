import { numberWord } from '../../core/numbers';
import type { Rooms } from '../../game/contract';
import { parsing } from '../../game/fields';
import { isInRoom, LONGEST_NAME, LONGEST_WORD, MOST_ROUNDS, type Move, type Types } from './rules/types';

export const rooms: Rooms<Types> = {
  needsRoom: ({ way }) => isInRoom(way),
  keepsRoom: (view, { way }) => view.way === way,
  parseSettings: (json, current) => parsing(json ?? {}, () => current ?? { way: 'apart' }),
  parseSeat: (json) =>
    parsing(json, (fields): Move => {
      const named = fields.has('name') && !fields.is('name', '');
      return { type: 'sit', name: named ? fields.text('name', LONGEST_NAME) : undefined };
    }),
  parseMove: (json) =>
    parsing(json, (fields): Move => {
      const type = fields.oneOf('type', ['word', 'vote', 'fresh-start', 'leave']);
      const round = fields.has('round') ? fields.integer('round', 1, MOST_ROUNDS + 1) : undefined;
      if (type === 'word') return { type, word: fields.text('word', LONGEST_WORD), round };
      return type === 'vote' ? { type, counts: fields.boolean('counts'), round } : { type };
    }),
  echoSeat: { type: 'sit' },
  vacate: (seat) => ({ type: 'vacate', seat }),
  end: { type: 'end' },
  leave: { type: 'leave' },
  matching: {
    settings: { way: 'stranger', consented: true },
    wanted: ({ way }) => way === 'stranger',
    seat: { type: 'sit' },
    lapse: { type: 'lapse' },
  },
  seats: ({ players }) =>
    players.flatMap((player, side) => {
      if (!player) return [];
      const place = `player ${numberWord(side + 1)}`;
      const others = player.seat === 0 ? [] : ['my partner', 'partner'];
      return [{ seat: player.seat, names: [player.name ?? place, place, ...others] }];
    }),
};
