import { randomInt } from 'node:crypto';
import type { Context, MaterialRequest } from '../game/rules';
import type { RoomCommand } from '../rooms/commands';
import type { Deal } from '../rooms/match';
import { attended, turnedAway, withdrawn } from '../rooms/matching';
import type { Caller, Room, RoomStep } from '../rooms/room';
import type { Effects, Request } from '../session/exchange';
import { orUnreadable, UNREADABLE, type Stored } from '../store/item';
import { eraseAccount } from './erasure';
import { noteRoom } from './holdings';
import { findMatch } from './matchmaking';
import { fetchMaterial } from './materials';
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
  const damaged = new Set<string>();
  const unlessDamaged = async <T>(code: string, work: Promise<T>): Promise<T | undefined> => {
    const result = await orUnreadable(work);
    if (result !== UNREADABLE) return result;
    damaged.add(code);
    job.log('error', 'A room could not be read');
    return undefined;
  };
  const update = (how: typeof attended) => async (code: string) => {
    const change = (room: Room, context: Context): RoomStep => ({ room: how(room, deviceKey, context) });
    const updating = updateRoom(job, code, change, { loaded: loaded.get(code), caller });
    return keep(code, storedRoom(await unlessDamaged(code, updating)));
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
      loadRoom: once('load', async (code: string) =>
        keep(code, await unlessDamaged(code, loadRoom(job, code))),
      ),
      openRoom: once('open', (deal: Deal) => createRoom(job, deal, caller)),
      sendToRoom: once('send', async (code: string, command: RoomCommand) => {
        const moveId = `${id}/${count - 1}`;
        if (command.type === 'join') await noteRoom(job, caller, code);
        const step = await unlessDamaged(
          code,
          runRoomCommand(job, code, caller, moveId, command, loaded.get(code)),
        );
        keep(code, storedRoom(step));
        return step;
      }),
      findMatch: once('match', (deal: Deal) => findMatch(job, deal, caller)),
      attend: once('attend', update(attended)),
      withdraw: once('withdraw', update(withdrawn)),
      turnAway: once('turn-away', update(turnedAway)),
      material: once('material', (needed: MaterialRequest) => fetchMaterial(job, accountKey, needed)),
      newPin: once('pin', async () => String(randomInt(100_000, 1_000_000))),
      isDamaged: (code) => damaged.has(code),
      erase: once('erase', () => eraseAccount(job, accountKey)),
    };
  };
}
