import { deflateRawSync, inflateRawSync } from 'node:zlib';

export interface ItemKind<T> {
  prefix: string;
  /** The first entry turns format 1 into format 2, and so on. The current format is one past the last. */
  migrations: ((old: unknown) => unknown)[];
  /** DynamoDB deletes an item up to days after this, so readers check it too. */
  expiresAt?(value: T): number | undefined;
  /** How old a copy `Table.peek` may return. */
  cacheMs?: number;
  /** Whether a stored value has the shape that its readers rely on. Throwing counts as no. */
  isWhole?(value: T): boolean;
}

/** A short-lived item of named entries, for many writers at once. It has no version, and a new format takes a new prefix. */
export interface RollKind<T> {
  prefix: string;
  /** Never set: it only carries the entries' type. */
  entry?: T;
}

export interface Stored<T> {
  value: T;
  version: number;
}

export interface Item {
  pk: string;
  format: number;
  version: number;
  /** JSON, deflated when long. */
  data: string | Uint8Array;
  ttl?: number;
}

/** The item is there, but this release can make nothing of it. It is left untouched. */
class UnreadableItemError extends Error {
  constructor(readonly prefix: string) {
    super(`A ${prefix} item can't be read.`);
  }
}

/** The item was written by a later release. */
export class UnknownFormatError extends UnreadableItemError {
  override name = 'UnknownFormatError';
}

export class DamagedItemError extends UnreadableItemError {
  override name = 'DamagedItemError';
}

export const UNREADABLE = Symbol('unreadable');

/** For work that has a way on without the item. */
export function orUnreadable<T>(work: Promise<T>): Promise<T | typeof UNREADABLE> {
  return work.catch((error: unknown) => {
    if (error instanceof UnreadableItemError) return UNREADABLE;
    throw error;
  });
}

/** Writes are billed by the kilobyte, so there is nothing to gain below one. */
const DEFLATE_ABOVE = 900;

export function keyOf(kind: { prefix: string }, id: string): string {
  return `${kind.prefix}#${id}`;
}

export function encodeItem<T>(kind: ItemKind<T>, id: string, { value, version }: Stored<T>): Item {
  const json = JSON.stringify(value);
  const expiresAt = kind.expiresAt?.(value);
  return {
    pk: keyOf(kind, id),
    format: kind.migrations.length + 1,
    version,
    data: json.length > DEFLATE_ABOVE ? deflateRawSync(json) : json,
    ...(expiresAt !== undefined && { ttl: Math.ceil(expiresAt / 1000) }),
  };
}

export function decodeItem<T>(kind: ItemKind<T>, { format, version, data }: Item): Stored<T> {
  if (format > kind.migrations.length + 1) throw new UnknownFormatError(kind.prefix);
  try {
    const saved: unknown = JSON.parse(typeof data === 'string' ? data : inflateRawSync(data).toString());
    const value = kind.migrations.slice(format - 1).reduce((old, migrate) => migrate(old), saved) as T;
    const isNumbered = [format, version].every((number) => Number.isInteger(number) && number >= 1);
    if (isNumbered && value !== null && (kind.isWhole?.(value) ?? true)) return { value, version };
  } catch {
    // The cause is dropped, since it can quote players' words.
  }
  throw new DamagedItemError(kind.prefix);
}
