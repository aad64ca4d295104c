import type { Context } from '../game/rules';
import { playersOf } from './night';
import { addPlayers, illegal, rename } from './players';
import { gameOfRoom, isOver, playInRoom, withChange, type Member, type Room, type RoomStep } from './room';

/** The host's powers at a game night. */
export type NightCommand =
  | { type: 'add-players'; names: string[] }
  | { type: 'rename'; seat: number; name: string }
  | { type: 'give-turn' | 'skip'; seat: number }
  | { type: 'kids'; kids: boolean }
  | { type: 'end-night' };

export function runNightCommand(room: Room, host: Member, command: NightCommand, context: Context): RoomStep {
  const { night } = room;
  if (!night) return { room, refused: illegal('no-night', "That's only for a game night.") };
  if (command.type === 'add-players') return addPlayers(room, command.names, context);
  if (command.type === 'kids') return { room: { ...room, night: { ...night, kids: command.kids } } };
  const { rooms, group } = gameOfRoom(room);
  if (command.type === 'end-night') {
    // A party that runs until it is ended has winners too.
    const ended = isOver(room)
      ? room
      : playInRoom(room, host, { type: 'move', move: rooms.end }, context).room;
    return { room: { ...ended, night: { ...night, ...ended.night, over: true } } };
  }

  const { seat } = command;
  const player = playersOf(room).find((other) => other.seat === seat);
  if (!player) return { room, refused: illegal('no-such-player', "That player isn't here any more.") };
  if (command.type === 'rename') return rename(room, seat, command.name, context);
  const change =
    command.type === 'skip' ? group?.skip?.(room.state, seat, context) : group?.giveTurn?.(room.state, seat);
  if (change) return { room: withChange(room, change) };
  return { room, refused: illegal('no-turn', `${player.name} has no turn to take just now.`) };
}
