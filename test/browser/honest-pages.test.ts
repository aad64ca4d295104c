import type { Locator, Page } from 'playwright-core';
import { startSite, type Site } from './support/browser';
import { besidesRefusals, openPhone, post, publicView, roomOf, shows, tap } from './support/phone-page';

let site: Site;
beforeAll(async () => (site = await startSite()));
afterEach(async () => expect(besidesRefusals(await site.reset())).toEqual([]));
afterAll(() => site.close());

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

/** Waits until it is wholly in the window, with nothing on top of it. */
const inSight = async (locator: Locator) =>
  locator.page().waitForFunction(
    (element) => {
      const { left, width, top, bottom } = element!.getBoundingClientRect();
      return [top + 2, bottom - 2].every((y) =>
        element!.contains(document.elementFromPoint(left + width / 2, y)),
      );
    },
    await locator.elementHandle(),
  );

/** The server gets each request, and the phone none of the replies. */
const loseReplies = (page: Page, url: string) =>
  page.route(url, (route) => route.fetch().then(() => route.abort()));

test('no run of taps passes a confirmation, and the keyboard alone does', async () => {
  const room = await roomOf(site, 'code-words');
  const host = await room.open({ host: room.token });
  await tap(host, 'Host');
  await button(host, 'End game').dblclick();
  await button(host, 'End it for everyone?').dblclick({ force: true });
  await button(host, 'End game').press('Enter');
  await host.keyboard.press('Enter');
  await host.getByRole('button', { name: 'End it for everyone?', disabled: false }).waitFor();
  expect((await publicView(site, room.code)).over).toBe(false);
  await host.keyboard.press('Tab');
  await host.keyboard.press('Enter');
  await shows(host, 'Game over');
});

test('a double tap lets in one guest, though the next slides under the finger', async () => {
  const room = await roomOf(site, 'secret-agents', { approval: true });
  for (const number of [7, 8]) await room.sit({ number });
  const host = await room.open({ host: room.token });
  await tap(host, /^Host/);
  await tap(host, 'Let in agent 7');
  await button(host, 'Let in agent 7').waitFor({ state: 'detached' });
  await host.mouse.down({ clickCount: 2 });
  await host.mouse.up({ clickCount: 2 });
  // Work is done in turn, so any approval would have landed before this.
  await tap(host, 'Lock room');
  await shows(host, 'Nobody new can join.');
  expect(await publicView(site, room.code)).toMatchObject({ playing: 1, waiting: 1 });
});

test('a refusal is in sight beside its button, and open settings keep a change made elsewhere', async () => {
  const words = Array.from('abcdefghijklmnopqrst', (letter) => `word${letter}`).join();
  const room = await roomOf(site, 'code-words', { rows: 4, columns: 4, words });
  const host = await room.open({ host: room.token });
  await tap(host, 'Host');
  await host.getByText('Change settings').click();
  await host.getByLabel('Rows').selectOption('7');
  await room.move(room.token, { type: 'rematch', settings: { deaths: 3 } });
  await room.move(room.token, { type: 'end' });
  await host.locator('.primary', { hasText: 'Rematch' }).click();
  await inSight(host.getByRole('alert'));
  await inSight(button(host, 'Rematch'));

  await host.getByLabel('Rows').selectOption('5');
  await tap(host, 'Rematch');
  await host.getByRole('dialog').waitFor({ state: 'detached' });
  expect((await publicView(site, room.code)).settings).toMatchObject({ rows: 5, deaths: 3 });
});

