import { markedGone } from '../rooms/matching';
import type { Room } from '../rooms/room';
import { WATCHERS, type Watcher } from '../store/kinds';
import { attendRoom, updateRoom } from './rooms';
import type { Job } from './services';

// The sockets that watch each room. They are an item of their own, so that phones which come and go
// neither collide with moves nor make every move's write dearer.

/** API Gateway ends every connection after this long. */
export const SOCKET_LIFE_MS = 2 * 60 * 60 * 1000;
/** A DynamoDB expression has at most 4 KB. */
const MOST_FORGOTTEN = 200;

type Entry = [id: string, value: NonNullable<typeof WATCHERS.entry>];

/** Oldest first. */
function unexpired(job: Job, entries: Entry[]): Watcher[] {
  return entries
    .map(([id, [since, expiresAt, key]]) => ({ id, since, expiresAt, key }))
    .filter(({ expiresAt }) => expiresAt > job.now())
    .sort((a, b) => a.expiresAt - b.expiresAt);
}

export async function watchersOf(job: Job, code: string): Promise<Watcher[]> {
  return unexpired(job, await job.table.readRoll(WATCHERS, code, job.signal));
}

/** Gives all the room's watchers, and clears out any that have expired. */
export async function addWatcher(
  job: Job,
  code: string,
  { id, since, expiresAt, key }: Watcher,
): Promise<Watcher[]> {
  const entry: Entry = [id, key === undefined ? [since, expiresAt] : [since, expiresAt, key]];
  const entries = await job.table.changeRoll(WATCHERS, code, [entry], job.now() + SOCKET_LIFE_MS, job.signal);
  const expired = entries.flatMap(([other, [, end]]) => (end > job.now() ? [] : other));
  return expired.length > 0 ? forgetWatchers(job, code, expired) : unexpired(job, entries);
}

/** Gives those that are left. */
export async function forgetWatchers(job: Job, code: string, ids: string[]): Promise<Watcher[]> {
  const removals = ids.slice(0, MOST_FORGOTTEN).map((id): [string] => [id]);
  return unexpired(
    job,
    await job.table.changeRoll(WATCHERS, code, removals, job.now() + SOCKET_LIFE_MS, job.signal),
  );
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
