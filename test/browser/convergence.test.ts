import type { Page } from 'playwright-core';
import type { View } from '../../lambda/games/convergence/rules/types';
import { menuDisplay } from '../support/displays';
import { axeFindings, PHONE, scrollsSideways, type Site, startSite } from './support/browser';
import { openScreen, SCREEN_SIZES } from './support/screens';

let site: Site;
beforeAll(async () => void (site = await startSite()));
afterEach(async () => expect(await site.reset()).toEqual([]));
afterAll(() => site.close());

async function say(echo: string, text: string): Promise<{ speech: string; view: View & { room: string } }> {
  const headers = { 'content-type': 'application/json' };
  const body = JSON.stringify({ text });
  return (await fetch(`${site.url}/sim/${echo}/say`, { method: 'POST', headers, body })).json();
}

async function phoneAt(path: string) {
  const page = await (await site.newContext(PHONE)).newPage();
  await page.goto(path);
  return page;
}

const press = (page: Page, name: string) => page.getByRole('button', { name }).click();

async function type(page: Page, label: string, word: string) {
  await page.getByLabel(label).fill(word);
  await Promise.all([page.waitForResponse(/moves/), press(page, 'Lock it in')]);
}

test('a phone plays against an Echo, and the chains close in', async () => {
  const { view } = await say('den', 'Alexa, ask color code to play convergence with a friend');
  const page = await phoneAt(`/r/${view.room}`);
  await page.getByLabel('Your name').fill('Sam');
  await press(page, 'Take a seat');

  await say('den', 'plastic');
  await page.getByText('word is in').waitFor();
  expect(await page.content()).not.toContain('plastic');
  await type(page, 'Start with any word', 'container');
  expect((await say('den', 'yes')).speech).toContain('You said plastic, and Sam said container.');

  await type(page, 'What links plastic and container?', 'containers');
  await page.getByText('Container has been played already.').waitFor();
  expect(site.problems.splice(0)).toEqual([expect.stringContaining('409')]);
  await type(page, 'What links plastic and container?', 'bin');
  await page.reload();
  await page.getByText('Locked in.').waitFor();
  await say('den', 'bag');
  await type(page, 'What links bag and bin?', 'garbage');
  expect(await axeFindings(page)).toEqual([]);
  expect((await say('den', 'garbage')).speech).toMatch(/^You both said garbage!/);

  await page.getByText('Converged in 3 rounds!').waitFor();
  const leftEdgeOf = async (word: string) => (await page.getByText(word, { exact: true }).boundingBox())!.x;
  expect(await leftEdgeOf('bin')).toBeLessThan(await leftEdgeOf('container'));
  expect(await scrollsSideways(page)).toBe(false);
  await press(page, 'Play again');
  await page.getByLabel('Start with any word').waitFor();
});

test('a phone finds a stranger, agrees on a near miss, and is told when they leave', async () => {
  const page = await phoneAt('/join');
  await press(page, 'Convergence');
  await press(page, 'Find me a partner');
  await page.getByText('Looking for a partner').waitFor();
  await say('loft', 'Alexa, ask color code to find me a partner');
  await say('loft', 'yes');
  await say('loft', 'sofa');
  await type(page, 'Start with any word', 'couch');
  await press(page, 'Count it');
  await page.getByText('if your partner agrees').waitFor();
  await say('loft', 'check');
  expect((await say('loft', 'yes')).speech).toContain('that counts!');
  await say('loft', 'play with you instead');
  await page.getByText('Your partner has left.').waitFor();
  expect(await axeFindings(page)).toEqual([]);
});

test('an Echo Show of any size shows both chains, with words as they were written', async () => {
  await say('show', 'Alexa, ask color code to play convergence with you');
  const { view } = await say('show', 'plastic');
  const rounds: View['rounds'] = [
    ['plastic', 'container'],
    ['r&b', '${1+1}'],
  ];
  const screen = await openScreen(site);
  for (const size of SCREEN_SIZES) {
    const text = await screen.draw({ ...menuDisplay, view: { ...view, rounds } as View }, size);
    expect(text).toContain('You Alexa plastic container r&b ${1+1} (thinking) (word is in)');
  }
});
