import type { Page } from 'playwright-core';
import { pinIn } from '../support/phone';
import { startSite, type Site } from './support/browser';
import {
  besidesRefusals,
  expectUsable,
  openPhone,
  openRoom,
  post,
  publicView,
  shows,
  tap,
} from './support/phone-page';

const WORDS = (
  'acorn barrel café dagger easel falcon goblet hammock igloo jigsaw kayak lantern magnet napkin otter ' +
  'piñata quilt rocket saddle teapot unicorn violin walnut yacht r&b'
).split(' ');

let site: Site;
beforeAll(async () => (site = await startSite()));
afterEach(async () => expect(besidesRefusals(await site.reset())).toEqual([]));
afterAll(() => site.close());

const preview = (page: Page) =>
  page.getByRole('list', { name: 'Preview' }).getByRole('listitem').allTextContents();
const decks = (page: Page) => page.getByRole('combobox', { name: 'Deck' });
const wordsOn = (view: { cards: { word: string }[] }) => view.cards.map(({ word }) => word).sort();

async function startSheet(page: Page) {
  await page.goto('/join');
  await tap(page, 'Code Words');
}

async function save(page: Page) {
  await tap(page, 'Save deck');
  await page.getByRole('button', { name: 'Edit', exact: true }).waitFor();
}

test('an uploaded deck is previewed, kept in the browser, dealt and deleted', async () => {
  const page = await openPhone(site, '/join');
  await tap(page, 'Code Words');
  await tap(page, 'Make a deck');
  const text = `\ufeff${WORDS.map((word, index) => `${index + 1}. ${word.toUpperCase()}`).join('\r\n')}`;
  const file = { name: 'Road Trip.txt', mimeType: 'text/plain', buffer: Buffer.from(text, 'utf16le') };
  await page.getByLabel('Or upload').setInputFiles(file);
  await shows(page, '25 words.');
  expect(await preview(page)).toEqual(WORDS);
  expect(await page.getByRole('button', { name: 'Open a room' }).count()).toBe(0);
  await expectUsable(page);
  await save(page);

  await startSheet(page);
  await decks(page).selectOption({ label: 'Road trip' });
  expect(wordsOn(await publicView(site, await openRoom(page)))).toEqual([...WORDS].sort());

  await startSheet(page);
  await decks(page).selectOption({ label: 'Road trip' });
  await tap(page, 'Delete');
  await tap(page, 'Delete “road trip”?');
  await page.getByRole('option', { name: 'Road trip' }).waitFor({ state: 'detached' });
});

test('a list that is short or unreadable is explained as it is typed, and markup stays text', async () => {
  const page = await openPhone(site, '/join');
  await tap(page, 'Code Words');
  await tap(page, 'Make a deck');
  const words = page.getByLabel('Words, one to a line');
  await words.fill([...WORDS.slice(3), '<b>bold</b>', 'Cat', ' cat '].join());
  await shows(page, '24 words. This board needs 25, so add 1 more');
  expect(await preview(page)).toContain('<b>bold</b>');
  await words.fill(WORDS.join(' '));
  await shows(page, 'is longer than 30 characters');
});

async function editorWith(text: string) {
  const page = await openPhone(site, '/join');
  await tap(page, 'Code Words');
  await tap(page, 'Make a deck');
  await page.getByLabel('Words, one to a line').fill(text);
  return page;
}

test('a table shows what was left and why, and its owner can choose another column or keep the first row', async () => {
  const page = await editorWith(
    `Word,Translation\n${[...WORDS, 'help'].map((word) => `${word},el ${word}`).join('\n')}`,
  );
  await shows(page, '25 words.');
  expect(await page.getByRole('list', { name: 'Left out' }).getByRole('listitem').allTextContents()).toEqual([
    '“Word, Translation” looks like a title or a heading.',
    '“Translation” is column 2, which was not taken.',
    '“help” is a command to Alexa.',
  ]);
  await expectUsable(page);
  await page.getByLabel('Words from').selectOption('2');
  await shows(page, '26 words.');
  await page.getByLabel('Keep the first row').click();
  await shows(page, '27 words.');
  expect((await preview(page)).slice(0, 2)).toEqual(['translation', 'el acorn']);
});

test('closing asks before it drops typing, and renaming leaves no copy', async () => {
  const page = await editorWith(WORDS.join());
  for (const close of [
    () => tap(page, 'Close'),
    () => tap(page, 'Cancel'),
    () => page.keyboard.press('Escape'),
  ]) {
    await close();
    await shows(page, 'Discard what you typed?');
    await tap(page, 'Keep editing');
  }
  await page.getByLabel('Deck name').fill('Old');
  await save(page);
  await tap(page, 'Edit');
  await page.getByLabel('Deck name').fill('New');
  await save(page);
  expect(await decks(page).locator('optgroup option').allTextContents()).toEqual(['New']);

  await tap(page, 'Edit');
  await page.getByLabel('Deck name').fill('Newer');
  await tap(page, 'Close');
  await tap(page, 'Discard');
  await page.getByRole('dialog').waitFor({ state: 'detached' });
});

test("a linked phone's deck is kept with the account, for Alexa and for a new room", async () => {
  const say = (text: string) => post(site, '/sim/den/say', { text });
  await say('Alexa, ask color code to play code words');
  const { room } = (await say('two teams')).view;
  const page = await openPhone(site, `/r/${room}`);
  await tap(page, 'Link this phone');
  const pin = pinIn((await say('link my phone')).speech);
  await page.getByLabel('The six digits').fill('000000');
  await page.keyboard.press('Enter');
  await shows(page, 'That is not the link code that Alexa said.');
  await expectUsable(page);
  await page.getByLabel('The six digits').fill(pin);
  await page.keyboard.press('Enter');

  await page.getByText('Change settings').click();
  await tap(page, 'Make a deck');
  await page.getByLabel('Words, one to a line').fill(WORDS.join('; '));
  await page.getByLabel('Deck name').fill('Animals');
  await tap(page, 'Save deck');
  await shows(page, 'There is a built-in deck called animals.');
  await page.getByLabel('Deck name').fill('Family');
  await save(page);
  expect(wordsOn((await say('use the family deck')).view)).toEqual([...WORDS].sort());

  await startSheet(page);
  await decks(page).selectOption({ label: 'Family' });
  await page.getByRole('button', { name: 'Edit' }).waitFor();
  expect(wordsOn(await publicView(site, await openRoom(page)))).toEqual([...WORDS].sort());

  await page.route('**/decks', (route) => route.fulfill({ status: 410, json: { error: 'room-expired' } }));
  await startSheet(page);
  await shows(page, /The decks in your Alexa account are safe.*link my phone/);
});
