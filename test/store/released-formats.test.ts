import * as kinds from '../../lambda/store/kinds';
import { converse } from '../support/dialogue';
import type { GameNight } from '../support/game-night';
import { handsetsOf } from '../support/handset';
import { phonesOf, type Phones } from '../support/phone';
import { startFrom } from '../support/stored';
import fixture from './fixtures/format-1.json';
import smallItems from './fixtures/format-2-small-items.json';

// The fixture is one family's evening, exactly as it was stored. It is never regenerated.
let night: GameNight, phones: Phones;
beforeAll(async () => {
  night = await startFrom(fixture);
  phones = phonesOf(night);
});
afterAll(() => night.close());

const echo = (name: string) => night.echo(name, { account: 'family' });
const seat = (name: keyof typeof fixture.seats) =>
  phones.phone(fixture.seats[name].code, fixture.seats[name].token);

test('the fixtures hold an item of every kind', () => {
  const stored = new Set([...fixture.items, ...smallItems.items].map(({ pk }) => pk.S.split('#')[0]));
  expect(stored).toEqual(new Set(Object.values(kinds).map(({ prefix }) => prefix)));
});

test("an account's solo games and best scores play on", async () => {
  await converse(
    echo('kitchen'),
    `
    You: Alexa, open color code
    Alexa: Welcome back. You're on turn two, … So far I have blue, blue. …
    You: red green blue yellow
    Alexa: … You cracked it in two turns. …
    You: what are my best scores
    Alexa: … One slot and two colors: one turn. Four slots and six colors: two turns. …
    You: play convergence
    Alexa: … pizza and sand?
    You: beach
    Alexa: You … beach…`,
  );
  await converse(
    echo('garden'),
    `
    You: Alexa, open color code
    Alexa: … red, yellow, red, purple…
    You: you got it
    Alexa: … two …`,
  );
});

test("the daily code is still that day's, for its player and for a newcomer", async () => {
  const secrets = [];
  for (const [player, sentence] of [
    [echo('attic'), 'open color code'],
    [night.echo(), 'ask color code to play the daily code'],
  ] as const) {
    await player.say(sentence);
    await player.say('I give up');
    secrets.push((await player.say('yes')).view!.secret);
  }
  expect(secrets[0]).toHaveLength(4);
  expect(secrets[1]).toEqual(secrets[0]);
});

test('a game of Code Words keeps its key and seats, and a saved deck can be dealt', async () => {
  const { cards, clue } = await seat('master').view();
  expect(clue).toEqual({ word: 'riddle', count: 2 });
  const { word } = cards.find(({ role, revealed }) => role === 'red' && !revealed);
  await converse(
    echo('den'),
    `
    You: Alexa, ask color code to guess ${word}
    Alexa: … Seven to go. …
    You: use the safari deck
    You: yes`,
  );
  expect((await seat('master').view()).settings.deck).toBe('safari');
});

test('a party keeps its scores, its reports and its texter', async () => {
  expect(await seat('agent').move({ type: 'report', agent: 8 })).toMatchObject({ number: 7, score: -10 });
  expect(await handsetsOf(night).handset('+12025550142').text('words')).toContain('jazzy');
});

test('a locked word is revealed, and a waiting stranger is matched', async () => {
  expect((await seat('partner').move({ type: 'word', word: 'bin' })).rounds).toEqual([
    ['plastic', 'container'],
    ['bag', 'bin'],
  ]);
  const match = await phones.send('POST', '/api/matches', { body: { game: 'convergence' } });
  expect(match.body.code).toBe(fixture.seats.stranger.code);
});
