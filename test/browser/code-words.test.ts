import type { Page } from 'playwright-core';
import { PUBLIC } from '../../lambda/game/rules';
import { rules } from '../../lambda/games/code-words/rules';
import { deal, played, SIXTEEN } from '../support/code-words';
import { menuDisplay } from '../support/displays';
import { axeFindings, scrollsSideways, type Site, startSite } from './support/browser';
import { openEcho } from './support/echo-page';
import { openPhone } from './support/phone-page';
import { openScreen, SCREEN_SIZES } from './support/screens';

let site: Site;
beforeAll(async () => void (site = await startSite()));
afterEach(async () => expect(await site.reset()).toEqual([]));
afterAll(() => site.close());

const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click();
const sent = (page: Page, name: string) => Promise.all([page.waitForResponse(/moves/), press(page, name)]);
const shown = (page: Page, role: string) =>
  page.locator(`[data-role=${role}][data-revealed=false] .word`).allInnerTexts();

async function seated(room: string, seat: string, name = '') {
  const page = await openPhone(site, `/r/${room}`);
  await page.getByLabel('Your name').fill(name);
  await press(page, seat);
  await page.getByText(`You are ${seat}.`).waitFor();
  return page;
}

async function peek(master: Page, role: string) {
  await master.getByRole('button', { name: 'Hold to show the key' }).hover();
  await master.mouse.down();
  await master.locator('[data-key=true]').waitFor();
  const words = await shown(master, role);
  await master.mouse.up();
  await master.locator('[data-key=false]').waitFor();
  return words;
}

async function typeClue(master: Page, word: string, count: string) {
  await master.getByLabel('’s clue').fill(word);
  await master.getByLabel('Cards').selectOption(count);
  await sent(master, 'Give clue');
}

async function guess(guesser: Page, word: string) {
  await press(guesser, word);
  await sent(guesser, `Guess ${word}`);
}

test("a whole game, with an Echo Show, two CodeMasters' phones and a guesser's", async () => {
  const echo = await openEcho(site);
  await echo.say('Alexa, ask color code to play code words with two teams', 'four by four');
  const room = (
    await echo.screen
      .getByText(/Room \w{5}/)
      .first()
      .innerText()
  ).slice(-5);
  const red = await seated(room, 'Red CodeMaster', 'Ann');
  const blue = await seated(room, 'Blue CodeMaster', 'Raj');
  const guesser = await seated(room, 'Red guesser');
  const [reds, blues] = [await peek(red, 'red'), await peek(blue, 'blue')];
  expect([reds.length, blues.length]).toEqual([6, 5]);
  for (const page of [red, guesser]) expect(await page.locator('[data-role]').count()).toBe(0);

  await typeClue(red, 'mystery', '2');
  await guess(guesser, reds[0]);
  expect(await echo.say('Alexa, whose turn is it')).toMatch(
    /Ann is the Red CodeMaster\. Raj is the Blue CodeMaster\. Red's clue is mystery for two\. .* red!/,
  );
  await guesser.reload();
  await sent(guesser, 'Pass');

  await typeClue(blue, reds[1], '1');
  await blue.getByText("is on the board, so it can't be a clue").waitFor();
  expect(site.problems.splice(0)).toEqual([expect.stringContaining('409')]);
  await sent(blue, 'Ask Red to allow it');
  await sent(red, 'Allow');
  await echo.say('Alexa, what was the clue');
  await echo.tap(blues[0]);
  expect(await echo.say('yes')).toContain('blue!');
  await echo.tap('Pass');

  await red.getByLabel('Red’s clue').waitFor();
  expect(await axeFindings(red)).toEqual([]);
  await echo.say('Alexa, the clue is riddle unlimited');
  await guess(guesser, reds[1]);
  expect(await axeFindings(guesser)).toEqual([]);
  for (const word of reds.slice(2)) await guess(guesser, word);
  for (const page of [red, blue, guesser]) await page.getByText('Red wins!').waitFor();
  expect(await shown(guesser, 'blue')).toEqual(blues.slice(1));
  expect(await echo.say('Alexa, where were we')).toContain('Red wins!');
});

