import type { Context } from '../game/rules';
import type { Deal } from '../rooms/match';
import { asWaitingRoom, isWaitingRoom, withPartner } from '../rooms/matching';
import { memberOf, ROOM_LIFE_MS, type Caller, type Room, type RoomStep } from '../rooms/room';
import { retryOnConflict } from '../store/conflict';
import type { Stored } from '../store/item';
import { MATCH_QUEUE, ROOM, type QueueEntry } from '../store/kinds';
import type { Table } from '../store/table';
import { createRoom, loadRoom, updateRoom } from './rooms';
import type { Job } from './services';

/** Only Echoes of one account ever wait side by side, so the queue is this long at most. */
const MOST_ENTRIES = 20;

const lastSearch = new WeakMap<Table, Promise<unknown>>();

/**
 * A seat opposite whoever waits, or else a new room that waits for the next to come.
 * A process's searches take turns, since racing each other would only add conflicts.
 */
export function findMatch(job: Job, deal: Deal, caller: Caller): Promise<Room> {
  const start = (): Promise<Room> => search(job, deal, caller);
  const room = lastSearch.get(job.table)?.then(start, start) ?? start();
  lastSearch.set(job.table, room);
  return room;
}

/**
 * The queue item only points at rooms. A seat is won by a conditional write to the room itself, which is
 * also where waiting ends, so nobody is paired twice or after leaving. Whoever finds no seat replaces the
 * stale pointers with one to their own room. Any conflict starts the search again.
 */
async function search(job: Job, deal: Deal, caller: Caller): Promise<Room> {
  const { table, signal } = job;
  let own: Room | undefined;
  const room = await retryOnConflict(signal, async () => {
    const queue = await table.read(MATCH_QUEUE, deal.game, signal);
    const kept: QueueEntry[] = [];
    for (const entry of queue?.value.entries ?? []) {
      const stored = await loadRoom(job, entry.code);
      if (!stored) continue;
      const waits = isWaitingRoom(stored.value, job.now());
      // A phone's key is new for each search, so finding it seated means that this search is a retry.
      const isThisSearch = waits || entry.code === own?.code || caller.channel === 'phone';
      if (isThisSearch && memberOf(stored.value, caller.key)) return stored.value;
      if (!waits) continue;
      const isOwnAccount = entry.account !== undefined && entry.account === caller.account;
      const paired = isOwnAccount ? undefined : await claimSeat(job, stored, caller);
      if (paired) return paired;
      if (isOwnAccount) kept.push(entry);
    }
    own ??= await openWaitingRoom(job, deal, caller);
    const entries = [...kept, { code: own.code, account: caller.account }].slice(-MOST_ENTRIES);
    await table.write(
      MATCH_QUEUE,
      deal.game,
      { entries, expiresAt: job.now() + ROOM_LIFE_MS },
      queue,
      signal,
    );
    return own;
  });
  if (own && own.code !== room.code) await table.remove(ROOM, own.code, signal);
  return room;
}

async function openWaitingRoom(job: Job, deal: Deal, caller: Caller): Promise<Room> {
  const { room } = await createRoom(job, deal, caller, (opened) => asWaitingRoom(opened, job.now()));
  if (!room) throw new Error(`The game ${deal.game} refused its own match settings.`);
  return room;
}

/** Undefined when somebody else was quicker. */
async function claimSeat(job: Job, found: Stored<Room>, caller: Caller): Promise<Room | undefined> {
  const seated = (room: Room, context: Context): RoomStep => ({
    room: withPartner(room, caller, context) ?? room,
  });
  const room = (await updateRoom(job, found.value.code, seated, { loaded: found, caller }))?.room;
  return room && memberOf(room, caller.key) ? room : undefined;
}
