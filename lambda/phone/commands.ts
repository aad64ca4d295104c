import { parsing } from '../game/fields';
import { phoneDeal } from '../play/materials';
import type { Job } from '../play/services';
import { gameOfRoom, type Member, type Room } from '../rooms/room';
import type { RoomCommand } from '../rooms/commands';
import { valueOf } from './errors';

const LONGEST_ID = 200;

function fieldOf(json: unknown, name: string): unknown {
  return (json as Partial<Record<string, unknown>>)[name] ?? undefined;
}

/** The `settings` of a body that is already known to be an object. */
export function settingsOf(json: unknown, game: { game: string }, current?: object): object {
  return valueOf(gameOfRoom(game).rooms.parseSettings(fieldOf(json, 'settings') ?? {}, current));
}

export function moveIdOf(json: unknown): string {
  return valueOf(
    parsing(json, (fields) => {
      const id = fieldOf(json, 'id');
      if (id === undefined)
        fields.refuse('A move needs an "id" of its own, so that it is safe to send again.');
      return typeof id === 'number' ? String(id) : fields.text('id', LONGEST_ID);
    }),
  );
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
      return {
        type: 'remove',
        seat: valueOf(parsing(json, (body) => body.integer('seat', 0, room.nextSeat))),
      };
    case 'lock':
      return { type: 'lock', locked: valueOf(parsing(json, (body) => body.boolean('locked'))) };
    default:
      return { type: 'move', move: valueOf(gameOfRoom(room).rooms.parseMove(json)) };
  }
}
