import { lru } from 'tiny-lru';
import { createSkill } from '../lambda/alexa/skill';
import type { Log } from '../lambda/core/log';
import { secureRandom, seededRandom } from '../lambda/core/random';
import type { Deployment } from '../lambda/game/deployment';
import { pushChanges } from '../lambda/phone/live/push';
import type { Live, Services } from '../lambda/play/services';
import { textOthers } from '../lambda/sms/sending';
import { Table } from '../lambda/store/table';
import { Carrier } from './carrier';
import { startDatabase } from './database';
import { deviceView } from './device-view';
import { Echo, type Cloud, type Skill } from './echo';
import { Matcher } from './language/matcher';
import { readModel } from './language/model';
import { SKILL_ID, type EchoSettings, type Locale } from './protocol';
import { SettingsApi } from './settings-api';

export interface SimulatorOptions {
  /** Where games are kept. Without a folder they last as long as the process. */
  dataFolder?: string;
  seed?: number | string;
  deployment: Deployment;
  log: Log;
  now?: () => number;
  /** What incoming texts must be signed with. Without it, only the virtual handsets can sign. */
  smsAuthToken?: string;
  live?: Live;
  /** Stands in for the committed interaction models. */
  matcher?: Cloud['matcher'];
}

/** The real skill over an embedded DynamoDB, and the devices that talk to it. */
export interface Simulator {
  services: Services;
  skill: Skill;
  carrier: Carrier;
  settingsApi: SettingsApi;
  /** The embedded DynamoDB's URL. */
  endpoint: string;
  /** The device of this name. `settings` apply when it is first asked for. */
  echo: (name: string, settings?: Partial<EchoSettings>) => Echo;
  close: () => Promise<void>;
}

const MOST_ECHOES = 10_000;
const matchers = new Map<Locale, Matcher>();

export function matcherFor(locale: Locale): Matcher {
  const matcher = matchers.get(locale) ?? new Matcher(readModel(locale));
  matchers.set(locale, matcher);
  return matcher;
}

export async function startSimulator(options: SimulatorOptions): Promise<Simulator> {
  const { dataFolder, seed, deployment, log, now = Date.now } = options;
  const database = await startDatabase(dataFolder);
  const table = new Table({ name: database.tableName, client: database.client });
  const random = seed === undefined ? secureRandom : seededRandom(seed);
  const carrier = new Carrier(options.smsAuthToken);
  const services: Services = {
    table,
    random,
    now,
    log,
    deployment,
    sms: carrier,
    live: options.live,
    announcers: [textOthers, pushChanges],
  };
  const settingsApi = new SettingsApi((id) => {
    const found = echoes.values().find((device) => device?.deviceId === id);
    return found && (found.settings.timeZone ?? 'UTC');
  });
  const skill = createSkill(services, SKILL_ID, settingsApi);
  const cloud: Cloud = {
    skill,
    matcher: options.matcher ?? matcherFor,
    buttons: deployment.buttons,
    now,
    // What Alexa says about a failing table must still reach the player.
    view: (userId, deviceId) =>
      deviceView({ ...services, table }, userId, deviceId)
        .then(({ view, night }) => ({ view, night }))
        .catch((error: unknown) => {
          log('warn', 'The simulator could not read the view', { error: String(error) });
          return { view: null, night: null };
        }),
  };

  // The device that has been idle longest loses its session and settings, but none of its games.
  const echoes = lru<Echo>(MOST_ECHOES);
  function echo(name: string, settings?: Partial<EchoSettings>): Echo {
    const found = echoes.get(name) ?? new Echo(name, cloud, settings);
    echoes.set(name, found);
    return found;
  }

  async function close(): Promise<void> {
    table.close();
    await database.close();
  }

  return { services, skill, carrier, settingsApi, endpoint: database.endpoint, echo, close };
}
