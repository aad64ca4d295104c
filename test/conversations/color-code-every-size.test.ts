import { codeOf, colorName } from '../../lambda/games/color-code/rules/code';
import { candidates } from '../../lambda/games/color-code/rules/deduction';
import { viewOf } from '../support/color-code';
import { startGameNight, unwatched, type GameNight } from '../support/game-night';

let night: GameNight;
beforeAll(async () => void (night = await startGameNight({ seed: 2 })));
afterAll(() => night.close());

const SIZES = [1, 2, 3, 4].flatMap((slots) => [2, 3, 4, 5, 6, 7, 8, 9].map((colors) => ({ slots, colors })));

/** Plays from the public view alone. */
function nextGuess(size, reply) {
  const turns = viewOf(reply).turns.map((turn) => ({ ...turn, guess: codeOf(turn.guess) }));
  const left = candidates(size, turns);
  return left[Math.floor(left.length / 3)]!.map(colorName);
}

describe.each(SIZES)('$slots slots and $colors colors', (size) => {
  const start = `Alexa, ask color code to start a game with ${size.slots} slots and ${size.colors} colors`;

  test('can be won by voice', async () => {
    const echo = night.echo();
    await echo.say(start);
    let reply = await echo.say('voice');
    for (let turn = 0; turn < 12 && !viewOf(reply).over; turn++)
      reply = await echo.say(nextGuess(size, reply).join(' '));
    expect(reply.speech).toContain('You cracked it');
  });

  test('can be won by buttons', async () => {
    const echo = night.echo();
    await echo.say(start);
    let reply = await echo.say('buttons');
    for (let button = 1; button <= size.slots; button++) reply = await echo.press(button);
    for (let turn = 0; turn < 12 && !viewOf(reply).over; turn++) {
      for (const [slot, color] of nextGuess(size, reply).entries()) {
        for (let presses = 0; presses < size.colors && reply.lights[slot] !== color; presses++)
          reply = await unwatched(echo, () => echo.press(slot + 1));
      }
      reply = await echo.say('Alexa, try this code');
    }
    expect(reply.speech).toContain('You cracked it');
  });
});
