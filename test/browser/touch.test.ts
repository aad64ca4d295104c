import { startSite, type Site } from './support/browser';
import { openEcho } from './support/echo-page';

// Each game from the menu to its end, by a finger on Amazon's renderer.

let site: Site;
beforeAll(async () => void (site = await startSite()));
afterEach(async () => expect(await site.reset()).toEqual([]));
afterAll(() => site.close());

async function choosing(game: string, device: 'large' | 'small' | 'round') {
  const browser = { viewport: { width: 1366, height: 900 }, hasTouch: true };
  const echo = await openEcho(site, { device, browser });
  await echo.page.getByRole('button', { name: '“Alexa, open color code”' }).tap();
  const shown = (text: string | RegExp) => echo.screen.getByText(text, { exact: true });
  async function touch(...labels: (string | RegExp)[]) {
    for (const label of labels) {
      await echo.settled();
      await Promise.all([echo.page.waitForResponse(/\/tap$/), shown(label).last().tap({ force: true })]);
    }
    await echo.settled();
    return echo.lastSpeech();
  }
  await touch(game);
  return { ...echo, shown, touch, isOver: () => echo.settled().then(() => shown('Play again').isVisible()) };
}

test('Color Code is won, and a double tap spends one turn', async () => {
  const { touch, shown, isOver, page } = await choosing('Color Code', 'large');
  await touch('1', '4', 'Voice or touch');
  await Promise.all([page.waitForResponse(/\/tap$/), shown('Try this code').dblclick({ force: true })]);
  for (const color of ['green', 'blue', 'yellow']) if (!(await isOver())) await touch(color, 'Try this code');
  await shown(/Solved in \d!/).waitFor();
  expect((await page.getByRole('log').innerText()).match(/Red: /g)).toHaveLength(1);
});

test('Code Words takes a card only once it is confirmed, and ends with its key', async () => {
  const { touch, screen, isOver, shown } = await choosing('Code Words', 'round');
  await touch('2', 'Yes');
  const cards = (await screen.locator('.ps').innerText()).split(/\n+/).filter(Boolean);
  expect(cards).toHaveLength(25);
  await touch(cards[0]!, 'No');
  expect(await touch(cards[24]!, 'Yes')).toMatch(new RegExp(`${cards[24]} is`, 'i'));
  if (await shown('Pass').isVisible()) await touch('Pass');
  if (!(await isOver())) await touch('Give up', 'Yes');
  await shown('DEATH').waitFor();
});

test('Convergence is won, and a party is ended', async () => {
  const { touch, shown } = await choosing('Convergence', 'small');
  await touch('Two of us here', 'Ready', 'We matched');
  await shown("It's a match!").waitFor();
  await touch('Menu', 'Secret Agents', 'Yes');
  await shown('30 min left').waitFor();
  expect(await touch('End the party', 'Yes')).toContain('The party is over');
});
