import { DynamoDBClient, type DynamoDBClientConfig } from '@aws-sdk/client-dynamodb';
import {
  DeleteCommand,
  DynamoDBDocumentClient,
  GetCommand,
  PutCommand,
  UpdateCommand,
} from '@aws-sdk/lib-dynamodb';
import { lru } from 'tiny-lru';
import { TRANSPORT } from './client';
import { ConflictError } from './conflict';
import { decodeItem, encodeItem, keyOf, type Item, type ItemKind, type RollKind, type Stored } from './item';
import { SharedReads } from './shared-reads';

const MOST_CACHED_ITEMS = 500;

/** Undefined when the write's condition did not hold. */
function unlessRefused<T>(write: Promise<T>): Promise<T | undefined> {
  return write.catch((error: unknown) => {
    if ((error as Error).name === 'ConditionalCheckFailedException') return undefined;
    throw error;
  });
}

function entriesOf<T>(item: Record<string, unknown> = {}): [string, T][] {
  const { pk, ttl, ...entries } = item;
  return Object.entries(entries).map(([name, json]) => [name, JSON.parse(json as string) as T]);
}

/** The one DynamoDB table: single items, read consistently and written on condition of their version. */
export class Table {
  private readonly name: string;
  private readonly documents: DynamoDBDocumentClient;
  private readonly reads = new SharedReads();
  private readonly sizes = new WeakMap<object, number>();
  private readonly cache = lru<{ stored: Stored<unknown>; at: number }>(MOST_CACHED_ITEMS);

  constructor(options: { name: string; client?: DynamoDBClientConfig }) {
    this.name = options.name;
    this.documents = DynamoDBDocumentClient.from(new DynamoDBClient({ ...TRANSPORT, ...options.client }));
  }

  /** Callers share the value of a kind that is cached, and so must not change it. */
  read<T>(kind: ItemKind<T>, id: string, signal: AbortSignal): Promise<Stored<T> | undefined> {
    const fetch = (abortSignal?: AbortSignal): Promise<Stored<T> | undefined> =>
      this.fetch(kind, id, abortSignal);
    return kind.cacheMs ? this.reads.read(keyOf(kind, id), fetch, signal) : fetch(signal);
  }

  private async fetch<T>(
    kind: ItemKind<T>,
    id: string,
    abortSignal?: AbortSignal,
  ): Promise<Stored<T> | undefined> {
    const get = new GetCommand({ TableName: this.name, Key: { pk: keyOf(kind, id) }, ConsistentRead: true });
    const { Item: item } = await this.documents.send(get, { abortSignal });
    if (item) return this.cached(kind, id, this.measured(decodeItem(kind, item as Item), item as Item));
    this.cache.delete(keyOf(kind, id));
    return undefined;
  }

  /** For polling: may return this process's recent copy, which callers share and so must not change. */
  async peek<T>(kind: ItemKind<T>, id: string, signal: AbortSignal): Promise<Stored<T> | undefined> {
    const copy = this.cache.get(keyOf(kind, id));
    const fresh = copy && performance.now() - copy.at < (kind.cacheMs ?? 0);
    return fresh ? (copy.stored as Stored<T>) : this.read(kind, id, signal);
  }

  /** Whether this process has met the item lately, however old its copy now is. */
  hasCopy<T>(kind: ItemKind<T>, id: string): boolean {
    return this.cache.has(keyOf(kind, id));
  }

  /**
   * Replaces `read`, or creates the item if that is undefined; otherwise throws ConflictError.
   * The SDK's retry of a write that had succeeded conflicts too, so a rerun must recognise its own work.
   */
  async write<T>(
    kind: ItemKind<T>,
    id: string,
    value: T,
    read: { version: number } | undefined,
    abortSignal: AbortSignal,
  ): Promise<Stored<T>> {
    const stored = { value, version: (read?.version ?? 0) + 1 };
    const condition = read
      ? { ConditionExpression: 'version = :version', ExpressionAttributeValues: { ':version': read.version } }
      : { ConditionExpression: 'attribute_not_exists(pk)' };
    const item = encodeItem(kind, id, stored);
    const put = new PutCommand({ TableName: this.name, Item: item, ...condition });
    if (!(await unlessRefused(this.documents.send(put, { abortSignal })))) throw new ConflictError();
    return this.cached(kind, id, this.measured(stored, item));
  }

