import { retryOnConflict } from './conflict';
import type { ItemKind, Stored } from './item';
import { inTurn, type Attempt } from './pacing';
import type { Table } from './table';

/** One caller's change to an item. */
export interface Change<T, Step> {
  signal: AbortSignal;
  /** A copy that the caller has just read. If it is stale, the write conflicts and the item is read again. */
  loaded?: Stored<T>;
  /** It does not wait for a turn among other processes. */
  urgent?: boolean;
  load(): Promise<Stored<T> | undefined>;
  save(value: T, read: Stored<T>): Promise<Stored<T>>;
  /** May be run again, also on its own result. Gives back the very same value when there is nothing to save. */
  apply(value: T): { value: T; step: Step };
}

/** What a change did, and the item as saved, which may hold later changes too. Undefined if there is no item. */
type Saved<T, Step> = { step: Step; saved: Stored<T> } | undefined;

interface Waiting<T, Step> extends Change<T, Step> {
  resolve(result: Saved<T, Step>): void;
  reject(error: unknown): void;
}

/**
 * Changes to one item take turns within a process, and all that are waiting share one write. That is for
 * the local server, where one process and its table share a thread. On Lambda a line only ever holds one
 * change, and pacing.ts does the work.
 */
export class WriteLine<T, Step> {
  private readonly lines = new Map<string, Set<Waiting<T, Step>>>();

  constructor(private readonly items?: { table: Table; kind: ItemKind<T> }) {}

  change(id: string, change: Change<T, Step>): Promise<Saved<T, Step>> {
    return new Promise((resolve, reject) => {
      const waiting = { ...change, resolve, reject };
      const line = this.lines.get(id);
      if (line) line.add(waiting);
      else void this.serve(id, new Set([waiting]), change.loaded);
    });
  }

  private async serve(id: string, line: Set<Waiting<T, Step>>, loaded?: Stored<T>): Promise<void> {
    this.lines.set(id, line);
    const copies = loaded ? [loaded] : [];
    // The first in line lends its deadline, and takes any failure alone. The next then tries for the rest.
    for (const first of line) {
      try {
        const attempt: Attempt<T> = (copy, onRead) => saveTogether(line, first, copy, onRead);
        if (this.items && !first.urgent)
          await inTurn({ ...this.items, id }, first.signal, copies.pop(), attempt);
        else await retryOnConflict(first.signal, () => saveTogether(line, first, copies.pop()));
      } catch (error) {
        line.delete(first);
        first.reject(error);
      }
    }
    this.lines.delete(id);
  }
}

const writeLines = new WeakMap<Table, Map<string, unknown>>();

/** This process's line for one kind of item. */
export function writeLineOf<T, Step>(table: Table, kind: ItemKind<T>): WriteLine<T, Step> {
  const lines = writeLines.get(table) ?? new Map<string, unknown>();
  writeLines.set(table, lines);
  if (!lines.has(kind.prefix)) lines.set(kind.prefix, new WriteLine({ table, kind }));
  return lines.get(kind.prefix) as WriteLine<T, Step>;
}

async function saveTogether<T, Step>(
  line: Set<Waiting<T, Step>>,
  first: Waiting<T, Step>,
  copy: Stored<T> | undefined,
  onRead?: (read: Stored<T>) => void,
): Promise<void> {
  const early = new Set(line);
  const read = copy ?? (await first.load());
  if (!read) {
    line.delete(first);
    return first.resolve(undefined);
  }
  onRead?.(read);
  let { value } = read;
  const steps = new Map<Waiting<T, Step>, Step>();
  for (const waiting of line) {
    try {
      waiting.signal.throwIfAborted();
      const applied = waiting.apply(value);
      value = applied.value;
      steps.set(waiting, applied.step);
    } catch (error) {
      line.delete(waiting);
      waiting.reject(error);
    }
  }
  const saved = value === read.value ? read : await first.save(value, read);
  for (const [waiting, step] of steps) {
    // Only a write proves that the read was new enough for those who came in during it.
    if (saved === read && !early.has(waiting)) continue;
    line.delete(waiting);
    waiting.resolve({ step, saved });
  }
}
