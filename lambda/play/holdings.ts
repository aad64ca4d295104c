import type { Caller } from '../rooms/room';
import { retryOnConflict } from '../store/conflict';
import { orUnreadable, UNREADABLE } from '../store/item';
import { HOLDINGS, ROOM, type Holdings, type Visit } from '../store/kinds';
import type { Job } from './services';

/** An account that has been in more rooms than this has its oldest looked up, to see if they have expired. */
const ROOMS_UNCHECKED = 20;
const CHECKED_AT_ONCE = 2;

const NOTHING: Holdings = { rooms: [], wordLists: [] };

/** `change` gives back the very same value when there is nothing to save. */
function changeHoldings(
  { table, signal }: Job,
  accountKey: string,
  change: (holdings: Holdings) => Holdings | Promise<Holdings>,
  first = NOTHING,
): Promise<void> {
  return retryOnConflict(signal, async () => {
    const stored = await table.read(HOLDINGS, accountKey, signal);
    const before = stored?.value ?? first;
    const after = await change(before);
    if (after === before) return;
    if (after.rooms.length + after.wordLists.length === 0) await table.remove(HOLDINGS, accountKey, signal);
    else await table.write(HOLDINGS, accountKey, after, stored, signal);
  });
}

/** Phones can keep a room alive long after its Echo last spoke, so only the room itself can say that it is over. */
async function withoutExpired({ table, signal, now }: Job, rooms: Visit[]): Promise<Visit[]> {
  if (rooms.length < ROOMS_UNCHECKED) return rooms;
  const oldest = rooms.slice(0, CHECKED_AT_ONCE);
  const found = await Promise.all(oldest.map(({ code }) => orUnreadable(table.read(ROOM, code, signal))));
  const kept = oldest.filter((_, place) => {
    const room = found[place];
    return room === UNREADABLE || (room !== undefined && room.value.expiresAt > now());
  });
  return [...rooms.slice(CHECKED_AT_ONCE), ...kept];
}

/** Comes before an Echo opens or enters a room, so that no failure leaves one that erasing would miss. */
export async function noteRoom(
  job: Job,
  { key, account }: Caller,
  code: string,
  opened?: true,
): Promise<void> {
  if (account === undefined) return;
  await changeHoldings(job, account, async (holdings) =>
    holdings.rooms.some((visit) => visit.code === code && visit.key === key)
      ? holdings
      : {
          wordLists: holdings.wordLists,
          rooms: [...(await withoutExpired(job, holdings.rooms)), { code, key, opened }],
        },
  );
}

/** Holdings that are made for this list alone last until `expiresAt`. */
export function noteWordList(job: Job, accountKey: string, name: string, expiresAt: number): Promise<void> {
  const note = (holdings: Holdings): Holdings =>
    holdings.wordLists.includes(name) ? holdings : { ...holdings, wordLists: [...holdings.wordLists, name] };
  return changeHoldings(job, accountKey, note, { ...NOTHING, expiresAt });
}

export function forgetWordList(job: Job, accountKey: string, name: string): Promise<void> {
  return changeHoldings(job, accountKey, (holdings) =>
    holdings.wordLists.includes(name)
      ? { ...holdings, wordLists: holdings.wordLists.filter((other) => other !== name) }
      : holdings,
  );
}
