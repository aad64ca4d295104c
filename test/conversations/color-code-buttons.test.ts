import { randomUUID } from 'node:crypto';
import { BUTTON_HEX } from '../../lambda/game/colors';
import { gadgetId, rawEvent } from '../../simulator/envelopes';
import { startButtonGame, startGame, viewOf } from '../support/color-code';
import { converse, directives } from '../support/dialogue';
import { startGameNight, type Echo, type GameNight, type Reply } from '../support/game-night';

let night: GameNight;
beforeAll(async () => void (night = await startGameNight({ seed: 3 })));
afterAll(() => night.close());

const SECRET = 'red green blue yellow';
const rollCall = () => startGame(night, SECRET, { how: 'with buttons' });

describe('roll call', () => {
  test('each button is acknowledged and lit, and press order gives slot order', async () => {
    const echo = await rollCall();
    expect(await echo.press(3)).toMatchObject({
      speech: 'Button one.',
      session: 'waiting',
      lights: [null, null, 'red', null],
    });
    await converse(
      echo,
      `
      Press: 3
      Alexa:
      Press: 1 4 2
      Alexa: Button four. All set. Press a button to change its color. Then say: Alexa, try this code.
      Press: 3 3 2
      You: Alexa, what's my code
      Alexa: Your code is blue, red, red, green. …`,
    );
  });

  test.each([
    ['red red', 'red blue'],
    ['red', 'blue'],
  ])('a spoken guess counts meanwhile, for the code "%s"', async (secret, guess) => {
    const echo = await startGame(night, secret, { how: 'with buttons' });
    const reply = await echo.say(`Alexa, ${guess}`);
    expect(viewOf(reply).turns.map((turn) => turn.guess.join(' '))).toEqual([guess]);
    expect(reply.speech).toMatch(/Press (your|two) button/);
  });

  test('with no buttons, she offers to try again or use voice', async () => {
    await converse(
      await rollCall(),
      `
      Wait: 41
      Alexa: I didn't hear any buttons. Shall we try again, or use voice?
      You: try again
      Alexa: Press four buttons, left to right. …
      You: Alexa, that's all
      You: use voice
      Alexa: We'll play by voice. What's your first guess?`,
    );
  });

  test('with a pair of buttons, the game can shrink without a second roll call', async () => {
    const last = await converse(
      await rollCall(),
      `
      Press: 1 2
      You: Alexa, that's all
      Alexa: I found two buttons for four slots. Would you like a smaller game, or to share the buttons between slots?
      You: a smaller game
      Alexa: I've hidden a code of two slots. … Then say: Alexa, try this code.`,
    );
    expect(last).toMatchObject({ lights: ['red', 'red', null, null], view: { slots: 2 } });
  });

  test('or one button cycles the color and the other moves on, aloud', async () => {
    await converse(
      await rollCall(),
      `
      Press: 1 2
      You: Alexa, that's all
      You: share them
      Alexa: The first button changes the color, and the second moves to the next slot. …
      Press: 2
      Alexa: Slot two, red.
      Press: 1
      Alexa: Green.
      Press: 2 1 1
      You: Alexa, next
      Press: 1 1 1
      You: Alexa, try this code
      Alexa: … You cracked it in one turn. …`,
    );
  });

  test('it is held once a session', async () => {
    const echo = await startButtonGame(night, 'red red');
    await converse(
      echo,
      `
      You: Alexa, try this code
      You: same settings
      Alexa: I've hidden a code … Press a button to change its color. …
      You: Alexa, stop
      You: Alexa, open color code
      Alexa: Welcome back. … Press two buttons, left to right. …`,
    );
  });
});

describe('playing', () => {
  test('a press is silent, wraps round, and preloads the next color', async () => {
    const echo = await startButtonGame(night, 'red green', 3);
    const first = await echo.press(2);
    expect(first).toMatchObject({ speech: '', session: 'waiting', lights: ['red', 'green', null, null] });
    const preloaded = directives(first, 'GadgetController.SetLight').filter(
      ({ parameters }) => parameters.triggerEvent === 'buttonDown',
    );
    expect(preloaded.map(({ parameters }) => parameters.animations[0].sequence[0].color)).toEqual([
      BUTTON_HEX.green,
      BUTTON_HEX.blue,
    ]);
    expect((await converse(echo, 'Press: 2 2')).lights).toEqual(['red', 'red', null, null]);
  });

  test('colors are spoken before the score, and spoken guesses and recounted turns set the lights', async () => {
    const echo = await startButtonGame(night, SECRET);
    await converse(
      echo,
      `
      Press: 2
      You: Alexa, try this code
      Alexa: Red, green, red, red: two in the right slot, none in the wrong slot. When ready, say: Alexa, try this code.`,
    );
    expect((await echo.say('Alexa, blue blue orange purple')).lights).toEqual([
      'blue',
      'blue',
      'orange',
      'purple',
    ]);
    expect((await echo.say('Alexa, my first guess')).lights).toEqual(['red', 'green', 'red', 'red']);
    expect(await echo.say('Alexa, stop')).toMatchObject({
      session: 'closed',
      lights: [null, null, null, null],
    });
  });

  test('she listens for five minutes after the last press, and then asks', async () => {
    const echo = await startButtonGame(night, SECRET);
    expect(await echo.wait(280)).toMatchObject({ speech: '', session: 'waiting' });
    expect((await echo.press(1)).lights[0]).toBe('green');
    expect(await echo.wait(295)).toMatchObject({
      speech: '',
      session: 'waiting',
      lights: ['green', 'red', 'red', 'red'],
    });
    expect(await echo.wait(6)).toMatchObject({
      speech: 'Still thinking? Would you like more time?',
      session: 'listening',
    });
    await echo.say('yes');
    expect((await echo.press(1)).lights[0]).toBe('blue');
  });

  test('one setting turns buttons off', async () => {
    const plain = await startGameNight({ deployment: { buttons: false } });
    await converse(
      plain.echo(),
      `
      You: Alexa, ask color code to start a game with two slots and two colors
      Alexa: I've hidden … What's your first guess?
      You: use buttons
      Alexa: This game is played without buttons. …`,
    );
    await plain.close();
  });
});

