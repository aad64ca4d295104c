import { axeFindings, PHONE, scrollsSideways, type Site, startSite } from './support/browser';
import { echoOn, type EchoPage, openEcho } from './support/echo-page';

let site: Site;
beforeAll(async () => void (site = await startSite()));
afterEach(async () => expect(await site.reset()).toEqual([]));
afterAll(() => site.close());

const OPEN = 'Alexa, open color code';
const SMALL_GAME = 'ask color code to start a game with two slots and two colors';

/** Tries the four codes of a small game, each one step from the last, until the screen says that it is solved. */
async function win(echo: EchoPage, cycle: (slot: number) => Promise<void>, submit: () => Promise<unknown>) {
  const solved = echo.screen.getByText(/^Solved in/);
  await submit();
  for (const slot of [0, 1, 0]) {
    if (await solved.isVisible()) break;
    await cycle(slot);
    await submit();
  }
  expect(await solved.innerText()).toMatch(/^Solved in [1-4]!/);
}

function winByTouch(echo: EchoPage) {
  return win(
    echo,
    (slot) => echo.tap(/^(red|green)$/, slot),
    () => echo.tap('Try this code'),
  );
}

describe('a game is won', () => {
  test('by typing', async () => {
    const echo = await openEcho(site);
    expect(await echo.say(SMALL_GAME, 'voice')).toContain('red and green');
    const guesses = ['red red', 'green red', 'green green', 'red green'];
    await win(
      echo,
      async () => undefined,
      () => echo.say(guesses.shift()!),
    );
  });

  test('by buttons, clicked or on the number keys', async () => {
    const echo = await openEcho(site);
    await echo.say(SMALL_GAME, 'buttons');
    await echo.press(3);
    await echo.page.keyboard.press('1');
    await echo.settled();
    expect(await echo.lights()).toEqual(['red', 'off', 'red', 'off']);
    expect(await echo.state()).toMatch(/^Waiting/);
    await echo.say('3');
    expect([await echo.lights(), await echo.input.inputValue()]).toEqual([
      ['red', 'off', 'green', 'off'],
      '',
    ]);
    await win(
      echo,
      (slot) => echo.press(slot ? 1 : 3),
      () => echo.say('Alexa, try this code'),
    );
    await echo.say('stop');
    expect(await echo.lights()).toEqual(['off', 'off', 'off', 'off']);
  });

  test('in a room, whose phone page is one click away with no scrolling', async () => {
    const echo = await openEcho(site);
    await echo.say('Alexa, ask color code to play code words with two teams');
    const link = echo.page.getByRole('link', { name: 'Open its phone page' });
    const { y, height } = (await link.boundingBox())!;
    expect(y + height).toBeLessThan(echo.page.viewportSize()!.height);
    const [phone] = await Promise.all([echo.page.context().waitForEvent('page'), link.click()]);
    await phone.getByRole('button', { name: 'Red CodeMaster' }).waitFor();
  });

  test('by touch, from the menu on', async () => {
    const echo = await openEcho(site);
    await echo.say(OPEN);
    await echo.tap('Color Code', 1);
    for (const choice of ['2', '2', 'Voice or touch']) await echo.tap(choice);
    await winByTouch(echo);
    await echo.tap('Play again');
    expect(await echo.screen.getByText(/^Turn 1/).innerText()).toMatch(/Best [1-4]/);
  });

  test('by touch on a round screen, at phone width', async () => {
    const echo = await openEcho(site, { browser: PHONE });
    await echo.choose('Device', 'round');
    await echo.say(SMALL_GAME, 'voice');
    await winByTouch(echo);
  });
});

test('a click straight after a redraw counts, and a touch counts once', async () => {
  const echo = await openEcho(site, { browser: { hasTouch: true } });
  await echo.say('ask color code to start a game with one slot and nine colors', 'voice');
  for (const color of ['red', 'green', 'blue', 'yellow']) await echo.tap(color);
  const answered = echo.page.waitForResponse(/\/tap$/);
  await echo.screen.getByText('purple', { exact: true }).first().tap({ force: true });
  await answered;
  expect(await echo.say("what's my code")).toMatch(/orange/i);
});

