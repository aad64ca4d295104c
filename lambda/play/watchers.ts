import { markedGone } from '../rooms/matching';
import type { Room } from '../rooms/room';
import type { Stored } from '../store/item';
import { WATCHERS, type Watcher, type Watchers } from '../store/kinds';
import { writeLineOf } from '../store/write-line';
import { attendRoom, updateRoom } from './rooms';
import type { Job } from './services';

// The sockets that watch each room. They are an item of their own, so that phones which come and go
// neither collide with moves nor make every move's write dearer.

function unexpired(job: Job, watchers: Watchers | undefined): Watcher[] {
  return watchers?.sockets.filter(({ expiresAt }) => expiresAt > job.now()) ?? [];
}

export async function watchersOf(job: Job, code: string): Promise<Watcher[]> {
  return unexpired(job, (await job.table.read(WATCHERS, code, job.signal))?.value);
}

/** Gives the list as saved. `change` returns undefined to leave it alone. */
export async function changeWatchers(
  job: Job,
  code: string,
  change: (sockets: Watcher[]) => Watcher[] | undefined,
): Promise<Watcher[]> {
  const { table, signal } = job;
  const none: Stored<Watchers> = { value: { sockets: [] }, version: 0 };
  const result = await writeLineOf<Watchers, undefined>(table, WATCHERS).change(code, {
    signal,
    load: async () => (await table.read(WATCHERS, code, signal)) ?? none,
    save: (value, read) => table.write(WATCHERS, code, value, read === none ? undefined : read, signal),
    apply(value) {
      const sockets = change(unexpired(job, value));
      return { value: sockets ? { sockets } : value, step: undefined };
    },
  });
  return unexpired(job, result?.saved.value);
}

export function forgetWatchers(job: Job, code: string, ids: string[]): Promise<Watcher[]> {
  return changeWatchers(job, code, (sockets) => {
    const kept = sockets.filter(({ id }) => !ids.includes(id));
    return kept.length < sockets.length ? kept : undefined;
  });
}

/** Forgets sockets that have closed. A seat that is left with none is away. */
export async function dropWatchers(
  job: Job,
  code: string,
  closed: Pick<Watcher, 'id' | 'key'>[],
): Promise<void> {
  const ids = closed.map(({ id }) => id);
  const kept = await forgetWatchers(job, code, ids);
  const keys = closed.flatMap(({ key }) => (key && !kept.some((other) => other.key === key) ? key : []));
  if (keys.length === 0) return;
  const update = await updateRoom(
    job,
    code,
    (room, { now }) => ({ room: keys.reduce((marked: Room, key) => markedGone(marked, key, now), room) }),
    {},
  );
  if (!update || update.before === update.after) return;
  // A page that reloads can have its new socket in place before the old one's end is dealt with.
  for (const { key } of await watchersOf(job, code)) {
    if (key && keys.includes(key))
      await attendRoom(job, { value: update.room, version: update.version }, key);
  }
}

/** Asks the gateway itself, since `$disconnect` may never come. False for a room that no socket watches. */
export async function haveAllClosed(job: Job, code: string): Promise<boolean> {
  const { live, signal } = job;
  if (!live) return false;
  const watchers = await watchersOf(job, code);
  // A gateway that fails is no reason to pass anyone over.
  const open = await Promise.all(watchers.map(({ id }) => live.isOpen(id, signal).catch(() => true)));
  return open.length > 0 && !open.includes(true);
}
