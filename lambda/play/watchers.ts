import { markedGone } from '../rooms/matching';
import type { Room } from '../rooms/room';
import { WATCHERS, type Watcher } from '../store/kinds';
import { attendRoom, updateRoom } from './rooms';
import type { Job } from './services';

// The sockets that watch each room. They are items of their own, so that phones which come and go
// neither collide with moves nor make every move's write dearer.

/** API Gateway ends every connection after this long. */
export const SOCKET_LIFE_MS = 2 * 60 * 60 * 1000;
/** A DynamoDB expression has at most 4 KB. */
const MOST_CHANGES = 200;

type Entry = [id: string, value: NonNullable<typeof WATCHERS.entry>];
type Listed = Pick<Watcher, 'id' | 'key'>;

/** Oldest first. */
function unexpired(job: Job, entries: Entry[]): Watcher[] {
  return entries
    .map(([id, [since, expiresAt, key]]) => ({ id, since, expiresAt, key }))
    .filter(({ expiresAt }) => expiresAt > job.now())
    .sort((a, b) => a.expiresAt - b.expiresAt);
}

/**
 * Every guest's page watches as the public until it has a seat. With one roll for both, a party's arrival would
 * come close to the write units that one item can take.
 */
function rollOf(code: string, isSeat: boolean): string {
  return isSeat ? code : `${code} public`;
}

export async function watchersOf(job: Job, code: string): Promise<Watcher[]> {
  const rolls = [true, false].map((isSeat) => job.table.readRoll(WATCHERS, rollOf(code, isSeat), job.signal));
  return unexpired(job, (await Promise.all(rolls)).flat());
}

function changeRoll(job: Job, roll: string, changes: (Entry | [id: string])[]): Promise<Entry[]> {
  const some = changes.slice(0, MOST_CHANGES);
  return job.table.changeRoll(WATCHERS, roll, some, job.now() + SOCKET_LIFE_MS, job.signal);
}

/** Gives the watchers on the same roll, and clears out any that have expired. */
export async function addWatcher(
  job: Job,
  code: string,
  { id, since, expiresAt, key }: Watcher,
): Promise<Watcher[]> {
  const roll = rollOf(code, key !== undefined);
  const entries = await changeRoll(job, roll, [
    [id, key === undefined ? [since, expiresAt] : [since, expiresAt, key]],
  ]);
  const expired = entries.flatMap(([other, [, end]]): [string][] => (end > job.now() ? [] : [[other]]));
  if (expired.length > 0) await changeRoll(job, roll, expired);
  return unexpired(job, entries);
}

/** Gives those that are left on their rolls. */
export async function forgetWatchers(job: Job, code: string, gone: Listed[]): Promise<Watcher[]> {
  const rolls = [true, false].map(async (isSeat) => {
    const removals = gone.flatMap(({ id, key }): [string][] =>
      isSeat === (key !== undefined) ? [[id]] : [],
    );
    return removals.length > 0 ? changeRoll(job, rollOf(code, isSeat), removals) : [];
  });
  return unexpired(job, (await Promise.all(rolls)).flat());
}

/** Forgets sockets that have closed. A seat that is left with none is away. */
export async function dropWatchers(job: Job, code: string, closed: Listed[]): Promise<void> {
  const kept = await forgetWatchers(job, code, closed);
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
