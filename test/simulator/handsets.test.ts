import { deploymentFrom } from '../../lambda/game/deployment';
import { startServer, type RunningServer } from '../../simulator/server/server';
import { signedText } from '../support/handset';

let server: RunningServer;

const start = async (smsAuthToken?: string) =>
  void (server = await startServer({
    port: 0,
    deployment: deploymentFrom({}),
    log: () => undefined,
    smsAuthToken,
  }));
const get = (path: string, init?: RequestInit) => fetch(server.url + path, init);
const post = (path: string, json: object, headers = {}) =>
  get(path, { method: 'POST', headers, body: JSON.stringify(json) });
const text = (token: string, Body: string) =>
  get('/sms', signedText(token, `${server.url}/sms`, { From: '+13035550101', Body }));

afterEach(() => server.close());

it('lists the replies and the other texts sent to a number, however it is written', async () => {
  await start('hush');
  const { code, token } = await (await post('/api/rooms', { game: 'secret-agents' })).json();
  expect(await (await text('hush', `join ${code} 16`)).text()).toContain('You are agent 16');
  await post(`/api/rooms/${code}/moves`, { id: 1, type: 'end' }, { authorization: `Bearer ${token}` });
  for (const phone of ['+13035550101', '%2B13035550101', '13035550101']) {
    const texts = await (await get(`/sim/sms/${phone}`)).json();
    expect(texts[0].body).toMatch(/^You are agent 16/);
    expect(texts.at(-1).body).toMatch(/^The party is over/);
  }
  expect(await (await get('/sim/sms/+13035550102')).json()).toEqual([]);
  expect((await get('/sim/sms/nobody')).status).toBe(400);
});

it('lets only its own handsets sign when no token is set', async () => {
  await start();
  expect((await text('', 'hello')).status).toBe(403);
  expect(await (await post('/sim/sms/13035550101/thread', { text: 'a <b> & c' })).json()).toEqual([
    { from: 'guest', body: 'a <b> & c' },
    { from: 'game', body: expect.stringMatching(/^To play, text JOIN/) },
  ]);
});

it('keeps texts from other web sites, and refuses a huge form', async () => {
  await start('hush');
  const headers = { origin: 'https://example.com' };
  expect((await get('/sim/sms/13035550101', { headers })).status).toBe(403);
  expect((await post('/sim/sms/13035550101/thread', { text: 'hi' }, headers)).status).toBe(403);
  expect((await text('hush', 'x'.repeat(200_000))).status).toBe(413);
});
