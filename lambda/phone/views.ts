import { shortHash } from '../core/hash';
import type { GameTypes } from '../game/rules';
import { gameOfRoom, viewOfRoom, type Member, type Room } from '../rooms/room';
import { HttpError } from './errors';
import type { WebContext } from './request';

/** What the host's controls show. */
export interface Hosting {
  seats: { seat: number; name: string }[];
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

export type RoomView<View = GameTypes['view']> = View & Door & { room: string; hosting?: Hosting };

export function publicView(room: Room): RoomView {
  if (room.sealed) throw new HttpError(403, 'private-room', 'That room is private.');
  return { ...viewOfRoom(room), ...doorOf(room) };
}

export function seatView(room: Room, { seat, host, linked = false }: Member): RoomView {
  const view = { ...viewOfRoom(room, { kind: 'seat', seat, host }), ...doorOf(room) };
  if (!host || room.sealed) return view;
  const seats = gameOfRoom(room).rooms.seats(view);
  return {
    ...view,
    hosting: {
      seats: seats.map((taken) => ({ seat: taken.seat, name: taken.names[0] })),
      locked: room.locked ?? false,
      linked,
    },
  };
}

/** The ETag comes from the view alone. The room's version would also count moves that this viewer may not see. */
export function sendView(context: WebContext, view: RoomView): Response {
  const body = JSON.stringify(view);
  const etag = `"${shortHash(body, 16)}"`;
  context.header('ETag', etag);
  if (context.req.method !== 'POST' && context.req.header('if-none-match')?.includes(etag))
    return context.body(null, 304);
  return context.body(body, 200, { 'Content-Type': 'application/json' });
}
