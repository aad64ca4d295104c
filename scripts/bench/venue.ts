import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { LiveMessage, ViewMessage } from '../../lambda/phone/live/protocol';
import { delaySeconds, type Live, type Reminder } from '../../lambda/play/services';
import { Fleet } from '../../simulator/server/fleet';
import type { Simulator } from '../../simulator/simulator';
import { RETRY_WAITS_MS } from '../../web/phone/shell/api';
import { startQuietSimulator } from './moments';
import { onSimulatedClock } from './simulated-clock';

export interface Seat {
  token: string;
  move(move: object): Promise<unknown>;
  /** The newest view that its socket has had. */
  pushed(): unknown;
}

/** Phones that do what the pages do, against the web function as Lambda runs it, with everything counted. */
export class Venue {
  readonly fleet: Fleet;
  readonly counts = { http: 0, retries: 0, socketEvents: 0, posts: 0, reminders: 0, bytesOut: 0 };
  readonly seats: Seat[] = [];
  /** What sockets were refused, and what the function logged. */
  readonly troubles: string[] = [];
  private readonly newest = new Map<string, ViewMessage>();
  private readonly reminders: Reminder[] = [];

  /** With no `callMs` nothing takes time, and the queue holds its reminders until they are asked for. */
  constructor(
    readonly simulator: Simulator,
    private readonly options: { sockets: boolean; callMs?: number },
  ) {
    const { counts } = this;
    const { callMs } = options;
    const live: Live = {
      url: '/live',
      post: async (id, text) => {
        if (callMs) await sleep(callMs);
        counts.posts += 1;
        counts.bytesOut += text.length;
        this.receive(id, JSON.parse(text) as LiveMessage);
        return true;
      },
      isOpen: async () => true,
      hangUp: async () => undefined,
      remind: async (reminder, afterMs) => {
        if (!callMs) return void this.reminders.push(reminder);
        await sleep(callMs);
        setTimeout(() => void this.deliver(reminder), delaySeconds(afterMs) * 1000);
      },
    };
    simulator.services.log = (level, message) => void (level === 'info' || this.troubles.push(message));
    simulator.services.live = options.sockets ? live : undefined;
    this.fleet = new Fleet(simulator, callMs);
  }

  /** Like a page, it sends a request again after a passing failure. It throws what a page would show. */
  async call<T>(path: string, body?: object, token?: string): Promise<T> {
    const headers = new Headers(token ? { authorization: `Bearer ${token}` } : {});
    for (let failures = 0; ; failures++) {
      this.counts.http += 1;
      const response = await this.fleet.request(`/api${path}`, {
        method: body ? 'POST' : 'GET',
        body: JSON.stringify(body),
        headers,
      });
      const text = await response.text();
      this.counts.bytesOut += text.length;
      if (response.ok) return JSON.parse(text) as T;
      const wait = RETRY_WAITS_MS[failures];
      if (response.status < 500 || wait === undefined) throw new Error(text);
      this.counts.retries += 1;
      await sleep(wait * (0.5 + Math.random()));
    }
  }

  /** Without a message, the socket closes. */
  async send(connectionId: string, message?: object): Promise<void> {
    if (!this.options.sockets) return;
    this.counts.socketEvents += 1;
    const requestContext = { connectionId, eventType: message ? 'MESSAGE' : 'DISCONNECT' } as const;
    await this.fleet.live(({ socket }) => socket({ requestContext, body: JSON.stringify(message) }));
  }

  /** A page's whole arrival: it shows the seats, takes one, and then watches from there. */
  async sit(room: string, seat: object): Promise<Seat> {
    const visitor = randomUUID().slice(0, 16);
    await Promise.all([
      this.call('/site'),
      this.call(`/rooms/${room}`),
      this.send(visitor, { action: 'watch', room }),
    ]);
    const { token } = await this.call<{ token: string }>(`/rooms/${room}/seats`, {
      ...seat,
      nonce: randomUUID(),
    });
    await Promise.all([
      this.send(visitor),
      this.call(`/rooms/${room}`, undefined, token),
      this.send(token.slice(0, 16), { action: 'watch', room, token, pings: true }),
    ]);
    const move = (made: object): Promise<unknown> =>
      this.call(`/rooms/${room}/moves`, { id: randomUUID(), ...made }, token);
    const taken = { token, move, pushed: () => this.newest.get(token.slice(0, 16))?.view };
    this.seats.push(taken);
    return taken;
  }

  sendFromAll(message?: object): Promise<unknown> {
    return this.seats.reduce(
      (last, { token }) => last.then(() => this.send(token.slice(0, 16), message)),
      Promise.resolve(),
    );
  }

  async deliverReminders(): Promise<void> {
    for (const due of this.reminders.splice(0)) await this.deliver(due);
  }

  async close(): Promise<void> {
    this.fleet.close();
    await this.simulator.close();
  }

  private deliver(due: Reminder): Promise<unknown> {
    this.counts.reminders += 1;
    return this.fleet.live(({ reminder }) => reminder(due));
  }

  private receive(id: string, message: LiveMessage): void {
    if ('error' in message) this.troubles.push(message.error);
    if ('tag' in message && message.at >= (this.newest.get(id)?.at ?? 0)) this.newest.set(id, message);
  }
}

/** Plays at a venue where every call to AWS takes `callMs` by a simulated clock, and nothing else takes any time. */
export async function atTimedVenue<T>(callMs: number, play: (venue: Venue) => Promise<T>): Promise<T> {
  const venue = new Venue(await startQuietSimulator(), { sockets: true, callMs });
  venue.simulator.services.now = () => Date.now();
  try {
    return await onSimulatedClock(
      () => venue.fleet.settle(),
      () => play(venue),
    );
  } finally {
    await venue.close();
  }
}
