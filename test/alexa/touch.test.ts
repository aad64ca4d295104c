import { storedGame, viewIn } from '../support/code-words';
import { directives } from '../support/dialogue';
import { type Echo, type GameNight, startGameNight } from '../support/game-night';
import { buttonsOn, labelsOn, touch } from '../support/touch';

let night: GameNight;
beforeAll(async () => {
  night = await startGameNight({
    seed: 1,
    deployment: { siteUrl: 'https://play.example', matchmaking: true },
  });
});
afterAll(() => night.close());

async function after(...sentences: string[]) {
  const echo = night.echo(undefined, { screen: true });
  for (const sentence of sentences) await echo.say(sentence);
  return echo;
}

async function choosing(game: string) {
  const echo = await after('Alexa, open color code');
  await echo.tap(['play', game]);
  return echo;
}

async function tapColors(echo: Echo, ...colors: number[]) {
  const replies = [];
  for (const color of colors) replies.push(await echo.tap(['color', color]));
  return replies.at(-1)!;
}

const FOUR_BY_SIX = 'ask color code to start a game with four slots and six colors by voice';

describe('by touch alone', () => {
  test('Color Code is set up, won and played again', async () => {
    const echo = await choosing('color-code');
    expect(labelsOn(echo)).toEqual(['1', '2', '3', '4']);
    let reply = await touch(echo, '2', '2', 'Voice or touch');
    for (let code = 0; !reply.view.over; code++) {
      await tapColors(echo, code % 2, Math.floor(code / 2));
      reply = await echo.tap(['submit']);
    }
    expect(reply.view.won).toBe(true);
    expect((await touch(echo, 'Play again')).view).toMatchObject({ over: false, slots: 2, turns: [] });
  });

  test("Alexa's guesses are scored, and a score is taken back", async () => {
    const echo = await after('ask color code to guess my code with four slots and six colors by voice');
    expect((await touch(echo, '1 right', '2')).view.turns).toMatchObject([{ exact: 1, misplaced: 2 }]);
    expect((await touch(echo, 'Undo')).view.turns).toEqual([]);
    expect((await touch(echo, '4 right')).view.over).toBe(true);
  });

  test('Code Words is set up and won, with each tapped card marked until it is confirmed', async () => {
    const echo = await choosing('code-words');
    let reply = await touch(echo, '2', 'Yes');
    const { cards } = await storedGame(night, viewIn(reply).room);
    for (const [place, { word, role }] of cards.entries()) {
      if (role !== viewIn(reply).team) continue;
      await echo.tap(['card', place]);
      expect(JSON.stringify(echo.screen)).toContain(`["${word}","this one?"`);
      reply = await touch(echo, 'Yes');
    }
    expect(reply.view).toMatchObject({ over: true, ending: 'found' });
  });

  test('Convergence is counted down, won and played again', async () => {
    const echo = await choosing('convergence');
    expect((await touch(echo, 'Two of us here', 'Ready', 'We matched')).view.won).toBe(true);
    expect((await touch(echo, 'Play again')).view.over).toBe(false);
  });

  test("a Convergence that is given up shows Alexa's word", async () => {
    const echo = await choosing('convergence');
    const { speech } = await touch(echo, 'With Alexa', 'Give up', 'Yes');
    expect(JSON.stringify(echo.screen)).toContain(
      `Alexa's word was ${/My word was ([^.]+)/.exec(speech)![1]}.`,
    );
    expect(labelsOn(echo)).toContain('Play again');
  });

  test('a party is begun and ended, and the menu comes back', async () => {
    const echo = await choosing('secret-agents');
    // She first offers to call time.
    await touch(echo, 'No');
    expect((await touch(echo, 'End the party', 'No')).view.over).toBe(false);
    expect((await touch(echo, 'End the party', 'Yes')).view.over).toBe(true);
    await touch(echo, 'Menu');
    expect(JSON.stringify(echo.screen)).toContain('["play","convergence"]');
  });
});

