import { shortHash } from '../core/hash';
import type { Room } from '../rooms/room';
import type { Account } from '../session/account';
import { DamagedItemError, type Stored } from '../store/item';
import { ACCOUNT } from '../store/kinds';
import type { Job } from './services';

/** The item that an account is played from. */
export interface AccountItem {
  id: string;
  stored: Stored<Account> | undefined;
  /** The account's own item is damaged, and this one stands in for it. */
  isSpare: boolean;
}

export const spareId = (accountKey: string): string => `${accountKey}#spare`;

/** A damaged item is left for its publisher to restore, and play goes on beside it. */
export async function loadAccount({ table, signal }: Job, accountKey: string): Promise<AccountItem> {
  try {
    return { id: accountKey, stored: await table.read(ACCOUNT, accountKey, signal), isSpare: false };
  } catch (error) {
    if (!(error instanceof DamagedItemError)) throw error;
    const id = spareId(accountKey);
    return { id, stored: await table.read(ACCOUNT, id, signal), isSpare: true };
  }
}

/** Erasing can't find a room from before holdings were kept, so such a room may outlive its account. */
export async function hasOutlivedOwner(job: Job, { owner, listed }: Room): Promise<boolean> {
  if (owner === undefined || listed) return false;
  const { stored, isSpare } = await loadAccount(job, owner);
  return !isSpare && (!stored || stored.value.listsRooms === true);
}

/** A phone number is an item's key only as a hash. */
export const texterId = (number: string): string => shortHash(number, 22);
