import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { deploymentFrom } from '../../lambda/game/deployment';
import { startSimulator } from '../../simulator/simulator';
import { viewOf } from '../support/convergence';
import { converse } from '../support/dialogue';
import { startGameNight, type Echo, type GameNight } from '../support/game-night';
import { handsetsOf } from '../support/handset';
import { phonesOf, pinIn, type Phone, type Phones } from '../support/phone';

/** Normalizing this takes time by the square of its length. */
const accents = (each: number) => `a${'\u0301'.repeat(each)}${'\u0316'.repeat(each)}`;
const LONG = accents(1000);

describe('a long run of accents is never normalized', () => {
  let night: GameNight, phones: Phones, echo: Echo, host: Phone;
  beforeAll(async () => {
    night = await startGameNight({ deployment: { siteUrl: 'https://play.example.com' } });
    phones = phonesOf(night);
    echo = night.echo();
    const reply = await converse(echo, 'You: Alexa, ask color code to play code words\nYou: two teams');
    host = await phones.link(viewOf(reply).room, pinIn((await echo.say('link my phone')).speech));
  });
  afterAll(() => night.close());

  const post = (path: string, body: object) => phones.send('POST', path, { body });
  const deck = (method: string, name: string, body?: object) =>
    phones.send(method, `/api/rooms/${host.code}/decks/${encodeURIComponent(name)}`, {
      token: host.token,
      body,
    });
  const open = (settings: object) => post('/api/rooms', { game: 'code-words', settings });

  async function longestNormalizedIn(work: () => Promise<unknown>) {
    const spy = jest.spyOn(String.prototype, 'normalize');
    try {
      await work();
      return spy.mock.contexts.reduce<number>((most, text) => Math.max(most, String(text).length), 0);
    } finally {
      spy.mockRestore();
    }
  }

  it.each<[string, () => Promise<{ status: number }>]>([
    ['a deck', () => post('/api/decks/preview', { words: accents(32_000) })],
    ['a deck in JSON', () => post('/api/decks/preview', { words: JSON.stringify([LONG]) })],
    [
      'a table',
      () => post('/api/decks/preview', { words: `word,meaning\n${`${LONG},${LONG}\n`.repeat(3)}` }),
    ],
    ['a pasted deck', () => open({ words: LONG })],
    ['a chosen deck', () => open({ deck: LONG })],
    ["a deck's name", () => deck('GET', LONG)],
    ["a deck's old name", () => deck('PUT', 'family', { words: 'otter', replaces: LONG })],
    ["a player's name", () => phones.tryJoin(host.code, LONG)],
    ["a seat's name", () => phones.trySit(host.code, { team: 'red', role: 'guesser', name: LONG })],
    ['a clue', () => host.tryMove({ type: 'clue', word: LONG, count: 1 })],
    ['a guess', () => host.tryMove({ type: 'guess', word: LONG })],
    ['a link code', () => phones.tryLink(host.code, LONG)],
  ])('as %s, which is refused', async (_, send) => {
    expect(await longestNormalizedIn(async () => expect((await send()).status).toBe(400))).toBeLessThan(400);
  });

  it('as a text', async () => {
    const text = async () => expect(await handsetsOf(night).handset().text(LONG)).toContain('at most 320');
    expect(await longestNormalizedIn(text)).toBeLessThan(400);
  });
});

test('a disk that takes no more ends the server with a sentence, and loses nothing that was saved', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'color-code-'));
  const serve = [
    process.execPath,
    join(__dirname, '../../bin/color-code.js'),
    'serve',
    '--port',
    '0',
    '--data',
    folder,
  ];
  // A limit on the size of a file makes a write fail just as a full disk does.
  const child = spawn('sh', ['-c', 'ulimit -f 80 && exec "$@"', 'sh', ...serve], {
    // The compiler's cache would meet the limit first.
    env: { ...process.env, TSX_DISABLE_CACHE: '1' },
  });
  const codes: string[] = [];
  let printed = '';
  child.stderr.on('data', (chunk) => (printed += chunk));
  const closed = once(child, 'close');
  try {
    const url = /http:\S+/.exec(String(await once(child.stdout, 'data')))![0];
    while (codes.length < 500) {
      const response = await fetch(`${url}/api/rooms`, {
        method: 'POST',
        body: '{"game":"code-words"}',
      }).catch(() => undefined);
      if (!response?.ok) break;
      codes.push(((await response.json()) as { code: string }).code);
    }
    expect((await closed)[0]).toBe(1);
    expect(printed).toMatch(/^The games could not be saved \(.*\)\. Free some disk space.*\n$/);

    const again = await startSimulator({
      dataFolder: folder,
      deployment: deploymentFrom({}),
      log: () => undefined,
    });
    const { status } = await phonesOf(again).phone(codes.at(-1)!).get();
    await again.close();
    expect(status).toBe(200);
  } finally {
    child.kill();
    rmSync(folder, { recursive: true });
  }
}, 60_000);
