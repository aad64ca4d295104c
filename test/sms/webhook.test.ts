import { DynamoDBClient, ListTablesCommand, ScanCommand } from '@aws-sdk/client-dynamodb';
import { shortHash } from '../../lambda/core/hash';
import { twilioSignature } from '../../lambda/sms/signature';
import { twiml } from '../../lambda/sms/webhook';
import { MOST_TEXTS_AN_HOUR } from '../../lambda/sms/turn';
import { ROOM_LIFE_MS } from '../../lambda/rooms/room';
import { ROOM, TEXTER } from '../../lambda/store/kinds';
import { startGameNight, type GameNight } from '../support/game-night';
import { handsetsOf, newMessageSid, signedText, WEBHOOK, type Handsets } from '../support/handset';
import { phonesOf, type Phones } from '../support/phone';

const EMPTY = '<?xml version="1.0" encoding="UTF-8"?><Response/>';
const { signal } = new AbortController();

let night: GameNight;
let phones: Phones;
let handsets: Handsets;
let token: string;
let skipped = 0;

beforeAll(async () => {
  night = await startGameNight({
    now: () => Date.now() + skipped,
    deployment: { siteUrl: 'https://play.example.com' },
  });
  phones = phonesOf(night);
  handsets = handsetsOf(night);
  token = await night.carrier.authToken();
});
afterAll(() => night.close());

/** The first two guests are always enemies. */
async function party(settings = {}, [first, second] = ['16', '32']) {
  const host = await phones.open('secret-agents', settings);
  const [me, rival] = [handsets.handset(), handsets.handset()];
  await me.text(`join ${host.code} ${first}`);
  const [, agent, word] = /agent (\d+).*?words?: (\w+)/.exec(
    await rival.text(`join ${host.code} ${second}`),
  )!;
  return { host, me, rival, agent, word, agents: async () => (await host.view()).agents };
}

it.each([
  [{}, '16'],
  [{ mode: 'undercover' }, 'Sam'],
])('welcomes a guest to %j with all that US carriers ask for', async (settings, who) => {
  const host = await phones.open('secret-agents', settings);
  expect(await handsets.handset().text(`join ${host.code} ${who}`)).toMatch(
    /Color Code.*frequency varies.*rates may apply.*HELP for help, STOP to opt out/,
  );
});

describe('the signature', () => {
  const fields = { From: '+13035559000', Body: 'héllo + & = 🕵️', SomethingNew: 'x' };
  const statusOf = async (signedFor: string, reached = signedFor) =>
    (await handsets.post(reached, signedText(token, signedFor, fields))).status;

  it("matches Twilio's published example", () => {
    const form = new URLSearchParams({
      To: '+18005551212',
      From: '+14158675309',
      Digits: '1234',
      Caller: '+14158675309',
      CallSid: 'CA1234567890ABCDE',
    });
    const url = 'https://mycompany.com/myapp.php?foo=1&bar=2';
    expect(twilioSignature('12345', url, form)).toBe('RSOYDt4T1cUTdK1PDd93/VVr8B8=');
  });

  it.each([
    [`${WEBHOOK}?a=1&b=%20`, undefined],
    ['https://abc.execute-api.example.com/sms', undefined],
    ['https://play.example.com:443/sms', WEBHOOK],
    [WEBHOOK, 'http://127.0.0.1:3000/sms'],
  ])('is accepted when made for %s', async (signedFor, reached) => {
    expect(await statusOf(signedFor, reached)).toBe(200);
  });

  it.each(['https://other.example.com/sms', 'http://play.example.com/sms', `${WEBHOOK}?a=1`])(
    'is refused when made for %s',
    async (signedFor) => expect(await statusOf(signedFor, WEBHOOK)).toBe(403),
  );

  it('must be there, use our token and cover every field', async () => {
    const host = await phones.open('secret-agents');
    const join = { ...fields, Body: `join ${host.code} 1` };
    const good = signedText(token, WEBHOOK, join);
    for (const bad of [
      signedText('another token', WEBHOOK, join),
      { ...good, headers: {} },
      { ...good, headers: { 'x-twilio-signature': 'short' } },
      { ...good, body: `${good.body}&Extra=1` },
    ])
      expect((await handsets.post(WEBHOOK, bad)).status).toBe(403);
    expect((await host.view()).agents).toEqual([]);
  });
});