describe('events as a real device may send them', () => {
  /** Sends histories for the handler that `reply` started. Times are from that reply's request. */
  function eventsAfter(echo: Echo, reply: Reply) {
    const { request: envelope } = reply.exchanges.at(-1)!;
    const start = Date.parse(envelope.request.timestamp);
    return async (
      presses: [button: number, ms: number][],
      { name = 'press', ms = presses.at(-1)![1], requestId = randomUUID() } = {},
    ) => {
      const inputEvents = presses.flatMap(([button, at]) =>
        (['down', 'up'] as const).map((action, late) =>
          rawEvent(gadgetId(echo.deviceId, button), action, '000000', start + at + late * 40),
        ),
      );
      const request = {
        type: 'GameEngine.InputHandlerEvent',
        requestId,
        timestamp: new Date(start + ms).toISOString(),
        originatingRequestId: envelope.request.requestId,
        events: [{ name, inputEvents }],
      };
      return (await night.skill({ ...envelope, request })).response;
    };
  }

  async function afterAGuess() {
    const echo = await startButtonGame(night, SECRET);
    return { echo, send: eventsAfter(echo, await echo.say('Alexa, try this code')) };
  }

  const codeOn = async (echo: Echo) => viewOf(await echo.wait(0)).code.join(' ');

  test('overlapping, repeated and out of order, each press counts once', async () => {
    const { echo, send } = await afterAGuess();
    const presses = [1, 2, 2, 3, 3, 3, 1, 4].map((button, index): [number, number] => [
      button,
      20_000 + index * 100,
    ]);
    await Promise.all(
      [5, 8, 1, 3, 8, 2, 7].map((length) => send(presses.slice(0, length), { requestId: `event ${length}` })),
    );
    await send(presses.slice(0, 4).reverse());
    expect(await codeOn(echo)).toBe('blue blue yellow green');
  });

  test('a press whose event was lost is counted from the next history', async () => {
    const { echo, send } = await afterAGuess();
    await send(
      [
        [1, 20_000],
        [2, 21_000],
      ],
      { name: 'timeout', ms: 90_000 },
    );
    expect(await codeOn(echo)).toBe('green green red red');
  });

  test('an event from a replaced handler gets an empty response', async () => {
    const { echo, send } = await afterAGuess();
    await echo.say('Alexa, all blue');
    expect(await send([[1, 20_000]])).toEqual({});
    expect(await codeOn(echo)).toBe('blue blue blue blue');
  });

  test('a score that an eager press cut off is said again once the presses pause', async () => {
    const { send } = await afterAGuess();
    expect((await send([[1, 800]])).outputSpeech).toBeUndefined();
    expect(
      (
        await send(
          [
            [1, 800],
            [1, 4500],
          ],
          { name: 'check_5000', ms: 5000 },
        )
      ).outputSpeech,
    ).toBeUndefined();
    const later = await send(
      [
        [1, 800],
        [1, 4500],
      ],
      { name: 'check_10000', ms: 10_000 },
    );
    expect(later.outputSpeech.ssml).toContain('Turn one. Red, red, red, red: one in the right slot');
    expect(later).not.toHaveProperty('shouldEndSession');
    expect(
      (
        await send(
          [
            [1, 800],
            [1, 4500],
          ],
          { name: 'check_20000', ms: 20_000 },
        )
      ).outputSpeech,
    ).toBeUndefined();
  });

  test('or before the next score, if the player never pauses', async () => {
    const { echo, send } = await afterAGuess();
    await send([[2, 800]]);
    expect((await echo.say('Alexa, try this code')).speech).toMatch(
      /^Turn one\. Red, red, red, red: .* Red, green, red, red: two/,
    );
  });
});
