import type { Page } from 'playwright-core';
import { scrollsSideways, startSite, type Site } from './support/browser';
import { post, roomOf, shows, tap } from './support/phone-page';

let site: Site;
beforeAll(async () => (site = await startSite()));
afterEach(async () => expect(await site.reset()).toEqual([]));
afterAll(() => site.close());

const TELEVISION = { viewport: { width: 1280, height: 720 } };
const overflows = (page: Page) =>
  page.evaluate(() => document.documentElement.scrollHeight > document.documentElement.clientHeight);

test('the big screen fits a long Convergence chain and a crowded finale, and never says "and 1 more"', async () => {
  const screen = await (await site.newContext(TELEVISION)).newPage();
  const chain = await roomOf(site, 'convergence');
  const pair = [await chain.sit({}), await chain.sit({})];
  const words =
    'apple river stone cloud tiger piano bread chair storm glass horse candle garden pencil'.split(' ');
  for (const [index, word] of words.entries()) await chain.move(pair[index % 2], { type: 'word', word });
  await screen.goto(`/r/${chain.code}/screen`);
  await shows(screen, 'pencil');
  expect(await overflows(screen)).toBe(false);

  const party = await roomOf(site, 'secret-agents');
  const arrive = (count: number, first: number) =>
    Promise.all(Array.from({ length: count }, (_, index) => party.sit({ number: first + index })));
  await arrive(12, 1);
  await screen.goto(`/r/${party.code}/screen`);
  await shows(screen, 'Agent 12');
  await arrive(138, 13);
  await party.move(party.token, { type: 'end' });
  await screen.reload();
  await shows(screen, 'no winner');
  expect(await overflows(screen)).toBe(false);
});

test("the big screen counts a night's players that it leaves out, and its finale shows them all", async () => {
  const { code, token } = await post(site, '/api/rooms', { night: true });
  for (let guest = 1; guest <= 30; guest++)
    await post(site, `/api/rooms/${code}/players`, { name: `Guest ${guest}` });
  const move = (made: object) => post(site, `/api/rooms/${code}/moves`, made, token);
  await move({ id: 'deal', type: 'next-game', game: 'code-words' });
  const screen = await (await site.newContext(TELEVISION)).newPage();
  await screen.goto(`/r/${code}/screen`);
  await shows(screen, 'and 21 more');
  expect(await overflows(screen)).toBe(false);
  await move({ id: 'end', type: 'end-night' });
  await shows(screen, 'The night is a tie!');
  expect([await screen.getByRole('listitem').count(), await overflows(screen)]).toEqual([30, false]);
});

test('long words stay whole at 12 px or more, and nothing spills sideways at 200% text', async () => {
  const words = [
    'kindergarten',
    'hippopotamus',
    ...Array.from('abcdefghijklmnopqrstuvw', (letter) => `word${letter}`),
  ];
  const room = await roomOf(site, 'code-words', { words: words.join() });
  const page = await room.open({ host: room.token, seat: await room.sit({ team: 'red', role: 'master' }) });
  await shows(page, 'hippopotamus');
  await page.evaluate(() => document.fonts.ready);
  const drawn = await page
    .locator('.word')
    .evaluateAll((spans) =>
      spans.map((span) => ({ size: parseFloat(getComputedStyle(span).fontSize), height: span.clientHeight })),
    );
  expect(drawn.filter(({ size, height }) => size < 12 || height > 1.5 * size)).toEqual([]);

  const enlarge = () => page.evaluate(() => (document.documentElement.style.fontSize = '200%'));
  await enlarge();
  expect(await scrollsSideways(page)).toBe(false);
  await tap(page, 'Host');
  await page.getByText('Change settings').click();
  expect(await page.getByRole('dialog').evaluate((sheet) => sheet.scrollWidth > sheet.clientWidth)).toBe(
    false,
  );
  await page.goto(`/r/${room.code}/handout`);
  await shows(page, 'A clue is one word and a number');
  await enlarge();
  expect(await scrollsSideways(page)).toBe(false);
});
