import { shortHash } from '../core/hash';
import { newAccount } from '../session/account';
import type { Reply, Request } from '../session/exchange';
import { transition } from '../session/machine';
import { retryOnConflict } from '../store/conflict';
import { ACCOUNT } from '../store/kinds';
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
      const stored = await table.read(ACCOUNT, request.accountKey, signal);
      const before = stored?.value ?? newAccount();
      const { account, reply } = await withTimeZone(job, request, { stored: before, ask }, (timeZone) =>
        transition(before, request, { now: now(), random, deployment, effects: newEffects(), timeZone }),
      );
      if (account) await table.write(ACCOUNT, request.accountKey, account, stored, signal);
      return reply;
    });
  });
}

/** Alexa's ids are stored only as hashes. No header can hold a line break, so no token hashes to a device's key. */
export function keysOf(userId: string, deviceId: string): { accountKey: string; deviceKey: string } {
  return { accountKey: shortHash(userId, 22), deviceKey: shortHash(`${userId}\n${deviceId}`, 14) };
}
