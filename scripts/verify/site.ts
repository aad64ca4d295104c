import { randomUUID } from 'node:crypto';
import { on, once } from 'node:events';
import { setTimeout } from 'node:timers/promises';
import { WebSocket } from 'ws';
import type { LiveMessage, LiveRequest } from '../../lambda/phone/live/protocol';
import type { RoomView } from '../../lambda/phone/views';

const TIMEOUT_MS = 15_000;

const PAGES = { '/join': 'id="app"', '/privacy': 'privacy policy', '/terms': 'terms of use' };

async function request(url: string, body?: object, token?: string): Promise<Response> {
  const response = await fetch(url, {
    method: body ? 'POST' : 'GET',
    headers: { 'content-type': 'application/json', ...(token && { authorization: `Bearer ${token}` }) },
    body: body && JSON.stringify(body),
    signal: AbortSignal.timeout(TIMEOUT_MS),
  }).catch((cause: Error) => {
    throw new Error(`Couldn't reach ${url} (${((cause.cause ?? cause) as Error).message}).`, { cause });
  });
  if (response.ok) return response;
  throw new Error(`${url} answered ${response.status}: ${(await response.text()).slice(0, 200)}`);
}

async function api<Reply>(...args: Parameters<typeof request>): Promise<Reply> {
  return (await (await request(...args)).json()) as Reply;
}

export async function checkPages(siteUrl: string): Promise<void> {
  for (const [path, expected] of Object.entries(PAGES)) {
    const page = await (await request(siteUrl + path)).text();
    if (!page.includes(expected)) throw new Error(`${siteUrl}${path} is not Color Code's page.`);
  }
}

/** Opens a room of Convergence for two, and gives the way to finish it. It expires in a day, like any other. */
async function openRoom(
  siteUrl: string,
): Promise<{ code: string; token: string; finish: () => Promise<void> }> {
  const { code } = await api<{ code: string }>(`${siteUrl}/api/rooms`, { game: 'convergence' });
  const room = `${siteUrl}/api/rooms/${code}`;
  const sit = async (name: string): Promise<string> =>
    (await api<{ token: string }>(`${room}/seats`, { name })).token;
  const tokens = [await sit('First'), await sit('Second')] as const;
  async function finish(): Promise<void> {
    for (const token of tokens)
      await api(`${room}/moves`, { id: randomUUID(), type: 'word', word: 'ocean' }, token);
  }
  return { code, token: tokens[0], finish };
}

export async function checkRoom(siteUrl: string): Promise<void> {
  const { code, token, finish } = await openRoom(siteUrl);
  await finish();
  // A poll may be answered from a copy that is half a second old.
  await setTimeout(600);
  const view = await api<RoomView>(`${siteUrl}/api/rooms/${code}`, undefined, token);
  if (!view.over)
    throw new Error(`Both seats of room ${code} played the same word, but its game is not over.`);
}

/** The socket sends no ping, so the game's end can reach it only as a push. */
export async function checkSocket(siteUrl: string): Promise<void> {
  const { liveUrl } = await api<{ liveUrl?: string }>(`${siteUrl}/api/site`);
  if (!liveUrl) throw new Error('The site names no socket. Deploy again to add one.');
  const { code, token, finish } = await openRoom(siteUrl);
  const socket = new WebSocket(liveUrl);
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  try {
    await once(socket, 'open', { signal });
    const messages = on(socket, 'message', { signal });
    socket.send(JSON.stringify({ action: 'watch', room: code, token } satisfies LiveRequest));
    let played = false;
    for await (const [data] of messages) {
      const message = JSON.parse(String(data)) as LiveMessage;
      if ('error' in message) throw new Error(message.message);
      if ('view' in message && message.view?.over) return;
      if (!played) await finish();
      played = true;
    }
  } catch (cause) {
    const reason = signal.aborted
      ? `nothing came within ${TIMEOUT_MS / 1000} seconds`
      : (cause as Error).message;
    throw new Error(`${liveUrl} didn't push the room's moves: ${reason}`, { cause });
  } finally {
    socket.on('error', () => undefined).terminate();
  }
}
