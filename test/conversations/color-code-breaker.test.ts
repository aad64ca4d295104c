import { codeOf, colorName, score } from '../../lambda/games/color-code/rules/code';
import { guessesFor } from '../../lambda/games/color-code/rules/strategy';
import { startGame, viewOf } from '../support/color-code';
import { converse, directives } from '../support/dialogue';
import { startGameNight, type GameNight } from '../support/game-night';

let night: GameNight;
beforeAll(async () => void (night = await startGameNight({ seed: 1 })));
afterAll(() => night.close());

async function letHerGuess({ slots = 4, colors = 6, how = 'by voice', screen = false } = {}) {
  const echo = night.echo(undefined, { screen });
  await echo.say(`Alexa, ask color code to guess my code with ${slots} slots and ${colors} colors ${how}`);
  return echo;
}

test('a newcomer is asked step by step, and the game counts toward no score', async () => {
  await converse(
    night.echo(),
    `
    You: Alexa, open color code
    You: guess my code
    Alexa: How many slots in your code, from one to four?
    You: four
    You: six
    You: voice
    Alexa: Think of a code with four slots. The colors are … My first guess is red, red, green, blue. How did I do?
    You: one right, two misplaced
    Alexa: One right, two misplaced. … red, yellow, red, purple. How did I do?
    You: you got it
    Alexa: …! I cracked your code in two turns. There was one mix-up, though. On turn one I guessed … Shall I guess another code?
    You: my stats
    Alexa: You haven't won a game of Color Code yet. …
    You: yes
    Alexa: Think of a code with four slots. The colors are red, green, blue, yellow, purple and orange. My first guess is …`,
  );
});

test.each([
  [4, 6, [5, 5, 2, 0]],
  [4, 9, [8, 3, 8, 7]],
  [2, 3, [2, 1]],
])(
  'at %i by %i she plays her stored strategy, and the view holds the scores',
  async (slots, colors, secret) => {
    const echo = await letHerGuess({ slots, colors });
    let view = viewOf(await echo.say('where were we'));
    while (view.proposal) {
      const { exact, misplaced } = score(secret, codeOf(view.proposal));
      view = viewOf(await echo.say(`${exact} right, ${misplaced} misplaced`));
    }
    expect(view).toMatchObject({ over: true, won: true, secret: secret.map(colorName) });
    expect(view.turns).toEqual(
      guessesFor({ slots, colors }, secret).map((guess) => ({
        guess: guess.map(colorName),
        ...score(secret, guess),
      })),
    );
  },
);

test.each([
  ['one right and two misplaced', 1, 2],
  ['two in the right slot, none in the wrong slot', 2, 0],
  ['um, you got one right but two are in the wrong place', 1, 2],
  ['two close, one correct', 1, 2],
  ['to right won misplaced', 2, 1],
  ['two right, no misplaced', 2, 0],
  ['one black and two white', 1, 2],
  ['one two', 1, 2],
  ['two and none', 2, 0],
  ['two misplaced', 0, 2],
  ["they're all misplaced", 0, 4],
  ['three right', 3, 0],
  ['none', 0, 0],
  ['zero', 0, 0],
  ['none of them', 0, 0],
  ['all wrong', 0, 0],
  ['all four right', 4, 0],
  ["that's it", 4, 0],
  ['one / two', 1, 2],
  ['two right / none', 2, 0],
  ["two right / that's all", 2, 0],
  ['one right / one misplaced', 1, 1],
  ['one right, three wrong / no', 1, 0],
  ['two right / one right, one misplaced', 1, 1],
  ['no / none / one', 0, 1],
  ['okay / yes', 4, 0],
])('"%s" scores %i and %i', async (sentences, exact, misplaced) => {
  const echo = await letHerGuess();
  let reply;
  for (const sentence of sentences.split(' / ')) reply = await echo.say(sentence);
  expect(viewOf(reply).turns).toMatchObject([{ exact, misplaced }]);
});

test('an impossible or unclear answer is refused with the reason, and costs nothing', async () => {
  const reply = await converse(
    await letHerGuess(),
    `
    You: three right, one misplaced
    Alexa: I heard three right, one misplaced, but that color would have no other slot to go to. …
    You: two right, three misplaced
    Alexa: I heard two right, three misplaced. That makes five, and the code has only four slots. You could say: …
    You: ten
    Alexa: I heard ten right, but the code has only four slots. …
    You: banana
    Alexa: I didn't catch how many were right. …
    You: red blue blue green
    Alexa: Don't tell me your colors! …
    You: try this code
    Alexa: I'm the one guessing this time. …
    You: undo
    Alexa: There's no answer to take back yet. …`,
  );
  expect(viewOf(reply)).toMatchObject({ turns: [], proposal: ['red', 'red', 'green', 'blue'] });
});

