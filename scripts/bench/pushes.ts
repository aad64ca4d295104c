import { randomUUID } from 'node:crypto';
import { EventEmitter, once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { WebSocket } from 'ws';
import { deploymentFrom } from '../../lambda/game/deployment';
import type { View } from '../../lambda/games/code-words/rules/types';
import { startServer } from '../../simulator/server/server';
import { percentile, type Figure } from './figures';

const MOVES = 40;
const POLL_MS = 1000;
const SEATS = [
  { team: 'both', role: 'master' },
  { team: 'both', role: 'guesser' },
  { team: 'red', role: 'guesser' },
  { team: 'blue', role: 'guesser' },
];

/** Each of four phones has a socket and polls too, and both are timed on the very same moves of real games. */
export async function benchPushes(): Promise<Figure[]> {
  const server = await startServer({
    port: 0,
    seed: 1,
    deployment: deploymentFrom({}),
    log: () => undefined,
  });
  const call = async <T>(path: string, token?: string, body?: object): Promise<T> => {
    const headers = new Headers(token ? { authorization: `Bearer ${token}` } : {});
    const response = await fetch(`${server.url}/api${path}`, {
      method: body ? 'POST' : 'GET',
      body: JSON.stringify(body),
      headers,
    });
    if (!response.ok) throw new Error(await response.text());
    return (await response.json()) as T;
  };
  const { liveUrl } = await call<{ liveUrl: string }>('/site');
  const { code, token: host } = await call<{ code: string; token: string }>('/rooms', undefined, {
    game: 'code-words',
  });
  const room = `/rooms/${code}`;
  const tokens: string[] = [];
  for (const seat of SEATS)
    tokens.push((await call<{ token: string }>(`${room}/seats`, undefined, seat)).token);

  let playing = true;
  const phones = await Promise.all(
    tokens.map(async (token) => {
      const socket = new WebSocket(liveUrl);
      await once(socket, 'open');
      socket.send(JSON.stringify({ action: 'watch', room: code, token }));
      await once(socket, 'message');
      const poller = new EventEmitter();
      let shown = JSON.stringify(await call(room, token));
      const polling = (async () => {
        for (await sleep(Math.random() * POLL_MS); playing;) {
          const due = sleep(POLL_MS);
          const view = JSON.stringify(await call(room, token));
          if (view !== shown) poller.emit('change');
          shown = view;
          await due;
        }
      })();
      return { token, socket, poller, polling };
    }),
  );

  const [master, guesser] = tokens;
  const [pushed, polled]: [number[], number[]] = [[], []];
  for (let count = 0; count < MOVES; count++) {
    const { over, clue, cards, team } = await call<View>(room, master);
    const word = cards.find(({ role, revealed }) => role === team && !revealed)?.word;
    const [mover, move] = over
      ? [host, { type: 'rematch' }]
      : clue
        ? [guesser, { type: 'guess', word }]
        : [master, { type: 'clue', word: 'zeugma', count: 2 }];
    await sleep(Math.random() * POLL_MS);
    const start = performance.now();
    const timed = (times: number[], event: Promise<unknown>): Promise<unknown> =>
      event.then(() => times.push(performance.now() - start));
    await Promise.all([
      ...phones.flatMap(({ token, socket, poller }) => {
        const [bySocket, byPoll] = token === mover ? [[], []] : [pushed, polled];
        return [timed(bySocket, once(socket, 'message')), timed(byPoll, once(poller, 'change'))];
      }),
      call(`${room}/moves`, mover, { id: randomUUID(), ...move }),
    ]);
  }
  playing = false;
  await Promise.all(phones.map(({ polling }) => polling));
  await server.close();

  const [push, poll] = [percentile(pushed, 0.95), percentile(polled, 0.95)];
  return [
    { name: 'From a move to the other phones by socket, p95', value: push, unit: 'ms', limit: 150 },
    { name: 'The same by polling, p95', value: poll, unit: 'ms' },
    { name: 'By socket, against polling', value: push / poll, unit: 'x', limit: 0.2 },
  ];
}
