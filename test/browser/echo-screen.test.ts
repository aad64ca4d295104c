import { axeFindings, PHONE, scrollsSideways, type Site, startSite } from './support/browser';
import { type EchoPage, openEcho } from './support/echo-page';

let site: Site;
beforeAll(async () => void (site = await startSite()));
afterEach(async () => expect(await site.reset()).toEqual([]));
afterAll(() => site.close());

const GAME = 'ask color code to start a game with four slots and nine colors';
const COLORS = ['red', 'green', 'blue', 'yellow', 'purple', 'orange', 'white', 'pink', 'teal'];

/** Plays turns behind the page's back, which saves drawing each. */
async function withHistory(echo: EchoPage) {
  const name = new URL(echo.page.url()).searchParams.get('echo');
  for (const text of [GAME, 'voice', ...COLORS.map((color) => `all ${color}`), 'red red red green'])
    await echo.page.request.post(`/sim/${name}/say`, { data: { text } });
  await echo.say('where were we');
}

const screenText = async (echo: EchoPage) =>
  (await echo.screen.locator('body').innerText()).replace(/\s+/g, ' ');

test('the history follows the wheel, a drag and its button, and a tapped color leaves it where it was', async () => {
  const echo = await openEcho(site, { browser: { viewport: { width: 1366, height: 700 } } });
  await withHistory(echo);
  const { mouse } = echo.page;
  const list = echo.screen.locator('.ps');
  const top = () => list.evaluate((element) => element.scrollTop);
  const { x, y } = (await list.boundingBox())!;
  const pageTop = await echo.page.evaluate('scrollY');

  await mouse.move(x + 60, y + 60);
  await mouse.wheel(0, 120);
  await echo.page.waitForTimeout(300);
  expect([await top(), await echo.page.evaluate('scrollY')]).toEqual([120, pageTop]);

  await mouse.down();
  await echo.page.waitForTimeout(200);
  expect(await top()).toBe(120);
  await mouse.move(x + 60, y + 90, { steps: 3 });
  await mouse.up();
  const dragged = await top();
  expect(dragged).toBeLessThan(100);
  expect(dragged).toBeGreaterThan(0);

  await echo.tap('teal');
  await echo.tap('pink');
  expect(await screenText(echo)).toContain('teal pink red green');
  expect(await top()).toBe(dragged);

  const more = echo.screen.getByText('More ▼');
  await more.click({ force: true });
  await more.waitFor({ state: 'hidden' });
  expect(await top()).toBeGreaterThan(120);
});

test('a sentence that starts with a digit is typed, even while Alexa waits for buttons', async () => {
  const echo = await openEcho(site, { device: 'speaker' });
  await echo.say('ask color code to start a game with two slots and six colors', 'buttons', '1 2');
  await echo.input.pressSequentially('2 reds');
  expect([await echo.input.inputValue(), await echo.lights()]).toEqual([
    '2 reds',
    ['red', 'red', 'off', 'off'],
  ]);
});

test('a tap on a screen whose session has gone brings the game back', async () => {
  const echo = await openEcho(site, { path: '/?echo=forgotten' });
  await echo.say(GAME, 'voice', 'all teal');
  // A restarted server knows no session, and takes the Echo for a speaker.
  await echo.page.request.put('/sim/forgotten', { data: { screen: false } });
  await echo.screen.getByText('pink', { exact: true }).click({ force: true });
  await echo.page.getByText('Here is where you were').waitFor();
  await echo.settled();
  expect(await echo.lastSpeech()).toMatch(/turn two/i);
  expect(await echo.page.locator('.notice').count()).toBe(0);
});

test('on a phone with its keyboard up, the screen stays in sight while typing', async () => {
  const echo = await openEcho(site, { browser: { ...PHONE, viewport: { width: 360, height: 420 } } });
  await echo.say(GAME, 'voice', 'all teal');
  const [glass, input] = [
    (await echo.page.locator('.glass').boundingBox())!,
    (await echo.input.boundingBox())!,
  ];
  expect(glass.y).toBeGreaterThanOrEqual(0);
  expect(input.y).toBeGreaterThan(glass.y + glass.height);
  expect(input.y + input.height).toBeLessThanOrEqual(421);
});

test('the keyboard alone chooses a game on the screen', async () => {
  const echo = await openEcho(site);
  await echo.say('Alexa, open color code');
  await echo.page.getByRole('link', { name: 'Add an Echo' }).focus();
  const screen = echo.screen.locator('body > div:focus');
  for (let stops = 0; stops < 6 && (await screen.count()) === 0; stops++)
    await echo.page.keyboard.press('Tab');
  for (const key of ['ArrowDown', 'ArrowRight']) await echo.page.keyboard.press(key, { delay: 100 });
  const answered = echo.page.waitForResponse(/\/tap$/);
  await echo.page.keyboard.press('Enter');
  await answered;
  await echo.settled();
  expect(await echo.lastSpeech()).toMatch(/How many are playing/);
  for (const key of ['ArrowDown', 'ArrowDown']) await echo.page.keyboard.press(key, { delay: 100 });
  expect(await echo.screen.locator('.focusable-element:focus').innerText()).toMatch(/^[1-4]/);
});

test.each([
  ['a laptop', undefined],
  ['a phone', PHONE],
])('at 200%% text on %s, the page fits and the transcript can be read', async (_, browser) => {
  const echo = await openEcho(site, { browser });
  await echo.page.evaluate('document.documentElement.style.fontSize = "200%"');
  expect(await scrollsSideways(echo.page)).toBe(false);
  await echo.say(GAME, 'voice');
  expect(await scrollsSideways(echo.page)).toBe(false);
  expect((await echo.page.getByRole('log').boundingBox())!.height).toBeGreaterThan(200);
  expect(await axeFindings(echo.page)).toEqual([]);
});
