import { newAccount } from '../session/account';
import type { Request } from '../session/exchange';
import { glance, type Glance } from '../session/machine';
import { withDeadline } from '../store/deadline';
import { ACCOUNT } from '../store/kinds';
import { errandRunner } from './effects';
import { keysOf } from './voice-turn';
import type { Services } from './services';

const DEADLINE_MS = 3000;

/** The public view of a device's current or just-finished game. */
export async function deviceView(
  services: Services,
  userId: string,
  deviceId: string,
): Promise<object | null> {
  return (await glanceAt(services, userId, deviceId)).view ?? null;
}

/** Sentences that would answer the question now open on a device. */
export async function deviceSuggestions(
  services: Services,
  userId: string,
  deviceId: string,
): Promise<string[]> {
  return (await glanceAt(services, userId, deviceId)).examples;
}

function glanceAt(services: Services, userId: string, deviceId: string): Promise<Glance> {
  const now = services.now();
  const request: Request = {
    ...keysOf(userId, deviceId),
    id: '',
    session: '',
    newSession: false,
    at: now,
    screen: false,
    input: { type: 'launch' },
  };
  return withDeadline(DEADLINE_MS, async (signal) => {
    const stored = await services.table.read(ACCOUNT, request.accountKey, signal);
    const context = { now, random: services.random, deployment: services.deployment };
    return errandRunner(
      { ...services, signal },
      request,
    )(glance(stored?.value ?? newAccount(), request, context));
  });
}
