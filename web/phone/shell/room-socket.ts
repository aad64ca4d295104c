import { STILL_HERE } from '../../../lambda/phone/live/protocol';
import type { LiveMessage, LiveRequest, ViewMessage } from '../../../lambda/phone/live/protocol';
import { ApiError } from './api';
import { site } from './use-site';

/** A socket that a sleeping phone or a lost network has killed can look open for minutes. */
const ANSWER_MS = 5000;
const FIRST_RETRY_MS = 500;
const SLOWEST_RETRY_MS = 60_000;

export interface SocketOwner {
  /** That of the view on show. */
  tag(): string | undefined;
  /** Says whether the page is now sure to be up to date. `askedAt` is for an answer, as against a push. */
  receive(message: ViewMessage, askedAt?: number): boolean;
  /** It has begun or ceased to be live. */
  changed(): void;
  refused(error: ApiError): void;
}

/** Keeps a socket watching a room while the page is in view, and knows whether it can be trusted. */
export class RoomSocket {
  live = false;
  private socket?: WebSocket;
  /** Whichever is next: a ping, the end of the wait for an answer, or another try at connecting. */
  private timer?: ReturnType<typeof setTimeout>;
  private askedAt?: number;
  private failures = 0;
  private stopped = false;

  constructor(
    private readonly room: string,
    private readonly token: string | undefined,
    private readonly owner: SocketOwner,
  ) {}

  /** Connects if there is no socket, and otherwise makes sure of the one that there is. */
  check(): void {
    if (this.stopped || document.hidden) return;
    // Polling goes on, since a browser can be wrong about being offline.
    if (!navigator.onLine) this.drop();
    else if (!this.socket) void this.connect();
    else if (this.askedAt === undefined) this.ask({ action: 'ping', tag: this.owner.tag() });
  }

  stop(): void {
    this.stopped = true;
    this.close(STILL_HERE);
  }

  private async connect(): Promise<void> {
    try {
      const { liveUrl } = await site();
      if (!liveUrl || this.socket || this.stopped) return;
      const socket = (this.socket = new WebSocket(liveUrl));
      this.expectAnswer();
      socket.onopen = () => this.ask({ action: 'watch', room: this.room, token: this.token, pings: true });
      socket.onmessage = ({ data }) => this.receive(JSON.parse(data as string) as LiveMessage);
      socket.onclose = () => this.drop();
    } catch {
      this.drop();
    }
  }

  private after(ms: number, then: () => void): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(then, ms);
  }

  private expectAnswer(): void {
    this.askedAt = performance.now();
    this.after(ANSWER_MS, () => this.drop());
  }

  private ask(request: LiveRequest): void {
    this.expectAnswer();
    this.socket?.send(JSON.stringify(request));
  }

  private receive(message: LiveMessage): void {
    if ('error' in message) {
      const error = new ApiError(message.status, message.message);
      return [401, 403, 404, 410].includes(error.status) ? this.owner.refused(error) : this.drop();
    }
    // Anything else is the gateway's own complaint, such as that it is throttled.
    if (!('pong' in message) && !('tag' in message)) return this.drop();
    const { pingMs } = message;
    const isCurrent = 'pong' in message || this.owner.receive(message, pingMs ? this.askedAt : undefined);
    if (!pingMs) return;
    this.askedAt = undefined;
    this.failures = 0;
    this.after(isCurrent ? pingMs : FIRST_RETRY_MS, () => this.check());
    this.setLive(true);
  }

  private close(code?: number): void {
    const { socket } = this;
    clearTimeout(this.timer);
    this.socket = this.askedAt = undefined;
    if (!socket) return;
    socket.onmessage = socket.onclose = null;
    // A browser logs an error for a socket that is closed before it has opened.
    if (socket.readyState === WebSocket.CONNECTING) socket.onopen = () => socket.close(code);
    else socket.close(code);
  }

  /** Jitter keeps a party from coming back in one burst after a restart. */
  private drop(): void {
    this.close();
    if (this.stopped) return;
    const ms = Math.min(SLOWEST_RETRY_MS, FIRST_RETRY_MS * 2 ** this.failures++);
    this.after(ms * (0.5 + Math.random()), () => this.check());
    this.setLive(false);
  }

  private setLive(live: boolean): void {
    if (live === this.live) return;
    this.live = live;
    this.owner.changed();
  }
}
