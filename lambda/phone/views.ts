import { shortHash } from '../core/hash';
import { NO_GAME } from '../rooms/match';
import { companyOf, viewOfNight } from '../rooms/night';
import { isSeated, rosterOf, type RosterEntry } from '../rooms/players';
import { awaySeats } from '../rooms/presence';
import { gameOfRoom, memberOf, viewOfRoom, viewOfSeat, type Member, type Room } from '../rooms/room';
import type { NightView } from '../rooms/scoreboard';
import { suggestions } from '../rooms/suggestions';
import { HttpError } from './errors';
import type { WebContext } from './request';

/** What the host's controls show. */
export interface Hosting {
  seats: (Omit<RosterEntry, 'names'> & { name: string })[];
  /** At a game night, the games that suit its players, best first. */
  suggested?: string[];
  locked: boolean;
  /** This phone may use the decks of the account that opened the room. */
  linked: boolean;
}

/** The ways in, so that a page offers none that would be refused. */
interface Door {
  locked?: true;
  /** A phone opened the room, so there is no Echo to link to. */
  byPhone?: true;
}

function doorOf({ locked, owner, sealed }: Room): Door {
  return { ...(locked && { locked }), ...(owner === undefined && !sealed && { byPhone: true }) };
}

export type RoomView<View = { game: string | null; over: boolean }> = View &
  Door & {
    room: string;
    night: NightView | null;
    /** Whose token this is, and whether the game in play has a place for them. */
    me?: { name: string | null; seated: boolean };
    hosting?: Hosting;
    /** The seats whose players have closed the page or turned to another game. Absent when all are here. */
    away?: number[];
    /** What just happened, in a sentence. */
    latest?: string;
  };

export function publicView(room: Room): RoomView {
  if (room.sealed) throw new HttpError(403, 'private-room', 'That room is private.');
  return sharedView(room, viewOfRoom(room));
}

export function seatView(room: Room, caller: Member): RoomView {
  const member = memberOf(room, caller.key) ?? caller;
  const me = { name: member.name ?? null, seated: isSeated(room, member) };
  const view = { ...sharedView(room, viewOfSeat(room, member)), me };
  if (!member.host || room.sealed) return view;
  const { night, locked = false } = room;
  const seats = rosterOf(room, member).map(({ names: [name], ...entry }) => ({ ...entry, name }));
  const suggested = night && suggestions(companyOf(room), night).map(({ id }) => id);
  return { ...view, hosting: { seats, locked, linked: member.linked ?? false, suggested } };
}

function sharedView(room: Room, view: ReturnType<typeof viewOfRoom>): RoomView {
  const away = awaySeats(room);
  const latest = gameOfRoom(room).rooms.latest?.(room.news.events, view);
  return {
    ...view,
    ...doorOf(room),
    game: room.game === NO_GAME ? null : view.game,
    night: viewOfNight(room),
    ...(away.length > 0 && { away }),
    ...(latest && { latest }),
  };
}

/** It comes from the view alone. The room's version would also count moves that this viewer may not see. */
export function etagOf(viewJson: string): string {
  return `"${shortHash(viewJson, 16)}"`;
}

export function sendView(context: WebContext, view: RoomView): Response {
  const body = JSON.stringify(view);
  const etag = etagOf(body);
  context.header('ETag', etag);
  if (context.req.method !== 'POST' && context.req.header('if-none-match')?.includes(etag))
    return context.body(null, 304);
  return context.body(body, 200, { 'Content-Type': 'application/json' });
}
