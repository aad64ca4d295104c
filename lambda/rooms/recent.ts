import { shortHash } from '../core/hash';

// An actor's last few request, move or message ids, as short hashes run together in one string.
const HASH_LENGTH = 5;
const KEPT = 10;

export function hasSeen(recent: string, id: string): boolean {
  const hash = shortHash(id, HASH_LENGTH);
  for (let at = 0; at < recent.length; at += HASH_LENGTH) if (recent.startsWith(hash, at)) return true;
  return false;
}

export function withSeen(recent: string, id: string): string {
  return (recent + shortHash(id, HASH_LENGTH)).slice(-HASH_LENGTH * KEPT);
}
