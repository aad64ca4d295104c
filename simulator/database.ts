import {
  CreateTableCommand,
  DescribeTableCommand,
  DynamoDBClient,
  ListTablesCommand,
} from '@aws-sdk/client-dynamodb';
import type { DynamoDBClientConfig } from '@aws-sdk/client-dynamodb';
import dynalite from 'dynalite';
import { Level } from 'level';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { InputError } from './errors';
import { listen, LOOPBACK, shutDown } from './listen';

export interface Database {
  endpoint: string;
  tableName: string;
  client: DynamoDBClientConfig;
  close: () => Promise<void>;
}

const TABLE_NAME = 'color-code';

async function openStore(folder: string, name: string): Promise<Level> {
  const store = new Level(join(folder, name));
  try {
    await store.open();
    return store;
  } catch (error) {
    const cause = (error as { cause?: NodeJS.ErrnoException }).cause;
    throw new InputError(
      cause?.code === 'LEVEL_LOCKED'
        ? `The data folder ${folder} is in use by another Color Code, so stop that one or choose another folder with --data.`
        : `The data folder ${folder} cannot be opened (${cause?.message}), so choose another with --data.`,
    );
  }
}

/**
 * dynalite starts happily on a folder that it cannot open, and crashes at the first request.
 * An empty LevelDB beside it serves as a lock, which the system frees however the process ends.
 */
async function claim(folder: string): Promise<Level> {
  const lock = await openStore(folder, 'lock');
  try {
    await (await openStore(folder, 'dynamodb')).close();
    return lock;
  } catch (error) {
    await lock.close();
    throw error;
  }
}

async function ensureTable(config: DynamoDBClientConfig): Promise<void> {
  const client = new DynamoDBClient(config);
  const table = { TableName: TABLE_NAME };
  try {
    if ((await client.send(new ListTablesCommand())).TableNames?.includes(TABLE_NAME)) return;
    await client.send(
      new CreateTableCommand({
        ...table,
        BillingMode: 'PAY_PER_REQUEST',
        KeySchema: [{ AttributeName: 'pk', KeyType: 'HASH' }],
        AttributeDefinitions: [{ AttributeName: 'pk', AttributeType: 'S' }],
      }),
    );
    while ((await client.send(new DescribeTableCommand(table))).Table?.TableStatus !== 'ACTIVE')
      await sleep(5);
  } finally {
    client.destroy();
  }
}

/** dynalite checks only the form of a signature, and working one out is a fifth of what a call costs. */
const signer: DynamoDBClientConfig['signer'] = {
  async sign(request) {
    const authorization = 'AWS4-HMAC-SHA256 Credential=local, SignedHeaders=host, Signature=none';
    return Object.assign(request, { headers: { ...request.headers, authorization, 'x-amz-date': 'now' } });
  },
};

/** What opens the table of an embedded DynamoDB. */
export function tableSettings(endpoint: string): { name: string; client: DynamoDBClientConfig } {
  const client = {
    endpoint,
    region: 'us-east-1',
    credentials: { accessKeyId: 'local', secretAccessKey: 'local' },
    signer,
    // Whatever the user's own AWS settings say, nothing here may look beyond this machine.
    defaultsMode: 'standard' as const,
    useFipsEndpoint: false,
    useDualstackEndpoint: false,
  };
  return { name: TABLE_NAME, client };
}

/** Starts an embedded DynamoDB with the skill's table, kept in a folder or else in memory. */
export async function startDatabase(dataFolder?: string): Promise<Database> {
  const folder = dataFolder && resolve(dataFolder);
  const lock = folder ? await claim(folder) : undefined;
  const server = dynalite({ createTableMs: 0, path: folder && join(folder, 'dynamodb') });
  // An idle connection that the server drops could fail the write that is just setting out on it.
  server.keepAliveTimeout = 0;
  const endpoint = `http://${LOOPBACK}:${await listen(server, 0)}`;
  const { client } = tableSettings(endpoint);
  await ensureTable(client);
  const close = async (): Promise<void> => {
    await shutDown(server);
    await lock?.close();
  };
  return { endpoint, tableName: TABLE_NAME, client, close };
}