test('a points field shows what is saved, and editing it does not swallow the next tap', async () => {
  const room = await roomOf(site, 'secret-agents', { approval: true });
  const guest = await room.open({ seat: await room.sit({ number: 70 }) });
  await guest.getByLabel('Your agent number').fill('7');
  await tap(guest, 'Correct it');
  await shows(guest, /Waiting as agent 7$/);
  const host = await room.open({ host: room.token });
  await host.getByLabel('Your agent number').fill('1');
  await tap(host, 'Get my briefing');
  await shows(host, 'Top secret');
  await tap(host, 'Host');
  await host.getByText('Points', { exact: true }).click();
  const field = host.getByLabel('Finding a friend earns');
  await field.fill('500');
  await field.press('Tab');
  await inSight(host.getByRole('alert'));
  expect(await field.inputValue()).toBe('10');

  await field.fill('25');
  await tap(host, 'Let in agent 7');
  await button(host, 'Let in agent 7').waitFor({ state: 'detached' });
  expect(await publicView(site, room.code)).toMatchObject({ playing: 2, settings: { friendPoints: 25 } });
});

test('a seat and a move whose replies are all lost turn out as they were asked', async () => {
  const { code } = await post(site, '/api/rooms', { game: 'code-words', settings: { first: 'blue' } });
  const page = await openPhone(site, `/r/${code}`);
  await loseReplies(page, '**/seats');
  await tap(page, 'Blue CodeMaster');
  await shows(page, 'Still trying');
  expect(await button(page, 'Red guesser').count()).toBe(0);
  expect(await button(page, 'Link this phone').count()).toBe(0);
  await page.unrouteAll({ behavior: 'ignoreErrors' });
  await page.reload();
  await shows(page, 'You are Blue CodeMaster.');
  expect((await publicView(site, code)).seats).toHaveLength(1);

  await loseReplies(page, '**/moves');
  await page.route('**/moves/*', (route) => route.abort());
  await page.getByLabel('’s clue').fill('zeugma');
  await tap(page, 'Give clue');
  await shows(page, "Couldn't reach the game");
  await page.unroute('**/moves/*');
  await page.getByText("Couldn't reach the game").waitFor({ state: 'detached', timeout: 4000 });
});

test('a CodeMaster hears that an appeal failed, corrects a clue, and guesses only on a shared phone', async () => {
  const room = await roomOf(site, 'code-words');
  const judge = await room.sit({ team: 'blue', role: 'master' });
  const page = await openPhone(site, `/r/${room.code}`);
  await tap(page, 'Red CodeMaster');
  await page.getByLabel('Keep').check();
  const clue = page.getByLabel('’s clue');
  await clue.fill('big dog');
  await tap(page, 'Give clue');
  await inSight(page.getByRole('alert'));
  await inSight(button(page, 'Give clue'));
  await Promise.all([page.waitForResponse(/moves$/), tap(page, 'Ask Blue to allow it')]);
  await room.move(judge, { type: 'deny' });
  await shows(page, 'Blue didn’t allow “big dog”.');

  await clue.fill('zeugmo');
  await tap(page, 'Give clue');
  await page.getByText('Correct the clue').click();
  await page.locator('[data-key=false]').waitFor();
  await clue.fill('zeugma');
  await tap(page, 'Replace the clue');
  await shows(page, /zeugma · 1/i);
  expect((await publicView(site, room.code)).clues).toHaveLength(1);

  await tap(page, 'Add a player on this phone');
  await tap(page, 'Red guesser');
  await shows(page, 'This phone has held the key');
  await room.move(room.token, { type: 'share-phone', on: true });
  await shows(page, 'One shared phone: whoever sees the key');
  await button(page, 'Select a card').waitFor();
});

test('Hide covers the word in the notices too, and lasts through a reload', async () => {
  const room = await roomOf(site, 'secret-agents', { mode: 'undercover' });
  const token = await room.sit({ name: 'Ada' });
  await room.move(room.token, { type: 'new-words' });
  const page = await room.open({ seat: token });
  const word = await page.getByLabel('Your code words').innerText();
  expect(await page.getByRole('log').innerText()).toContain(word);
  await tap(page, 'Hide');
  await page.reload();
  await shows(page, 'Your new code word');
  expect(await page.getByRole('main').innerText()).not.toContain(word);
});
