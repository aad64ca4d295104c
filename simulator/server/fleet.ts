import { setImmediate, setTimeout as sleep } from 'node:timers/promises';
import { createWebApp } from '../../lambda/phone/app';
import { createLiveHandlers, type LiveHandlers } from '../../lambda/phone/live/sockets';
import { WrongCodes } from '../../lambda/phone/wrong-codes';
import type { Services } from '../../lambda/play/services';
import type { Item } from '../../lambda/store/item';
import { Table } from '../../lambda/store/table';
import { tableSettings } from '../database';
import type { Simulator } from '../simulator';

/** One call to DynamoDB, with what it is billed. A write that loses its condition is billed like any other. */
export interface TableCall {
  key: string;
  at: number;
  readUnits: number;
  writeUnits: number;
}

interface Process {
  table: Table;
  web: ReturnType<typeof createWebApp>;
  live?: LiveHandlers;
}

type Send = (
  command: { input: { Item?: Item; Key?: { pk: string }; ConsistentRead?: boolean } },
  options: object,
) => Promise<{ Item?: Item; Attributes?: Item }>;

/** Attribute names count. A number takes at most nine bytes here. */
function bytesOf(item: Item | undefined): number {
  const sizes = Object.entries(item ?? {}).map(
    ([name, value]: [string, string | number | Uint8Array]) =>
      name.length + (typeof value === 'number' ? 9 : Buffer.byteLength(value)),
  );
  return sizes.reduce((sum, size) => sum + size, 1);
}

/**
 * The web function as Lambda runs it, for tests and benchmarks. A process takes one request at a time and shares
 * nothing with the others, and a request that finds them all busy starts another.
 */
export class Fleet {
  readonly calls: TableCall[] = [];
  private readonly idle: Process[] = [];
  private readonly sending = new Set<Promise<unknown>>();

  constructor(
    private readonly simulator: Simulator,
    readonly callMs = 0,
  ) {}

  request(path: string, init: RequestInit, env = { address: 'the party' }): Promise<Response> {
    return this.invoke(async ({ web }) => web.request(path, init, env));
  }

  /** Hands a socket's event, or a reminder, to a process. */
  live(event: (handlers: LiveHandlers) => Promise<unknown>): Promise<unknown> {
    return this.invoke(async ({ live }) => live && event(live));
  }

  /** A table client that notes each call, and adds a network's delay to it. */
  meteredTable(): Table {
    const table = new Table(tableSettings(this.simulator.endpoint));
    const documents = table['documents'] as unknown as { send: Send };
    const send = documents.send.bind(documents);
    documents.send = async (command, options) => {
      const { Item: item, Key: key, ConsistentRead: isRead } = command.input;
      if (this.callMs > 0) await sleep(this.callMs);
      const writeUnits = isRead ? 0 : Math.ceil(bytesOf(item) / 1024);
      const call = { key: (item ?? key)?.pk ?? '', at: performance.now(), readUnits: 0, writeUnits };
      this.calls.push(call);
      const sent = send(command, options);
      this.sending.add(sent);
      const answer = await sent.finally(() => this.sending.delete(sent));
      if (isRead) call.readUnits = Math.ceil(bytesOf(answer.Item) / 4096);
      // An update is billed on the whole item, which only its answer shows.
      if (answer.Attributes) call.writeUnits = Math.ceil(bytesOf(answer.Attributes) / 1024);
      return answer;
    };
    return table;
  }

  /** Resolves once every process is idle or waits for a timer. */
  async settle(): Promise<void> {
    for (await setImmediate(); this.sending.size > 0; await setImmediate())
      await Promise.allSettled(this.sending);
  }

  close(): void {
    for (const { table } of this.idle) table.close();
  }

  private async invoke<T>(work: (process: Process) => Promise<T>): Promise<T> {
    const process = this.idle.pop() ?? this.start();
    return work(process).finally(() => this.idle.push(process));
  }

  private start(): Process {
    const table = this.meteredTable();
    const services: Services = {
      ...this.simulator.services,
      table,
      now: () => this.simulator.services.now(),
    };
    const wrongCodes = new WrongCodes(services.now);
    const web = createWebApp(services, { pages: () => new Map(), wrongCodes });
    return { table, web, live: services.live && createLiveHandlers(services, services.live, wrongCodes) };
  }
}
