import { changeGame, storedGame, viewIn, withTwoSides, wordsOf } from '../support/code-words';
import { converse } from '../support/dialogue';
import { startGameNight, type GameNight } from '../support/game-night';
import { phonesOf } from '../support/phone';

let night: GameNight;
beforeAll(
  async () =>
    void (night = await startGameNight({ seed: 1, deployment: { siteUrl: 'https://play.example' } })),
);
afterAll(() => night.close());

const PLAY = 'You: Alexa, ask color code to play code words';

async function together() {
  const echo = night.echo(undefined, { screen: true });
  const start = await converse(echo, `${PLAY} together\nAlexa: … Par is … turns. My clue is …`);
  return { echo, room: viewIn(start).room };
}

/** A two-way game on a known board, with the key on a card and her first clue given. */
async function twoWay() {
  const echo = night.echo();
  const start = await converse(
    echo,
    `${PLAY} two way\nYou: no\nYou: yes\nYou: no\nYou: stop reading the board`,
  );
  await changeGame(night, viewIn(start).room, (state) => ({
    ...withTwoSides(state),
    clue: { word: 'things', count: 5 },
    stakes: { par: 6 },
  }));
  return echo;
}

test('a different clue is priced first, and a win is rated against par', async () => {
  const { echo, room } = await together();
  await changeGame(night, room, (state) => ({ ...state, stakes: { par: 3 } }));
  await converse(
    echo,
    `You: give us a different clue
     Alexa: A different clue costs a turn. Do you want one?
     You: no
     Alexa: Okay, the clue stands. …
     You: can we have another clue
     You: yes
     Alexa: That costs a turn. My clue is …
     You: what's par
     Alexa: You have nine left to find, on turn two. Par is three turns. …`,
  );
  await changeGame(night, room, (state) => ({ ...state, clue: { word: 'any', count: 'unlimited' } }));
  const [first, ...rest] = wordsOf(await storedGame(night, room), 'red');
  await converse(
    echo,
    `You: we guess ${first}
     You: we guess ${first}
     Alexa: … is already turned over: it was yours. …
     ${rest.map((word) => `You: we guess ${word}`).join('\n')}
     Alexa: … All your cards found, in two turns! … One under par earns four stars out of five. …`,
  );
  expect((await echo.say('read the key')).speech).toMatch(/^Yours: /);
});

test('the hard level counts down to its limit', async () => {
  const { echo, room } = await together();
  await converse(echo, 'You: play the hard level\nAlexa: … and at this hard level the limit is …');
  await changeGame(night, room, (state) => ({ ...state, stakes: { par: 2, turnLimit: 3 } }));
  const [one, two, three] = wordsOf(await storedGame(night, room), 'neutral');
  await converse(
    echo,
    `You: we guess ${one}
     Alexa: … Two turns left. My clue is …
     You: we guess ${two}
     Alexa: … Now for the last turn. My clue is …
     You: give us a different clue
     Alexa: This is the last turn, so there's none to spend on a different clue. …
     You: we guess ${three}
     Alexa: … That was the last turn, so the game is lost. No stars this time, with nine cards still to find. …`,
  );
});

test("set-up offers the two-way game, and the app's card holds only the people's side", async () => {
  const reply = await converse(
    night.echo(),
    `${PLAY}
     You: two
     Alexa: … unless you ask to take turns. …
     You: take turns
     Alexa: Do you have a phone, to show your side of the key?
     You: no
     You: yes
     Alexa: Here's a four by four board. We have nine cards to find between us. … Your side of the key is on a card …`,
  );
  const { cards } = await storedGame(night, viewIn(reply).room);
  const side = (role: string) => cards.flatMap(({ word, back }) => (back === role ? [word] : [])).join(', ');
  const card = JSON.stringify(reply.exchanges.at(-1)!.response.response.card);
  expect(card).toContain(`Give Alexa clues for: ${side('blue')}.`);
  expect(card).toContain(`Keep her away from: ${side('death')}.`);
});

test('a whole two-way game by voice tells "yours" from "mine", and keeps a best score of its own', async () => {
  await converse(
    await twoWay(),
    `You: we guess apple
     Alexa: Apple is... yours! Eight to go. …
     You: we guess tiger
     Alexa: Tiger is... neutral on my side. … clue for me…?
     You: you guess
     Alexa: It's your turn to give me a clue. …
     You: we guess whale
     Alexa: It's your turn to give me a clue. …
     You: the clue is stripes for one
     Alexa: … I guess tiger. It's... mine! Seven to go. … My clue is …
     You: read row two
     Alexa: Row two: rocket, garden, tiger was mine, candle. …
     You: we guess whale
     You: pass
     You: the clue is wax for one
     You: we guess knight
     You: pass
     You: the clue is astronaut for one
     You: we guess piano
     Alexa: … That's all of yours, so you give the clues from here. …
     You: the clue is flowers for one
     You: the clue is span for one
     Alexa: … All our cards found, in nine turns! … Three over par earns one star out of five. …
     You: what's my best score
     Alexa: Your best is nine turns on four by four in the two-way game. …`,
  );
});

test.each([
  ['you give the clues', { mode: 'together', alexaClues: 'both', alexaGuesses: 'none' }],
  ['be the blue code master', { mode: 'teams', alexaClues: 'blue', alexaGuesses: 'none' }],
  ['new board', { mode: 'two-way' }],
])('after the two-way game, "%s" deals that game', async (sentence, settings) => {
  const reply = await converse(await twoWay(), `You: we give up\nYou: yes\nYou: ${sentence}`);
  expect(viewIn(reply)).toMatchObject({ over: false, settings });
});

test('a phone starts the two-way game, sees its side, and does both jobs', async () => {
  const phones = phonesOf(night);
  const { code } = await phones.open('code-words', { mode: 'two-way', difficulty: 'bold' });
  await changeGame(night, code, withTwoSides);
  const phone = await phones.sit(code, { team: 'red', role: 'guesser' });
  await phone.move({ type: 'different-clue' });
  await phone.move({ type: 'guess', word: 'spider' });
  await phone.move({ type: 'clue', word: 'stripes', count: 1 });
  const view = await phone.view();
  expect(view).toMatchObject({ turn: 4, toFind: 8, turnLimit: view.par + 1 });
  expect(view.clues.at(-2).guessed).toEqual([{ word: 'tiger', role: 'blue' }]);
  expect(wordsOf(view, 'blue')).toEqual(['rocket', 'garden', 'candle', 'bridge']);
  expect(wordsOf(view, 'red')).toEqual([]);
  expect(wordsOf(await phones.phone(code).view(), 'blue')).toEqual([]);
});
