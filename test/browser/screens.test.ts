import * as higherOrLower from '../../examples/games/higher-or-lower';
import { viewOf } from '../../lambda/games/code-words/rules/view';
import { REGISTRY } from '../../lambda/games/registry';
import { deal } from '../support/code-words';
import { boardDisplay, menuDisplay } from '../support/displays';
import { type Site, startSite } from './support/browser';
import { openScreen, SCREEN_SIZES } from './support/screens';

let site: Site;
let screen: Awaited<ReturnType<typeof openScreen>>;
beforeAll(async () => {
  site = await startSite();
  screen = await openScreen(site);
});
afterEach(() => expect(site.problems).toEqual([]));
afterAll(() => site.close());

const fills = () =>
  screen.page
    .locator('svg path:first-of-type')
    .evaluateAll((paths) => paths.map((path) => path.getAttribute('fill')));

describe.each(SCREEN_SIZES)('a %s screen', (size) => {
  test('lists every game', async () => {
    const text = await screen.draw(menuDisplay, size);
    for (const { title } of menuDisplay.menu) expect(text).toContain(title);
  });

  test('numbers the guesses newest first, with their scores and pegs', async () => {
    const text = await screen.draw(boardDisplay(2), size);
    expect(text).toContain('Right slot Wrong slot 2 1 0 1 0 1 orange white pink teal');
    const pegs = await fills();
    // The second guess is purple, orange, white, pink, and the current code is orange, white, pink, teal.
    expect(new Set(pegs.slice(0, 8)).size).toBe(8);
    expect(pegs.slice(1, 4)).toEqual(pegs.slice(8, 11));
  });

  test.each([5, 7])(
    'with %i games, says that there are more, and scrolls to the whole of the last',
    async (count) => {
      const added = ['Higher or Lower', 'Twenty Questions', 'Name That Animal'].slice(0, count - 4);
      const pitch = 'you find my number in as few guesses as you can.';
      const menu = [...menuDisplay.menu, ...added.map((title) => ({ id: title, title, pitch }))];
      await screen.draw({ ...menuDisplay, menu, choices: [{ label: 'Yes', args: [] }] }, size);
      const more = screen.page.getByText('More ▼');
      expect(await more.isVisible()).toBe(true);
      for (let pages = 0; pages < 9 && (await more.isVisible()); pages++)
        await screen.page.keyboard.press('PageDown', { delay: 200 });
      const last = screen.page.getByText(added.at(-1)!);
      const [title, list] = [(await last.boundingBox())!, (await screen.page.locator('.ps').boundingBox())!];
      expect(title.y + title.height).toBeLessThanOrEqual(list.y + list.height);
      expect(title.x + title.width).toBeLessThanOrEqual(list.x + list.width);
    },
  );

  test('shows a game that has no screen of its own, with its question and answers', async () => {
    REGISTRY['higher-or-lower'] = () => higherOrLower;
    const view = { game: 'higher-or-lower', over: true };
    const choices = [{ label: 'Play again', args: [] }];
    const text = await screen.draw({ ...menuDisplay, view, question: 'Again?', choices }, size);
    delete REGISTRY['higher-or-lower'];
    expect(text).toMatch(/Higher or Lower.*Again\? Play again/);
  });

  test('keeps long cards whole, and at 13 pixels or more', async () => {
    const long = ['hippopotamuses', 'antidisestablishmentarianism', 'Massachusetts', 'WOODWORM'];
    const state = deal({ rows: 7, columns: 7 });
    const cards = state.cards.map((card, place) => ({ ...card, word: long[place] ?? card.word }));
    await screen.draw({ ...menuDisplay, view: viewOf({ ...state, cards, ending: 'ended' }, false) }, size);
    for (const word of long) {
      const drawn = await screen.page.getByText(word).evaluate((text) => {
        const range = text.ownerDocument.createRange();
        range.selectNodeContents(text);
        const { fontSize } = text.ownerDocument.defaultView!.getComputedStyle(text);
        const { width, height } = range.getBoundingClientRect();
        return {
          size: parseFloat(fontSize),
          height,
          spills: width > text.closest('.focusable-element')!.clientWidth - 6,
        };
      });
      expect(drawn.size).toBeGreaterThanOrEqual(13);
      expect([drawn.height < drawn.size * 1.5, drawn.spills]).toEqual([true, false]);
    }
  });

  test('shows markup and expressions as they were written', async () => {
    const question = '@u R&B <b>x</b> ${1+1}?';
    expect(await screen.draw({ ...menuDisplay, question }, size)).toContain(question);
  });
});

test('the palette gives each color its own peg', async () => {
  await screen.draw(boardDisplay(0), 'large');
  expect(new Set((await fills()).slice(4)).size).toBe(9);
});

test('a long history scrolls back to the first guess', async () => {
  const firstTurns = / 3 2 1 2 1 0 1 0 1 /;
  expect(await screen.draw(boardDisplay(16), 'large')).not.toMatch(firstTurns);
  await screen.page.mouse.move(300, 400);
  // The renderer adds rows as they come near.
  for (let turns = 0; turns < 50 && !firstTurns.test(await screen.text()); turns++) {
    await screen.page.mouse.wheel(0, 500);
    await screen.page.waitForTimeout(100);
  }
  expect(await screen.text()).toMatch(firstTurns);
});
