import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer, request } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { deploymentFrom } from '../../lambda/game/deployment';
import { deviceNamed, envelope, launchRequest, newSession } from '../../simulator/envelopes';
import { startServer, type RunningServer } from '../../simulator/server/server';

const folder = mkdtempSync(join(tmpdir(), 'color-code-'));
const options = { port: 0, deployment: deploymentFrom({}), log: () => undefined, dataFolder: folder };
let server: RunningServer;
beforeAll(async () => void (server = await startServer(options)));
afterAll(async () => {
  await server.close();
  rmSync(folder, { recursive: true });
});

/** `fetch` won't send a Host header of our choosing. */
function call(route: string, body?: unknown, headers = {}) {
  const [method, path] = route.split(' ');
  return new Promise<{ status?: number; text: string }>((resolve, reject) => {
    request(server.url + path, { method, headers, agent: false }, async (response) => {
      resolve({ status: response.statusCode, text: Buffer.concat(await response.toArray()).toString() });
    })
      .on('error', reject)
      .end(typeof body === 'string' ? body : JSON.stringify(body));
  });
}
const json = async (route: string, body?: unknown) => JSON.parse((await call(route, body)).text);
const OPEN = { text: 'Alexa, open color code' };

test('an unknown Echo is a speaker in en-US, and a reply has its five fields', async () => {
  expect((await call('GET /health')).status).toBe(200);
  const reply = await json('POST /sim/new/say', OPEN);
  expect(reply).toEqual({
    speech: expect.stringContaining('Color Code'),
    session: 'listening',
    lights: [null, null, null, null],
    exchanges: [expect.anything()],
    view: null,
    night: null,
  });
  expect(reply.exchanges[0].request.request.locale).toBe('en-US');
  expect(reply.exchanges[0].request.context.System.device.supportedInterfaces).toEqual({});
  expect((await json('POST /sim/new/wait', { seconds: 60 })).session).toBe('closed');
});

test('Echoes share an account only when told to', async () => {
  await call('PUT /sim/a', { account: 'home', screen: true });
  await call('PUT /sim/b', { account: 'home', locale: 'en-GB' });
  const replies = await Promise.all(['a', 'b', 'home'].map((name) => json(`POST /sim/${name}/say`, OPEN)));
  const [a, b, other] = replies.map(({ exchanges }) => exchanges[0].request.context.System);
  expect(a.user).toEqual(b.user);
  expect(a.user).not.toEqual(other.user);
  expect(a.device.deviceId).not.toBe(b.device.deviceId);
  expect(await json('GET /sim/a')).toMatchObject({ session: 'listening', screen: { token: 'menu' } });
});

test('/alexa answers an envelope, unless it is for another skill', async () => {
  const device = deviceNamed('direct', { screen: false, locale: 'en-US' });
  const launch = JSON.stringify(envelope(device, newSession(), launchRequest(), Date.now()));
  expect((await json('POST /alexa', launch)).response.outputSpeech.ssml).toContain('Color Code');
  expect((await call('POST /alexa', launch.replaceAll('skill.local', 'skill.other'))).status).toBe(403);
});

test("an Echo's time zone comes from the stand-in, whatever address an envelope names", async () => {
  const timeZone = 'Pacific/Kiritimati';
  expect(await json('PUT /sim/far', { timeZone })).toMatchObject({ timeZone });
  const { exchanges } = await json('POST /sim/far/say', { text: 'Alexa, ask color code for my stats' });
  const elsewhere = jest.fn((_, response) => response.end('"UTC"'));
  const other = createServer(elsewhere).listen(0, '127.0.0.1');
  await once(other, 'listening');
  const { request } = exchanges[0];
  request.context.System.apiEndpoint = `http://127.0.0.1:${(other.address() as AddressInfo).port}`;
  request.session.sessionId += '-later';
  Object.assign(request.request, { requestId: 'later', intent: { name: 'DailyCodeIntent' } });
  await call('POST /alexa', request).finally(() => other.close());
  expect(elsewhere).not.toHaveBeenCalled();
  const { view } = await json('POST /sim/far/say', OPEN);
  expect(view.day).toBe(new Date().toLocaleDateString('sv', { timeZone }));
});

test.each([
  ['POST /sim/e/say', '{', 400, 'not valid JSON'],
  ['POST /sim/e/say', [], 400, 'JSON object'],
  ['POST /sim/e/say', { text: 7 }, 400, '"text"'],
  ['POST /sim/e/say', { text: 'a'.repeat(501) }, 400, '500 characters'],
  ['POST /sim/e/press', { button: 5 }, 400, 'from 1 to 4'],
  ['POST /sim/e/press', { button: 1.5 }, 400, 'whole number'],
  ['POST /sim/e/wait', { seconds: -1 }, 400, '"seconds"'],
  ['POST /sim/e/tap', { arguments: [] }, 409, 'nothing to tap'],
  ['POST /sim/e/tap', `{"arguments":${'['.repeat(100_000)}${']'.repeat(100_000)}}`, 400, '64 levels'],
  ['PUT /sim/e', { locale: 'de-DE' }, 400, 'en-US, en-GB'],
  ['PUT /sim/e', { timeZone: 'Mars/Olympus' }, 400, 'an IANA name'],
  ['POST /alexa', {}, 400, 'request envelope'],
  ['POST /sim/e/shout', {}, 404, 'no POST route'],
])('%s with a bad body or address gets a sentence (%#)', async (route, body, status, words) => {
  const reply = await call(route, body);
  expect([reply.status, JSON.parse(reply.text)]).toEqual([
    status,
    { error: expect.any(String), message: expect.stringContaining(words) },
  ]);
});

test('a body past the limit is refused by its length alone', async () => {
  expect((await call('POST /alexa', '', { 'Content-Length': 300_000 })).status).toBe(413);
});

test.each(['POST /sim/e/say', 'POST /alexa', 'PUT /sim/e'])(
  '%s is closed to other web sites',
  async (route) => {
    for (const headers of [
      { Origin: 'https://site.example' },
      { Origin: 'null' },
      { Origin: 'http://127.0.0.1:1' },
      { Host: 'localhost.example' },
    ]) {
      expect((await call(route, OPEN, headers)).status).toBe(403);
    }
    expect((await call(route, OPEN, { Origin: server.url })).status).not.toBe(403);
  },
);

test('the virtual Echo is served only under a local name', async () => {
  expect((await call('GET /')).text).toContain('/echo/main.js');
  expect((await call('GET /', undefined, { Host: 'site.example' })).text).not.toContain('/echo/main.js');
});

test('a port or a folder that cannot be had gets one sentence', async () => {
  const port = Number(new URL(server.url).port);
  await expect(startServer({ ...options, port })).rejects.toThrow(`Port ${port} is already in use`);
  await expect(startServer(options)).rejects.toThrow(`${folder} is in use`);
  writeFileSync(join(folder, 'file'), '');
  await expect(startServer({ ...options, dataFolder: join(folder, 'file') })).rejects.toThrow(
    'cannot be opened',
  );
});
