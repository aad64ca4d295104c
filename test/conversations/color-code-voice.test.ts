import { COLORS } from '../../lambda/game/colors';
import { hiding, startGame, viewOf } from '../support/color-code';
import { converse } from '../support/dialogue';
import { startGameNight, type GameNight } from '../support/game-night';

let night: GameNight;
beforeAll(async () => void (night = await startGameNight({ seed: 1 })));
afterAll(() => night.close());

const SECRET = 'red green blue yellow';

/** The nth code of four slots without red, so never the secret. */
const wrongGuess = (n: number) =>
  [...n.toString(5).padStart(4, '0')].map((digit) => COLORS[Number(digit) + 1]).join(' ');

describe('starting', () => {
  test('a newcomer is asked step by step, and wins', async () => {
    const echo = night.echo();
    await converse(
      echo,
      `
      You: Alexa, open color code
      Alexa: Welcome to Color Code! … Shall we start a game of Color Code?
      You: yes
      Alexa: How many slots, from one to four?
      You: two
      Alexa: How many colors, from two to nine?
      You: um, 3 please
      Alexa: Will you play with Echo Buttons, or by voice?`,
    );
    const dealt = await hiding(night, 'blue red', 3, () => echo.say('voice'));
    expect(dealt.speech).toMatch(
      /The colors are red, green and blue\. Colors can repeat.*What's your first guess\?$/,
    );
    const last = await converse(
      echo,
      `
      You: red blue
      Alexa: Red, blue: none in the right slot, two in the wrong slot. …?
      You: is it blue and red
      Alexa: …blue, red! You cracked it in two turns. That's your first best score for two slots and three colors. Play again with the same settings, or new ones?
      You: same settings
      Alexa: I've hidden a code of two slots. The colors are red, green and blue. What's your first guess?`,
    );
    expect(last.view).toMatchObject({ game: 'color-code', over: false, slots: 2, turns: [], best: 2 });
  });

  test('an expert skips the questions that the sentence answers', async () => {
    await converse(
      night.echo(),
      `
      You: Alexa, ask color code to start a game with four slots and six colors
      Alexa: Will you play with Echo Buttons, or by voice?`,
    );
    await converse(
      night.echo(),
      `
      You: Alexa, ask color code to start a game with five colors
      Alexa: How many slots, from one to four?
      You: for
      Alexa: Will you play with Echo Buttons, or by voice?`,
    );
  });

  test('a bad number is named, and the good one is kept', async () => {
    const echo = night.echo();
    await converse(
      echo,
      `
      You: Alexa, ask color code to start a game with three slots and ten colors
      Alexa: A game has two to nine colors, not ten. How many colors, from two to nine?`,
    );
    const unsure = await echo.intent('StartCodeIntent', { colors: '?' });
    expect(unsure.speech).toBe(
      "I didn't catch the number of colors. You could say: six. How many colors, from two to nine?",
    );
    await echo.say('nine');
    expect((await echo.say('by voice')).view).toMatchObject({ slots: 3, colors: [...COLORS] });
  });

  test.each(['en-GB', 'en-CA', 'en-AU', 'en-IN'] as const)('%s spells it colour', async (locale) => {
    await converse(
      night.echo(undefined, { locale }),
      `
      You: Alexa, ask colour code to start a game with one slot and two colours by voice
      Alexa: … The colours are red and green. …`,
    );
  });
});

