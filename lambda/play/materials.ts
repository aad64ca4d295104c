import type { MaterialRequest } from '../game/rules';
import type { Deal } from '../rooms/match';
import { gameOfRoom } from '../rooms/room';
import { retryOnConflict } from '../store/conflict';
import { DAILY_SEED, WORD_LIST } from '../store/kinds';
import { loadAccount } from './accounts';
import type { Job } from './services';

const SEED_LIFE_MS = 3 * 24 * 60 * 60 * 1000;

export function wordListId(accountKey: string, name: string): string {
  return `${accountKey}#${name}`;
}

export async function fetchMaterial(
  job: Job,
  accountKey: string,
  request: MaterialRequest,
): Promise<string[] | undefined> {
  if (request.kind === 'daily-seed') return [await dailySeed(job, request.day)];
  const list = (await job.table.read(WORD_LIST, wordListId(accountKey, request.name), job.signal))?.value;
  return list?.expiresAt === undefined ? list?.words : undefined;
}

/** The day's first player draws it, so it can't be worked out from the source or the date. */
function dailySeed({ table, signal, random, now }: Job, day: string): Promise<string> {
  return retryOnConflict(signal, async () => {
    const draw = (): { seed: string; expiresAt: number } => ({
      seed: `${random()}/${random()}`,
      expiresAt: now() + SEED_LIFE_MS,
    });
    const stored =
      (await table.peek(DAILY_SEED, day, signal)) ??
      (await table.write(DAILY_SEED, day, draw(), undefined, signal));
    return stored.value.seed;
  });
}

/** A linked phone deals as its account's Echo would, with that account's word lists and memory. */
export async function phoneDeal(
  job: Job,
  game: string,
  settings: object,
  accountKey?: string,
): Promise<Deal> {
  if (accountKey === undefined) return { game, settings };
  const { rules } = gameOfRoom({ game });
  const needed = rules.needs?.(settings);
  const [account, material] = await Promise.all([
    loadAccount(job, accountKey),
    needed && fetchMaterial(job, accountKey, needed),
  ]);
  return {
    game,
    settings,
    material,
    profile: { ...rules.newProfile(), ...account.stored?.value.profiles[game] },
  };
}
