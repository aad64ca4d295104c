import * as z from 'zod/mini';
import { integerField, textField } from '../game/fields';
import { LONGEST_NAME } from '../game/group';
import { allGames, gameOf } from '../games/registry';
import { phoneDeal } from '../play/materials';
import type { Job } from '../play/services';
import type { RoomCommand } from '../rooms/commands';
import { NO_GAME } from '../rooms/match';
import { companyOf } from '../rooms/night';
import { gameOfRoom, type Member, type Room } from '../rooms/room';
import { isForKids, settingsFor } from '../rooms/suggestions';
import { HttpError, valueOf } from './errors';
import { fieldsOf } from './request';

const LONGEST_ID = 200;

function fieldOf(json: unknown, name: string): unknown {
  return (json as Partial<Record<string, unknown>>)[name] ?? undefined;
}

/** The `settings` of a body that is already known to be an object. */
export function settingsOf(json: unknown, game: { game: string }, current?: object): object {
  return valueOf(gameOfRoom(game).rooms.parseSettings(fieldOf(json, 'settings') ?? {}, current));
}

function usualSettings(room: Room, game: string): object {
  return {
    ...settingsOf({}, { game }),
    ...(room.night && game !== NO_GAME && settingsFor(gameOf({ game }), companyOf(room))),
  };
}

export function moveIdOf(json: unknown): string {
  const { id } = fieldsOf(json, { id: z.optional(z.unknown()) });
  if (id === undefined)
    throw new HttpError(
      400,
      'bad-request',
      'A move needs an "id" of its own, so that it is safe to send again.',
    );
  return typeof id === 'number' ? String(id) : fieldsOf(json, { id: textField(LONGEST_ID) }).id;
}

/** The host's moves are the same in every game. Any other is the game's to read. */
export async function commandOf(json: unknown, job: Job, room: Room, member: Member): Promise<RoomCommand> {
  const type = fieldOf(json, 'type');
  const seat = integerField(0, room.nextSeat);
  const name = textField(LONGEST_NAME);
  const account = member.linked ? room.owner : undefined;
  // The room will refuse it, so no deck is fetched.
  if (!member.host && (type === 'rematch' || type === 'next-game')) return { type: 'rematch' };
  switch (type) {
    case 'rematch': {
      // Children have come or gone since the last deal.
      const isStale = room.night && room.night.kids !== isForKids(room.settings);
      const current = isStale ? usualSettings(room, room.game) : room.settings;
      const settings = fieldOf(json, 'settings') === undefined ? current : settingsOf(json, room, current);
      return { ...(await phoneDeal(job, room.game, settings, account)), type: 'rematch' };
    }
    case 'next-game': {
      const { game } = fieldsOf(json, {
        game: z.enum(allGames().flatMap(({ id, rooms }) => (rooms ? id : []))),
      });
      const usual = usualSettings(room, game);
      return { ...(await phoneDeal(job, game, settingsOf(json, { game }, usual), account)), type: 'rematch' };
    }
    case 'end':
    case 'end-night':
    case 'remove-guests':
    case 'leave-room':
      return { type };
    case 'add-player':
      return { type: 'add-players', names: [fieldsOf(json, { name }).name] };
    case 'rename':
      return { type, seat: member.seat, ...fieldsOf(json, { seat: z.optional(seat), name }) };
    case 'kids':
      return { type, ...fieldsOf(json, { kids: z.boolean() }) };
    case 'remove':
    case 'skip':
    case 'give-turn':
      return { type, ...fieldsOf(json, { seat }) };
    case 'lock':
      return { type: 'lock', ...fieldsOf(json, { locked: z.boolean() }) };
    default:
      return { type: 'move', move: valueOf(gameOfRoom(room).rooms.parseMove(json)) };
  }
}
