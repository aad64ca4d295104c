import { gameOfRoom, viewOfRoom, type Caller, type Member, type Room } from './room';

/** What is kept of one phone number between its texts. The number itself is kept only in rooms. */
export interface Texter {
  /** The room where it last took a seat. */
  code?: string;
  /** A room that has asked who they want to be, so that their next text is the answer. */
  joining?: string;
  /** Its last few message ids, and the reply to the very last. */
  recent: string;
  reply: string[];
  /** How many texts it has sent since a time. */
  tally: [count: number, since: number];
  expiresAt: number;
}

export interface OutgoingText {
  to: string;
  paragraphs: string[];
}

export function viewOfSeat(room: Room, { seat, host }: Member): ReturnType<typeof viewOfRoom> {
  return viewOfRoom(room, { kind: 'seat', seat, host });
}

export function newsFor(member: Member, before: Room, after: Room): string[] {
  return gameOfRoom(after).texts?.news(viewOfSeat(before, member), viewOfSeat(after, member)) ?? [];
}

/** The caller hears of their own move in its reply. */
export function textsToOthers(before: Room, after: Room, caller: Caller): OutgoingText[] {
  const texters = after.members.filter(({ channel, key }) => channel === 'sms' && key !== caller.key);
  if (texters.length === 0) return [];
  const touched = new Set(gameOfRoom(after).texts?.touched(before.state, after.state));
  return texters
    .filter(({ seat }) => touched.has(seat))
    .map((member) => ({ to: member.key, paragraphs: newsFor(member, before, after) }))
    .filter(({ paragraphs }) => paragraphs.length > 0);
}
