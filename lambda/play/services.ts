import type { Log } from '../core/log';
import type { Random } from '../core/random';
import type { Deployment } from '../game/deployment';
import type { OutgoingText } from '../rooms/texts';
import { sendTexts } from '../sms/sending';
import { withDeadline } from '../store/deadline';
import type { Table } from '../store/table';

export interface Sms {
  /** The key that incoming texts are signed with. */
  authToken(signal: AbortSignal): Promise<string>;
  send(to: string, body: string, signal: AbortSignal): Promise<void>;
}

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
}

/** The services of one request, with the signal that ends it at its deadline. */
export interface Job extends Services {
  signal: AbortSignal;
  /** Texts about saved moves, which `runJob` sends last. */
  outbox?: OutgoingText[];
}

export function deploymentFrom(env: Partial<Record<string, string>>): Deployment {
  return {
    buttons: env.ECHO_BUTTONS !== 'off',
    matchmaking: env.MATCHMAKING !== 'off',
    siteUrl: env.SITE_URL?.replace(/\/$/, '') || undefined,
    smsNumber: env.SMS_NUMBER || undefined,
  };
}

const LONGEST_SENDING_MS = 3000;
/** How far past the work's own deadline sending may go. */
const OVERTIME_MS = 1000;

/**
 * Does one request's work inside its deadline, then sends the texts that its saved moves caused.
 * They go before the reply does, because Lambda freezes a process that has answered.
 */
export async function runJob<T>(
  services: Services,
  deadlineMs: number,
  work: (job: Job) => Promise<T>,
): Promise<T> {
  const end = performance.now() + deadlineMs + OVERTIME_MS;
  const outbox: OutgoingText[] = [];
  try {
    return await withDeadline(deadlineMs, (signal) => work({ ...services, signal, outbox }));
  } finally {
    await sendTexts(services, outbox, Math.min(LONGEST_SENDING_MS, end - performance.now()));
  }
}
