import { randomInt } from 'node:crypto';
import type { Errand, Errands, Flow } from '../session/errands';
import type { Request } from '../session/exchange';
import { attended, withdrawn } from '../rooms/matching';
import type { Caller, Room } from '../rooms/room';
import type { Stored } from '../store/item';
import { ACCOUNT, ROOM, WORD_LIST } from '../store/kinds';
import { changeRoom, findMatch } from './matchmaking';
import { fetchMaterial, wordListId } from './materials';
import { commandRoom, createRoom, loadRoom } from './rooms';
import type { Job } from './services';

type Runners = {
  [Kind in keyof Errands]: (order: Errands[Kind]['order'], id: string) => Promise<Errands[Kind]['result']>;
};

/**
 * Drives the flows of one request. A flow rerun after a conflict gets the first run's results,
 * so it opens no second room and makes no move twice.
 */
export function errandRunner(job: Job, request: Request): <Result>(flow: Flow<Result>) => Promise<Result> {
  const runners = runnersFor(job, request);
  const run = <Kind extends keyof Errands>({ kind, order }: Errand<Kind>, id: string): Promise<unknown> =>
    runners[kind](order, id);
  const results = new Map<string, unknown>();
  return async (flow) => {
    let next = flow.next();
    for (let index = 0; !next.done; index++) {
      const key = `${index} ${JSON.stringify(next.value)}`;
      if (!results.has(key)) results.set(key, await run(next.value, `${request.id}/${index}`));
      next = flow.next(results.get(key));
    }
    return next.value;
  };
}

function runnersFor(job: Job, { accountKey, deviceKey }: Request): Runners {
  const caller: Caller = { key: deviceKey, channel: 'echo', account: accountKey };
  const loaded = new Map<string, Stored<Room> | undefined>();
  const change = async (code: string, how: typeof attended): Promise<Room | undefined> => {
    const stored = await changeRoom(
      job,
      code,
      (room, context) => how(room, deviceKey, context),
      loaded.get(code),
    );
    loaded.set(code, stored);
    return stored?.value;
  };
  return {
    'find-match': (deal) => findMatch(job, deal, caller),
    attend: ({ code }) => change(code, attended),
    withdraw: ({ code }) => change(code, withdrawn),
    'load-room': async ({ code }) => {
      loaded.set(code, await loadRoom(job, code));
      return loaded.get(code)?.value;
    },
    'open-room': (deal) => createRoom(job, deal, caller),
    'command-room': async ({ code, command }, id) => {
      const step = await commandRoom(job, code, caller, id, command, loaded.get(code));
      loaded.set(code, step && { value: step.room, version: step.version });
      return step;
    },
    material: (needed) => fetchMaterial(job, accountKey, needed),
    'new-pin': async () => String(randomInt(100_000, 1_000_000)),
    erase: async ({ rooms, wordLists }) => {
      const { table, signal } = job;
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
      return undefined;
    },
  };
}
