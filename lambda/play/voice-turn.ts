import { shortHash } from '../core/hash';
import { errorFields } from '../core/log';
import type { Speech } from '../game/speech';
import { newAccount, type Account } from '../session/account';
import type { Reply, Request } from '../session/exchange';
import { LINES } from '../session/lines';
import { transition, type Transition } from '../session/machine';
import { withoutDamagedGames } from '../session/saved-games';
import { retryOnConflict } from '../store/conflict';
import { ACCOUNT } from '../store/kinds';
import { loadAccount } from './accounts';
import { effectsFor } from './effects';
import { runJob, type Services } from './services';
import { withTimeZone, type AskTimeZone } from './time-zone';

/** Alexa waits about eight seconds, but players give up sooner. */
export const DEADLINE_MS = 3400;

/** One turn: load, step, save, and only then answer. */
export function playVoiceTurn(services: Services, request: Request, ask?: AskTimeZone): Promise<Reply> {
  const { table, random, now, deployment } = services;
  return runJob(services, DEADLINE_MS, (job) => {
    const { signal } = job;
    const newEffects = effectsFor(job, request);
    return retryOnConflict(signal, async () => {
      const { id, stored, isSpare } = await loadAccount(job, request.accountKey);
      const play = async (account: Account, notice: Speech): Promise<Transition> =>
        withTimeZone(job, request, { stored: account, ask }, (timeZone) =>
          transition(
            account,
            request,
            { now: now(), random, deployment, effects: newEffects(), timeZone },
            notice,
          ),
        );
      const before = stored?.value ?? newAccount();
      if (isSpare && !stored) job.log('error', 'An account could not be read');
      const isNews = isSpare && (!stored || request.input.type === 'launch');
      // Looking for damage only after a failure keeps a sound turn from loading every game.
      const { account, reply } = await play(before, isNews ? [LINES.damagedAccount] : []).catch(
        (error: unknown) => {
          const mended = error instanceof TypeError && withoutDamagedGames(before, request.deviceKey);
          if (!mended) throw error;
          job.log('error', 'A saved game could not be read', errorFields(error));
          return play(mended.account, mended.notice);
        },
      );
      if (account) await table.write(ACCOUNT, id, account, stored, signal);
      return reply;
    });
  });
}

/** Alexa's ids are stored only as hashes. No header can hold a line break, so no token hashes to a device's key. */
export function keysOf(userId: string, deviceId: string): { accountKey: string; deviceKey: string } {
  return { accountKey: shortHash(userId, 22), deviceKey: shortHash(`${userId}\n${deviceId}`, 14) };
}
