import { randomUUID } from 'node:crypto';
import { spelledRoomCode } from '../../lambda/rooms/code';
import { converse } from '../support/dialogue';
import { startGameNight, type Echo, type GameNight, type Reply } from '../support/game-night';
import { phonesOf, pinIn, type Phones } from '../support/phone';

const MINUTE = 60 * 1000;
const SITE = 'https://a1b2c3.execute-api.example';
let night: GameNight;
let phones: Phones;
let now = Date.now();

beforeAll(async () => {
  night = await startGameNight({ seed: 1, now: () => now, deployment: { siteUrl: SITE } });
  phones = phonesOf(night);
});
afterAll(() => night.close());

const roomOf = ({ view }: Reply) => (view as { room: string }).room;
const ask = (echo: Echo, what: string) => echo.say(`Alexa, ask color code to ${what}`);
const newPin = async (echo: Echo) => pinIn((await ask(echo, 'link my phone')).speech);

async function hosted(settings?: { screen?: boolean; account?: string }) {
  const echo = night.echo(randomUUID(), settings);
  return { echo, code: roomOf(await ask(echo, 'play secret agents')) };
}

async function joined(code: string, account?: string) {
  const echo = night.echo(randomUUID(), account ? { account } : {});
  return { echo, reply: await ask(echo, `join room ${spelledRoomCode(code)}`) };
}

describe('the invitation', () => {
  test('from a speaker spells the code, and sends the link and its QR code to the Alexa app', async () => {
    const { echo, code } = await hosted();
    const { speech, exchanges } = await echo.say("what's the room code");
    expect(speech).toContain(
      `The room code is ${spelledRoomCode(code)}. The link for phones is in your Alexa app, under Activity.`,
    );
    const card = JSON.stringify(exchanges.at(-1)!.response.response.card);
    expect(card).toContain(`${SITE}/r/${code}`);
    expect(card).toContain(`${SITE}/api/rooms/${code}/qr.png`);
  });

  test('from a screen points to the screen', async () => {
    const { echo } = await hosted({ screen: true });
    expect((await echo.say('how do we join')).speech).toContain('Phones join by scanning my screen.');
  });

  test.each([
    [
      'https://a1b2.execute-api.us-east-1.amazonaws.com',
      'The address is A, 1, B, 2 dot execute dash A P I dot U S dash east dash 1 dot amazon A W S dot com.',
    ],
    ['http://192.168.1.5:3000', '1 dot 5 colon 3, 0, 0, 0 slash join.'],
    ['https://play-24.example', 'Phones join at play dash 2, 4 dot example.'],
  ])('says %s when asked for the address', async (siteUrl, spoken) => {
    const other = await startGameNight({ deployment: { siteUrl } });
    const echo = other.echo();
    const unasked = await ask(echo, 'play secret agents');
    const { speech } = await echo.say("what's the web address");
    await other.close();
    expect(speech).toContain(spoken);
    expect(unasked.speech.includes(spoken)).toBe(spoken.startsWith('Phones'));
  });

  test('says a short address aloud', async () => {
    const other = await startGameNight({ deployment: { siteUrl: 'https://play.example' } });
    const echo = other.echo();
    await ask(echo, 'play secret agents');
    const { speech } = await echo.say('room code');
    await other.close();
    expect(speech).toContain('Phones join at play dot example.');
  });
});

describe('another Echo', () => {
  test('joins by the spoken code, but is not the host', async () => {
    const { code } = await hosted();
    const { echo, reply } = await joined(code);
    expect(roomOf(reply)).toBe(code);
    for (const command of ['lock the room', 'link my phone', 'remove agent one', 'end the game'])
      expect((await echo.say(command)).speech).toContain('Only the host can');
  });

  test('joins a room that a phone opened', async () => {
    const { code } = await phones.open('secret-agents');
    expect(roomOf((await joined(code)).reply)).toBe(code);
  });

  test("of the host's own account is a host too", async () => {
    const account = randomUUID();
    const { echo } = await joined((await hosted({ account })).code, account);
    expect((await echo.say('lock the room')).speech).toContain('The room is locked.');
  });

  test('is told when a code is cut short or names no room', async () => {
    const echo = night.echo();
    expect((await ask(echo, 'join room kitten seven')).speech).toContain('five letters and digits');
    const reply = await echo.say('join room kitten seven kitten seven kitten');
    expect(reply).toMatchObject({ view: null, speech: expect.stringContaining(spelledRoomCode('K7K7K')) });
  });
});

describe('"link my phone"', () => {
  test("gives one phone the host's controls, once", async () => {
    const { echo, code } = await hosted();
    const pin = await newPin(echo);
    expect((await phones.phone(code).get()).text).not.toContain(pin);
    const host = await phones.link(code, `${pin.slice(0, 3)} ${pin.slice(3)}`);
    expect((await host.move({ type: 'lock', locked: true })).hosting).toMatchObject({
      locked: true,
      linked: true,
    });
    expect((await phones.tryLink(code, pin)).status).toBe(403);
  });

  test('lasts two minutes', async () => {
    const { echo, code } = await hosted();
    const pin = await newPin(echo);
    now += 2 * MINUTE;
    expect((await phones.tryLink(code, pin)).body.message).toContain(
      'Say "link my phone" to Alexa for a new one.',
    );
  });

  test.each([
    [4, 200],
    [5, 403],
  ])('after %i wrong tries answers the right one with %i', async (tries, status) => {
    const { echo, code } = await hosted();
    const pin = await newPin(echo);
    await Promise.all(Array.from({ length: tries }, () => phones.tryLink(code, '000000')));
    expect((await phones.tryLink(code, pin)).status).toBe(status);
  });
});

describe('the host, by voice,', () => {
  test('locks phones and Echoes out, and lets them in again', async () => {
    const { echo, code } = await hosted();
    await converse(echo, 'You: lock the room\nAlexa: … The room is locked. Nobody new can join. …');
    expect((await phones.trySit(code, { number: 1 })).status).toBe(409);
    expect((await joined(code)).reply.speech).toContain('The host has locked that room.');
    await echo.say('unlock the room');
    expect((await phones.trySit(code, { number: 1 })).status).toBe(200);
  });

  test('frees a seat only after confirming', async () => {
    const { echo, code } = await hosted();
    const guest = await phones.sit(code, { number: 16 });
    await converse(echo, 'You: remove agent sixteen\nAlexa: … Remove agent 16 from the room?\nYou: no');
    expect((await guest.get()).status).toBe(200);
    await converse(echo, 'You: remove agent 16\nYou: yes');
    expect((await guest.get()).status).toBe(401);
  });

  test('ends the game for everyone', async () => {
    const { echo, code } = await hosted();
    await converse(echo, 'You: end the game\nAlexa: … for everyone?\nYou: yes');
    expect((await phones.phone(code).view()).over).toBe(true);
  });

  test('hears that an idle room has closed', async () => {
    const { echo } = await hosted();
    await echo.say('stop');
    now += 24 * 60 * MINUTE;
    const reply = await echo.say('Alexa, open color code');
    expect(reply.speech).toContain('After a day without play, I closed your Secret Agents room.');
    expect(reply.view).toBeNull();
  });
});
