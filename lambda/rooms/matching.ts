import type { Context, GameTypes } from '../game/rules';
import { remove } from './players';
import { awaySince, isSilent, LONGEST_SILENCE_MS, markedAway, markedPresent, markedSilent } from './presence';
import { gameOfRoom, isOver, memberOf, playInRoom, ROOM_LIFE_MS, withNewMember } from './room';
import type { Caller, Room } from './room';

export const NO_MATCHMAKING = 'Playing with strangers is turned off here.';

/** API Gateway closes a socket that has been idle for this long. */
const IDLE_SOCKET_MS = 10 * 60_000;
/** A page shows that its partner is away, and lets the player choose. An Echo is told, after this, that they left. */
const GLANCE_MS = 30_000;
/** Unlike a friend, a stranger who has gone quiet will not be back. */
const IDLE_MS = 5 * 60_000;

/** A new room, made private, whose one member waits for a partner. Neither of two strangers is the host. */
export function asWaitingRoom(room: Room, now: number): Room {
  const members = room.members.map((member) => ({ ...member, host: false }));
  const waiting: Room = {
    ...room,
    members,
    owner: undefined,
    sealed: true,
    waitingUntil: now + LONGEST_SILENCE_MS,
  };
  return members.reduce((marked, member) => markedPresent(marked, member, now), waiting);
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

/** Seats the caller, if somebody still waits there. One who is away is passed over, and their search ends. */
export function withPartner(room: Room, { key, channel }: Caller, context: Context): Room {
  const { now } = context;
  if (!isWaitingRoom(room, now) || memberOf(room, key)) return room;
  if (room.members.some((waiter) => awaySince(room, waiter, now))) return withoutWaiter(room, context);
  const member = { seat: room.nextSeat, key, channel, host: false, recent: '' };
  const joined = withNewMember(room, member);
  return (
    played(markedPresent(joined, member, now), key, gameOfRoom(room).rooms.matching?.seat, context) ?? room
  );
}

export function withoutWaiter(room: Room, context: Context): Room {
  return withdrawn(room, room.members[0]?.key ?? '', context);
}

/** Closes a waiting room whose opener has found a seat elsewhere, unless a partner got here first. */
export function abandoned(room: Room, { now }: Context): Room {
  return room.waitingUntil === undefined
    ? room
    : { ...room, members: [], waitingUntil: undefined, expiresAt: now };
}

/** `silent` is for a socket that has just begun to watch, and will send no pings. */
export type Sign = 'request' | 'silent';

/**
 * The room once a member has been heard from: they are no longer away, and between strangers a place in the
 * queue is renewed, a partner's silence is noted, and a wait or a game that went quiet is ended.
 * It is the very same object when there is nothing to save.
 */
export function attended(room: Room, key: string, context: Context, sign: Sign = 'request'): Room {
  const { now } = context;
  const member = memberOf(room, key);
  if (!member) return room;
  if (!room.sealed) return markedPresent(room, member, now);
  const { matching, leave } = gameOfRoom(room).rooms;
  if (!matching || isOver(room)) return room;
  const lastMoveAt = room.expiresAt - ROOM_LIFE_MS;
  if (now >= (room.waitingUntil ?? lastMoveAt + IDLE_MS))
    return played(room, key, matching.lapse, context) ?? room;

  const heard = sign === 'silent' ? markedSilent(room, member) : markedPresent(room, member, now);
  const partner = room.members.find((other) => other !== member);
  if (!partner) {
    const waitingUntil = now + (isSilent(heard, member) ? IDLE_SOCKET_MS : LONGEST_SILENCE_MS);
    return heard === room ? room : { ...heard, waitingUntil };
  }
  const since = awaySince(room, partner, now);
  if (since === undefined) return heard;
  const hasLeft = member.channel === 'echo' && partner.channel === 'phone' && now - since >= GLANCE_MS;
  return (
    (hasLeft && leave !== undefined && played(heard, partner.key, leave, context)) ||
    markedAway(heard, partner, now)
  );
}

/** The room once a member's page has closed, or their Echo has turned away. A waiting place is kept for a minute. */
export function markedGone(room: Room, key: string, now: number): Room {
  const member = memberOf(room, key);
  const marked = member ? markedAway(room, member, now) : room;
  if (marked === room || room.waitingUntil === undefined) return marked;
  return { ...marked, waitingUntil: Math.min(room.waitingUntil, now + LONGEST_SILENCE_MS) };
}

/** Gives up a place in the queue. A partner who has just arrived keeps the game. */
export function withdrawn(room: Room, key: string, context: Context): Room {
  const lapse = gameOfRoom(room).rooms.matching?.lapse;
  return (room.waitingUntil !== undefined && played(room, key, lapse, context)) || room;
}

export function turnedAway(room: Room, key: string, context: Context): Room {
  const { leave } = gameOfRoom(room).rooms;
  if (leave === undefined || isOver(room)) return room;
  return (room.sealed && played(room, key, leave, context)) || markedGone(room, key, context.now);
}

/** The room with no trace of an Echo whose account is being erased. A stranger's game ends, and a friend's goes on. */
export function withoutEcho(room: Room, key: string, context: Context): Room {
  const member = memberOf(room, key);
  if (!member) return room;
  const left = room.sealed
    ? turnedAway(withdrawn(room, key, context), key, context)
    : remove(room, member, member.seat, context).room;
  return { ...left, members: left.members.filter((other) => other.key !== key) };
}
