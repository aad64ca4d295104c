import { isDeepStrictEqual } from 'node:util';
import type { Context } from '../game/rules';
import type { MatchCommand, RoomRefusal } from './match';
import { MOST_GAMES } from './night';
import { runNightCommand, type NightCommand } from './night-commands';
import { withPhone } from './phones';
import {
  illegal,
  memberNamed,
  regroup,
  remove,
  removeGuests,
  rename,
  seatsHeldBy,
  withMember,
  withNameFreed,
  withoutIdler,
} from './players';
import { hasSeen, withSeen } from './recent';
import { gameOfRoom, isOver, memberOf, playInRoom, ROOM_LIFE_MS } from './room';
import type { Caller, Member, Room, RoomStep } from './room';

type Entry =
  /** With a `name`, a player for every game in the room. To `claim` it is to be the player of that name who has no phone. */
  | { type: 'join'; move?: unknown; byHost?: boolean; phone?: string; name?: string; claim?: boolean }
  | { type: 'link'; pin: string };

type MemberCommand =
  | MatchCommand
  | { type: 'end' }
  /** Frees the seat, and its token stops working. */
  | { type: 'remove'; seat: number }
  | { type: 'remove-guests' }
  | { type: 'leave-room' }
  | NightCommand
  | { type: 'lock'; locked: boolean }
  | { type: 'offer-link'; pin: string };

export type RoomCommand = Entry | MemberCommand;

const MOST_MEMBERS = 600;
/** Enough to pass one phone round a table, and too few to fill a game. */
const MOST_SEATS_A_PHONE = 12;
const LINK_LIFE_MS = 2 * 60 * 1000;
const LINK_TRIES = 5;

/** Alexa says these, and a phone shows them. */
const REFUSALS = {
  unseated: { kind: 'stranger', message: 'You no longer have a seat in this room.' },
  private: { kind: 'closed', message: 'That room is private.' },
  full: { kind: 'closed', message: 'That room is full.' },
  phoneFull: illegal(
    'too-many-seats',
    `One phone can hold ${MOST_SEATS_A_PHONE} seats. Use another, or ask the host to seat you.`,
  ),
  locked: { kind: 'closed', message: 'The host has locked that room.' },
  noPin: {
    kind: 'wrong-pin',
    message: 'There is no link code waiting. Say "link my phone" to Alexa for a new one.',
  },
  wrongPin: { kind: 'wrong-pin', message: 'That is not the link code that Alexa said.' },
  nightOver: { kind: 'closed', message: 'That game night is over.' },
  tooManyGames: { kind: 'closed', message: `A game night can't go past ${MOST_GAMES} games.` },
  notHost: { kind: 'not-host', message: 'Only the host can do that.' },
} satisfies Record<string, RoomRefusal>;

/** One command from one caller. The same `id` from the same member again changes nothing. */
export function stepRoom(
  room: Room,
  caller: Caller,
  id: string,
  command: RoomCommand,
  context: Context,
): RoomStep {
  const member = memberOf(room, caller.key);
  let step: RoomStep;
  if (command.type === 'join' || command.type === 'link') {
    const roomy =
      !member && command.type === 'join' && room.members.length >= MOST_MEMBERS
        ? withoutIdler(room, context)
        : room;
    step = member ? { room } : enter(roomy, caller, id, command, context);
    // Whoever is refused puts nobody out.
    if (step.room === roomy) step = { ...step, room };
    const entered = !member && memberOf(step.room, caller.key);
    if (entered && command.type === 'join' && command.phone)
      step = { room: withPhone(step.room, entered.seat, command.phone) };
  } else if (!member) {
    step = refuse(room, 'unseated');
  } else if (hasSeen(member.recent, id)) {
    step = { room };
  } else {
    const members = room.members.map((m) => (m === member ? { ...m, recent: withSeen(m.recent, id) } : m));
    step = runCommand({ ...room, members }, member, command, context);
    if (step.refused) step = { room, refused: step.refused };
  }
  if (step.refused || step.room === room) return step;
  return { room: { ...step.room, expiresAt: context.now + ROOM_LIFE_MS } };
}

function refuse(room: Room, why: keyof typeof REFUSALS): RoomStep {
  return { room, refused: REFUSALS[why] };
}

