import type { Account } from '../session/account';
import type { Room } from '../rooms/room';
import type { Texter } from '../rooms/texts';
import type { ItemKind } from './item';

export const ACCOUNT: ItemKind<Account> = { prefix: 'account', migrations: [] };

export const ROOM: ItemKind<Room> = {
  prefix: 'room',
  migrations: [],
  expiresAt: (room) => room.expiresAt,
  cacheMs: 500,
};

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
