import { keysOf } from '../../lambda/play/voice-turn';
import { wordListId } from '../../lambda/play/materials';
import { WORD_LIST } from '../../lambda/store/kinds';
import { converse } from '../support/dialogue';
import { startGameNight, type GameNight } from '../support/game-night';
import { phonesOf, pinIn, type Phone, type Phones } from '../support/phone';
import { noDeadline } from '../support/table';

const WORDS = (
  'acorn barrel cactus dagger easel falcon goblet hammock igloo jigsaw kayak lantern magnet napkin otter ' +
  'pebble quilt rocket saddle teapot unicorn violin walnut yacht zipper anvil bucket candle donkey engine'
).split(' ');

let night: GameNight;
let phones: Phones;

beforeAll(async () => {
  night = await startGameNight({ seed: 1, deployment: { siteUrl: 'https://play.example' } });
  phones = phonesOf(night);
});
afterAll(() => night.close());

async function linked() {
  const echo = night.echo();
  const { view, exchanges } = await converse(
    echo,
    'You: Alexa, ask color code to play code words\nYou: two teams',
  );
  const host = await phones.link(
    (view as { room: string }).room,
    pinIn((await echo.say('link my phone')).speech),
  );
  return { echo, host, userId: exchanges[0].request.context.System.user.userId };
}

function decksOf({ code, token }: Phone) {
  const path = (name: string) => `/api/rooms/${code}/decks/${encodeURIComponent(name)}`;
  return {
    list: () => phones.send('GET', `/api/rooms/${code}/decks`, { token }),
    read: (name: string) => phones.send('GET', path(name), { token }),
    save: (name: string, words: unknown = WORDS.join()) =>
      phones.send('PUT', path(name), { token, body: { words } }),
    remove: (name: string) => phones.send('DELETE', path(name), { token }),
  };
}

test('a linked phone saves, reads, replaces and deletes decks, under names as Alexa hears them', async () => {
  const decks = decksOf((await linked()).host);
  expect((await decks.save('The Road-Trip Deck!', '1. Map\n2. Diner\n3. map')).body).toEqual({
    decks: ['road trip'],
  });
  expect((await decks.read('road trip')).body).toEqual({ name: 'road trip', words: ['map', 'diner'] });
  await decks.save('ROAD TRIP', 'motel');
  expect((await decks.list()).body).toEqual({ decks: ['road trip'] });
  expect((await decks.read('road trip')).body.words).toEqual(['motel']);
  expect((await decks.remove('road trip')).body).toEqual({ decks: [] });
  expect((await decks.read('road trip')).status).toBe(404);
});

test("no guest, unlinked host or other account reaches an account's decks", async () => {
  const { host } = await linked();
  await decksOf(host).save('family');
  const strangers = [
    phones.phone(host.code),
    await phones.sit(host.code, { team: 'red', role: 'master' }),
    await phones.open('code-words'),
  ];
  for (const stranger of strangers) {
    const decks = decksOf(stranger);
    for (const answer of [
      decks.list(),
      decks.read('family'),
      decks.save('family', 'x'),
      decks.remove('family'),
    ])
      expect((await answer).status).toBe(stranger.token ? 403 : 401);
  }
  expect((await decksOf((await linked()).host).read('family')).status).toBe(404);
  expect((await decksOf(host).read('family')).body.words).toEqual(WORDS);
});

test.each([
  ['Animals', WORDS.join(), 409, 'There is a built-in deck called animals.'],
  ['stop', WORDS.join(), 400, "Alexa can't use that name."],
  ['<b>🎉</b>', WORDS.join(), 400, 'in plain words that you can say'],
  ['x'.repeat(31), WORDS.join(), 400, 'at most 30 characters'],
  ['family', ' , ', 400, 'There are no words in that list.'],
  ['family', WORDS, 400, '"words" must be text.'],
])('a deck that cannot be kept is refused, with the reason (%#)', async (name, words, status, message) => {
  const decks = decksOf((await linked()).host);
  expect(await decks.save(name, words)).toMatchObject({
    status,
    body: { message: expect.stringContaining(message) },
  });
  expect((await decks.list()).body).toEqual({ decks: [] });
});

test('an account keeps twenty decks, even when more are saved at once, and can still replace one', async () => {
  const decks = decksOf((await linked()).host);
  const answers = await Promise.all(WORDS.slice(0, 22).map((name) => decks.save(name)));
  expect(answers.filter(({ body }) => body.error === 'too-many-decks')).toHaveLength(2);
  const names = (await decks.list()).body.decks;
  expect(names).toHaveLength(20);
  expect((await decks.save(names[0], 'new')).status).toBe(200);
});

