import type { Context } from '../game/rules';
import type { Deal } from '../rooms/match';
import { abandoned, asWaitingRoom, isWaitingRoom, withoutWaiter, withPartner } from '../rooms/matching';
import { memberOf, ROOM_LIFE_MS, type Caller, type Room, type RoomStep } from '../rooms/room';
import { retryOnConflict } from '../store/conflict';
import { orUnreadable, UNREADABLE, type Stored } from '../store/item';
import { MATCH_QUEUE, SEARCH, type QueueEntry } from '../store/kinds';
import type { Table } from '../store/table';
import { noteRoom } from './holdings';
import { createRoom, loadRoom, updateRoom } from './rooms';
import type { Job } from './services';
import { haveAllClosed } from './watchers';

/** Only Echoes of one account ever wait side by side, so the queue is this long at most. */
const MOST_ENTRIES = 20;

const lastSearch = new WeakMap<Table, Promise<unknown>>();

/**
 * A seat opposite whoever waits, or else a new room that waits for the next to come.
 * On the local server, which is one process, searches take turns. On Lambda they race.
 */
export function findMatch(job: Job, deal: Deal, caller: Caller): Promise<Room> {
  const trail = trailOf(job, caller);
  const start = (): Promise<Room> => retryOnConflict(job.signal, () => search(job, deal, caller, trail));
  const room = lastSearch.get(job.table)?.then(start, start) ?? start();
  lastSearch.set(job.table, room);
  return room;
}

/** The room that a search last tried for. It is noted first, because the try may land and its reply be lost. */
interface Trail {
  last(): Promise<string | undefined>;
  note(code: string): Promise<void>;
}

/** A phone's key is new for each search and the same for its retries, which may reach any process. */
function trailOf(job: Job, caller: Caller): Trail {
  const { table, signal, now } = job;
  const { key, channel } = caller;
  if (channel !== 'phone') {
    let last: string | undefined;
    return { last: async () => last, note: (code) => noteRoom(job, caller, (last = code)) };
  }
  let stored: Stored<{ code: string }> | undefined;
  return {
    last: async () => (stored = await table.read(SEARCH, key, signal))?.value.code,
    async note(code) {
      stored = await table.write(SEARCH, key, { code, expiresAt: now() + ROOM_LIFE_MS }, stored, signal);
    },
  };
}

/**
 * The queue item only points at rooms. A seat is won by a conditional write to the room itself, which is
 * also where waiting ends, so nobody is paired twice or after leaving. Whoever finds no seat replaces the
 * stale pointers with one to their own room. Any conflict starts the search again.
 */
async function search(job: Job, deal: Deal, caller: Caller, trail: Trail): Promise<Room> {
  const { table, signal } = job;
  const last = await trail.last();
  const queue = await table.read(MATCH_QUEUE, deal.game, signal);
  const entries = queue?.value.entries ?? [];
  const tried = last === undefined ? undefined : await loadRoom(job, last);
  // Once this has failed, that seat is closed to every other copy of the request too.
  let own = tried && (await claimSeat(job, tried, caller));
  if (own && (!isWaitingRoom(own, job.now()) || entries.some(({ code }) => code === last))) return own;

  const kept: QueueEntry[] = [];
  for (const entry of entries) {
    const stored = await orUnreadable(loadRoom(job, entry.code));
    if (!stored || stored === UNREADABLE || !isWaitingRoom(stored.value, job.now())) continue;
    if (memberOf(stored.value, caller.key)) return stored.value;
    if (entry.account !== undefined && entry.account === caller.account) {
      kept.push(entry);
      continue;
    }
    const stillOwn = own && (await change(job, own.code, caller, abandoned));
    if (stillOwn) return stillOwn;
    own = undefined;
    await trail.note(entry.code);
    const paired = await claimSeat(job, stored, caller);
    if (paired) return paired;
  }
  if (!own) {
    own = await openWaitingRoom(job, deal, caller);
    await trail.note(own.code);
  }
  const waiting = [...kept, { code: own.code, account: caller.account }].slice(-MOST_ENTRIES);
  await table.write(
    MATCH_QUEUE,
    deal.game,
    { entries: waiting, expiresAt: job.now() + ROOM_LIFE_MS },
    queue,
    signal,
  );
  return own;
}

async function openWaitingRoom(job: Job, deal: Deal, caller: Caller): Promise<Room> {
  const { room } = await createRoom(job, deal, caller, (opened) => asWaitingRoom(opened, job.now()));
  if (!room) throw new Error(`The game ${deal.game} refused its own match settings.`);
  return room;
}

/** The room as saved, if the caller then has a seat in it. */
async function change(
  job: Job,
  code: string,
  caller: Caller,
  how: (room: Room, context: Context) => Room,
  loaded?: Stored<Room>,
): Promise<Room | undefined> {
  const step = (room: Room, context: Context): RoomStep => ({ room: how(room, context) });
  const room = (await updateRoom(job, code, step, { loaded, caller }))?.room;
  return room && memberOf(room, caller.key) ? room : undefined;
}

/** Undefined when somebody else was quicker, or whoever waited has gone. */
async function claimSeat(job: Job, found: Stored<Room>, caller: Caller): Promise<Room | undefined> {
  if (memberOf(found.value, caller.key)) return found.value;
  const { code } = found.value;
  const gone = await haveAllClosed(job, code);
  const seated = (room: Room, context: Context): Room =>
    gone ? withoutWaiter(room, context) : withPartner(room, caller, context);
  return change(job, code, caller, seated, found);
}
