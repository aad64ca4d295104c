import { seededRandom } from '../../lambda/core/random';
import { newRoomCode } from '../../lambda/rooms/code';
import { startFaultyProxy } from '../support/faulty-proxy';
import { startGameNight, type GameNight } from '../support/game-night';
import { phonesOf, type Phones } from '../support/phone';
import { tableAt } from '../support/table';

let night: GameNight;
let proxy: Awaited<ReturnType<typeof startFaultyProxy>>;
let table: ReturnType<typeof tableAt>;
/** One web process, which reaches the table through the proxy, and another that reaches it directly. */
let phones: Phones;
let elsewhere: Phones;
let now = Date.now();

beforeAll(async () => {
  night = await startGameNight({ now: () => now });
  proxy = await startFaultyProxy(night.endpoint);
  table = tableAt(proxy.endpoint);
  elsewhere = phonesOf(night);
});
beforeEach(() => {
  proxy.faultFor = () => undefined;
  phones = phonesOf({ services: { ...night.services, table } });
});
afterAll(async () => {
  table.close();
  await proxy.close();
  await night.close();
});

describe('a bad request', () => {
  test.each([
    ['{"game":', 400, 'The body is not valid JSON.'],
    ['[]', 400, 'Send a JSON object.'],
    ['null', 400, 'Send a JSON object.'],
    ['{"game":"color-code"}', 400, '"game" must be one of: '],
    ['{"game":"secret-agents","settings":7}', 400, 'Send a JSON object.'],
    ['{"game":"secret-agents","settings":{"mode":"loud"}}', 400, '"mode" must be one of: open, undercover.'],
    [`{"game":"secret-agents","x":"${'é'.repeat(66_000)}"}`, 413, 'at most 128 KB'],
  ])('for a room is told what is wrong (%#)', async (body, status, message) => {
    expect(await phones.send('POST', '/api/rooms', { body })).toMatchObject({
      status,
      body: { error: expect.any(String), message: expect.stringContaining(message) },
    });
  });

  test.each([
    [{ id: undefined, type: 'end' }, 'A move needs an "id"'],
    [{ id: {}, type: 'end' }, '"id" must be text.'],
    [{ type: 'dance' }, '"type" must be one of'],
    [{ type: 'lock', locked: 'yes' }, '"locked" must be true or false.'],
    [{ type: 'remove', seat: -1 }, '"seat" must be a whole number'],
    [{ type: 'rematch', settings: false }, 'Send a JSON object.'],
  ])('for a move is told what is wrong (%#)', async (move, message) => {
    const answer = await (await phones.open('secret-agents')).tryMove(move);
    expect(answer).toMatchObject({ status: 400, body: { message: expect.stringContaining(message) } });
  });

  test('for an unknown route is a JSON 404, under the same strict policy as every answer', async () => {
    const { status, body, headers } = await phones.send('GET', '/phone/..%2Findex.js');
    expect([status, body.error]).toEqual([404, 'not-found']);
    expect(headers.get('content-security-policy')).toMatch(/^default-src 'none'; script-src 'self'; /);
    expect(headers.get('content-security-policy')).not.toMatch(/unsafe|\*|data:/);
  });
});

describe('a flood of wrong codes', () => {
  const random = seededRandom('flood');
  async function flood(count: number) {
    const statuses: number[] = [];
    while (statuses.length < count) statuses.push((await phones.phone(newRoomCode(random)).get()).status);
    return statuses;
  }

  test('is refused, while a right code from the same address still gets a seat', async () => {
    const { code } = await elsewhere.open('secret-agents');
    expect(await flood(30)).toEqual([...Array(20).fill(404), ...Array(10).fill(429)]);
    expect((await (await phones.sit(code, { number: 1 })).view()).number).toBe(1);
    expect((await phones.send('GET', '/api/rooms/KKKKK', { address: 'next door' })).status).toBe(404);
    now += 5000;
    expect(await flood(1)).toEqual([404]);
  });

  test("that goes on no longer reaches the table, while the party's room and seats work", async () => {
    const [here, there] = [await phones.open('secret-agents'), await elsewhere.open('secret-agents')];
    await flood(300);
    proxy.operations.length = 0;
    expect(await flood(50)).toEqual(Array(50).fill(429));
    expect(proxy.operations).toEqual([]);
    expect((await phones.trySit(here.code, { number: 1 })).status).toBe(200);
    expect((await phones.phone(there.code, there.token).get()).status).toBe(200);
  });

  test('is not made by many phones asking for one mistyped code', async () => {
    const answers = await Promise.all(Array.from({ length: 50 }, () => phones.phone('KKKKK').get()));
    expect(new Set(answers.map(({ status }) => status))).toEqual(new Set([404]));
  });
});

describe('a failing table', () => {
  test('gives 503 and a log line without the code or token, and the move can be sent again', async () => {
    const host = await phones.open('secret-agents');
    proxy.faultFor = () => 'fail';
    expect(await host.tryMove({ id: 'a', type: 'end' })).toMatchObject({
      status: 503,
      body: { error: 'unavailable' },
    });
    expect(night.logs.at(-1)).toMatchObject({ level: 'error', fields: { route: '/api/rooms/:code/moves' } });
    expect(JSON.stringify(night.logs)).not.toMatch(new RegExp(`${host.code}|${host.token}`));
    proxy.faultFor = () => undefined;
    expect((await host.move({ id: 'a', type: 'end' })).over).toBe(true);
  });

  test('that loses its reply to a write still seats the guest once', async () => {
    const host = await phones.open('secret-agents');
    const faults = ['drop-reply' as const];
    proxy.faultFor = (operation) => (operation === 'PutItem' ? faults.pop() : undefined);
    await phones.sit(host.code, { number: 1 });
    expect(faults).toEqual([]);
    expect((await host.view()).hosting.seats).toHaveLength(1);
  });

  test('that never answers gives 503 after twelve seconds', async () => {
    const silent = Object.assign(Object.create(table), { peek: () => new Promise(() => undefined) });
    jest.useFakeTimers({ doNotFake: ['nextTick', 'queueMicrotask'] });
    try {
      const answered = jest.fn();
      void phonesOf({ services: { ...night.services, table: silent } })
        .phone('KKKKK')
        .get()
        .then(answered);
      await jest.advanceTimersByTimeAsync(11_999);
      expect(answered).not.toHaveBeenCalled();
      await jest.advanceTimersByTimeAsync(2);
      expect(answered).toHaveBeenCalledWith(expect.objectContaining({ status: 503 }));
    } finally {
      jest.useRealTimers();
    }
  });
});
