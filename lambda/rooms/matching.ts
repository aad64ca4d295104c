import type { Context, GameTypes } from '../game/rules';
import { gameOfRoom, isOver, memberOf, playInRoom, ROOM_LIFE_MS, type Caller, type Room } from './room';

export const NO_MATCHMAKING = 'Playing with strangers is turned off here.';

/** An Echo plays half a minute of waiting sound and asks twice, so it can be silent for most of this. */
const PATIENCE_MS = 60_000;
/** A phone polls every second, but its place is written down only this often. */
const RENEWAL_MS = 10_000;
/** Unlike a friend, a stranger who has gone quiet will not be back. */
const IDLE_MS = 5 * 60_000;

/** A new room, made private, whose one member waits for a partner. Neither of two strangers is the host. */
export function asWaitingRoom(room: Room, now: number): Room {
  const members = room.members.map((member) => ({ ...member, host: false }));
  return { ...room, members, owner: undefined, sealed: true, waitingUntil: now + PATIENCE_MS };
}

export function isWaitingRoom(room: Room, now: number): boolean {
  return now < (room.waitingUntil ?? 0) && !isOver(room);
}

function played(room: Room, key: string, move: GameTypes['move'], context: Context): Room | undefined {
  const member = memberOf(room, key);
  const step = member && playInRoom(room, member, { type: 'move', move }, context);
  if (!step || step.refused) return undefined;
  return { ...step.room, waitingUntil: undefined, expiresAt: context.now + ROOM_LIFE_MS };
}

/** Undefined unless somebody still waits there. */
export function withPartner(room: Room, { key, channel }: Caller, context: Context): Room | undefined {
  if (!isWaitingRoom(room, context.now) || memberOf(room, key)) return undefined;
  const members = [...room.members, { seat: room.nextSeat, key, channel, host: false, recent: '' }];
  const seat = gameOfRoom(room).rooms.matching?.seat;
  return played({ ...room, members, nextSeat: room.nextSeat + 1 }, key, seat, context);
}

/**
 * The room once a member has been heard from: a place in the queue is renewed, and a wait or a game
 * that went quiet is ended. It is the very same object when there is nothing to save.
 */
export function attended(room: Room, key: string, context: Context): Room {
  const { matching } = gameOfRoom(room).rooms;
  if (!room.sealed || !matching || isOver(room)) return room;
  const { now } = context;
  const { waitingUntil } = room;
  const lastMoveAt = room.expiresAt - ROOM_LIFE_MS;
  if (now >= (waitingUntil ?? lastMoveAt + IDLE_MS))
    return played(room, key, matching.lapse, context) ?? room;
  const isDue = waitingUntil !== undefined && now + PATIENCE_MS - waitingUntil >= RENEWAL_MS;
  return isDue ? { ...room, waitingUntil: now + PATIENCE_MS } : room;
}

/** Gives up a place in the queue. A partner who has just arrived keeps the game. */
export function withdrawn(room: Room, key: string, context: Context): Room {
  const lapse = gameOfRoom(room).rooms.matching?.lapse;
  return (room.waitingUntil !== undefined && played(room, key, lapse, context)) || room;
}
