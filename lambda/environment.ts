import { jsonLog } from './core/log';
import { secureRandom } from './core/random';
import { deploymentFrom } from './game/deployment';
import type { Services } from './play/services';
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

export function servicesFromEnvironment(): Services {
  return {
    table: new Table({ name: requiredVariable('TABLE_NAME'), client: clientSettings(process.env) }),
    random: secureRandom,
    now: Date.now,
    log: jsonLog,
    deployment: deploymentFrom(process.env),
    sms: smsFrom(process.env),
    announcers: [textOthers],
  };
}
