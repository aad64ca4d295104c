import type { Room } from '../rooms/room';
import type { Account } from '../session/account';
import type { ItemKind } from './item';
import { accountFromFormat1, roomFromFormat1 } from './migrations';

export const ACCOUNT: ItemKind<Account> = { prefix: 'account', migrations: [accountFromFormat1] };

export const ROOM: ItemKind<Room> = {
  prefix: 'room',
  migrations: [roomFromFormat1],
  expiresAt: (room) => room.expiresAt,
  cacheMs: 500,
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
  /** How many texts it has sent since a time. */
  tally: [count: number, since: number];
  expiresAt: number;
}

/** Keyed by a hash of the phone number. */
export const TEXTER: ItemKind<Texter> = {
  prefix: 'texter',
  migrations: [],
  expiresAt: (texter) => texter.expiresAt,
};

export const WORD_LIST: ItemKind<{ words: string[] }> = { prefix: 'words', migrations: [] };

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
