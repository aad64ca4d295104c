import { viewOfRoom, type Room } from '../rooms/room';
import type { Account } from '../session/account';
import type { ItemKind, RollKind } from './item';
import { accountFromFormat1, roomFromFormat1 } from './migrations';

const isObject = (value: unknown): boolean => typeof value === 'object' && value !== null;

export const ACCOUNT: ItemKind<Account> = {
  prefix: 'account',
  migrations: [accountFromFormat1],
  isWhole: ({ devices, profiles, wordLists }) =>
    isObject(devices) &&
    isObject(profiles) &&
    Array.isArray(wordLists) &&
    Object.values(devices).every((device) => isObject(device?.saved) && typeof device?.recent === 'string'),
};

/** A room that one of an account's Echoes has been in. */
export interface Visit {
  code: string;
  /** The Echo's key there. */
  key: string;
  opened?: true;
}

/** A deck's upload makes its items with an expiry, and lifts that once it has seen that the account is still there. */
export interface Provisional {
  expiresAt?: number;
}

export interface Holdings extends Provisional {
  rooms: Visit[];
  wordLists: string[];
}

/** Where else an account has data, so that erasing needs no scan. It stands apart, to outlast a damaged account. */
export const HOLDINGS: ItemKind<Holdings> = {
  prefix: 'holdings',
  migrations: [],
  expiresAt: (holdings) => holdings.expiresAt,
  isWhole: ({ rooms, wordLists }) => rooms.every(isObject) && Array.isArray(wordLists),
};

export const ROOM: ItemKind<Room> = {
  prefix: 'room',
  migrations: [roomFromFormat1],
  expiresAt: (room) => room.expiresAt,
  cacheMs: 500,
  isWhole: (room) =>
    room.members.every(isObject) &&
    Array.isArray(room.news.events) &&
    Number.isFinite(room.expiresAt) &&
    isObject(viewOfRoom(room)),
};

/** What is kept of one phone number between its texts. The number itself is kept only in rooms. */
export interface Texter {
  /** The room where it last took a seat. */
  code?: string;
  /** A room that has asked who they want to be, so that their next text is the answer. */
  joining?: string;
  /** Its last few message ids, and the reply to the very last. */
  recent: string;
  reply: string[];
  /** Its run of unreadable texts: a hash of the last, their number, and how many times that last one has come. */
  unread?: { last: string; inARow: number; repeats: number };
  /** How many texts it has sent since a time. */
  tally: [count: number, since: number];
  expiresAt: number;
}

/** Keyed by `texterId`. */
export const TEXTER: ItemKind<Texter> = {
  prefix: 'texter',
  migrations: [],
  expiresAt: (texter) => texter.expiresAt,
};

export const WORD_LIST: ItemKind<{ words: string[] } & Provisional> = {
  prefix: 'words',
  migrations: [],
  expiresAt: (list) => list.expiresAt,
  isWhole: ({ words }) => Array.isArray(words),
};

/** Written once, so each process reads it once a day and it never becomes a hot key. */
export const DAILY_SEED: ItemKind<{ seed: string; expiresAt: number }> = {
  prefix: 'daily',
  migrations: [],
  expiresAt: (daily) => daily.expiresAt,
  cacheMs: Infinity,
};

export interface QueueEntry {
  code: string;
  /** Two Echoes of one account are never paired. */
  account?: string;
}

/** One for each game that matches strangers. It names the rooms in which somebody may still be waiting. */
export const MATCH_QUEUE: ItemKind<{ entries: QueueEntry[]; expiresAt: number }> = {
  prefix: 'queue',
  migrations: [],
  expiresAt: (queue) => queue.expiresAt,
};

/** The room that a phone's search for a partner last tried for, by the phone's key. */
export const SEARCH: ItemKind<{ code: string; expiresAt: number }> = {
  prefix: 'search',
  migrations: [],
  expiresAt: (search) => search.expiresAt,
};

export interface Watcher {
  /** The gateway's connection id. */
  id: string;
  /** The member whose view it gets. Without one, it gets the public view. */
  key?: string;
  /** The room's `changedAt` when it began to watch. */
  since: number;
  expiresAt: number;
}

/** Two for a room, with an entry for each connection id. Every write is billed on all of them, so they are terse. */
export const WATCHERS: RollKind<[since: number, expiresAt: number, key?: string]> = { prefix: 'watchers' };

export interface Socket {
  watching?: { code: string; key?: string };
  /** How many messages it has sent since a time. */
  tally: [count: number, since: number];
  expiresAt: number;
}

/** By connection id, which is all that `$disconnect` brings. */
export const SOCKET: ItemKind<Socket> = {
  prefix: 'socket',
  migrations: [],
  expiresAt: (socket) => socket.expiresAt,
};

/** What a crowded room still owes its sockets. */
export interface Broadcast {
  /** The last change that everyone can see, and the sockets that have had it already. */
  at: number;
  told: string[];
  /** When the rest will get it. Absent once they have. */
  dueAt?: number;
  expiresAt: number;
}

/** By room code. */
export const BROADCAST: ItemKind<Broadcast> = {
  prefix: 'broadcast',
  migrations: [],
  expiresAt: (broadcast) => broadcast.expiresAt,
};
