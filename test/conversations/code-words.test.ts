import { STANDARD_COMMANDS } from '../../lambda/session/commands/standard';
import { INTENTS } from '../../lambda/games/code-words/voice/intents';
import { changeGame, storedGame, viewIn, withKnownBoard, wordsOf } from '../support/code-words';
import { converse, directives } from '../support/dialogue';
import { startGameNight, type GameNight, type Reply } from '../support/game-night';

let night: GameNight;
beforeAll(
  async () =>
    void (night = await startGameNight({ seed: 1, deployment: { siteUrl: 'https://play.example' } })),
);
afterAll(() => night.close());

const TWO_TEAMS = 'Alexa, ask color code to play code words with two teams';
const responseOf = (reply: Reply) => reply.exchanges.at(-1)!.response.response;
const hasMusic = (reply: Reply) => JSON.stringify(responseOf(reply).outputSpeech).includes('waiting_loop');

async function atKnownBoard(screen = true) {
  const echo = night.echo(undefined, { screen });
  await changeGame(night, viewIn(await echo.say(TWO_TEAMS)).room, withKnownBoard);
  await echo.say('where were we');
  return echo;
}

test.each([
  ['four by four', 16],
  ['seven by seven', 49],
])(
  'a whole game by voice on %s, in turns of 25 words or fewer',
  async (size, cards) => {
    const echo = night.echo(undefined, { screen: true });
    await echo.say(TWO_TEAMS);
    let reply = await echo.say(size);
    const { room } = viewIn(reply);
    expect(viewIn(reply).cards).toHaveLength(cards);
    const say = async (sentence: string) => {
      reply = await echo.say(sentence);
      expect(reply.speech.split(' ').length).toBeLessThanOrEqual(25);
    };
    while (!viewIn(reply).over) {
      const { team } = viewIn(reply);
      await say('the clue is mystery for two');
      for (const word of wordsOf(await storedGame(night, room), team).slice(0, 3))
        await say(`we guess ${word}`);
    }
    const { winner, cards: key } = viewIn(reply);
    expect(reply.speech.toLowerCase()).toContain(`${winner} wins! play again`);
    expect(wordsOf(viewIn(reply), winner!)).toEqual([]);
    expect(key.filter(({ role }) => role === null)).toEqual([]);
  },
  30_000,
);

test('a turn, with the questions that people ask', async () => {
  await converse(
    await atKnownBoard(),
    `You: the clue is ocean for two
     Alexa: Red's clue is ocean for two. … Red, what's your first guess for ocean?
     You: pass
     Alexa: You have to make one guess before you can pass. …
     You: we guess whales
     Alexa: Whale is... red! Five to go. … or pass?
     You: what was the clue
     Alexa: The clue is ocean for two. You have two guesses left. …
     You: read row one
     Alexa: Row one: apple, whale was red, knight, piano. …
     You: guess again
     Alexa: Which card?
     You: we guess night
     Alexa: Knight is... red! Four to go. Take a bonus guess, or pass?
     You: we guess whale
     Alexa: Whale is already turned over: it was red. …
     You: we pass
     Alexa: Red passes. Blue CodeMaster, …?
     You: whose turn is it
     Alexa: It's Blue's turn to give a clue. …
     You: what's the score
     Alexa: Red has four left, and Blue has five. …
     You: what clues has red given
     Alexa: Red has had ocean for two. …
     You: what's left
     Alexa: Still on the board: apple, piano; rocket, garden, tiger, candle; …
     You: climb one
     You: we guess mountain
     Alexa: Mountain is... a death card! Red wins! Play again …
     You: read the key
     Alexa: Red: apple, whale, knight, piano, rocket, garden. Blue: … Death: mountain. …`,
  );
});

test('a bare word, a doubtful match or a tap is confirmed before anything is turned over', async () => {
  const echo = await atKnownBoard();
  await echo.say('the clue is ocean for two');
  for (const sentence of ['mountain', 'we guess fountain']) {
    expect((await echo.say(sentence)).speech).toMatch(/mountain.*\?$/i);
    await converse(echo, 'You: no\nAlexa: Okay, it stays hidden. …');
  }
  expect(viewIn(await echo.tap(['card', 15])).guesses).toBe(0);
  await converse(
    echo,
    `You: we guess telescope
     Alexa: Telescope isn't on the board. …
     You: whale
     You: yes
     Alexa: Whale is... red! …`,
  );
});

test.each([
  ['the clue is ocean for', 4],
  ['the clue is ocean to', 2],
  ['the clue is ocean 42', 2],
  ['our clue is ocean for three cards', 3],
  ['ocean for two', 2],
  ['ocean three', 3],
  ['the clue is ocean zero', 0],
  ['ocean unlimited', 'unlimited'],
])('"%s" is ocean, %s', async (sentence, count) => {
  expect(viewIn(await (await atKnownBoard()).say(sentence)).clue).toEqual({ word: 'ocean', count });
});

test('a clue can come in two parts, and be corrected before the first guess', async () => {
  const reply = await converse(
    await atKnownBoard(),
    `You: the clue is motion
     Alexa: Motion, for how many cards?
     You: two
     Alexa: Red's clue is motion for two. …
     You: the clue is ocean for two
     Alexa: Change the clue to ocean for two?
     You: yes`,
  );
  expect(viewIn(reply).clues).toEqual([{ team: 'red', word: 'ocean', count: 2 }]);
});

