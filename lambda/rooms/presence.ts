import type { Member, Room } from './room';

/** What a room knows of whether one seat's player is there. Being away costs nobody their seat. */
export interface Presence {
  awaySince?: number;
  /** Between strangers: when they were last heard from, and when their silence will make them away. */
  heard?: [at: number, dueAt: number];
  /** Between strangers: they hold a socket and never ping, so only its end makes them away. */
  silent?: boolean;
}

/** A party's phones sleep in pockets all evening, and each change would be a write of the whole room. */
const MOST_FOLLOWED = 30;
/** An Echo plays half a minute of waiting sound and asks twice, so it can be silent for most of this. */
export const LONGEST_SILENCE_MS = 60_000;
const SHORTEST_SILENCE_MS = 12_000;
/** A phone may poll every second, but that is written down only this often. */
const RENEWAL_MS = 4000;

function presenceOf(room: Room, { seat }: Member): Presence {
  return room.presence?.[seat] ?? {};
}

function withPresence(room: Room, { seat }: Member, presence: Presence | undefined): Room {
  return { ...room, presence: { ...room.presence, [seat]: presence } };
}

export function awaySince(room: Room, member: Member, now: number): number | undefined {
  const { awaySince: since, heard } = presenceOf(room, member);
  return since ?? (heard && now >= heard[1] ? heard[1] : undefined);
}

export function awaySeats(room: Room): number[] {
  if (!room.presence) return [];
  return room.members.flatMap((member) => (presenceOf(room, member).awaySince ? member.seat : []));
}

/** Like all that follow, it gives back the very same room when there is nothing to save. */
export function markedAway(room: Room, member: Member, now: number): Room {
  if (presenceOf(room, member).awaySince || room.members.length > MOST_FOLLOWED) return room;
  return withPresence(room, member, { awaySince: awaySince(room, member, now) ?? now });
}

/** A stranger may stay silent for twice as long as they last did, so a slow poller is not taken for gone. */
export function markedPresent(room: Room, member: Member, now: number): Room {
  const { awaySince: since, heard, silent } = presenceOf(room, member);
  if (!room.sealed) return since ? withPresence(room, member, undefined) : room;
  if (silent || (heard && now - heard[0] < RENEWAL_MS)) return room;
  const usual = member.channel === 'echo' ? LONGEST_SILENCE_MS : 2 * (now - (heard?.[0] ?? now));
  const allowed = Math.min(LONGEST_SILENCE_MS, Math.max(SHORTEST_SILENCE_MS, usual));
  return withPresence(room, member, { heard: [now, now + allowed] });
}

export function markedSilent(room: Room, member: Member): Room {
  return isSilent(room, member) ? room : withPresence(room, member, { silent: true });
}

export function isSilent(room: Room, member: Member): boolean {
  return presenceOf(room, member).silent === true;
}