describe('when answers contradict each other', () => {
  async function muddle(screen = false) {
    const echo = await letHerGuess({ screen });
    await converse(
      echo,
      `
      You: one right, two misplaced
      You: none right, one misplaced
      You: two misplaced
      Alexa: None right, two misplaced. Hmm, no code fits all of your answers. … What was your code?`,
    );
    return echo;
  }

  test('she asks for the code, and shows the turn that was scored wrong', async () => {
    await converse(
      await muddle(),
      `
      You: red pink green green
      Alexa: Pink isn't in this game. …
      You: red blue
      Alexa: So far I have red, blue. What are the other two colors?
      You: green green
      Alexa: So your code was red, blue, green, green. On turn one I guessed red, red, green, blue. I heard one right, two misplaced, but it was two right, one misplaced. …`,
    );
  });

  test('the code can be tapped in on a screen', async () => {
    const echo = await muddle(true);
    for (const color of [0, 2, 1]) await echo.tap(['color', color]);
    expect((await echo.tap(['color', 1])).speech).toMatch(/^So your code was red, blue, green, green\./);
  });

  test('undo takes back one answer at a time, even a misheard code', async () => {
    const reply = await converse(
      await muddle(),
      `
      You: all red
      Alexa: So your code was red, red, red, red. …
      You: undo
      Alexa: Okay, I've taken that back. What was your code?
      You: undo
      You: take that back
      Alexa: Okay, I've taken that back. … red, yellow, red, purple. How did I do?`,
    );
    expect(viewOf(reply).turns).toHaveLength(1);
  });

  test('a player who forgot the code can call it off', async () => {
    await converse(
      await muddle(),
      `
      You: I forgot
      You: yes
      Alexa: Okay, your code stays a secret. Shall I guess another code?`,
    );
  });
});

test('with one slot, she asks for yes or no', async () => {
  await converse(
    await letHerGuess({ slots: 1, colors: 3 }),
    `
    You: no
    Alexa: Okay. Is it green?
    You: yes
    Alexa: …! I cracked your code in two turns. Shall I guess another code?`,
  );
});

test('silence repeats her guess, and the score can come later in one breath', async () => {
  const echo = await letHerGuess();
  const silence = await echo.wait(90);
  expect(silence).toMatchObject({
    session: 'closed',
    speech: expect.stringContaining('red, red, green, blue'),
  });
  await converse(
    echo,
    `
    You: Alexa, tell color code one right, two misplaced
    Wait: 60
    You: Alexa, open color code
    Alexa: Welcome back. I'm guessing your code of four slots and six colors. … red, yellow, red, purple. How did I do?`,
  );
});

test('the buttons show her guess with the microphone open, whatever is pressed or recounted', async () => {
  const echo = await letHerGuess({ how: 'with buttons' });
  for (const button of [1, 2, 3]) await echo.press(button);
  expect(await echo.press(4)).toMatchObject({
    session: 'listening',
    lights: ['red', 'red', 'green', 'blue'],
  });
  const second = ['red', 'yellow', 'red', 'purple'];
  expect(await echo.say('one right, two misplaced')).toMatchObject({ session: 'listening', lights: second });
  expect((await echo.press(1)).lights).toEqual(second);
  expect(await echo.say('Alexa, what was your first guess')).toMatchObject({
    session: 'listening',
    lights: second,
  });
});

test('the screen shows her guess, and offers no code to try', async () => {
  const echo = night.echo(undefined, { screen: true });
  await echo.say('Alexa, ask color code to guess my code with four slots and six colors by voice');
  const reply = await echo.say('one right, two misplaced');
  const screen = JSON.stringify(directives(reply, 'Alexa.Presentation.APL.RenderDocument'));
  // The screen holds a code as one digit a slot, counting red as 1: this is red, yellow, red, purple.
  expect(screen).toContain('"name":"code","value":1415');
  expect(screen).not.toContain('Try this code');
  expect(reply.session).toBe('listening');
});

test('with too few buttons, the smaller game is still hers to guess', async () => {
  const reply = await converse(
    await letHerGuess({ how: 'with buttons' }),
    `
    Press: 1 2
    You: Alexa, that's all
    Alexa: … Would you like a smaller game, or to use voice?
    You: smaller`,
  );
  expect(viewOf(reply).proposal).toEqual(reply.lights.slice(0, 2));
});

test('scoring and undo are explained when it is the player who guesses', async () => {
  await converse(
    await startGame(night, 'red green'),
    `
    You: one right, one misplaced
    Alexa: You're the one guessing. To swap, say: guess my code. …
    You: blue blue
    You: undo
    Alexa: A guess can't be taken back once I've scored it. …`,
  );
});
