import type { Log } from '../core/log';
import type { Random } from '../core/random';
import type { Deployment } from '../game/deployment';
import type { Caller, Room } from '../rooms/room';
import { withDeadline } from '../store/deadline';
import type { Table } from '../store/table';

export interface Sms {
  /** The key that incoming texts are signed with. */
  authToken(signal: AbortSignal): Promise<string>;
  send(to: string, body: string, signal: AbortSignal): Promise<void>;
}

/** A reminder to look at a room, since a function that has answered cannot wait. */
export type Reminder = { code: string } & (
  | { reason: 'broadcast' }
  /** A game's clock runs out at this time. */
  | { reason: 'clock'; at: number }
  /** These sockets may have missed a push. */
  | { reason: 'resend'; sockets: string[] }
);

/** SQS holds a message back for whole seconds, and for 15 minutes at most. */
export const delaySeconds = (ms: number): number => Math.min(900, Math.ceil(ms / 1000));

/** The WebSocket gateway, and the queue that brings reminders back. */
export interface Live {
  /** Where pages connect. A bare path is on the site's own host. */
  url: string;
  /** False when the connection has gone. */
  post(id: string, text: string, signal: AbortSignal): Promise<boolean>;
  isOpen(id: string, signal: AbortSignal): Promise<boolean>;
  hangUp(id: string, signal: AbortSignal): Promise<void>;
  /** It comes after `delaySeconds(afterMs)`. */
  remind(reminder: Reminder, afterMs: number, signal: AbortSignal): Promise<void>;
}

/** One saved change to a room, and who made it. */
export interface RoomChange {
  before: Room;
  after: Room;
  caller?: Caller;
  /** A socket that has had the changed view already. */
  answered?: string;
}

/** Tells others of saved changes, within `ms`. It never throws, since the moves are saved. */
export type Announcer = (services: Services, changes: RoomChange[], ms: number) => Promise<void>;

/** Everything impure, handed in by an entry point. */
export interface Services {
  table: Table;
  /** Deals games. Tokens and room codes never come from it. */
  random: Random;
  now: () => number;
  log: Log;
  deployment: Deployment;
  /** Absent where SMS is off. */
  sms?: Sms;
  /** Absent where pages can only poll. */
  live?: Live;
  announcers: Announcer[];
}

/** The services of one request, with the signal that ends it at its deadline. */
export interface Job extends Services {
  signal: AbortSignal;
  /** What `runJob` announces last. */
  changes?: RoomChange[];
}

const LONGEST_SENDING_MS = 3000;
/** How far past the work's own deadline sending may go. */
const OVERTIME_MS = 1000;

/**
 * Does one request's work inside its deadline, then tells others of its saved moves.
 * That comes before the reply does, because Lambda freezes a process that has answered.
 */
export async function runJob<T>(
  services: Services,
  deadlineMs: number,
  work: (job: Job) => Promise<T>,
): Promise<T> {
  const end = performance.now() + deadlineMs + OVERTIME_MS;
  const changes: RoomChange[] = [];
  try {
    return await withDeadline(deadlineMs, (signal) => work({ ...services, signal, changes }));
  } finally {
    const ms = Math.min(LONGEST_SENDING_MS, end - performance.now());
    if (changes.length > 0)
      await Promise.all(services.announcers.map((announce) => announce(services, changes, ms)));
  }
}
