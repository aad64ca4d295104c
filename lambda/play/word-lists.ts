import { retryOnConflict } from '../store/conflict';
import { ACCOUNT, WORD_LIST } from '../store/kinds';
import { wordListId } from './materials';
import type { Job } from './services';

export const MOST_WORD_LISTS = 20;

/** Undefined once the account's data has been deleted. */
export async function wordListNames(job: Job, accountKey: string): Promise<string[] | undefined> {
  return (await job.table.read(ACCOUNT, accountKey, job.signal))?.value.wordLists;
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
  const id = wordListId(accountKey, name);
  await retryOnConflict(signal, async () =>
    table.write(WORD_LIST, id, { words }, await table.read(WORD_LIST, id, signal), signal),
  );
  return names;
}

export async function deleteWordList(
  job: Job,
  accountKey: string,
  name: string,
): Promise<string[] | undefined> {
  await job.table.remove(WORD_LIST, wordListId(accountKey, name), job.signal);
  return changeNames(job, accountKey, (old) => old.filter((other) => other !== name));
}

function changeNames(
  { table, signal }: Job,
  accountKey: string,
  change: (names: string[]) => string[],
): Promise<string[] | undefined> {
  return retryOnConflict(signal, async () => {
    const stored = await table.read(ACCOUNT, accountKey, signal);
    if (!stored) return undefined;
    const wordLists = change(stored.value.wordLists);
    if (wordLists.length !== stored.value.wordLists.length)
      await table.write(ACCOUNT, accountKey, { ...stored.value, wordLists }, stored, signal);
    return wordLists;
  });
}
