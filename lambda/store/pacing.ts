import { setTimeout as sleep } from 'node:timers/promises';
import { ConflictError } from './conflict';
import type { ItemKind, Stored } from './item';
import type { Table } from './table';

/** One item can take 1,000 write units a second. The rest is for writes that go out of turn. */
const UNITS_A_SECOND = 750;
/** A read and a write, with time to spare. */
const SHORTEST_TURN_MS = 25;
const LONGEST_TURN_MS = 200;
/** A smaller item is so cheap to write that it is worth one try without a turn. */
const LARGE_UNITS = 4;
/** Inside the web function's deadline. A page that is turned away sends its move again. */
const LONGEST_WAIT_MS = 10_000;

class LineTooLongError extends Error {
  override name = 'LineTooLongError';
}

/** Reads unless it is given a copy, steps, and writes. It reports what it read before it writes. */
export type Attempt<T> = (copy: Stored<T> | undefined, onRead: (read: Stored<T>) => void) => Promise<void>;

/**
 * Reruns an attempt until it wins, with processes that share nothing taking turns by the clock. A write that
 * loses costs as much as one that wins, so a crowd that only backed off would be throttled. A turn is no lock:
 * the version check still decides, and a process that dies holds nobody up.
 */
export async function inTurn<T>(
  item: { table: Table; kind: ItemKind<T>; id: string },
  signal: AbortSignal,
  loaded: Stored<T> | undefined,
  attempt: Attempt<T>,
): Promise<void> {
  const { table, kind, id } = item;
  const latest = Date.now() + LONGEST_WAIT_MS;
  let units = loaded ? table.writeUnitsOf(loaded) : 1;
  for (let failures = 0; ; failures++) {
    const waits = failures > 0 || units >= LARGE_UNITS;
    if (waits) {
      // Losing in one's own turn means that turns are too short for how slow the table is just now.
      const slack = Math.min(LONGEST_TURN_MS, SHORTEST_TURN_MS * Math.max(1, failures));
      const ms = Math.ceil(Math.max(slack, (units * 1000) / UNITS_A_SECOND));
      const start = await table.book(kind, id, ms, latest, signal);
      if (start === undefined) throw new LineTooLongError();
      if (start > Date.now()) await sleep(start - Date.now(), undefined, { signal });
    }
    try {
      return await attempt(waits ? undefined : loaded, (read) => (units = table.writeUnitsOf(read)));
    } catch (error) {
      if (!(error instanceof ConflictError)) throw error;
    }
  }
}