it('answers 404 where SMS is off', async () => {
  const off = handsetsOf({ ...night, services: { ...night.services, sms: undefined } });
  expect((await off.handset().send('hello')).status).toBe(404);
});

it('refuses a form that names no sender', async () => {
  expect((await handsets.post(WEBHOOK, signedText(token, WEBHOOK, { Body: 'hi' }))).status).toBe(400);
});

describe('a message that arrives twice', () => {
  it('gets the same reply, and is played and passed on once', async () => {
    const { me, rival, word } = await party();
    const again = { MessageSid: newMessageSid() };
    const reply = await me.text(`32 ${word}`, again);
    expect(await me.text(`32 ${word}`, again)).toBe(reply);
    expect(rival.unread()).toBe('An enemy caught you using a code word. -2. Your score: -2.');
  });

  it('is played once when the copies race', async () => {
    const { me, rival, agent } = await party({ mode: 'undercover', messages: true }, ['Ada', 'Bo']);
    const again = { MessageSid: newMessageSid() };
    await Promise.all([1, 2, 3].map(() => me.send(`message ${agent} hello`, again)));
    expect(rival.unread()).toMatch(/^Agent \d+: hello$/);
  });

  it('does not bring back a guest who has left since joining', async () => {
    const host = await phones.open('secret-agents');
    const [me, again] = [handsets.handset(), { MessageSid: newMessageSid() }];
    await me.text(`join ${host.code} 16`, again);
    await me.text('leave');
    expect(await me.text(`join ${host.code} 16`, again)).toBe('');
    expect((await host.view()).agents).toEqual([]);
  });
});

describe("the carriers' words", () => {
  it.each(['STOP', 'stopall', 'Unsubscribe', 'cancel', 'End', 'quit', 'revoke', 'opt out', ' Stop. '])(
    'take %j as leaving, and send nothing more',
    async (word) => {
      const { host, me, agents } = await party();
      expect(await (await me.send(word)).text()).toBe(EMPTY);
      expect(await agents()).toEqual([{ number: 32, score: 0 }]);
      await host.move({ type: 'rematch' });
      await host.move({ type: 'end' });
      expect(me.unread()).toBe('');
    },
  );

  it('include an opt-out word that the owner added at Twilio', async () => {
    const { me, agents } = await party();
    expect(await me.text('arret', { OptOutType: 'STOP' })).toBe('');
    expect(await agents()).toHaveLength(1);
  });

  it('are never commands', async () => {
    const { host, me, agents } = await party();
    await me.text('STOP');
    for (const word of ['START', 'yes', 'unstop', 'Help', 'INFO']) expect(await me.text(word)).toBe('');
    expect(await agents()).toHaveLength(1);
    expect(await me.text(`join ${host.code}`)).toMatch(/^Welcome back\. You are agent 16/);
  });
});

