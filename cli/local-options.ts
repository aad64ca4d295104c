import { parseArgs } from 'node:util';
import type { Log } from '../lambda/core/log';
import { deploymentFrom } from '../lambda/game/deployment';
import { InputError } from '../simulator/errors';
import type { ServerOptions } from '../simulator/server/server';
import { UsageError } from './usage-error';

const DEFAULT_PORT = '3000';
const FLAGS = {
  port: { type: 'string' },
  data: { type: 'string' },
  seed: { type: 'string' },
  lan: { type: 'boolean' },
} as const;

type Flag = keyof typeof FLAGS;

/** Standard output belongs to the game, and routine entries would bury it. */
const logTrouble: Log = (level, message, fields) => {
  if (level !== 'info') console.error(`${level}: ${message}`, fields ?? '');
};

function readFlags(
  args: string[],
  allowed: Flag[],
): { port?: string; data?: string; seed?: string; lan?: boolean } {
  const options = Object.fromEntries(allowed.map((name) => [name, FLAGS[name]]));
  try {
    return parseArgs({ args, options }).values;
  } catch (error) {
    throw new UsageError(`${(error as Error).message}\nThe options are --${allowed.join(', --')}.`);
  }
}

/** Reads the options of a command that runs the skill on this machine. */
export function localOptions(args: string[], allowed: Flag[]): ServerOptions {
  const { port = DEFAULT_PORT, data = '.data', seed, lan = false } = readFlags(args, allowed);
  if (!/^\d+$/.test(port) || Number(port) > 65_535) {
    throw new UsageError(`--port must be a whole number from 0 to 65535, not "${port}".`);
  }
  if (seed !== undefined && !/^-?\d+$/.test(seed)) {
    throw new UsageError(`--seed must be a whole number, not "${seed}".`);
  }
  // The AWS SDK's notice about its future releases means nothing to a player.
  process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED ??= 'true';
  return {
    port: Number(port),
    lan,
    dataFolder: data,
    seed,
    deployment: deploymentFrom(process.env),
    smsAuthToken: process.env.TWILIO_AUTH_TOKEN || undefined,
    log: logTrouble,
  };
}

/** A port or a folder that cannot be had is the user's to mend. */
export function asUsageError(error: unknown): never {
  throw error instanceof InputError ? new UsageError(error.message) : error;
}