describe('guessing', () => {
  test.each([
    ['red red blue green', 'red red blue green'],
    ['Red, red, blue, and green!', 'red red blue green'],
    ['is it red red blue green', 'red red blue green'],
    ['two reds, blue and green', 'red red blue green'],
    ['my guess is blue and three greens', 'blue green green green'],
    ['two blues and two reds', 'blue blue red red'],
    ['all red', 'red red red red'],
    ['four yellows', 'yellow yellow yellow yellow'],
    ['read blew green green', 'red blue green green'],
  ])('"%s" is %s', async (sentence, colors) => {
    const echo = await startGame(night, SECRET);
    expect(viewOf(await echo.say(sentence)).turns.map(({ guess }) => guess.join(' '))).toEqual([colors]);
  });

  test.each([
    ['red banana blue green', "Banana isn't one of my colors."],
    ['red shit blue green', "That word isn't one of my colors."],
    ['red pink blue green', "Pink isn't in this game."],
    ['red red red red blue', 'That makes five colors, and the code has only four.'],
    ['red red red red blue blue green green', 'That makes eight colors'],
    ['change the fifth one to blue', "There's no slot five."],
    ['try this code', "You haven't picked any colors yet."],
    ['red blue green', "So far I have red, blue, green. What's the last color?"],
  ])('"%s" costs no turn', async (sentence, answer) => {
    const reply = await (await startGame(night, SECRET)).say(sentence);
    expect(reply.speech).toContain(answer);
    expect(viewOf(reply).turns).toEqual([]);
  });

  test('a child who pauses is asked for the rest, and a whole guess replaces a partial one', async () => {
    const last = await converse(
      await startGame(night, SECRET),
      `
      You: red red
      Alexa: So far I have red, red. What are the other two colors?
      You: green
      Alexa: So far I have red, red, green. What's the last color?
      Wait: 60
      You: Alexa, ask color code to guess green
      Alexa: Red, red, green, green: one in the right slot, one in the wrong slot. …
      You: blue blue
      You: purple purple orange orange
      Alexa: Purple, purple, orange, orange: none of those are in the code. …
      You: blue
      You: cancel
      Alexa: Okay, I've cleared that. …`,
    );
    expect(viewOf(last)).toMatchObject({ partial: [], turns: { length: 2 } });
  });

  test('the current code can be edited, read and tried', async () => {
    await converse(
      await startGame(night, SECRET),
      `
      You: red red blue yellow
      You: change the second one to blue
      Alexa: Your code is now red, blue, blue, yellow. Shall I try it?
      You: what's my code
      Alexa: Your code is red, blue, blue, yellow. …
      You: set slot two to green
      You: yes
      Alexa: … You cracked it in two turns. …`,
    );
  });

  test('a guess already made is pointed out and costs nothing', async () => {
    const last = await converse(
      await startGame(night, SECRET),
      `
      You: all blue
      You: four blues
      Alexa: You already tried that on turn one. Blue, blue, blue, blue: one in the right slot, none in the wrong slot. …`,
    );
    expect(viewOf(last).turns).toHaveLength(1);
  });

  test('giving up is confirmed first, and sets no best', async () => {
    const last = await converse(
      await startGame(night, SECRET),
      `
      You: I give up
      Alexa: Give up, and hear the code?
      You: no
      Alexa: Good, let's keep going. …
      You: I give up
      You: yes
      Alexa: The code was red, green, blue, yellow. Play again …
      You: red green blue yellow
      Alexa: That game is over. …`,
    );
    expect(last.view).toMatchObject({ over: true, best: null });
  });

  test('an ordinary turn is 25 words or fewer, with one read and one write', async () => {
    const echo = await startGame(night, SECRET);
    await echo.say('help');
    const { exchanges, speech } = await echo.say('red blue green green');
    expect(speech.split(' ').length).toBeLessThanOrEqual(25);

    const { table } = night.services;
    const [read, write] = [jest.spyOn(table, 'read'), jest.spyOn(table, 'write')];
    const { request } = exchanges[0]!;
    const win = JSON.stringify(request).replace(request.request.requestId, 'next');
    const envelope = JSON.parse(win);
    envelope.request.intent.slots = { colorOne: { name: 'colorOne', value: SECRET } };
    expect(JSON.stringify(await night.skill(envelope))).toContain('You cracked it');
    expect([read.mock.calls.length, write.mock.calls.length]).toEqual([1, 1]);
    jest.restoreAllMocks();
  });
});

describe('history', () => {
  test('turns are recounted ten at a time, or singly', async () => {
    const echo = await startGame(night, SECRET);
    expect((await echo.say('what have I guessed before')).speech).toMatch(/^There are no guesses yet/);
    for (let n = 0; n < 12; n++) await echo.say(wrongGuess(n));
    await converse(
      echo,
      `
      You: what have I guessed before?
      Alexa: Turn one. Green, green, green, green: one in the right slot, … Turn ten. … That leaves two more turns. Shall I go on?
      You: yes
      Alexa: Turn eleven. … Turn twelve. Green, green, yellow, blue: …
      You: what did I guess on turn three
      Alexa: Turn three. Green, green, green, yellow: two in the right slot, none in the wrong slot. …
      You: my 2nd guess
      Alexa: Turn two. …
      You: what's my code
      Alexa: Your code is green, green, green, blue. …
      You: my last guess
      Alexa: Turn twelve. …
      You: what did I guess on turn forty
      Alexa: There's no turn 40. We've had twelve turns. …`,
    );
  });

  test('a speaker gets the history as a card, and a screen does not', async () => {
    for (const screen of [false, true]) {
      const echo = await startGame(night, SECRET, { echo: night.echo(undefined, { screen }) });
      await echo.say('all blue');
      const { card } = (await echo.say('what have I guessed')).exchanges[0]!.response.response;
      expect(card?.content).toBe(screen ? undefined : '1. blue blue blue blue: 1 right slot, 0 wrong slot');
    }
  });

  test('past 200 turns she offers to reveal, and play may go on', async () => {
    const echo = await startGame(night, SECRET, { echo: night.echo(undefined, { screen: true }) });
    for (let n = 0; n < 198; n++) await echo.say(wrongGuess(n));
    expect((await echo.say(wrongGuess(198))).speech).not.toContain('reveal');
    await converse(
      echo,
      `
      You: ${wrongGuess(199)}
      You: ${wrongGuess(200)}
      Alexa: … shall I reveal the code?
      You: yes
      Alexa: The code was red, green, blue, yellow. …`,
    );
  });
});

test('best scores are kept for each size, across the Echoes of one account', async () => {
  const [kitchen, den] = ['kitchen', 'den'].map((name) => night.echo(name, { account: 'family' }));
  const winIn = async (echo, turns) => {
    await startGame(night, SECRET, { echo });
    for (let n = 1; n < turns; n++) await echo.say(wrongGuess(n));
    return (await echo.say(SECRET)).speech;
  };
  expect(await winIn(kitchen, 3)).toContain('your first best score');
  expect(await winIn(den, 4)).toContain('Your best is three.');
  expect(await winIn(den, 3)).toContain('That ties your best score.');
  expect(await winIn(kitchen, 2)).toContain("That's a new best score! It was three.");
  await converse(
    await startGame(night, 'red', { colors: 2, echo: den }),
    `
    You: what's my best score
    Alexa: You have no best score for one slot and two colors yet. …
    You: red
    You: what's my best score for four slots and six colors
    Alexa: Your best for four slots and six colors is two turns. …
    You: what are my best scores
    Alexa: Here are your best scores. One slot and two colors: one turn. Four slots and six colors: two turns. …`,
  );
});
