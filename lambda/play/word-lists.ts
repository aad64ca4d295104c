import { retryOnConflict } from '../store/conflict';
import type { ItemKind } from '../store/item';
import { ACCOUNT, HOLDINGS, WORD_LIST, type Provisional } from '../store/kinds';
import { loadAccount } from './accounts';
import { forgetWordList, noteWordList } from './holdings';
import { wordListId } from './materials';
import type { Job } from './services';

export const MOST_WORD_LISTS = 20;
const PROVISIONAL_MS = 60 * 60 * 1000;

/** Undefined once the account's data has been deleted. */
export async function wordListNames(job: Job, accountKey: string): Promise<string[] | undefined> {
  return (await loadAccount(job, accountKey)).stored?.value.wordLists;
}

/**
 * The name is indexed first and dropped last, so that no failure leaves a list that erasing would miss. An erasure
 * may also pass by before there is a list to erase, so whatever is new expires unless the account is seen afterwards.
 * A list that is being renamed doesn't count toward the limit.
 */
export async function saveWordList(
  job: Job,
  accountKey: string,
  name: string,
  words: string[],
  oldName?: string,
): Promise<string[] | undefined> {
  const { table, signal } = job;
  const names = await changeNames(job, accountKey, (old) =>
    old.includes(name) || old.filter((other) => other !== oldName).length >= MOST_WORD_LISTS
      ? old
      : [...old, name],
  );
  if (!names?.includes(name)) return names;
  const expiresAt = job.now() + PROVISIONAL_MS;
  await noteWordList(job, accountKey, name, expiresAt);
  const id = wordListId(accountKey, name);
  await retryOnConflict(signal, async () => {
    const old = await table.read(WORD_LIST, id, signal);
    const isKept = old && old.value.expiresAt === undefined;
    await table.write(WORD_LIST, id, isKept ? { words } : { words, expiresAt }, old, signal);
  });
  const latest = await wordListNames(job, accountKey);
  if (latest?.includes(name) && (await keep(job, HOLDINGS, accountKey)) && (await keep(job, WORD_LIST, id)))
    return latest;
  await deleteWordList(job, accountKey, name);
  return undefined;
}

/** Lifts an item's expiry. False if it has been erased, which the write's condition makes sure of. */
function keep<T extends Provisional>(
  { table, signal }: Job,
  kind: ItemKind<T>,
  id: string,
): Promise<boolean> {
  return retryOnConflict(signal, async () => {
    const stored = await table.read(kind, id, signal);
    if (stored?.value.expiresAt !== undefined)
      await table.write(kind, id, { ...stored.value, expiresAt: undefined }, stored, signal);
    return stored !== undefined;
  });
}

export async function deleteWordList(
  job: Job,
  accountKey: string,
  name: string,
): Promise<string[] | undefined> {
  await job.table.remove(WORD_LIST, wordListId(accountKey, name), job.signal);
  await forgetWordList(job, accountKey, name);
  return changeNames(job, accountKey, (old) => old.filter((other) => other !== name));
}

function changeNames(
  job: Job,
  accountKey: string,
  change: (names: string[]) => string[],
): Promise<string[] | undefined> {
  const { table, signal } = job;
  return retryOnConflict(signal, async () => {
    const { id, stored } = await loadAccount(job, accountKey);
    if (!stored) return undefined;
    const wordLists = change(stored.value.wordLists);
    if (wordLists.length !== stored.value.wordLists.length)
      await table.write(ACCOUNT, id, { ...stored.value, wordLists }, stored, signal);
    return wordLists;
  });
}
