import jsQR from 'jsqr';
import { PNG } from 'pngjs';
import { shortHash } from '../../lambda/core/hash';
import { ROOM } from '../../lambda/store/kinds';
import { startGameNight, type GameNight } from '../support/game-night';
import { phonesOf, type Answer, type Phones } from '../support/phone';
import { noDeadline, tableAt } from '../support/table';

const HOUR = 60 * 60 * 1000;
let night: GameNight;
let phones: Phones;
let now = Date.now();

beforeAll(async () => {
  night = await startGameNight({ seed: 1, now: () => now, deployment: { siteUrl: 'https://play.example' } });
  phones = phonesOf(night);
});
afterAll(() => night.close());

const refusal = ({ status, body }: Answer) => `${status} ${body.error}`;
const numbers = (view: { agents: { number: number }[] }) => view.agents.map(({ number }) => number).sort();

async function party(settings?: object) {
  const host = await phones.open('secret-agents', settings);
  const [one, two] = [await phones.sit(host.code, { number: 1 }), await phones.sit(host.code, { number: 2 })];
  return { host, one, two, code: host.code, onlooker: phones.phone(host.code) };
}

describe('seats and tokens', () => {
  test("a seat's secrets go to its token alone, and the host's controls to the host's", async () => {
    const { host, one, onlooker, code } = await party();
    const own = await one.view();
    expect(own).toMatchObject({ game: 'secret-agents', over: false, room: code, number: 1 });
    expect(own.hosting).toBeUndefined();
    for (const other of [host, onlooker]) expect((await other.get()).text).not.toContain(own.words[0]);
    expect((await host.view()).hosting).toEqual({
      seats: [
        { seat: 1, name: 'agent 1', role: 'agent 1', device: 'phone' },
        { seat: 2, name: 'agent 2', role: 'agent 2', device: 'phone' },
      ],
      locked: false,
      linked: false,
    });
  });

  test("a made-up token, another room's and a malformed header are all 401", async () => {
    const [{ code }, other] = [await party(), await party()];
    for (const token of ['made-up', other.host.token, ''])
      expect(refusal(await phones.phone(code, token).get())).toBe('401 wrong-token');
    expect(refusal(await phones.phone(code).get({ authorization: 'Basic abc' }))).toBe('401 wrong-token');
    expect(refusal(await phones.phone(code).tryMove({ type: 'leave' }))).toBe('401 no-token');
  });

  test('the table holds only hashes of tokens, and a seed repeats neither tokens nor codes', async () => {
    const { one, code } = await party();
    const stored = JSON.stringify(await night.services.table.read(ROOM, code, noDeadline));
    expect(stored).toContain(shortHash(one.token!, 14));
    expect(stored).not.toContain(one.token);
    const twins = [0, 1].map(() => phonesOf({ services: { ...night.services, random: () => 0.5 } }));
    const [first, second] = await Promise.all(twins.map((twin) => twin.open('secret-agents')));
    expect(first.token).not.toBe(second.token);
    expect(first.code).not.toBe(second.code);
  });

  test('a taken seat is 409, unless the same nonce asks again after a lost reply', async () => {
    const { code, onlooker } = await party();
    const seat = { number: 3, nonce: 'n'.repeat(32) };
    const first = await phones.trySit(code, seat);
    expect((await phones.trySit(code, seat)).body).toEqual(first.body);
    expect(refusal(await phones.trySit(code, { number: 3 }))).toBe('409 number-taken');
    expect(refusal(await phones.trySit(code, { number: 4, nonce: 'short' }))).toBe('400 bad-request');
    expect(numbers(await onlooker.view())).toEqual([1, 2, 3]);
  });

  test('a seat taken through another process works at once, despite the cached room', async () => {
    const { code, onlooker } = await party();
    const table = tableAt(night.endpoint);
    await onlooker.view();
    const { token } = await phonesOf({ services: { ...night.services, table } }).sit(code, { number: 3 });
    table.close();
    expect((await phones.phone(code, token).view()).number).toBe(3);
  });

  test('thirty guests who arrive at once all get seats', async () => {
    const { code } = await phones.open('secret-agents');
    await Promise.all(Array.from({ length: 30 }, (_, index) => phones.sit(code, { number: index + 1 })));
    expect((await phones.phone(code).view()).agents).toHaveLength(30);
  });

  test('a sealed room has no public view, QR code or further seats', async () => {
    const { code, one, onlooker } = await party();
    const { table } = night.services;
    const stored = (await table.read(ROOM, code, noDeadline))!;
    await table.write(ROOM, code, { ...stored.value, sealed: true }, stored, noDeadline);
    expect(refusal(await onlooker.get())).toBe('403 private-room');
    expect(refusal(await phones.send('GET', `/api/rooms/${code}/qr.png`))).toBe('403 private-room');
    expect(refusal(await phones.trySit(code, { number: 3 }))).toBe('409 room-closed');
    expect((await one.view()).number).toBe(1);
  });
});