function play(room: Room, member: Member, move: unknown, context: Context): RoomStep {
  const { rooms } = gameOfRoom(room);
  const name = rooms.nameIn?.(move) ?? member.name;
  const named: RoomStep =
    name === undefined || name === member.name
      ? { room }
      : rename(withNameFreed(room, name), member.seat, name, context);
  if (named.refused?.detail?.reason === 'offensive-name' && rooms.rudeNameError)
    return { room, refused: illegal(rooms.rudeNameError, named.refused.message) };
  if (named.refused) return { room, refused: named.refused };
  const step = playInRoom(named.room, { ...member, name }, { type: 'move', move }, context);
  // Whoever walks out of a game frees their name, unless a night goes on after it.
  const walksOut = !room.night && !step.refused && isDeepStrictEqual(move, rooms.leave);
  return walksOut ? { room: withMember(step.room, member.seat, { name: undefined }) } : step;
}

function enter(room: Room, caller: Caller, id: string, entry: Entry, context: Context): RoomStep {
  const linked = entry.type === 'link';
  const host = linked || (room.owner !== undefined && caller.account === room.owner);
  const recent = id && withSeen('', id);
  const member: Member = {
    seat: room.nextSeat,
    key: caller.key,
    channel: caller.channel,
    host,
    recent,
    ...(!linked && entry.byHost && { byHost: true }),
  };
  const admit = (admitted: Member): Room => ({
    ...room,
    members: [...room.members, admitted],
    nextSeat: room.nextSeat + 1,
  });
  if (room.sealed) return refuse(room, 'private');
  if (linked)
    return (
      wrongPin(room, entry.pin, context) ?? { room: { ...admit({ ...member, linked }), link: undefined } }
    );
  // The host's own devices come in regardless, since they are what can repair a full room.
  if (room.members.length >= MOST_MEMBERS && !host) return refuse(room, 'full');
  if (room.night?.over) return refuse(room, 'nightOver');
  if (room.locked && !host && !entry.byHost) return refuse(room, 'locked');
  if (entry.phone && !entry.byHost && seatsHeldBy(room, entry.phone) >= MOST_SEATS_A_PHONE)
    return refuse(room, 'phoneFull');
  if (entry.name !== undefined) {
    const holder = entry.claim ? memberNamed(room, entry.name) : undefined;
    if (holder?.key === '')
      return {
        room: regroup(withMember(room, holder.seat, { key: caller.key, channel: caller.channel }), context),
      };
    const { room: joined, refused } = rename(
      admit({ ...member, follows: true }),
      member.seat,
      entry.name,
      context,
    );
    return refused ? { room, refused } : { room: joined };
  }
  if (entry.move === undefined) return { room: admit(member) };
  const { room: joined, refused } = play(admit(member), member, entry.move, context);
  return refused ? { room, refused } : { room: joined };
}

function wrongPin(room: Room, pin: string, { now }: Context): RoomStep | undefined {
  const { link } = room;
  if (!link || link.expiresAt <= now || link.triesLeft <= 0) return refuse(room, 'noPin');
  if (link.pin === pin) return undefined;
  const tried = { ...room, link: { ...link, triesLeft: link.triesLeft - 1 } };
  return refuse(tried, 'wrongPin');
}

function runCommand(room: Room, member: Member, command: MemberCommand, context: Context): RoomStep {
  const { rooms } = gameOfRoom(room);
  if (command.type === 'leave-room') return remove(room, member, member.seat, context);
  if (room.night?.over) return refuse(room, 'nightOver');
  if (command.type === 'move') return play(room, member, command.move, context);
  // Alexa offers every Echo another game once this one is over.
  const mayRematch =
    command.type === 'rematch' &&
    member.channel === 'echo' &&
    isOver(room) &&
    (command.game ?? room.game) === room.game;
  const isOwnName = command.type === 'rename' && command.seat === member.seat;
  if (!member.host && !mayRematch && !isOwnName) return refuse(room, 'notHost');
  switch (command.type) {
    case 'rematch':
      if (room.night?.played.length === MOST_GAMES) return refuse(room, 'tooManyGames');
      return playInRoom(room, member, command, context);
    case 'end':
      return play(room, member, rooms.end, context);
    case 'remove':
      return remove(room, member, command.seat, context);
    case 'remove-guests':
      return { room: removeGuests(room, member, context) };
    case 'lock':
      return { room: { ...room, locked: command.locked } };
    case 'offer-link': {
      const link = { pin: command.pin, expiresAt: context.now + LINK_LIFE_MS, triesLeft: LINK_TRIES };
      return { room: { ...room, link } };
    }
    default:
      return runNightCommand(room, member, command, context);
  }
}
