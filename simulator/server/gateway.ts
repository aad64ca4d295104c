import { randomBytes } from 'node:crypto';
import type { IncomingMessage, Server } from 'node:http';
import { WebSocket, WebSocketServer } from 'ws';
import type { LiveHandlers, SocketEvent } from '../../lambda/phone/live/sockets';
import { delaySeconds, type Live, type Reminder } from '../../lambda/play/services';

const FRAME_BYTES = 32 * 1024;
const MESSAGE_BYTES = 128 * 1024;
const GOING_AWAY = 1001;

export interface GatewayLimits {
  idleMs: number;
  lifeMs: number;
  /** API Gateway promises `$disconnect` only as a best effort. */
  reportsDisconnects: boolean;
}

/** Stands in for an API Gateway WebSocket API, with its limits, and for the queue of reminders. */
export class Gateway implements Live {
  readonly url = '/live';
  /** They apply to sockets that connect from then on. */
  readonly limits: GatewayLimits = { idleMs: 10 * 60_000, lifeMs: 2 * 60 * 60_000, reportsDisconnects: true };
  private readonly connections = new Map<string, { socket: WebSocket; idle: NodeJS.Timeout }>();
  private readonly reminders = new Set<NodeJS.Timeout>();
  private readonly running = new Set<Promise<unknown>>();
  private handlers?: LiveHandlers;

  serve(server: Server, handlers: LiveHandlers): void {
    this.handlers = handlers;
    // `ws` cannot see single frames, so a client's whole message is held to the limit of one.
    const sockets = new WebSocketServer({ noServer: true, path: this.url, maxPayload: FRAME_BYTES });
    server.on('upgrade', (request, stream, head) =>
      sockets.handleUpgrade(request, stream, head, (socket) => this.accept(socket, request)),
    );
  }

  async post(id: string, text: string): Promise<boolean> {
    const data = Buffer.from(text);
    if (data.length > MESSAGE_BYTES) throw Object.assign(new Error(), { name: 'PayloadTooLargeException' });
    const connection = this.connections.get(id);
    if (connection?.socket.readyState !== WebSocket.OPEN) return false;
    connection.idle.refresh();
    for (let at = 0; at < data.length; at += FRAME_BYTES)
      connection.socket.send(data.subarray(at, at + FRAME_BYTES), {
        binary: false,
        fin: at + FRAME_BYTES >= data.length,
      });
    return true;
  }

  async isOpen(id: string): Promise<boolean> {
    return this.connections.get(id)?.socket.readyState === WebSocket.OPEN;
  }

  async hangUp(id: string): Promise<void> {
    this.connections.get(id)?.socket.close(1000);
  }

  /** Unlike SQS, it forgets at a restart. */
  async remind(reminder: Reminder, afterMs: number): Promise<void> {
    if (!this.handlers) return;
    const timer = setTimeout(
      () => {
        this.reminders.delete(timer);
        this.track(this.handlers?.reminder(reminder));
      },
      delaySeconds(afterMs) * 1000,
    );
    this.reminders.add(timer);
  }

  /** Resolves once no handler is running. */
  async settle(): Promise<void> {
    while (this.running.size > 0) await Promise.all(this.running);
  }

  /** Nobody is marked away by it: their pages are about to reconnect. */
  async close(): Promise<void> {
    this.handlers = undefined;
    for (const timer of this.reminders) clearTimeout(timer);
    for (const { socket } of this.connections.values()) socket.terminate();
    await this.settle();
  }

  private track(handling: Promise<unknown> | undefined): void {
    if (!handling) return;
    this.running.add(handling);
    void handling.finally(() => this.running.delete(handling));
  }

  private accept(socket: WebSocket, request: IncomingMessage): void {
    if (!this.handlers) return socket.terminate();
    const connectionId = randomBytes(11).toString('base64');
    const identity = { sourceIp: request.socket.remoteAddress };
    const { idleMs, lifeMs, reportsDisconnects } = this.limits;
    const invoke = (context: Omit<SocketEvent['requestContext'], 'connectionId'>, body?: string): void =>
      this.track(this.handlers?.socket({ requestContext: { ...context, connectionId, identity }, body }));
    const [idle, life] = [idleMs, lifeMs].map((ms) =>
      setTimeout(() => socket.close(GOING_AWAY, 'Going away'), ms),
    ) as [NodeJS.Timeout, NodeJS.Timeout];
    this.connections.set(connectionId, { socket, idle });

    socket.on('message', (data, isBinary) => {
      if (isBinary) return socket.close(1003, 'Binary is not supported');
      idle.refresh();
      if (socket.readyState === WebSocket.OPEN) invoke({ eventType: 'MESSAGE' }, (data as Buffer).toString());
    });
    // `ws` has closed the socket by then, with a code that names the fault.
    socket.on('error', () => undefined);
    socket.on('close', (disconnectStatusCode) => {
      clearTimeout(idle);
      clearTimeout(life);
      this.connections.delete(connectionId);
      if (reportsDisconnects) invoke({ eventType: 'DISCONNECT', disconnectStatusCode });
    });
  }
}
