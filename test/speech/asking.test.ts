import { converse } from '../support/dialogue';
import { startGameNight, type GameNight } from '../support/game-night';

let night: GameNight;
beforeAll(async () => void (night = await startGameNight({ seed: 5 })));
afterAll(() => night.close());

const ASK = 'You: Alexa, ask color code to';
const GAME = `${ASK} start a game with four slots and six colors by voice`;
const CLUED = `${ASK} play code words with two teams\nYou: the clue is zeppelin for two`;
const play = (script: string) => converse(night.echo(), script);
const ssmlOf = (reply) => reply.exchanges[0].response.response.outputSpeech.ssml;

test('a guess at the last question starts the game by voice', async () => {
  const { view } = await play(`${ASK} start a game with four slots and six colors\nYou: red red green green`);
  expect(view.turns).toHaveLength(1);
});

test.each([
  ['make it easy', 3, 4],
  ['you pick', 4, 6],
  ['something hard please', 4, 9],
])('"%s" ends the questions', async (sentence, slots, colors) => {
  const { view } = await play(`${ASK} start a game\nYou: ${sentence}`);
  expect([view.slots, view.colors.length]).toEqual([slots, colors]);
});

test('"teach me" begins an easy game, and the lesson goes on after the first turn', async () => {
  const echo = night.echo();
  expect((await converse(echo, 'You: Alexa, open color code\nYou: teach me')).view.slots).toBe(3);
  const [taught, plain] = [await echo.say('red red green'), await echo.say('blue blue green')];
  expect(taught.speech.length).toBeGreaterThan(plain.speech.length);
});

test('a slower pace is remembered in the next session', async () => {
  const echo = night.echo();
  expect(ssmlOf(await converse(echo, GAME))).not.toContain('<prosody rate');
  expect(ssmlOf(await converse(echo, 'You: talk slower\nYou: stop\nYou: Alexa, open color code'))).toContain(
    '<prosody rate',
  );
});

test('a clue is spelled, and a card is found by its place', async () => {
  const echo = night.echo();
  const { speech, view } = await converse(echo, `${CLUED}\nYou: spell that`);
  expect(speech).toContain('Z, E, P, P, E, L, I, N');
  expect((await echo.say('the top left one')).speech).toContain(view.cards[0].word);
});

test('a bare number at "how many slots" is its answer, whichever intent brings it', async () => {
  const echo = night.echo();
  await converse(echo, `${ASK} start a game`);
  expect((await echo.intent('DeathCardsIntent', { deathCount: '3' })).speech).toMatch(/^How many colors/);
});

test('her last words before a silence say that the game is saved', async () => {
  const { exchanges } = await play(GAME);
  expect(exchanges[0].response.response.reprompt.outputSpeech.ssml).toContain('Your game is saved');
});

test('a sentence of over 300 characters is refused, and costs no turn', async () => {
  const echo = night.echo();
  await converse(echo, GAME);
  const { speech, view } = await echo.intent('SentenceIntent', {
    sentence: `${'um '.repeat(100)}red red green green`,
  });
  expect(speech).toMatch(/too long|too much/);
  expect(view.turns).toEqual([]);
});

test.each([['what are the rules'], ['what does the death card do'], ['can my clue be two words']])(
  '"%s" leaves a confirmation open',
  async (question) => {
    const echo = night.echo();
    const [{ word }] = (await converse(echo, CLUED)).view.cards;
    await echo.say(word);
    await echo.say(question);
    expect((await echo.say('yes')).view.cards[0].revealed).toBe(true);
  },
);

test('the "no" of a correction does not turn down an offer', () =>
  play(`${ASK} start a spy party
    You: make it ten no twenty minutes
    Alexa: … twenty minutes…`));

test('the reprompt of a set-up question says the way back', async () => {
  const { exchanges } = await play(`${ASK} start a game`);
  expect(exchanges[0].response.response.reprompt.outputSpeech.ssml).toContain('To come back');
});

test('a request that costs something, and arrives without its slot, is asked about', async () => {
  const echo = night.echo();
  await converse(echo, `${ASK} start a game`);
  expect((await echo.intent('LevelIntent', {})).speech).toMatch(/easy, normal or hard\. How many slots/);
});

test('a request is said back as people say it', () =>
  play(`${CLUED}
 You: we'll quit while we're ahead and let blue have a go
    Alexa: Did you mean: we'll quit while we're ahead?`));

test('a word of the answer, in passing, is asked about before it deals a game', () =>
  play(`${ASK} play code words
    You: hold on we're still sorting out teams
    Alexa: Did you mean: teams?`));

test('a question to someone else in the room is no answer', () =>
  play(`${ASK} start a game with four slots and six colors
    You: honey where did you put those button things
    Alexa: … Will you play with Echo Buttons, or by voice?`));

test('a game that was asked about at the menu is the one offered', () =>
  play(`You: Alexa, open color code
    You: what's convergence
    Alexa: In Convergence, … Shall we play Convergence?
    You: ok let's do that one
    Alexa: Will you play with me, …`));

test('a question about one game is dropped when a flawed request begins another', async () => {
  const echo = night.echo();
  const [{ word: card }] = (await converse(echo, CLUED)).view.cards;
  expect((await echo.say(card)).speech).toMatch(new RegExp(card, 'i'));
  const slots = { slots: '7', colors: '5' };
  expect((await echo.intent('StartCodeByVoiceIntent', slots)).speech).toMatch(
    /not seven\. How many slots, from one to four\?$/,
  );
});