test('a renamed deck leaves no copy, even on a full shelf', async () => {
  const { host } = await linked();
  for (const name of WORDS.slice(0, 20)) await decksOf(host).save(name);
  const body = { words: 'cat', replaces: 'Acorn' };
  const answer = await phones.send('PUT', `/api/rooms/${host.code}/decks/oak`, { token: host.token, body });
  expect(answer.body.decks).toEqual([...WORDS.slice(1, 20), 'oak']);
});

describe('a list that is not all taken', () => {
  const words = ['Vocabulary', ...WORDS, 'help', 'x'.repeat(31)].join('\n');
  const losses = {
    count: 30,
    leftOut: [
      { text: 'Vocabulary', reason: 'heading' },
      { text: 'x'.repeat(31), reason: 'too-long' },
      { text: 'help', reason: 'command' },
    ],
  };

  test('has each loss named, whether it is previewed, saved or dealt', async () => {
    const { host } = await linked();
    const replies = [
      await phones.send('POST', '/api/decks/preview', { body: { words } }),
      await decksOf(host).save('school', words),
      await phones.send('POST', '/api/rooms', { body: { game: 'code-words', settings: { words } } }),
      await host.tryMove({ type: 'rematch', settings: { words } }),
    ];
    for (const { body } of replies) expect(body).toMatchObject(losses);
  });

  test('and so falls short of a board says which words do not count', async () => {
    const settings = { words: [...WORDS.slice(0, 21), 'help', 'stop', 'knight', 'night'].join() };
    const { body } = await phones.send('POST', '/api/rooms', { body: { game: 'code-words', settings } });
    expect(body.message).toMatch(
      /it has 22.* Help is a command.* Stop is a command.* Night is too like "knight"/,
    );
  });

  test('is refused while it is unclear which column is meant', async () => {
    const pairs = WORDS.map((word) => `${word},${word}o`).join('\n');
    expect(await decksOf((await linked()).host).save('spanish', pairs)).toMatchObject({
      status: 400,
      body: { error: 'bad-deck', message: expect.stringContaining('could each be the words') },
    });
  });
});

describe('a stored deck', () => {
  const strays = (view: unknown) =>
    (view as { cards: { word: string }[] }).cards.filter(({ word }) => !WORDS.includes(word));

  test('is dealt by a rematch that names it, and by the next rematch too', async () => {
    const { host } = await linked();
    await decksOf(host).save('road trip');
    expect(strays(await host.view())).not.toEqual([]);
    expect(strays(await host.move({ type: 'rematch', settings: { deck: 'Road Trip' } }))).toEqual([]);
    expect(strays(await host.move({ type: 'rematch' }))).toEqual([]);
  });

  test('is still "the same deck" of its room once it has been deleted', async () => {
    const { host } = await linked();
    await decksOf(host).save('road trip');
    await host.move({ type: 'rematch', settings: { deck: 'road trip' } });
    await decksOf(host).remove('road trip');
    expect(strays(await host.move({ type: 'rematch', settings: { rows: 4 } }))).toEqual([]);
    expect(strays(await host.move({ type: 'rematch' }))).toEqual([]);
    expect((await host.tryMove({ type: 'rematch', settings: { deck: 'other' } })).status).toBe(409);
  });

  test('is chosen by voice', async () => {
    const { echo, host } = await linked();
    await decksOf(host).save('Road Trip');
    expect(strays((await echo.say('use the road trip deck')).view)).toEqual([]);
  });

  test('that is gone, or too small for the board, leaves the game as it was', async () => {
    const { host } = await linked();
    await decksOf(host).save('tiny', 'cat, dog');
    const before = await host.view();
    for (const deck of ['tiny', 'missing'])
      expect((await host.tryMove({ type: 'rematch', settings: { deck } })).status).toBe(409);
    expect(await host.view()).toEqual(before);
  });
});

test('"delete my data" erases the decks, and the room that led to them', async () => {
  const { echo, host, userId } = await linked();
  await decksOf(host).save('family');
  const stored = () =>
    night.services.table.read(WORD_LIST, wordListId(keysOf(userId, '').accountKey, 'family'), noDeadline);
  expect(await stored()).toBeDefined();
  await converse(echo, 'You: delete my data\nYou: yes');
  expect(await stored()).toBeUndefined();
  expect((await decksOf(host).save('family')).status).toBe(404);
});
