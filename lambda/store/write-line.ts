import { retryOnConflict } from './conflict';
import type { Stored } from './item';

/** One caller's change to an item. */
export interface Change<T, Step> {
  signal: AbortSignal;
  /** A copy that the caller has just read. If it is stale, the write conflicts and the item is read again. */
  loaded?: Stored<T>;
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
 * Changes to one item take turns within a process, and all that are waiting share one write.
 * Left to race, a crowd of N costs about N² writes, of which N succeed.
 */
export class WriteLine<T, Step> {
  private readonly lines = new Map<string, Set<Waiting<T, Step>>>();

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
        await retryOnConflict(first.signal, () => saveTogether(line, first, copies.pop()));
      } catch (error) {
        line.delete(first);
        first.reject(error);
      }
    }
    this.lines.delete(id);
  }
}

async function saveTogether<T, Step>(
  line: Set<Waiting<T, Step>>,
  first: Waiting<T, Step>,
  copy: Stored<T> | undefined,
): Promise<void> {
  const early = new Set(line);
  const read = copy ?? (await first.load());
  if (!read) {
    line.delete(first);
    return first.resolve(undefined);
  }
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
