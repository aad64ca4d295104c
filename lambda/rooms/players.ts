import { LONGEST_NAME } from '../game/group';
import type { Context } from '../game/rules';
import { nameKey } from '../words/normalize';
import { nameFault } from '../words/safety';
import type { RoomRefusal } from './match';
import { isEcho, MOST_PLAYERS, playersOf, type Night } from './night';
import { gameOfRoom, playInRoom, viewOfRoom, withChange, withNewMember } from './room';
import type { Member, Room, RoomStep } from './room';

// Names, joining and leaving. A game keeps only its own roles and teams.

export function memberNamed({ members }: Room, name: string): Member | undefined {
  const key = nameKey(name);
  return members.find((member) => member.name !== undefined && nameKey(member.name) === key);
}

export function illegal(reason: string, message: string): RoomRefusal {
  return { kind: 'illegal', message, detail: { reason } };
}

/** The one check of a name, whether it was typed, texted or spoken. `seat` is whoever wants it. */
function nameRefusal(room: Room, name: string, seat?: number): RoomRefusal | undefined {
  if (name.length > LONGEST_NAME)
    return illegal('name-too-long', `A name can have at most ${LONGEST_NAME} characters.`);
  const fault = nameFault(name);
  if (fault === 'invisible') return illegal('invisible-name', 'A name needs something that can be seen.');
  if (fault) return illegal('offensive-name', 'Please pick a friendlier name.');
  const holder = memberNamed(room, name);
  if (holder && holder.seat !== seat)
    return illegal(
      'name-taken',
      `${holder.name} is already playing. Add an initial, to tell you apart. If that is you, the host can free the name.`,
    );
  const players = room.night ? playersOf(room) : [];
  if (players.length >= MOST_PLAYERS && !players.some((player) => player.seat === seat))
    return illegal('night-full', `A game night has room for ${MOST_PLAYERS} players.`);
  return undefined;
}

export function withMember(room: Room, seat: number, changes: Partial<Member>): Room {
  return { ...room, members: room.members.map((m) => (m.seat === seat ? { ...m, ...changes } : m)) };
}

/** Whoever came for one seat, and has given it up, keeps their name only until someone else wants it. */
export function withNameFreed(room: Room, name: string): Room {
  const holder = memberNamed(room, name);
  const hasGone = holder && !room.night && !holder.follows && !isSeated(room, holder);
  return hasGone ? withMember(room, holder.seat, { name: undefined }) : room;
}

/** Tells a night's game who is playing now. */
export function regroup(room: Room, context: Context): Room {
  const change = room.night && gameOfRoom(room).group?.regroup?.(room.state, playersOf(room), context);
  return change ? withChange(room, change) : room;
}

export function rename(room: Room, seat: number, name: string, context: Context): RoomStep {
  const refused = nameRefusal(room, name, seat);
  return refused ? { room, refused } : { room: regroup(withMember(room, seat, { name }), context) };
}

type Owed = NonNullable<Night['owed']>;

function withOwed(room: Room, change: (owed: Owed) => Owed): Room {
  const { night } = room;
  return night ? { ...room, night: { ...night, owed: change(night.owed ?? []).slice(-MOST_PLAYERS) } } : room;
}

/** Adds players who have no phone: all of them, or none. */
export function addPlayers(before: Room, names: string[], context: Context): RoomStep {
  let room = before;
  for (const name of names) {
    const refused = nameRefusal(room, name);
    if (refused) return { room: before, refused };
    const owed = room.night?.owed?.find(([other]) => nameKey(other) === nameKey(name));
    room = withNewMember(room, { key: '', channel: 'echo', name, points: owed?.[1] });
    if (owed) room = withOwed(room, (all) => all.filter((other) => other !== owed));
  }
  return { room: regroup(room, context) };
}