describe('one number for many parties', () => {
  it('tells a stranger how to join, and what is wrong with a code', async () => {
    const me = handsets.handset();
    for (const body of ['32', '', 'join']) expect(await me.text(body)).toMatch(/^To play, text JOIN/);
    expect(await me.text('join 12345 16')).toMatch(/^That is not a room code/);
    expect(await me.text('join AAAAA 16')).toMatch(/^There is no room AAAAA/);
    const { code } = await phones.open('convergence');
    expect(await me.text(`join ${code}`)).toMatch(/^Convergence can't be played by text/);
  });

  it('moves a guest to the party that they join, and back with their score', async () => {
    const { host, me, word, agents } = await party();
    await me.text(`32 ${word}`);
    const other = await party();
    expect(await me.text(`join ${other.host.code} 16`)).toMatch(/^Agent 16 is taken/);
    expect(await agents()).toHaveLength(2);
    expect(await me.text('17')).toMatch(/^You are agent 17/);
    expect(await agents()).toHaveLength(1);
    expect(await me.text(`join ${host.code} 99`)).toMatch(/^Welcome back\. You are agent 16/);
    expect(await agents()).toContainEqual({ number: 16, score: 3 });
  });

  it('says so when the host has locked the room or freed the seat', async () => {
    const { host, me } = await party();
    await host.move({ type: 'remove', seat: 1 });
    await host.move({ type: 'lock', locked: true });
    expect(await me.text('32')).toMatch(/^The host has freed your seat/);
    expect(await me.text(`join ${host.code} 16`)).toBe('The host has locked that room.');
  });
});

describe('TwiML', () => {
  it.each(['</Message><Redirect>x</Redirect>', '${process.env} &amp; $&', '🕵️ 秘密', '__proto__'])(
    'carries %j as text',
    async (text) => {
      const { me, rival, agent } = await party({ mode: 'undercover', messages: true }, ['__proto__', 'Bo']);
      await me.text(`message ${agent} ${text}`);
      expect(rival.unread().replace(/^Agent \d+: /, '')).toBe(text);
      const response = await rival.send('news');
      expect(response.headers.get('content-type')).toMatch(/^text\/xml/);
      expect(await response.text()).toMatch(
        /^<\?xml.*?\?><Response>(<Message>[^<>]+<\/Message>)+<\/Response>$/,
      );
      expect(rival.unread()).toContain(text);
    },
  );

  it('drops what XML cannot hold', () => {
    expect(twiml(['a\0\ud800\uffff\n<b>&'])).toContain('<Message>a\n&lt;b&gt;&amp;</Message>');
  });
});

describe('limits', () => {
  it('refuse a long text, and say how long one may be', async () => {
    const { me } = await party();
    expect(await me.text('32 '.repeat(500))).toMatch(/at most 320 characters/);
  });

  it('warn a flooding number once, still obey its STOP, and forgive it after an hour', async () => {
    const { me, agents } = await party();
    const key = shortHash(me.number, 22);
    const stored = (await night.services.table.read(TEXTER, key, signal))!;
    const tally: [number, number] = [MOST_TEXTS_AN_HOUR - 1, stored.value.tally[1]];
    await night.services.table.write(TEXTER, key, { ...stored.value, tally }, stored, signal);
    expect(await me.text('score')).toMatch(/^You are agent 16/);
    expect(await me.text('score')).toMatch(/limit is 300 texts an hour/);
    expect(await me.text('score')).toBe('');
    await me.text('STOP');
    expect(await agents()).toHaveLength(1);
    skipped += 60 * 60 * 1000;
    expect(await me.text('back')).toMatch(/^Welcome back/);
  });
});

it('keeps a number out of every view, log and key, and lets it expire with the party', async () => {
  const { host, me, rival, word } = await party();
  await me.text(`32 ${word}`);
  const { table } = night.services;
  const client = new DynamoDBClient({ endpoint: night.endpoint });
  const { TableNames } = await client.send(new ListTablesCommand({}));
  const keys = await client.send(new ScanCommand({ TableName: TableNames![0], ProjectionExpression: 'pk' }));
  client.destroy();
  const texter = (await table.read(TEXTER, shortHash(me.number, 22), signal))!.value;
  const shown = [
    await host.view(),
    await phones.phone(host.code).view(),
    await host.move({ type: 'lock', locked: false }),
  ];
  expect(JSON.stringify([shown, night.logs, keys.Items, texter, rival.received()])).not.toContain('303555');
  expect(texter.expiresAt).toBeLessThanOrEqual((await table.read(ROOM, host.code, signal))!.value.expiresAt);
  skipped += ROOM_LIFE_MS;
  expect(await me.text('score')).toMatch(/^To play, text JOIN/);
});
