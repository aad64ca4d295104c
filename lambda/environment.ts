import { lazy } from './core/lazy';
import { jsonLog } from './core/log';
import { secureRandom } from './core/random';
import { deploymentFrom } from './game/deployment';
import type * as Aws from './phone/live/aws';
import type * as Push from './phone/live/push';
import type { Announcer, Live, Services } from './play/services';
import { textOthers } from './sms/sending';
import { smsFrom } from './sms/twilio';
import { clientSettings } from './store/client';
import { Table } from './store/table';

/** Throws while the function starts, so that one without its settings answers nobody. */
export function requiredVariable(name: string): string {
  const value = process.env[name];
  if (!value) throw new Error(`The environment variable ${name} is not set.`);
  return value;
}

/** Nothing is loaded until a room turns out to have a socket. */
function liveFrom(env: NodeJS.ProcessEnv): Live | undefined {
  const { LIVE_URL: url } = env;
  if (!url) return undefined;
  const addresses = {
    url,
    callbackUrl: requiredVariable('LIVE_CALLBACK_URL'),
    queueUrl: requiredVariable('REMINDER_QUEUE_URL'),
  };
  const live = lazy(() => (require('./phone/live/aws') as typeof Aws).awsLive(addresses, env));
  return {
    url,
    post: (...args) => live().post(...args),
    isOpen: (...args) => live().isOpen(...args),
    hangUp: (...args) => live().hangUp(...args),
    remind: (...args) => live().remind(...args),
  };
}

/** A solo turn changes no room, and so never loads this. */
const pushChanges: Announcer = (...args) =>
  (require('./phone/live/push') as typeof Push).pushChanges(...args);

export function servicesFromEnvironment(): Services {
  return {
    table: new Table({ name: requiredVariable('TABLE_NAME'), client: clientSettings(process.env) }),
    random: secureRandom,
    now: Date.now,
    log: jsonLog,
    deployment: deploymentFrom(process.env),
    sms: smsFrom(process.env),
    live: liveFrom(process.env),
    announcers: [textOthers, pushChanges],
  };
}