test('the other CodeMaster may allow a clue that is on the board', async () => {
  await converse(
    await atKnownBoard(),
    `You: the clue is apples 2
     Alexa: Apples is too close to apple, which is on the board. Blue CodeMaster, will you allow it?
     You: no
     Alexa: Then it doesn't count. Red CodeMaster, …
     You: the clue is apples 2
     You: yes
     Alexa: Red's clue is apples for two. …`,
  );
});

test('after the session closes, a one-shot guess counts for the same team, with no menu', async () => {
  const echo = await atKnownBoard(false);
  await converse(echo, 'You: the clue is ocean for two\nYou: we guess apple');
  expect((await echo.wait(600)).session).toBe('closed');
  await converse(echo, 'You: Alexa, ask color code to guess whale\nAlexa: Whale is... red! Four to go. …');
});

test('music holds the session after a clue, unless it is turned off', async () => {
  const echo = await atKnownBoard();
  expect(hasMusic(await echo.say('the clue is ocean for two'))).toBe(true);
  expect((await echo.wait(45)).session).not.toBe('closed');
  expect(hasMusic(await echo.say('Alexa, we guess castle'))).toBe(false);
  await echo.say('turn off the music');
  expect(hasMusic(await echo.say('the clue is stripes for one'))).toBe(false);
});

test('recognition is biased to the board', async () => {
  const reply = await (await atKnownBoard()).say('help');
  expect(JSON.stringify(directives(reply, 'Dialog.UpdateDynamicEntities'))).toContain('"value":"violin"');
});

test('with nothing to show the board, she reads what is left before each clue until told not to', async () => {
  await converse(
    await atKnownBoard(false),
    `You: the clue is ocean for two
     You: we guess castle
     Alexa: Castle is... neutral. Still on the board: apple, whale, … doctor, mountain. Blue CodeMaster, …
     You: stop reading the board
     You: the clue is music for one
     You: we guess violin
     Alexa: Violin is... neutral. Red CodeMaster, …`,
  );
});

test('a new game or a shuffle asks first once play has begun', async () => {
  const echo = await atKnownBoard();
  await converse(echo, 'You: the clue is ocean for two\nYou: we guess apple');
  for (const sentence of ['new game', 'shuffle', 'use the kids deck']) {
    await converse(
      echo,
      `You: ${sentence}\nAlexa: That would end your game of Code Words. Start a new one anyway?`,
    );
    expect(viewIn(await echo.say('no')).guesses).toBe(1);
  }
});

test("settings are remembered in the account's next room, and no word returns", async () => {
  const [first, second] = ['one', 'two'].map((name) =>
    night.echo(`settings ${name}`, { account: 'settings', screen: true }),
  );
  const before = await converse(
    first,
    `You: ${TWO_TEAMS}
     You: nine by four
     Alexa: A board has four to seven cards on each side. …
     You: four by six
     You: twenty death cards
     Alexa: That leaves a team too few cards. A four by six board takes at most sixteen death cards. …
     You: three death cards
     You: blue starts
     You: no extra card
     You: house rules
     You: use the pirate deck
     Alexa: There's no deck called pirate. The decks are standard, kids, …
     You: use the animals deck
     Alexa: Here's a four by six board, from the animals deck. Each team has seven cards, and Blue starts. There are three death cards. House rules are on. Blue, which card?`,
  );
  const after = await second.say(TWO_TEAMS);
  expect(viewIn(after).room).not.toBe(viewIn(before).room);
  expect(viewIn(after).settings).toEqual(viewIn(before).settings);
  expect(new Set([before, after].flatMap((reply) => viewIn(reply).cards.map(({ word }) => word))).size).toBe(
    48,
  );
});

test('the key goes to the Alexa app from a speaker, and never from a screen', async () => {
  expect(responseOf(await (await atKnownBoard(false)).say('send the key')).card).toMatchObject({
    content: expect.stringContaining('Death: mountain.'),
  });
  const refused = await (await atKnownBoard(true)).say('send the key');
  expect(responseOf(refused).card).toBeUndefined();
  expect(viewIn(refused).keyOnCard).toBe(false);
});

test('in mid-turn, no intent with empty or nonsense slots turns a card over or garbles a reply', async () => {
  const echo = await atKnownBoard();
  await converse(echo, 'You: the clue is ocean unlimited\nYou: we guess apple');
  const intents = [
    ...Object.entries(INTENTS),
    ...Object.values(STANDARD_COMMANDS).map((command) => [command.intent, command]),
  ];
  for (const [name, { slots = {} }] of intents) {
    for (const junk of Object.keys(slots).length > 0 ? ['', '?', 'R&B <x>'] : ['']) {
      const filled = junk ? Object.fromEntries(Object.keys(slots).map((slot) => [slot, junk])) : {};
      const reply = await echo.intent(name, filled);
      expect(`${name}: ${reply.speech}`).toMatch(/: \w.*\?$/);
      expect(`${name}: ${reply.speech}`).not.toMatch(/undefined|NaN|\[object|null/);
      expect(viewIn(reply).cards.filter(({ revealed }) => revealed)).toHaveLength(1);
    }
  }
  expect(night.logs.filter(({ level }) => level === 'error')).toEqual([]);
}, 30_000);