test.each([
  ['a laptop', undefined],
  ['a phone', PHONE],
])('on %s the page fits, and axe finds nothing', async (_, browser) => {
  const echo = await openEcho(site, { browser });
  expect(await axeFindings(echo.page)).toEqual([]);
  await echo.say(
    'ask color code to start a game with four slots and nine colors',
    'voice',
    'red green blue teal',
  );
  expect(await axeFindings(echo.page)).toEqual([]);

  await echo.choose('Device', 'speaker');
  await echo.say('ask color code what have I guessed before');
  for (const name of [/^Cards in/, /^Requests and/, /Intent$/])
    await echo.page.getByText(name).first().click();
  expect(await echo.page.locator('.card').innerText()).toMatch(/teal/i);
  expect(await echo.page.getByRole('group', { name: 'response' }).innerText()).toContain('outputSpeech');
  expect(await axeFindings(echo.page)).toEqual([]);
  expect(await scrollsSideways(echo.page)).toBe(false);
});

test('the keyboard alone reaches a suggestion, passes the screen, and ends in the text box', async () => {
  const echo = await openEcho(site);
  await echo.say(SMALL_GAME);
  const { page } = echo;
  await page.getByRole('link', { name: 'Add an Echo' }).focus();
  const focused = page.locator('.chip:focus');
  for (let stops = 0; stops < 15 && !(await focused.isVisible()); stops++) await page.keyboard.press('Tab');
  const suggestion = await focused.innerText();
  await page.keyboard.press('Enter');
  await echo.settled();
  expect(await page.locator('[data-from="you"]').last().textContent()).toBe(`You: ${suggestion}`);
  expect(await page.locator('input:focus').getAttribute('name')).toBe('sentence');
});

test('a second tab is a second Echo, and a reload resumes the game', async () => {
  const first = await openEcho(site, { device: 'speaker', path: '/' });
  await first.say('ask color code to start a game with four slots and nine colors', 'voice', 'all teal');
  const [tab] = await Promise.all([
    first.page.context().waitForEvent('page'),
    first.page.getByRole('link', { name: 'Add an Echo' }).click(),
  ]);
  const second = await echoOn(tab);
  expect(await tab.title()).toContain('Kitchen');
  expect(await second.say(OPEN)).not.toMatch(/turn (two|2)/i);
  await first.page.reload();
  expect(await (await echoOn(first.page)).say(OPEN)).toMatch(/turn (two|2)/i);
});

test('the locale changes the spelling, and typed markup stays text', async () => {
  const echo = await openEcho(site, { device: 'speaker' });
  await echo.choose('Locale', 'en-GB');
  await echo.say('<b>hello</b>');
  expect(await echo.page.getByRole('log').innerText()).toMatch(/<b>hello<\/b>\s+The skill isn’t open/);
  expect(await echo.say(OPEN)).toContain('Colour Code');
});

test('silence ends the session only when the time-out is on', async () => {
  const echo = await openEcho(site, { device: 'speaker', prepare: (page) => page.clock.install() });
  const { page } = echo;
  await page.getByRole('switch', { name: 'Sound' }).uncheck();
  await echo.say(OPEN);
  async function passSeconds(count: number) {
    for (let second = 0; second < count && (await echo.state()) === 'Listening'; second++) {
      await page.clock.fastForward(1000);
      await page.waitForTimeout(40);
    }
    return echo.state();
  }
  expect(await passSeconds(45)).toBe('Listening');
  await page.getByRole('switch', { name: 'Microphone time-out' }).check();
  expect(await passSeconds(500)).toBe('Asleep');
});

test('Alexa is spoken unless muted, and the player can talk', async () => {
  // Headless Chromium has no voices and no recognition service.
  const standIns = `
    window.spoken = [];
    speechSynthesis.speak = ({ text }) => spoken.push(text);
    window.SpeechRecognition = class {
      start() { this.onresult({ results: [[{ transcript: '${OPEN}' }]] }); }
    };`;
  const echo = await openEcho(site, { device: 'speaker', prepare: (page) => page.addInitScript(standIns) });
  const { page } = echo;
  await page.getByRole('button', { name: 'Talk' }).click();
  await page.waitForSelector('[data-from="alexa"]');
  const greeting = await echo.lastSpeech();
  await page.getByRole('switch', { name: 'Sound' }).uncheck();
  await echo.say('help');
  expect(`Alexa: ${await page.evaluate('spoken.join(" ")')}`).toBe(greeting);
});

test('a server that does not answer gets one sentence, and play goes on when it is back', async () => {
  const echo = await openEcho(site, { device: 'speaker' });
  await echo.page.route('**/sim/**', (route) => route.abort());
  await echo.say(OPEN);
  expect(await echo.page.locator('.notice').innerText()).toContain('isn’t answering');
  await echo.page.unroute('**/sim/**');
  expect(await echo.say(OPEN)).toContain('Color Code');
  expect(site.problems.splice(0).filter((problem) => !problem.includes('ERR_FAILED'))).toEqual([]);
});
