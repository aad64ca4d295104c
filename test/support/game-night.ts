import { randomUUID } from 'node:crypto';
import { deploymentFrom, type Deployment } from '../../lambda/game/deployment';
import type { Echo } from '../../simulator/echo';
import type { Matcher } from '../../simulator/language/matcher';
import type { EchoSettings } from '../../simulator/protocol';
import { startSimulator } from '../../simulator/simulator';

export type { Echo } from '../../simulator/echo';
export type { Reply } from '../../simulator/protocol';
export type GameNight = Awaited<ReturnType<typeof startGameNight>>;

interface Options {
  seed?: number | string;
  deployment?: Partial<Deployment>;
  /** Keeps the table, so that another start can play on. */
  dataFolder?: string;
  now?: () => number;
  /** Stands in for the committed interaction models. */
  matcher?: Matcher;
}

/** The real skill on an in-memory DynamoDB. Any response that Alexa would refuse makes its Echo throw. */
export async function startGameNight({ seed, dataFolder, deployment, now, matcher }: Options = {}) {
  const logs: { level: string; message: string; fields?: Record<string, unknown> }[] = [];
  const simulator = await startSimulator({
    seed,
    dataFolder,
    now,
    matcher: matcher && (() => matcher),
    deployment: { ...deploymentFrom({}), ...deployment },
    log: (level, message, fields) => void logs.push({ level, message, fields }),
  });
  return {
    ...simulator,
    logs,
    /** Without a name, a fresh device in a fresh account. */
    echo: (name: string = randomUUID(), settings?: Partial<EchoSettings>) => simulator.echo(name, settings),
  };
}

/** Runs work whose replies have no `view`, which saves a table call for each. */
export function unwatched<T>(echo: Echo, work: () => Promise<T>): Promise<T> {
  const cloud = echo['cloud'];
  const { view } = cloud;
  cloud.view = async () => ({ view: null, night: null });
  return work().finally(() => (cloud.view = view));
}