test("one phone starts the largest board, and plays from Alexa's clue beside a big screen", async () => {
  const phone = await openPhone(site, '/join');
  await phone.getByRole('button', { name: /^Code Words/ }).click();
  await phone.getByLabel(/^Game/).selectOption('together');
  for (const label of ['Rows', 'Columns']) await phone.getByLabel(label).selectOption('7');
  await phone.getByLabel(/^Deck/).selectOption('animals');
  expect(await axeFindings(phone)).toEqual([]);
  await phone.getByRole('dialog').locator('.button.primary').click();
  await phone.getByRole('heading', { name: 'Take a seat' }).waitFor();
  expect(await phone.getByRole('button', { name: 'CodeMaster Alexa' }).isDisabled()).toBe(true);
  expect(await axeFindings(phone)).toEqual([]);
  await press(phone, 'Guesser');

  const screen = await (await site.newContext()).newPage();
  await screen.goto(`${phone.url()}/screen`);
  const word = await phone.locator('button .word').first().innerText();
  await guess(phone, word);
  await screen.locator('[data-revealed=true]').getByText(word).waitFor();
  expect(await screen.locator('.word').count()).toBe(49);
  expect(await scrollsSideways(phone)).toBe(false);
  expect(await axeFindings(screen)).toEqual([]);
});

test('one phone starts the two-way game, and guesses and gives clues in turn', async () => {
  const phone = await openPhone(site, '/join');
  await phone.getByRole('button', { name: /^Code Words/ }).click();
  await phone.getByLabel(/^Game/).selectOption('two-way');
  await phone.getByLabel('Death cards').selectOption('0');
  await phone.getByLabel('Level').selectOption('bold');
  await phone.getByText(/Par is \d+ turns. You lose after/).waitFor();
  await phone.getByRole('dialog').locator('.button.primary').click();
  await phone.getByRole('heading', { name: 'Take a seat' }).waitFor();
  await press(phone, 'Alexa’s partner');
  await phone.getByText(/Turn 1 of \d+ · Par/).waitFor();
  expect(await phone.locator('[data-role]').count()).toBe(0);
  await guess(phone, await phone.locator('button .word').first().innerText());
  // A right guess leaves the turn open.
  await phone
    .getByText(/^(yours|not yours|neutral)$/)
    .and(phone.locator('.role'))
    .first()
    .waitFor();
  if (await phone.getByRole('button', { name: 'Pass' }).isVisible()) await sent(phone, 'Pass');

  await phone.getByText('Give Alexa a clue').waitFor();
  expect((await shown(phone, 'blue')).length).toBeGreaterThanOrEqual(6);
  expect(await shown(phone, 'red')).toEqual([]);
  expect(await axeFindings(phone)).toEqual([]);
  await phone.getByLabel('Your clue').fill('cheerful');
  await sent(phone, 'Give clue');
  await phone.getByText(/For cheerful, Alexa guessed/).waitFor();
  expect(await phone.locator('body').innerText()).not.toMatch(/\b(Red|Blue)\b|(red|blue) left/);
  expect(await axeFindings(phone)).toEqual([]);
  expect(await scrollsSideways(phone)).toBe(false);
});

test("every size of Echo Show draws the cards as written, and names a turned card's color", async () => {
  const words = [...SIXTEEN.slice(2), 'r&b', '${1+1}'];
  const dealt = deal({ pasted: true, words, rows: 4, columns: 4, deaths: 0 });
  const state = played(dealt, { type: 'clue', word: 'ocean', count: 1 }, { type: 'guess', word: 'piano' });
  const { role } = state.cards.find(({ revealed }) => revealed)!;
  const screen = await openScreen(site);
  for (const size of SCREEN_SIZES) {
    const text = await screen.draw({ ...menuDisplay, view: rules.view(state, PUBLIC) }, size);
    for (const word of [...words, `piano ${role}`]) expect(text).toContain(word);
  }
});
