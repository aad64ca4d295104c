import jsQR from 'jsqr';
import type { Page } from 'playwright-core';
import { PNG } from 'pngjs';
import { startSite, type Site } from './support/browser';
import {
  besidesRefusals,
  expectUsable,
  openPhone,
  openRoom,
  post,
  publicView,
  roomOf,
  shows,
  tap,
} from './support/phone-page';
import { openScreen, SCREEN_SIZES } from './support/screens';

let site: Site;
beforeAll(async () => (site = await startSite()));
afterEach(async () => expect(besidesRefusals(await site.reset())).toEqual([]));
afterAll(() => site.close());

const newRoom = () => post(site, '/api/rooms', { game: 'code-words' });

async function seated(code: string, seat: string) {
  const page = await openPhone(site, `/r/${code}`);
  await tap(page, seat);
  await shows(page, `You are ${seat}.`);
  return page;
}

async function giveClue(page: Page) {
  await page.getByLabel(/clue$/).fill('zeugma');
  await tap(page, 'Give clue');
}

async function scan(page: Page) {
  const { data, width, height } = PNG.sync.read(await page.screenshot());
  return jsQR(new Uint8ClampedArray(data), width, height)?.data;
}

function setHidden(page: Page, hidden: boolean) {
  return page.evaluate(`
    Object.defineProperty(document, 'hidden', { value: ${hidden}, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'))`);
}

test('a phone opens a room, and another joins by typing its code, with the keyboard alone', async () => {
  const host = await openPhone(site, '/join');
  await expectUsable(host);
  await tap(host, 'Code Words');
  await expectUsable(host);
  const code = await openRoom(host);

  const guest = await openPhone(site, '/join');
  await guest.keyboard.press('Tab');
  await guest.keyboard.type('kkkkk\n');
  await shows(guest, 'There is no room KKKKK.');
  await guest.keyboard.press('ControlOrMeta+a');
  await guest.keyboard.type(`${[...code.toLowerCase()].join(' ')}\n`);
  const invite = guest.getByRole('button', { name: `Invite to room ${code}` });
  await invite.press('Enter');
  await guest.getByAltText('QR code').evaluate((image: HTMLImageElement) => image.decode());
  expect(await scan(guest)).toBe(`${site.url}/r/${code}`);
  await expectUsable(guest);
  await guest.keyboard.press('Escape');
  expect(await invite.evaluate((button) => button.matches(':focus'))).toBe(true);
  expect(await guest.getByRole('button', { name: 'Host' }).count()).toBe(0);
});

test("an Echo Show's QR code scans at every size", async () => {
  const { code } = await post(site, '/api/rooms', { game: 'convergence' });
  const room = { code, url: `https://a1b2c3d4e5.execute-api.ap-southeast-2.amazonaws.com/r/${code}` };
  const display = { token: 'invite', question: 'Ready?', menu: [], room, view: await publicView(site, code) };
  const screen = await openScreen(site);
  for (const size of SCREEN_SIZES) {
    await screen.draw(display, size);
    expect(await scan(screen.page)).toBe(room.url);
  }
});

test('one phone holds two seats, and a reload returns to the one on show', async () => {
  const page = await seated((await newRoom()).code, 'Red CodeMaster');
  await tap(page, 'Add a player on this phone');
  await tap(page, 'Blue guesser');
  await shows(page, 'You are Blue guesser.');
  await tap(page, 'Red CodeMaster');
  await page.reload();
  await shows(page, 'You are Red CodeMaster.');
  expect(await page.getByRole('navigation').getByRole('button').allInnerTexts()).toEqual([
    'Red CodeMaster',
    'Blue guesser',
  ]);
  await expectUsable(page);
});

