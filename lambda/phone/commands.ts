import * as z from 'zod/mini';
import { integerField, textField } from '../game/fields';
import { phoneDeal } from '../play/materials';
import type { Job } from '../play/services';
import type { RoomCommand } from '../rooms/commands';
import { gameOfRoom, type Member, type Room } from '../rooms/room';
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
  switch (fieldOf(json, 'type')) {
    case 'rematch': {
      if (!member.host) return { type: 'rematch' };
      const settings =
        fieldOf(json, 'settings') === undefined ? room.settings : settingsOf(json, room, room.settings);
      const account = member.linked ? room.owner : undefined;
      return { ...(await phoneDeal(job, room.game, settings, account)), type: 'rematch' };
    }
    case 'end':
      return { type: 'end' };
    case 'remove':
      return { type: 'remove', ...fieldsOf(json, { seat: integerField(0, room.nextSeat) }) };
    case 'lock':
      return { type: 'lock', ...fieldsOf(json, { locked: z.boolean() }) };
    default:
      return { type: 'move', move: valueOf(gameOfRoom(room).rooms.parseMove(json)) };
  }
}
