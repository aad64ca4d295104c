import { retryOnConflict } from '../store/conflict';
import { ACCOUNT, WORD_LIST } from '../store/kinds';
import { loadAccount } from './accounts';
import { noteWordList } from './holdings';
import { wordListId } from './materials';
import type { Job } from './services';

export const MOST_WORD_LISTS = 20;

/** Undefined once the account's data has been deleted. */
export async function wordListNames(job: Job, accountKey: string): Promise<string[] | undefined> {
  return (await loadAccount(job, accountKey)).stored?.value.wordLists;
}

/**
 * The name is indexed first and dropped last, so that no failure leaves a list that erasing would miss.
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
  await noteWordList(job, accountKey, name, true);
  const id = wordListId(accountKey, name);
  await retryOnConflict(signal, async () =>
    table.write(WORD_LIST, id, { words }, await table.read(WORD_LIST, id, signal), signal),
  );
  // The account may have been erased meanwhile, before there was a list here to erase.
  const latest = await wordListNames(job, accountKey);
  return latest?.includes(name) ? latest : deleteWordList(job, accountKey, name).then(() => undefined);
}

export async function deleteWordList(
  job: Job,
  accountKey: string,
  name: string,
): Promise<string[] | undefined> {
  await job.table.remove(WORD_LIST, wordListId(accountKey, name), job.signal);
  await noteWordList(job, accountKey, name, false);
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
