import { isDeepStrictEqual } from 'node:util';
import type { Context } from '../game/rules';
import type { MatchCommand, RoomRefusal } from './match';
import { MOST_GAMES, playersOf } from './night';
import { withPhone } from './phones';
import {
  addPlayers,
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
import { gameOfRoom, isOver, memberOf, playInRoom, ROOM_LIFE_MS, withChange, withNewMember } from './room';
import type { Caller, Member, Room, RoomStep } from './room';

type Entry =
  /** With a `name`, a player for every game in the room. To `claim` it is to be the player of that name who has no phone. */
  | { type: 'join'; move?: unknown; byHost?: boolean; phone?: string; name?: string; claim?: boolean }
  | { type: 'link'; pin: string };

/** The host's powers at a game night. */
type NightCommand =
  | { type: 'add-players'; names: string[] }
  | { type: 'rename'; seat: number; name: string }
  | { type: 'give-turn' | 'skip'; seat: number }
  | { type: 'kids'; kids: boolean }
  | { type: 'end-night' };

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
    step = member ? { room } : arrive(room, caller, id, command, context);
  } else if (!member) {
    step = refuse(room, 'unseated');
  } else if (hasSeen(member.recent, id)) {
    step = { room };
  } else {
    const noted = withMember(room, member.seat, { recent: withSeen(member.recent, id) });
    step = runCommand(noted, member, command, context);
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

/** A full room first makes way, but whoever is refused puts nobody out. */
function arrive(room: Room, caller: Caller, id: string, entry: Entry, context: Context): RoomStep {
  if (entry.type === 'link') return enter(room, caller, id, entry, context);
  const roomy = room.members.length >= MOST_MEMBERS ? withoutIdler(room, context) : room;
  const step = enter(roomy, caller, id, entry, context);
  if (step.refused) return { ...step, room };
  const entered = memberOf(step.room, caller.key);
  return entered && entry.phone ? { room: withPhone(step.room, entered.seat, entry.phone) } : step;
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
  if (room.sealed) return refuse(room, 'private');
  if (linked)
    return (
      wrongPin(room, entry.pin, context) ?? {
        room: { ...withNewMember(room, { ...member, linked }), link: undefined },
      }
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
        room: regroup(
          withMember(room, holder.seat, { key: caller.key, channel: caller.channel, claimed: holder.name }),
          context,
        ),
      };
    return rename(withNewMember(room, { ...member, follows: true }), member.seat, entry.name, context);
  }
  const joined = withNewMember(room, member);
  return entry.move === undefined ? { room: joined } : play(joined, member, entry.move, context);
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

function runNightCommand(room: Room, host: Member, command: NightCommand, context: Context): RoomStep {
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