  /** About what it costs to write an item that this table read or wrote, whether or not the write wins. */
  writeUnitsOf(stored: Stored<unknown>): number {
    return this.sizes.get(stored) ?? 1;
  }

  /**
   * Books the next `ms` in which nobody else means to write an item, and gives the time when they begin.
   * Undefined when that would be after `latest`. The bookings are one small counter, so they never conflict.
   */
  async book<T>(
    kind: ItemKind<T>,
    id: string,
    ms: number,
    latest: number,
    abortSignal: AbortSignal,
  ): Promise<number | undefined> {
    const update = async (change: string, condition: string, values: object): Promise<number | undefined> => {
      const command = new UpdateCommand({
        TableName: this.name,
        Key: { pk: `line#${keyOf(kind, id)}` },
        UpdateExpression: `SET freeAt = ${change}, #ttl = :ttl`,
        ConditionExpression: condition,
        ExpressionAttributeNames: { '#ttl': 'ttl' },
        ExpressionAttributeValues: { ...values, ':ttl': Math.ceil(latest / 1000) + 60 },
        ReturnValues: 'UPDATED_NEW',
      });
      const updated = await unlessRefused(this.documents.send(command, { abortSignal }));
      return updated && Number(updated.Attributes?.freeAt) - ms;
    };
    const now = Date.now();
    return (
      (await update(':end', 'attribute_not_exists(pk) OR freeAt <= :now', {
        ':now': now,
        ':end': now + ms,
      })) ?? update('freeAt + :ms', 'freeAt <= :latest', { ':ms': ms, ':latest': latest })
    );
  }

  /** The entries of a roll, by name. */
  async readRoll<T>(kind: RollKind<T>, id: string, abortSignal: AbortSignal): Promise<[string, T][]> {
    const get = new GetCommand({ TableName: this.name, Key: { pk: keyOf(kind, id) }, ConsistentRead: true });
    return entriesOf((await this.documents.send(get, { abortSignal })).Item);
  }

  /** Sets or removes single entries, which never conflicts, and gives the roll as it then is. It lasts until `expiresAt`. */
  async changeRoll<T>(
    kind: RollKind<T>,
    id: string,
    changes: [name: string, value?: T][],
    expiresAt: number,
    abortSignal: AbortSignal,
  ): Promise<[string, T][]> {
    const numbered = changes.map(([name, value], at) => ({ name, value, at }));
    const set = numbered.filter(({ value }) => value !== undefined);
    const removed = numbered.flatMap(({ value, at }) => (value === undefined ? `#n${at}` : []));
    const command = new UpdateCommand({
      TableName: this.name,
      Key: { pk: keyOf(kind, id) },
      UpdateExpression: `SET ${['#ttl = :ttl', ...set.map(({ at }) => `#n${at} = :v${at}`)].join(', ')}${removed.length > 0 ? ` REMOVE ${removed.join(', ')}` : ''}`,
      ExpressionAttributeNames: {
        '#ttl': 'ttl',
        ...Object.fromEntries(numbered.map(({ name, at }) => [`#n${at}`, name])),
      },
      ExpressionAttributeValues: {
        ':ttl': Math.ceil(expiresAt / 1000),
        ...Object.fromEntries(set.map(({ value, at }) => [`:v${at}`, JSON.stringify(value)])),
      },
      ReturnValues: 'ALL_NEW',
    });
    return entriesOf((await this.documents.send(command, { abortSignal })).Attributes);
  }

  async remove<T>(kind: ItemKind<T>, id: string, abortSignal: AbortSignal): Promise<void> {
    const pk = keyOf(kind, id);
    await this.documents.send(new DeleteCommand({ TableName: this.name, Key: { pk } }), { abortSignal });
    this.cache.delete(pk);
  }

  close(): void {
    this.documents.destroy();
  }

  private measured<T>(stored: Stored<T>, { data }: Item): Stored<T> {
    this.sizes.set(stored, Math.ceil(data.length / 1024));
    return stored;
  }

  private cached<T>(kind: ItemKind<T>, id: string, stored: Stored<T>): Stored<T> {
    if (!kind.cacheMs) return stored;
    const key = keyOf(kind, id);
    // A slow read can finish after a later write.
    if ((this.cache.get(key)?.stored.version ?? 0) > stored.version) return stored;
    this.cache.set(key, { stored, at: performance.now() });
    return stored;
  }
}
