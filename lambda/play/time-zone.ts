import { errorFields } from '../core/log';
import type { Account } from '../session/account';
import type { Request } from '../session/exchange';
import type { Transition } from '../session/machine';
import { withDeadline } from '../store/deadline';
import type { Job } from './services';

/** Asks Amazon for the zone of the Echo that is speaking. */
export type AskTimeZone = () => Promise<string>;

/** Leaves most of the turn's deadline for the turn. */
const TIMEOUT_MS = 700;

/** Stops a transition, which has no I/O, so that it can be run again with the zone known. */
class TimeZoneWanted extends Error {}

async function askedZone({ log }: Job, ask: AskTimeZone): Promise<string | undefined> {
  try {
    const timeZone = await withDeadline(TIMEOUT_MS, ask);
    // This throws for a name that is no zone.
    return timeZone ? new Intl.DateTimeFormat('en-US', { timeZone }).resolvedOptions().timeZone : undefined;
  } catch (error) {
    log('warn', "An Echo's time zone could not be read", errorFields(error));
    return undefined;
  }
}

/**
 * Runs a transition with the Echo's zone at hand. Amazon is asked only when a game wants the zone,
 * and at most once an Alexa session. Failing that, it is the last known zone, and then UTC.
 */
export async function withTimeZone(
  job: Job,
  { deviceKey, session }: Request,
  { stored, ask }: { stored: Account; ask?: AskTimeZone },
  run: (timeZone: () => string) => Promise<Transition>,
): Promise<Transition> {
  const known = stored.devices[deviceKey]?.timeZone;
  const knownOrStop = (): string => {
    if (ask && known?.session !== session) throw new TimeZoneWanted();
    return known?.name ?? 'UTC';
  };
  try {
    return await run(knownOrStop);
  } catch (error) {
    if (!ask || !(error instanceof TimeZoneWanted)) throw error;
    const name = (await askedZone(job, ask)) ?? known?.name;
    const result = await run(() => name ?? 'UTC');
    const device = result.account?.devices[deviceKey];
    if (device) device.timeZone = { name, session };
    return result;
  }
}
