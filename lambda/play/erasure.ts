import type { Context } from '../game/rules';
import { allGames } from '../games/registry';
import { withoutEcho } from '../rooms/matching';
import type { Member, Room, RoomStep } from '../rooms/room';
import type { Account } from '../session/account';
import { retryOnConflict } from '../store/conflict';
import { orUnreadable, UNREADABLE, type ItemKind } from '../store/item';
import { ACCOUNT, HOLDINGS, MATCH_QUEUE, ROOM, TEXTER, WORD_LIST } from '../store/kinds';
import type { Holdings, Visit } from '../store/kinds';
import { spareId, texterId } from './accounts';
import { wordListId } from './materials';
import { updateRoom } from './rooms';
import type { Job } from './services';

/** All that is stored for an account. After a failure, asking again finishes the job. */
export async function eraseAccount(job: Job, accountKey: string): Promise<void> {
  const { table, signal } = job;
  const ids = [accountKey, spareId(accountKey)];
  const read = async <T>(kind: ItemKind<T>, id: string): Promise<T[]> => {
    const stored = await orUnreadable(table.read(kind, id, signal));
    return stored && stored !== UNREADABLE ? [stored.value] : [];
  };
  const sweep = (lists: Holdings[], done: Holdings[] = []): Promise<unknown> => {
    const swept = new Set(done.flatMap(({ rooms }) => rooms.map(({ code }) => code)));
    const visits = lists.flatMap(({ rooms }) => rooms).filter(({ code }) => !swept.has(code));
    const codes = new Set(visits.map(({ code }) => code));
    const names = new Set(lists.flatMap(({ wordLists }) => wordLists));
    return Promise.all([
      ...[...codes].map((code) =>
        clearRoom(
          job,
          accountKey,
          code,
          visits.filter((visit) => visit.code === code),
        ),
      ),
      ...[...names].map((name) => table.remove(WORD_LIST, wordListId(accountKey, name), signal)),
    ]);
  };

  const [listed, accounts] = await Promise.all([
    read(HOLDINGS, accountKey),
    Promise.all(ids.map((id) => read(ACCOUNT, id))),
  ]);
  const known = [...listed, ...accounts.flat().map(holdingsIn)];
  await Promise.all([sweep(known), leaveQueues(job, accountKey)]);
  await Promise.all(ids.map((id) => table.remove(ACCOUNT, id, signal)));
  // An upload looks for the account once it has saved. If it found one, its deck is listed by now.
  await sweep(await read(HOLDINGS, accountKey), known);
  await table.remove(HOLDINGS, accountKey, signal);
}

/** What an account's own item points at. For one that is older than holdings, there is no other record. */
function holdingsIn({ devices, wordLists }: Account): Holdings {
  const rooms = Object.entries(devices).flatMap(([key, device]) =>
    [
      device?.night,
      ...Object.values(device?.saved ?? {}),
      ...Object.values(device?.night?.aside ?? {}),
    ].flatMap((place) => (place && 'room' in place ? { code: place.room, key } : [])),
  );
  return { rooms, wordLists };
}

/** Removes a room that is the account's alone, and takes its Echoes out of anyone else's. */
async function clearRoom(job: Job, accountKey: string, code: string, visits: Visit[]): Promise<void> {
  const { table, signal } = job;
  const stored = await orUnreadable(table.read(ROOM, code, signal));
  if (!stored) return;
  if (stored === UNREADABLE) {
    if (visits.some(({ opened }) => opened)) await table.remove(ROOM, code, signal);
    return;
  }
  if (stored.value.owner === accountKey) return removeRoom(job, stored.value);
  const leave = (room: Room, context: Context): RoomStep => ({
    room: visits.reduce((left, { key }) => withoutEcho(left, key, context), room),
  });
  const left = (await updateRoom(job, code, leave, { loaded: stored }))?.room;
  if (left?.members.length === 0) await table.remove(ROOM, code, signal);
}

/** A texter's last reply tells of the room, so it goes too. */
export async function removeRoom({ table, signal }: Job, { code, members }: Room): Promise<void> {
  const forget = async ({ key }: Member): Promise<void> => {
    const texter = await orUnreadable(table.read(TEXTER, texterId(key), signal));
    if (texter === UNREADABLE || texter?.value.code === code)
      await table.remove(TEXTER, texterId(key), signal);
  };
  await Promise.all(members.filter(({ channel }) => channel === 'sms').map(forget));
  await table.remove(ROOM, code, signal);
}

function leaveQueues({ table, signal }: Job, accountKey: string): Promise<unknown> {
  const leave = async (game: string): Promise<void> => {
    const queue = await orUnreadable(table.read(MATCH_QUEUE, game, signal));
    if (!queue || queue === UNREADABLE) return;
    const entries = queue.value.entries.filter(({ account }) => account !== accountKey);
    if (entries.length < queue.value.entries.length)
      await table.write(MATCH_QUEUE, game, { ...queue.value, entries }, queue, signal);
  };
  const games = allGames().filter(({ rooms }) => rooms?.matching);
  return Promise.all(games.map(({ id }) => retryOnConflict(signal, () => leave(id))));
}
