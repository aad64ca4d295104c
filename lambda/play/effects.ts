import { randomInt } from 'node:crypto';
import type { Context, MaterialRequest } from '../game/rules';
import type { RoomCommand } from '../rooms/commands';
import type { Deal } from '../rooms/match';
import { attended, turnedAway, withdrawn } from '../rooms/matching';
import type { Caller, Room, RoomStep } from '../rooms/room';
import type { Effects, Request } from '../session/exchange';
import type { Stored } from '../store/item';
import { ACCOUNT, ROOM, WORD_LIST } from '../store/kinds';
import { findMatch } from './matchmaking';
import { fetchMaterial, wordListId } from './materials';
import { createRoom, loadRoom, runRoomCommand, storedRoom, updateRoom } from './rooms';
import type { Job } from './services';

/**
 * Makes the effects for each attempt at one request. An attempt after a conflict gets the first one's results,
 * so it opens no second room and makes no move twice.
 */
export function effectsFor(job: Job, { id, accountKey, deviceKey }: Request): () => Effects {
  const caller: Caller = { key: deviceKey, channel: 'echo', account: accountKey };
  const results = new Map<string, Promise<unknown>>();
  const loaded = new Map<string, Stored<Room> | undefined>();
  const keep = (code: string, stored: Stored<Room> | undefined): Room | undefined =>
    loaded.set(code, stored).get(code)?.value;
  const update = (how: typeof attended) => async (code: string) => {
    const change = (room: Room, context: Context): RoomStep => ({ room: how(room, deviceKey, context) });
    return keep(code, storedRoom(await updateRoom(job, code, change, { loaded: loaded.get(code), caller })));
  };

  return () => {
    let count = 0;
    const once =
      <Args extends unknown[], Result>(name: string, run: (...args: Args) => Promise<Result>) =>
      (...args: Args): Promise<Result> => {
        const key = JSON.stringify([count++, name, args]);
        if (!results.has(key)) results.set(key, run(...args));
        return results.get(key) as Promise<Result>;
      };
    return {
      loadRoom: once('load', async (code: string) => keep(code, await loadRoom(job, code))),
      openRoom: once('open', (deal: Deal) => createRoom(job, deal, caller)),
      sendToRoom: once('send', async (code: string, command: RoomCommand) => {
        const step = await runRoomCommand(job, code, caller, `${id}/${count - 1}`, command, loaded.get(code));
        keep(code, storedRoom(step));
        return step;
      }),
      findMatch: once('match', (deal: Deal) => findMatch(job, deal, caller)),
      attend: once('attend', update(attended)),
      withdraw: once('withdraw', update(withdrawn)),
      turnAway: once('turn-away', update(turnedAway)),
      material: once('material', (needed: MaterialRequest) => fetchMaterial(job, accountKey, needed)),
      newPin: once('pin', async () => String(randomInt(100_000, 1_000_000))),
      erase: once('erase', (rooms: string[], wordLists: string[]) =>
        erase(job, accountKey, rooms, wordLists),
      ),
    };
  };
}

async function erase(
  { table, signal }: Job,
  accountKey: string,
  rooms: string[],
  wordLists: string[],
): Promise<void> {
  const removeIfOwned = async (code: string): Promise<void> => {
    if ((await table.read(ROOM, code, signal))?.value.owner === accountKey)
      await table.remove(ROOM, code, signal);
  };
  await Promise.all([
    ...rooms.map(removeIfOwned),
    ...wordLists.map((name) => table.remove(WORD_LIST, wordListId(accountKey, name), signal)),
  ]);
  // Last, because it is the only index of the rest: after a failure, asking again finishes the job.
  await table.remove(ACCOUNT, accountKey, signal);
}
