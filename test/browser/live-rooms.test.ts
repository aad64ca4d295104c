import type { Page, WebSocketRoute } from 'playwright-core';
import { PHONE, startSite, type Site } from './support/browser';
import { besidesRefusals, expectUsable, openPhone, openRoom, post, shows, tap } from './support/phone-page';

let site: Site;
beforeAll(async () => (site = await startSite()));
afterEach(async () => expect(besidesRefusals(await site.reset())).toEqual([]));
afterAll(() => site.close());

/** A Code Words room that is played by its API, and its big screen behind a network that the test controls. */
async function watched(network: (page: WebSocketRoute) => void, settings = {}) {
  const { code } = await post(site, '/api/rooms', { game: 'code-words', settings });
  const sit = async (role: string) =>
    (await post(site, `/api/rooms/${code}/seats`, { team: 'both', role })).token;
  const [master, guesser] = [await sit('master'), await sit('guesser')];
  const move = (token: string, body: object) =>
    post(site, `/api/rooms/${code}/moves`, { id: Math.random(), ...body }, token);
  const page = await (await site.newContext()).newPage();
  const polls: string[] = [];
  page.on('request', (request) => request.url().endsWith(code) && polls.push(request.url()));
  await page.routeWebSocket('**/live', network);
  await page.goto(`/r/${code}/screen`);
  await shows(page, 'Waiting for a clue');
  return {
    page,
    polls,
    clue: (): Promise<{ cards: { word: string; role: string }[] }> =>
      move(master, { type: 'clue', word: 'zeugma', count: 3 }),
    guess: (word: string) => move(guesser, { type: 'guess', word }),
  };
}

async function until(condition: () => boolean) {
  while (!condition()) await new Promise((resolve) => setTimeout(resolve, 20));
}

/** Passes everything on, but for the pushes that it is told to hold. */
function network() {
  const state = { sockets: [] as WebSocketRoute[], answers: 0, holding: false, held: [] as string[] };
  const route = (page: WebSocketRoute) => {
    state.sockets.push(page);
    page.connectToServer().onMessage((message) => {
      if (state.holding) return void state.held.push(String(message));
      page.send(message);
      state.answers += Number(String(message).includes('pingMs'));
    });
  };
  return Object.assign(state, { route });
}

test('with a socket, a page follows the game and does not poll', async () => {
  const line = network();
  const { page, polls, clue } = await watched(line.route);
  await until(() => line.answers > 0);
  await page.waitForTimeout(500);
  polls.length = 0;
  await clue();
  await shows(page, /zeugma/i);
  await page.waitForTimeout(1500);
  expect(polls).toEqual([]);
});

test('with the socket blocked, it polls and shows no error', async () => {
  const { page, clue } = await watched((socket) => void socket.close());
  await clue();
  await shows(page, /zeugma/i);
  expect(await page.getByText('Reconnecting…').count()).toBe(0);
});

test('with the socket cut, it catches up on what it missed and connects again', async () => {
  const line = network();
  const { page, clue } = await watched(line.route);
  await until(() => line.answers > 0);
  line.holding = true;
  await clue();
  await until(() => line.held.length > 0);
  line.holding = false;
  await line.sockets[0]!.close();
  await shows(page, /zeugma/i);
  await until(() => line.sockets.length > 1 && line.answers > 1);
});

test('with pushes delayed past each other, it never goes back', async () => {
  const line = network();
  const { page, clue, guess } = await watched(line.route);
  await until(() => line.answers > 0);
  line.holding = true;
  const { word } = (await clue()).cards.find(({ role }) => role === 'red')!;
  await guess(word);
  await until(() => line.held.filter((message) => !message.includes('pingMs')).length === 2);
  for (const message of line.held.reverse()) line.sockets[0]!.send(message);
  await shows(page, `Red guessed ${word} (red).`);
  await page.waitForTimeout(300);
  expect(await page.locator('.latest').innerText()).toBe(`Red guessed ${word} (red).`);
});

test('with the end of a timed turn lost on its way, it asks', async () => {
  const line = network();
  const { page, clue } = await watched(line.route, { turnSeconds: 10 });
  await until(() => line.answers > 0);
  await clue();
  await shows(page, /zeugma/i);
  line.holding = true;
  await until(() => line.held.length > 0);
  line.holding = false;
  await page.getByText('Red ran out of time.').waitFor({ timeout: 15_000 });
});

