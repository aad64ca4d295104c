import type { RoomView } from '../views';

// What goes over a socket. The pages import this too, so it holds nothing of the server's.

export type LiveRequest =
  /** With `pings`, silence between strangers counts as being away. */
  | { action: 'watch'; room: string; token?: string; pings?: boolean }
  /** `tag` is that of the view which the page shows. */
  | { action: 'ping'; tag?: string };

export interface ViewMessage {
  /** Absent when it is too long for one message, and must be fetched. */
  view?: RoomView;
  /** The view's ETag. */
  tag: string;
  /** Rises with every change, so a view whose `at` is lower than an earlier one's is stale. An answer may have 0. */
  at: number;
  /** The server's clock. */
  now: number;
  /** In an answer to `watch` or `ping`: how soon to ping next. */
  pingMs?: number;
}

export type LiveMessage =
  | ViewMessage
  | { pong: true; pingMs: number }
  /** `status` is what the same refusal has over HTTP. */
  | { error: string; message: string; status: number };

/** The close code of a page that stays open and shows something else, so its player is not away. */
export const STILL_HERE = 4000;

/** On the reply to a move that changed the room: where its view stands among pushed ones. */
export const CHANGED_AT_HEADER = 'Changed-At';
