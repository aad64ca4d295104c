import type { Context } from '../game/rules';
import { gameOfRoom, playInRoom, type Room } from './room';

/** When the game's own clock will run out, if it has one running. */
export function alarmOf(room: Room): number | undefined {
  return gameOfRoom(room).rooms.alarm?.(room.state)?.at;
}

/** The room once a clock that has run out has had its move. It is the very same object otherwise. */
export function afterAlarm(room: Room, context: Context): Room {
  const alarm = gameOfRoom(room).rooms.alarm?.(room.state);
  const [opener] = room.members;
  if (!alarm || !opener || context.now < alarm.at) return room;
  return playInRoom(room, opener, { type: 'move', move: alarm.move }, context).room;
}
