import { once } from 'node:events';
import { WebSocket } from 'ws';
import { deploymentFrom } from '../../lambda/game/deployment';
import { startServer } from '../../simulator/server/server';
import { phonesOf, type Phone } from './phone';

export type LiveSite = Awaited<ReturnType<typeof startLiveSite>>;

/** The local server, with real sockets. A move's pushes are sent before its reply is. */
export async function startLiveSite(now?: () => number) {
  const logs: { level: string; message: string }[] = [];
  const server = await startServer({
    port: 0,
    seed: 1,
    now,
    deployment: deploymentFrom({}),
    log: (level, message) => void logs.push({ level, message }),
  });
  const { liveUrl } = await (await fetch(`${server.url}/api/site`)).json();

  async function connect() {
    const socket = new WebSocket(liveUrl);
    const inbox: Awaited<ReturnType<Phone['view']>>[] = [];
    socket.on('message', (data) => inbox.push(JSON.parse(String(data))));
    const closed = new Promise<number>((resolve) => socket.on('close', resolve));
    await once(socket, 'open');
    const send = (message: unknown) =>
      socket.send(typeof message === 'string' ? message : JSON.stringify(message));
    const next = async () => (inbox.length > 0 || (await once(socket, 'message'))) && inbox.shift();
    return {
      socket,
      closed,
      send,
      next,
      ask: (message: unknown) => (send(message), next()),
      /** All that has been sent to it so far. The protocol's own ping marks the end. */
      async unread() {
        await server.gateway.settle();
        socket.ping();
        await once(socket, 'pong');
        return inbox.splice(0);
      },
      /** Resolves once the server has dealt with it. */
      async close(code?: number) {
        socket.close(code);
        await closed;
        await new Promise((resolve) => setTimeout(resolve, 20));
        await server.gateway.settle();
      },
    };
  }

  /** A socket that has had its first view. */
  async function watch({ code, token }: Pick<Phone, 'code' | 'token'>, more = {}) {
    const socket = await connect();
    const first = await socket.ask({ action: 'watch', room: code, token, ...more });
    await server.gateway.settle();
    return { ...socket, first };
  }

  return { ...server, logs, phones: phonesOf(server.simulator), connect, watch };
}
