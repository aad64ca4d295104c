import type { Context, GameTypes, Outcome } from '../game/rules';
import { hasSeen, withSeen } from './recent';
import {
  actorOf,
  gameOfRoom,
  memberOf,
  ROOM_LIFE_MS,
  viewOfRoom,
  withOutcome,
  type Caller,
  type Deal,
  type Member,
  type Room,
} from './room';

type Entry = { type: 'join'; move?: unknown; byHost?: boolean } | { type: 'link'; pin: string };

type MemberCommand =
  | { type: 'move'; move: unknown }
  | ({ type: 'rematch' } & Partial<Omit<Deal, 'game'>>)
  | { type: 'end' }
  /** Frees the seat, and its token stops working. */
  | { type: 'remove'; seat: number }
  | { type: 'lock'; locked: boolean }
  | { type: 'offer-link'; pin: string };

export type RoomCommand = Entry | MemberCommand;

export interface RoomRefusal {
  /** `illegal` is the game's own refusal, which `detail` then holds. */
  kind: 'illegal' | 'closed' | 'stranger' | 'not-host' | 'wrong-pin';
  message: string;
  detail?: GameTypes['refusal'];
}

/** `room` is the very same object when there is nothing to save. */
export interface RoomStep {
  room: Room;
  refused?: RoomRefusal;
}

const MOST_MEMBERS = 600;
const LINK_LIFE_MS = 2 * 60 * 1000;
const LINK_TRIES = 5;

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
    step = member ? { room } : enter(room, caller, id, command, context);
  } else if (!member) {
    step = refuse(room, 'stranger', 'You no longer have a seat in this room.');
  } else if (hasSeen(member.recent, id)) {
    step = { room };
  } else {
    const members = room.members.map((m) => (m === member ? { ...m, recent: withSeen(m.recent, id) } : m));
    step = obey({ ...room, members }, member, command, context);
    if (step.refused) step = { room, refused: step.refused };
  }
  if (step.refused || step.room === room) return step;
  return { room: { ...step.room, expiresAt: context.now + ROOM_LIFE_MS } };
}

export function illegal(game: { game: string }, detail: GameTypes['refusal']): RoomRefusal {
  return { kind: 'illegal', message: gameOfRoom(game).voice.explain(detail), detail };
}

function refuse(room: Room, kind: RoomRefusal['kind'], message: string): RoomStep {
  return { room, refused: { kind, message } };
}

function settle(room: Room, outcome: Outcome<GameTypes>): RoomStep {
  return 'refused' in outcome
    ? { room, refused: illegal(room, outcome.refused) }
    : { room: withOutcome(room, outcome) };
}

function play(room: Room, member: Member, move: unknown, context: Context): RoomStep {
  const { rules, rooms } = gameOfRoom(room);
  const step = settle(room, rules.play(room.state, actorOf(member), move, context));
  if (step.refused || !rooms.settingsNow) return step;
  return { room: { ...step.room, settings: rooms.settingsNow(step.room.state, room.settings) } };
}

function enter(room: Room, caller: Caller, id: string, entry: Entry, context: Context): RoomStep {
  const linked = entry.type === 'link';
  const host = linked || (room.owner !== undefined && caller.account === room.owner);
  const recent = id && withSeen('', id);
  const member: Member = { seat: room.nextSeat, key: caller.key, channel: caller.channel, host, recent };
  const admit = (admitted: Member): Room => ({
    ...room,
    members: [...room.members, admitted],
    nextSeat: room.nextSeat + 1,
  });
  if (room.sealed) return refuse(room, 'closed', 'That room is private.');
  if (room.members.length >= MOST_MEMBERS) return refuse(room, 'closed', 'That room is full.');
  if (linked)
    return (
      wrongPin(room, entry.pin, context) ?? { room: { ...admit({ ...member, linked }), link: undefined } }
    );
  if (room.locked && !host && !entry.byHost) return refuse(room, 'closed', 'The host has locked that room.');
  if (entry.move === undefined) return { room: admit(member) };
  const { room: joined, refused } = play(admit(member), member, entry.move, context);
  return refused ? { room, refused } : { room: joined };
}

function wrongPin(room: Room, pin: string, { now }: Context): RoomStep | undefined {
  const { link } = room;
  if (!link || link.expiresAt <= now || link.triesLeft <= 0) {
    return refuse(
      room,
      'wrong-pin',
      'There is no link code waiting. Say "link my phone" to Alexa for a new one.',
    );
  }
  if (link.pin === pin) return undefined;
  const tried = { ...room, link: { ...link, triesLeft: link.triesLeft - 1 } };
  return refuse(tried, 'wrong-pin', 'That is not the link code that Alexa said.');
}

function obey(room: Room, member: Member, command: MemberCommand, context: Context): RoomStep {
  const { rules, rooms } = gameOfRoom(room);
  if (command.type === 'move') return play(room, member, command.move, context);
  // Alexa offers every Echo another game once this one is over.
  const mayRematch = command.type === 'rematch' && member.channel === 'echo' && viewOfRoom(room).over;
  if (!member.host && !mayRematch) return refuse(room, 'not-host', 'Only the host can do that.');
  switch (command.type) {
    case 'rematch': {
      const { settings = room.settings, profile = rules.newProfile(), material } = command;
      const setup = { ...context, actor: actorOf(member), profile, material, previous: room.state };
      return settle({ ...room, settings, round: room.round + 1 }, rules.setup(settings, setup));
    }
    case 'end':
      return play(room, member, rooms.end, context);
    case 'remove': {
      const members = room.members.filter(({ seat, host }) => seat !== command.seat || host);
      return play({ ...room, members }, member, rooms.vacate(command.seat), context);
    }
    case 'lock':
      return { room: { ...room, locked: command.locked } };
    case 'offer-link': {
      const link = { pin: command.pin, expiresAt: context.now + LINK_LIFE_MS, triesLeft: LINK_TRIES };
      return { room: { ...room, link } };
    }
  }
}