/** Frees the name and the seat, and the token stops working. A host only gives up their place in the game. */
export function remove(before: Room, by: Member, seat: number, context: Context): RoomStep {
  let room = before.presence ? { ...before, presence: { ...before.presence, [seat]: undefined } } : before;
  const { name, claimed, points, host } = room.members.find((member) => member.seat === seat) ?? {};
  const owedTo = claimed ?? (by.seat === seat ? undefined : name);
  if (owedTo && points && !host) room = withOwed(room, (owed) => [...owed, [owedTo, points]]);
  const members = room.members.flatMap((member) =>
    member.seat !== seat ? member : member.host ? { ...member, name: undefined } : [],
  );
  const vacate = gameOfRoom(room).rooms.vacate?.(seat);
  const step =
    vacate === undefined
      ? { room: { ...room, members } }
      : playInRoom({ ...room, members }, { ...by, host: true }, { type: 'move', move: vacate }, context);
  return step.refused ? { ...step, room: before } : { room: regroup(step.room, context) };
}

/** The phones and texters that a room can do without. Whoever has points at a night is not among them. */
function guestsOf({ members }: Room): Member[] {
  return members.filter(({ host, channel, points }) => !host && channel !== 'echo' && !points);
}

/** The host's repair for a room that somebody has flooded. */
export function removeGuests(room: Room, host: Member, context: Context): Room {
  return guestsOf(room).reduce((left, { seat }) => remove(left, host, seat, context).room, room);
}

/** Forgets the guest who has been longest in the room without a place in its game or its night, so that coming and going can't fill it. */
export function withoutIdler(room: Room, context: Context): Room {
  const host = room.members.find((member) => member.host);
  if (!host) return room;
  const idle = new Set(rosterOf(room, host).flatMap(({ seat, role }) => (role === null ? seat : [])));
  const idler = guestsOf(room).find(({ seat, name }) => idle.has(seat) && !(room.night && name));
  return idler ? remove(room, host, idler.seat, context).room : room;
}

/** How many players one phone speaks for. A seat that its game has given up doesn't count. */
export function seatsHeldBy(room: Room, phone: string): number {
  const taken = new Set(room.phones?.flatMap(([seat, held]) => (held === phone ? seat : [])));
  const members = room.members.filter(({ seat }) => taken.has(seat));
  const host = room.members.find((member) => member.host);
  if (room.night || members.length < 2 || !host) return members.length;
  return rosterOf(room, host).filter(({ seat, role }) => taken.has(seat) && role !== null).length;
}

export interface RosterEntry {
  seat: number;
  /** The first is the one shown and spoken. */
  names: [string, ...string[]];
  /** Their team and job in this game. Null for someone between seats. */
  role: string | null;
  device: 'phone' | 'sms' | 'echo' | 'none';
}

function deviceOf(member: Member | undefined): RosterEntry['device'] {
  return member && (member.channel !== 'echo' || isEcho(member)) ? member.channel : 'none';
}

/** Everyone but a host who only hosts: those with a seat in the game's own order, then the rest. For the host alone. */
export function rosterOf(room: Room, host: Member): RosterEntry[] {
  const members = new Map(room.members.map((member) => [member.seat, member]));
  const taken = gameOfRoom(room).rooms.seats(viewOfRoom(room, { kind: 'seat', seat: host.seat, host: true }));
  const seated = taken.map(({ seat, names, role }): RosterEntry => {
    const member = members.get(seat);
    members.delete(seat);
    return {
      seat,
      names: member?.name === undefined ? names : [member.name, ...names],
      role: role ?? 'playing',
      device: deviceOf(member),
    };
  });
  const others = [...members.values()].flatMap((member): RosterEntry[] => {
    if (member.host && member.name === undefined) return [];
    const { seat, name } = member;
    const title = isEcho(member) ? 'guest Echo' : 'guest';
    const names: RosterEntry['names'] = name === undefined ? [`${title} ${seat}`, title] : [name];
    return [{ seat, names, role: null, device: deviceOf(member) }];
  });
  return [...seated, ...others];
}

/** Whether the game in play has a place for this member. */
export function isSeated(room: Room, { seat }: Member): boolean {
  const view = viewOfRoom(room, { kind: 'seat', seat, host: false });
  const { rooms } = gameOfRoom(room);
  return rooms.isSeated?.(view) ?? rooms.seats(view).some((taken) => taken.seat === seat);
}