async function search(prepare?: (page: Page) => Promise<unknown>) {
  const page = await (await site.newContext(PHONE)).newPage();
  await prepare?.(page);
  await page.goto('/join');
  await tap(page, 'Convergence');
  await tap(page, 'Find me a partner');
  await page.waitForURL(/\/r\//);
  return page;
}

test('a search that was passed over while its page was out of sight goes on when it is back', async () => {
  const line = network();
  const waiter = await search((page) => page.routeWebSocket('**/live', line.route));
  const hide = (hidden: boolean) =>
    waiter.evaluate(`Object.defineProperty(document, 'hidden', { value: ${hidden}, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'))`);
  await until(() => line.answers > 0);
  await hide(true);
  // The silence after which a stranger is away. The socket stays open, and so hears that the search has ended.
  await waiter.waitForTimeout(12_500);
  const newcomer = await search();
  await shows(waiter, 'The search stopped while you were away.');
  await hide(false);
  for (const page of [waiter, newcomer]) await shows(page, 'Start with any word');
});

test('a stranger who closes the page is shown as away, and a new partner is one tap off', async () => {
  const [leaver, stayer] = [await search(), await search()];
  for (const page of [leaver, stayer]) await shows(page, 'Start with any word');
  await leaver.close();
  await shows(stayer, 'Your partner is away.');
  await expectUsable(stayer);
  await tap(stayer, 'Find a new partner');
  await shows(stayer, 'Looking for a partner…');
  await tap(stayer, 'Stop looking');
  await shows(stayer, 'You have left this game.');
});

test('a search whose reply is lost keeps its first partner, though another player now waits', async () => {
  const others: { code: string; token: string }[] = [];
  const page = await search((phone) =>
    phone.route(
      '**/api/matches',
      async (route) => {
        await route.fetch();
        while (others.length < 2) others.push(await post(site, '/api/matches', { game: 'convergence' }));
        await route.abort();
      },
      { times: 1 },
    ),
  );
  await shows(page, 'Start with any word');
  expect(others.map(({ code }) => page.url().endsWith(code))).toEqual([true, false]);
});

test('one friend plays again, and the other still has the win', async () => {
  const { code } = await post(site, '/api/rooms', { game: 'convergence' });
  const friends = [await openPhone(site, `/r/${code}`), await openPhone(site, `/r/${code}`)] as const;
  for (const page of friends) {
    await tap(page, 'Take a seat');
    await page.getByLabel('Start with any word').fill('garbage');
    await tap(page, 'Lock it in');
  }
  await tap(friends[0], 'Play again');
  await shows(friends[0], 'Start with any word');
  await shows(friends[1], 'Your partner is ready for another game.');
  expect(await friends[1].locator('.chain-met').innerText()).toMatch(/garbage/i);
  await tap(friends[1], 'Play again');
  await shows(friends[1], 'Start with any word');
});

test('the host sees that guests wait, without opening the controls', async () => {
  const host = await openPhone(site, '/join');
  await tap(host, 'Secret Agents');
  await host.getByLabel(/approve/i).check();
  const code = await openRoom(host);
  await post(site, `/api/rooms/${code}/seats`, { number: 7 });
  await host.getByRole('button', { name: 'Host · 1 waiting' }).waitFor();
});

test("the turn timer counts by the server's clock on a phone whose own is an hour out", async () => {
  const page = await (await site.newContext(PHONE)).newPage();
  await page.clock.setSystemTime(Date.now() + 3_600_000);
  await page.goto('/join');
  await tap(page, 'Code Words');
  await page.getByLabel('Turn timer').selectOption('5:00');
  const code = await openRoom(page);
  await tap(page, 'Red guesser');
  await shows(page, 'paused');
  const { token } = await post(site, `/api/rooms/${code}/seats`, { team: 'red', role: 'master' });
  const { cards } = await post(
    site,
    `/api/rooms/${code}/moves`,
    { id: 1, type: 'clue', word: 'zeugma', count: 2 },
    token,
  );
  await page
    .getByRole('timer')
    .getByText(/^4:[3-5]\d$/)
    .waitFor();
  await tap(page, cards.find(({ role }: { role: string }) => role === 'red').word);
  await expectUsable(page);
  await tap(page, 'Host');
  await page.getByLabel('Turn timer').selectOption('Off');
  await page.getByRole('timer').waitFor({ state: 'detached' });
});
