import { randomUUID } from 'node:crypto';
import { createWebApp } from '../../lambda/phone/app';
import type { Services } from '../../lambda/play/services';
import type { Fleet } from '../../simulator/server/fleet';

// eslint-disable-next-line @typescript-eslint/no-explicit-any -- Each game's tests know their own views.
type Json = any;

export interface Answer {
  status: number;
  headers: Headers;
  /** The body exactly as sent. */
  text: string;
  body: Json;
}

interface Sent {
  token?: string;
  body?: unknown;
  headers?: Record<string, string>;
  address?: string;
}

export type Phones = ReturnType<typeof phonesOf>;
export type Phone = ReturnType<Phones['phone']>;

/** Phones that reach the real web app in this process, over the same table as a game night's Echoes. */
export function phonesOf({ services }: { services: Services }, fleet?: Pick<Fleet, 'request'>) {
  const app = createWebApp(services, { pages: () => new Map() });

  async function send(method: string, path: string, sent: Sent = {}): Promise<Answer> {
    const { token, body, address = 'the party' } = sent;
    const headers = { ...(token !== undefined && { authorization: `Bearer ${token}` }), ...sent.headers };
    const raw = typeof body === 'string' || body === undefined ? body : JSON.stringify(body);
    const response = await (fleet ?? app).request(path, { method, headers, body: raw }, { address });
    const text = await response.text();
    const isJson = text !== '' && response.headers.get('content-type')?.includes('json');
    return { status: response.status, headers: response.headers, text, body: isJson && JSON.parse(text) };
  }

  async function accepted(answer: Promise<Answer>): Promise<Json> {
    const { status, text, body } = await answer;
    if (status !== 200) throw new Error(`The phone was refused with ${status}: ${text}`);
    return body;
  }

  /** Without a token, a member of the public. `view` and `move` throw on a refusal; `get` and `tryMove` return it. */
  function phone(code: string, token?: string) {
    const get = (headers?: Sent['headers']) => send('GET', `/api/rooms/${code}`, { token, headers });
    const tryMove = (move: object) =>
      send('POST', `/api/rooms/${code}/moves`, { token, body: { id: randomUUID(), ...move } });
    return {
      code,
      token,
      get,
      tryMove,
      view: () => accepted(get()),
      /** Asks for a seat with this phone's own token. */
      sit: (seat: object = {}) => accepted(send('POST', `/api/rooms/${code}/seats`, { token, body: seat })),
      move: (move: object) => accepted(tryMove(move)),
    };
  }

  const trySit = (code: string, seat: object = {}) =>
    send('POST', `/api/rooms/${code}/seats`, { body: seat });
  const tryJoin = (code: string, name: string, more = {}) =>
    send('POST', `/api/rooms/${code}/players`, { body: { name, ...more } });
  const tryLink = (code: string, pin: string) => send('POST', `/api/rooms/${code}/link`, { body: { pin } });

  return {
    app,
    send,
    phone,
    trySit,
    tryLink,
    /** Opens a room, and gives the host's phone. */
    async open(game: string, settings?: object) {
      const { code, token } = await accepted(send('POST', '/api/rooms', { body: { game, settings } }));
      return phone(code, token);
    },
    /** Opens a game night, and gives the host's phone. */
    async openNight() {
      const { code, token } = await accepted(send('POST', '/api/rooms', { body: { night: true } }));
      return phone(code, token);
    },
    tryJoin,
    join: async (code: string, name: string, more?: object) =>
      phone(code, (await accepted(tryJoin(code, name, more))).token),
    sit: async (code: string, seat?: object) => phone(code, (await accepted(trySit(code, seat))).token),
    link: async (code: string, pin: string) => phone(code, (await accepted(tryLink(code, pin))).token),
  };
}

const DIGITS = 'zero one two three four five six seven eight nine'.split(' ');

/** The digits in Alexa's answer to "link my phone". */
export function pinIn(speech: string): string {
  const spoken = /enter ([a-z, ]+)\./.exec(speech)![1];
  return spoken
    .split(', ')
    .map((word) => DIGITS.indexOf(word))
    .join('');
}
