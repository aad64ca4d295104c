import { MOST_MESSAGES } from '../../../lambda/phone/live/sockets';
import { startLiveSite, type LiveSite } from '../../support/live';

let site: LiveSite;
let now = Date.now();
let code: string;
beforeAll(async () => {
  site = await startLiveSite(() => now);
  code = (await site.phones.open('code-words')).code;
});
beforeEach(() => void (now += 60_000));
afterAll(() => site.close());

test('the site names its socket by the host that the page used, and its policy allows that alone', async () => {
  const response = await site.phones.app.request('http://192.168.1.5:3000/api/site', {}, { address: '' });
  expect((await response.json()).liveUrl).toBe('ws://192.168.1.5:3000/live');
  expect(response.headers.get('content-security-policy')).toContain(
    "connect-src 'self' ws://192.168.1.5:3000;",
  );
});

test.each<[string, () => unknown, string, RegExp]>([
  ['not JSON', () => '{', 'bad-json', /not valid JSON/],
  ['not an object', () => 'null', 'bad-request', /./],
  ['an unknown action', () => ({ action: 'move' }), 'bad-request', /action/],
  ['no room', () => ({ action: 'watch' }), 'bad-request', /room/],
  ['an early ping', () => ({ action: 'ping' }), 'bad-request', /"watch" first/],
  ['a wrong code', () => ({ action: 'watch', room: 'KKKKK' }), 'no-such-room', /no room KKKKK/],
  ['a wrong token', () => ({ action: 'watch', room: code, token: 'x' }), 'wrong-token', /no seat/],
  ['2 KB', () => 'x'.repeat(2048), 'too-large', /1024 bytes/],
])('%s is refused, and the socket still works', async (_, message, error, sentence) => {
  const socket = await site.connect();
  expect(await socket.ask(message())).toMatchObject({ error, message: expect.stringMatching(sentence) });
  expect((await socket.ask({ action: 'watch', room: code.toLowerCase() })).view.room).toBe(code);
});

test("a stranger's room cannot be watched without a seat", async () => {
  const { body } = await site.phones.send('POST', '/api/matches', { body: { game: 'convergence' } });
  expect((await site.watch({ code: body.code, token: undefined })).first).toMatchObject({
    error: 'private-room',
  });
});

test("a seat's ninth socket takes the place of its first", async () => {
  const host = await site.phones.open('code-words');
  const sockets = [];
  for (let count = 0; count < 9; count++, now++) sockets.push(await site.watch(host));
  await host.move({ type: 'lock', locked: true });
  const received = await Promise.all(sockets.map(async (socket) => (await socket.unread()).length));
  expect(received).toEqual([0, 1, 1, 1, 1, 1, 1, 1, 1]);
});

test('a flood is refused and cut off', async () => {
  const socket = await site.watch({ code, token: undefined });
  for (let sent = 1; sent < MOST_MESSAGES; sent++)
    expect(await socket.ask({ action: 'ping' })).toMatchObject({ pong: true });
  expect(await socket.ask({ action: 'ping' })).toMatchObject({ error: 'too-many-messages' });
  await socket.closed;
});

test('wrong codes count together with those sent by HTTP, and the right one still works', async () => {
  for (let tries = 0; tries < 20; tries++) await fetch(`${site.url}/api/rooms/nope${tries}0`);
  const socket = await site.connect();
  expect(await socket.ask({ action: 'watch', room: 'KKKKK' })).toMatchObject({
    error: 'too-many-wrong-codes',
  });
  expect(await socket.ask({ action: 'watch', room: code })).toHaveProperty('view');
});

describe('like API Gateway, the local one', () => {
  test('closes on a frame over 32 KB', async () => {
    const socket = await site.connect();
    socket.send('x'.repeat(32 * 1024 + 1));
    expect(await socket.closed).toBe(1009);
  });

  test.each(['idleMs', 'lifeMs'] as const)('closes after its %s', async (limit) => {
    const { limits } = site.gateway;
    expect(limits).toMatchObject({ idleMs: 600_000, lifeMs: 7_200_000 });
    const real = limits[limit];
    limits[limit] = 50;
    const socket = await site.connect();
    limits[limit] = real;
    expect(await socket.closed).toBe(1001);
  });

  test('refuses a post over 128 KB, and reports a connection that has gone', async () => {
    await expect(site.gateway.post('any', 'x'.repeat(128 * 1024 + 1))).rejects.toMatchObject({
      name: 'PayloadTooLargeException',
    });
    expect(await site.gateway.post('any', '{}')).toBe(false);
  });
});