test('the host locks the room, frees a seat, ends the game and deals a rematch', async () => {
  const host = await openPhone(site, '/join');
  await tap(host, 'Code Words');
  const code = await openRoom(host);
  const guest = await seated(code, 'Red CodeMaster');
  await tap(host, 'Host');
  await tap(host, 'Lock room');
  await shows(host, 'Nobody new can join.');
  await tap(host, 'Free seat');
  await expectUsable(host);
  await tap(host, 'Remove Red CodeMaster?');
  await shows(guest, 'The host may have freed it.');
  await shows(guest, 'This room is locked');
  expect(await guest.getByRole('button', { name: 'Blue guesser' }).count()).toBe(0);
  await expectUsable(guest);

  await tap(host, 'End game');
  await tap(host, 'End it for everyone?');
  await host.getByRole('dialog').waitFor({ state: 'detached' });
  expect((await publicView(site, code)).over).toBe(true);
  await tap(host, 'Host');
  await host.getByText('Change settings').click();
  await host.getByLabel('Rows').selectOption('4');
  await tap(host, 'Rematch');
  await host.getByRole('dialog').waitFor({ state: 'detached' });
  expect(await publicView(site, code)).toMatchObject({ over: false, rows: 4 });
});

test('a move whose replies are lost is sent again under the same id', async () => {
  const { code } = await newRoom();
  const page = await seated(code, 'Red CodeMaster');
  const ids: string[] = [];
  await page.route('**/moves', async (route) => {
    ids.push(route.request().postDataJSON().id);
    if (ids.length === 1) return route.fulfill({ status: 500, body: 'Internal Server Error' });
    if (ids.length === 2) return route.fetch().then(() => route.abort());
    return route.continue();
  });
  const answered = page.waitForResponse((response) => response.url().endsWith('/moves') && response.ok());
  await giveClue(page);
  await answered;
  expect(ids).toEqual([ids[0], ids[0], ids[0]]);
  expect((await publicView(site, code)).clues).toHaveLength(1);
  expect(await page.getByRole('alert').count()).toBe(0);
});

test('a phone that loses its connection says so, and catches up in the same seat', async () => {
  const { code } = await newRoom();
  const [master, guesser] = [await seated(code, 'Red CodeMaster'), await seated(code, 'Red guesser')];
  await guesser.context().setOffline(true);
  await shows(guesser, 'Reconnecting…');
  await giveClue(master);
  await guesser.context().setOffline(false);
  await shows(guesser, /zeugma/i);
  await shows(guesser, 'You are Red guesser.');
  expect(await guesser.getByText('Reconnecting…').count()).toBe(0);
});

test('without a socket, a hidden page does not poll, and polls at once when shown', async () => {
  const page = await (await site.newContext()).newPage();
  await page.routeWebSocket('**/live', (socket) => void socket.close());
  await page.clock.install();
  await page.goto(`/r/${(await newRoom()).code}/screen`);
  await page.getByAltText('QR code').waitFor();
  await expectUsable(page);
  await setHidden(page, true);
  await page.evaluate(
    'window.polls = 0; const real = fetch; window.fetch = (...call) => (polls++, real(...call)); 0',
  );
  await page.clock.pauseAt(Date.now() + 10 * 60 * 1000);
  expect(await page.evaluate('polls')).toBe(0);
  await setHidden(page, false);
  await page.clock.runFor(1);
  expect(await page.evaluate('polls')).toBe(1);
});

test('the link of a room that is gone explains, and leads home', async () => {
  const page = await openPhone(site, '/r/kkkkk');
  await shows(page, 'There is no room KKKKK.');
  await expectUsable(page);
  await page.getByRole('link').click();
  await shows(page, 'Start a game');
});

test('a host frees every seat of a flooded room at once', async () => {
  const room = await roomOf(site, 'secret-agents');
  for (let number = 1; number <= 13; number++) await room.sit({ number });
  const page = await room.open({ host: room.token });
  await tap(page, /^Host/);
  await tap(page, 'Free every seat');
  await tap(page, 'Remove all guests?');
  await shows(page, 'Nobody has taken a seat yet.');
  expect(await publicView(site, room.code)).toMatchObject({ playing: 0 });
});