describe('polling', () => {
  test('is 304 until the view changes', async () => {
    const { code, onlooker } = await party();
    const etag = (await onlooker.get()).headers.get('etag')!;
    expect(await onlooker.get({ 'if-none-match': etag })).toMatchObject({ status: 304, text: '' });
    await phones.sit(code, { number: 3 });
    expect((await onlooker.get({ 'if-none-match': etag })).status).toBe(200);
  });

  test('shows the public no sign of a hidden move, even in a header', async () => {
    const host = await phones.open('secret-agents', { mode: 'undercover' });
    const [ann, bo] = [
      await phones.sit(host.code, { name: 'Ann' }),
      await phones.sit(host.code, { name: 'Bo' }),
    ];
    const seen = async () => {
      const { text, headers } = await phones.phone(host.code).get();
      return [text, ...headers];
    };
    const [before, bosView] = [await seen(), await bo.view()];
    await ann.move({ type: 'intercept', word: bosView.words[0] });
    expect(await bo.view()).not.toEqual(bosView);
    expect(await seen()).toEqual(before);
  });
});

describe('moves', () => {
  test('the same id changes nothing the second time, even at once, but is new from another seat', async () => {
    const { one, two } = await party();
    const wrong = { id: 'a', type: 'report', word: 'unheard' };
    const views = await Promise.all([1, 2, 3].map(() => one.move({ ...wrong, agent: 2 })));
    expect(views.map(({ score }) => score)).toEqual([-2, -2, -2]);
    expect((await two.move({ ...wrong, agent: 1 })).score).toBe(-2);
  });

  test.each([
    { type: 'rematch' },
    { type: 'end' },
    { type: 'lock', locked: true },
    { type: 'remove', seat: 2 },
  ])("$type is the host's alone", async (move) => {
    const { one, onlooker } = await party();
    const before = await onlooker.view();
    expect(refusal(await one.tryMove(move))).toBe('403 not-host');
    expect(await onlooker.view()).toEqual(before);
  });

  test('a locked room admits nobody new, while its players play on', async () => {
    const { host, one, code } = await party();
    expect((await host.move({ type: 'lock', locked: true })).hosting.locked).toBe(true);
    expect((await phones.trySit(code, { number: 3 })).body.message).toBe('The host has locked that room.');
    await one.move({ type: 'report', agent: 2 });
    await host.move({ type: 'lock', locked: false });
    expect((await phones.trySit(code, { number: 3 })).status).toBe(200);
  });

  test('the host can still take a seat in a locked room, as an ordinary player', async () => {
    const { host, code } = await party();
    await host.move({ type: 'lock', locked: true });
    const { body } = await phones.send('POST', `/api/rooms/${code}/seats`, {
      token: host.token,
      body: { number: 3 },
    });
    const view = await phones.phone(code, body.token).view();
    expect([view.number, view.hosting]).toEqual([3, undefined]);
  });

  test("a freed seat's token stops working", async () => {
    const { host, one, two } = await party();
    expect(numbers(await host.move({ type: 'remove', seat: 1 }))).toEqual([2]);
    expect(refusal(await one.get())).toBe('401 wrong-token');
    expect((await two.get()).status).toBe(200);
  });

  test('a rematch keeps the seats and every setting that it does not change', async () => {
    const { host, one } = await party({ friendPoints: 7 });
    expect((await host.move({ type: 'end' })).over).toBe(true);
    await host.move({ type: 'rematch', settings: { catchPoints: 5 } });
    expect(await one.view()).toMatchObject({ over: false, settings: { friendPoints: 7, catchPoints: 5 } });
  });
});

describe('room codes', () => {
  test('are accepted in any case and spacing', async () => {
    const { code } = await party();
    const typed = encodeURIComponent([...code.toLowerCase()].join(' '));
    expect((await phones.phone(typed).view()).room).toBe(code);
  });

  test('that name no room say so', async () => {
    expect((await phones.phone('KKKKK').get()).body.message).toContain('There is no room KKKKK.');
    expect((await phones.trySit('hello!', {})).body.message).toContain('A code has five letters and digits');
  });

  test('expire a day after the last move, however often phones poll', async () => {
    const { one, code } = await party();
    now += 23 * HOUR;
    await one.move({ type: 'report', agent: 2 });
    now += 23 * HOUR;
    await one.view();
    now += HOUR;
    for (const answer of [await one.get(), await one.tryMove({ type: 'leave' }), await phones.trySit(code)]) {
      expect(refusal(answer)).toBe('410 room-expired');
      expect(answer.body.message).toBe('That room closed after a day without play. Start a new one.');
    }
  });

  test("have a QR code that scans as the room's link", async () => {
    const { code } = await party();
    const response = await phones.app.request(`/api/rooms/${code}/qr.png`, {}, { address: 'the Alexa app' });
    const { data, width, height } = PNG.sync.read(Buffer.from(await response.arrayBuffer()));
    expect(jsQR(new Uint8ClampedArray(data), width, height)?.data).toBe(`https://play.example/r/${code}`);
  });
});
