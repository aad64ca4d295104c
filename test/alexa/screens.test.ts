import fc from 'fast-check';
import { screenDirective } from '../../lambda/alexa/screens';
import { escapeText } from '../../lambda/game/screen/parts';
import { PEG_DATA } from '../../lambda/game/screen/pegs';
import { COLORS } from '../../lambda/game/colors';
import { MOST_TURNS, type View } from '../../lambda/games/color-code/rules/types';
import type { Reply } from '../../simulator/protocol';
import { boardDisplay, menuDisplay } from '../support/displays';
import { type GameNight, startGameNight } from '../support/game-night';

let night: GameNight;
beforeAll(async () => void (night = await startGameNight({ seed: 1, deployment: { buttons: false } })));
afterAll(() => night.close());

const START = 'ask color code to start a game with four slots and six colors';
const viewOf = (reply: Reply) => reply.view as View;
const responseOf = (reply: Reply) => reply.exchanges.at(-1)!.response.response;
const drawn = (reply: Reply) => JSON.stringify(responseOf(reply).directives ?? []);

test('only a device with a screen gets one', async () => {
  expect(drawn(await night.echo(undefined, { screen: true }).say(START))).toContain('RenderDocument');
  expect(drawn(await night.echo().say(START))).not.toContain('RenderDocument');
});

test('a device without a screen gets the history as a card', async () => {
  const echo = night.echo();
  await echo.say(START);
  await echo.say('red red green green');
  expect(JSON.stringify(responseOf(await echo.say('what have I guessed before')).card)).toMatch(
    /red.*red.*green/i,
  );
});

test('a tap on a slot cycles its color, and a tap on a replaced board changes nothing', async () => {
  const echo = night.echo(undefined, { screen: true });
  await echo.say(START);
  const stale = echo.screen!.token;
  expect(viewOf(await echo.tap(['slot', 1])).code).toEqual(['red', 'green', 'red', 'red']);
  const { view } = await echo.tap(['submit']);
  expect(view).toMatchObject({ turns: [{ guess: ['red', 'green', 'red', 'red'] }] });
  for (const args of [['submit'], ['slot', 0]]) expect((await echo.tap(args, stale)).view).toEqual(view);
  for (const args of [[], ['slot', 9], ['slot', null], [{}]])
    expect((await echo.tap(args)).view).toEqual(view);
});

test('games that differ only in their secrets have the same screen', async () => {
  const screens = new Set<string>();
  for (let game = 0; game < 4; game++)
    screens.add(drawn(await night.echo(undefined, { screen: true }).say(START)));
  expect(screens.size).toBe(1);
});

test('the longest game leaves room in a response for speech and buttons', () => {
  const board = boardDisplay(MOST_TURNS);
  for (const turn of (board.view as View).turns) turn.guess[0] = 'teal';
  expect(Buffer.byteLength(JSON.stringify(screenDirective(board, 'en-US')))).toBeLessThan(17 * 1024);
});

test('the menu offers every game, in the spelling of the locale', () => {
  const menu = JSON.stringify(screenDirective(menuDisplay, 'en-GB'));
  for (const { id } of menuDisplay.menu) expect(menu).toContain(`["play","${id}"]`);
  expect(menu).toContain('Colour Code');
  expect(menu).not.toContain('Color Code');
});

test('every color has a shape of its own', () => {
  expect(new Set(PEG_DATA.pegs.map(([, shape]) => shape)).size).toBe(COLORS.length);
});

test('escaped text holds no markup, expression or resource, and decodes to what was written', () => {
  const pieces = fc.constantFrom('${', '#{', '}', '@u', '<b>', '&', '&#36;', 'R', ' ', '"', 'é');
  fc.assert(
    fc.property(fc.string({ unit: pieces }), (raw) => {
      const escaped = escapeText(raw);
      expect(escaped).not.toMatch(/[<>${}@]|&(?!#\d+;)/);
      expect(escaped.replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code))).toBe(raw);
    }),
  );
});