test.each([
  ['ask color code to start a game with four slots', ['2', '3', '4', '5', '6', '7', '8', '9']],
  ['ask color code to start a game with two slots and two colors', ['Echo Buttons', 'Voice or touch']],
  [
    'ask color code to start a game with two slots and two colors / buttons',
    ["That's all", 'No buttons', 'Hint', 'Give up'],
  ],
  [`${FOUR_BY_SIX} / blue yellow`, ['Start over']],
  [`${FOUR_BY_SIX} / I give up / yes`, ['Play again', 'New settings']],
  [
    'ask color code to guess my code with two slots and six colors by voice',
    ['0 right', '1 right', '2 right'],
  ],
  ['ask color code to play code words', ['1', '2', '3', '4 or more']],
  ['ask color code to play code words / two', ['Yes', 'Take turns', 'No']],
  [
    'ask color code to play code words with two teams / the clue is zeppelin',
    [...'0123456789', 'Unlimited', 'Cancel'],
  ],
  [
    'ask color code to play convergence',
    ['With Alexa', 'Two of us here', 'On phones', 'Far away', 'A stranger'],
  ],
  ['ask color code to play convergence aloud / ready', ['We matched', 'Count again']],
  ['ask color code to play convergence with a friend', []],
  ['ask color code to start a game night with Ada', ["That's all"]],
  [
    'ask color code to start a game night with Ada and Bo / play convergence / main menu',
    ['Color Code', 'Code Words', 'Convergence', 'Secret Agents'],
  ],
])('after "%s", each choice is understood, and leads somewhere of its own', async (script, labels) => {
  const sentences = script.split(' / ');
  expect(labelsOn(await after(...sentences))).toEqual(labels);
  const outcomes = new Set<string>();
  for (const label of labels) {
    const echo = await after(...sentences);
    const { speech, view } = await touch(echo, label);
    expect(speech).not.toMatch(/^$|sorry|missed that|didn't catch/i);
    outcomes.add(JSON.stringify([speech, view, [...buttonsOn(echo)]]));
  }
  expect(outcomes.size).toBe(labels.length);
});

test('no button takes down a party that has just begun', async () => {
  const echo = await choosing('secret-agents');
  expect((await touch(echo, 'Yes')).speech).toMatch(/Any questions, agents\?$/);
  expect(labelsOn(echo)).toEqual(['Yes', 'End the party']);
});

test('the games that a night offers instead are its buttons, and its finale asks nothing', async () => {
  const echo = await after('ask color code to start a game night with Ada, Bo and Cy');
  const { speech } = await touch(echo, 'No');
  expect(labelsOn(echo)).toEqual(speech.match(/Color Code|Code Words|Convergence|Secret Agents/g));
  expect((await touch(echo, 'Convergence')).view.game).toBe('convergence');
  await echo.say('end the game night');
  const finale = JSON.stringify(
    directives(await touch(echo, 'Yes'), 'Alexa.Presentation.APL.RenderDocument'),
  );
  expect(finale).toContain('The night is a tie!');
  expect(finale).not.toMatch(/Shall we|"answer"/);
});

describe('a double tap', () => {
  test('on an answer does not answer the next question', async () => {
    const echo = await choosing('color-code');
    const two = buttonsOn(echo).get('2')!;
    await echo.tap(two);
    expect((await echo.tap(two)).speech).toMatch(/How many colors/);
  });

  test("on a game's card keeps the answers given", async () => {
    const echo = await choosing('color-code');
    await touch(echo, '3');
    expect((await echo.tap(['play', 'color-code'])).speech).toMatch(/How many colors/);
  });

  test('on "Try this code" does not overrule the coach, and Yes does', async () => {
    const echo = await after(FOUR_BY_SIX, 'coach on', 'red red red red');
    const [{ exact }] = (await echo.say('where were we')).view.turns;
    await tapColors(echo, ...(exact === 0 ? [0, 1, 1, 1] : [1, 1, 1, 1]));
    await echo.tap(['submit']);
    expect((await echo.tap(['submit'])).view.turns).toHaveLength(1);
    expect((await touch(echo, 'Yes')).view.turns).toHaveLength(2);
  });
});

test('a tapped color changes values on the screen, and draws nothing again', async () => {
  const echo = await after(FOUR_BY_SIX, 'red red green green');
  const reply = await tapColors(echo, 5, 4);
  expect(reply.view.code).toEqual(['orange', 'purple', 'green', 'green']);
  expect(directives(reply, 'Alexa.Presentation.APL.RenderDocument')).toEqual([]);
  expect(echo.screen!.commands).toContainEqual(expect.objectContaining({ property: 'code', value: 6522 }));
});

test('colors said before a pause are shown, and tapped ones finish the code', async () => {
  const echo = await after(FOUR_BY_SIX, 'blue yellow');
  expect(JSON.stringify(echo.screen)).toContain('{"name":"code","value":3400}');
  expect((await tapColors(echo, 1, 5)).view).toMatchObject({
    code: ['blue', 'yellow', 'green', 'orange'],
    turns: [],
  });
});

test('a screen asks to be kept for an hour', async () => {
  expect((await after(FOUR_BY_SIX)).screen!.document).toMatchObject({ settings: { idleTimeout: 3_600_000 } });
});
