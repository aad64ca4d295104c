import type { Page } from 'playwright-core';
import { startSite, type Site } from './support/browser';
import { openScreen, SCREEN_SIZES } from './support/screens';
import { besidesRefusals, expectUsable, openPhone, post, publicView, shows, tap } from './support/phone-page';

let site: Site;
beforeAll(async () => void (site = await startSite()));
afterEach(async () => expect(besidesRefusals(await site.reset())).toEqual([]));
afterAll(() => site.close());

async function joinAs(page: Page, name: string) {
  await page.getByLabel('Your name', { exact: true }).fill(name);
  await tap(page, /^Join$/);
}

test('a phone hosts a night, and phones and the big screen follow it through four games', async () => {
  const ada = await openPhone(site, '/join');
  await tap(ada, /^Game night/);
  await ada.waitForURL(/\/r\//);
  const code = ada.url().slice(-5);
  const screen = await (await site.newContext()).newPage();
  await screen.goto(`/r/${code}/screen`);
  await joinAs(ada, 'Ada');
  const tokens: Record<string, string> = {};
  for (const name of ['Ben', 'Cleo', 'Dev', 'Eve', 'Finn', 'Gus', 'Hana'])
    tokens[name] = (await post(site, `/api/rooms/${code}/players`, { name })).token;
  let moves = 0;
  const move = (name: string, made: object) =>
    post(site, `/api/rooms/${code}/moves`, { id: ++moves, ...made }, tokens[name]);
  const deal = async (game: RegExp) => {
    await tap(ada, /^Host/);
    await shows(ada, 'We have kids');
    await tap(ada, game);
  };
  await shows(screen, 'Hana');
  await expectUsable(ada);

  await deal(/^Code Words · suggested/);
  await shows(ada, 'your turn to be CodeMaster');
  await shows(screen, 'Ben (CodeMaster)');
  await tap(ada, 'Show me the key');
  await shows(ada, 'You are Red CodeMaster');
  await tap(ada, /^Host/);
  await shows(ada, 'Blue guesser');
  await tap(ada, 'End game');
  await tap(ada, 'End it for everyone?');

  await deal(/^Convergence/);
  await ada.getByLabel('Start with any word').fill('moon');
  await tap(ada, 'Lock it in');
  for (const name of Object.keys(tokens))
    await move(name, { type: 'word', word: name === 'Gus' ? 'moon' : `${name}berry` });
  await shows(screen, 'Ada and Gus matched!');
  await shows(ada, '+3');
  await expectUsable(ada);

  await deal(/^Color Code/);
  await shows(screen, 'Cleo’s turn');
  const colors = (await publicView(site, code)).colors;
  for (const [at, name] of ['Cleo', 'Dev', 'Eve', 'Finn', 'Gus', 'Hana'].entries())
    await move(name, { type: 'guess', colors: [colors[at], 'red', 'red', 'blue'] });
  await shows(ada, 'Your turn');
  for (const color of ['green', 'green', 'blue', 'yellow']) await tap(ada, color);
  await expectUsable(ada);
  await tap(ada, 'Try this code');
  await shows(screen, 'Ben’s turn');

  await tap(ada, /^Host/);
  await tap(ada, 'Secret Agents');
  await tap(ada, 'Drop this game for Secret Agents?');
  await tap(ada, 'Get my briefing');
  await tap(ada, /^Host/);
  await ada.getByLabel('Length').selectOption('30');
  await shows(screen, '30 min left');
  await shows(screen, 'Ada, agent 1');
  await tap(ada, 'End the night');
  await tap(ada, 'End it, and show who won?');
  for (const page of [ada, screen]) await shows(page, 'Ada and Gus tie!');
}, 180_000);

test('a phone picks the name that Alexa already has', async () => {
  const text = 'Alexa, ask color code to start a game night with Maya and Sam';
  const { night } = await post(site, '/sim/den/say', { text });
  const page = await openPhone(site, `/r/${night.room}`);
  await joinAs(page, 'maya');
  await shows(page, 'Maya is already playing');
  await tap(page, 'I’m Maya');
  await shows(page, 'The next game will appear here');
  expect((await publicView(site, night.room)).night.players).toMatchObject([
    { phone: true },
    { phone: false },
  ]);
});

test('an Echo Show draws the whole scoreboard and both clocks at every size', async () => {
  const headers = { 'content-type': 'application/json' };
  await fetch(`${site.url}/sim/show`, { method: 'PUT', headers, body: '{"screen": true}' });
  const { show } = await openScreen(site);
  async function expectShown(sentences: string[], text: RegExp) {
    for (const sentence of sentences) await post(site, '/sim/show/say', { text: sentence });
    const { screen } = await (await fetch(`${site.url}/sim/show`)).json();
    for (const size of SCREEN_SIZES) {
      expect(await show(screen, size)).toMatch(text);
    }
  }
  const start =
    'Alexa, ask color code to start a game night with Maya, Sam, Jo, Ben, Cleo, Dev and Grandpa Joe';
  await expectShown(
    [start, 'play convergence', 'we matched', "what's the score tonight"],
    /Maya \+3 3 Sam \+3 3 Jo 0 .*Grandpa Joe 0/,
  );
  await expectShown(['start a spy party', 'yes'], /30 min left/);
  await expectShown(
    ['play code words', 'yes', 'set the turn timer to one minute', 'the clue is zeugma two'],
    /\b\d\d s\b/,
  );
}, 90_000);
