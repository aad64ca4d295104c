import type { Page } from 'playwright-core';
import { startSite, type Site } from './support/browser';
import { openEcho } from './support/echo-page';
import { doubleText, keyboardOn } from './support/keyboard';
import { besidesRefusals, openPhone, post, publicView, roomOf, shows } from './support/phone-page';

// Every page's jobs, on a small phone, with the keyboard alone and at 200% text.

let site: Site;
beforeAll(async () => (site = await startSite()));
afterEach(async () => expect(besidesRefusals(await site.reset())).toEqual([]));
afterAll(() => site.close());

async function enlarged(opening: Promise<Page>) {
  const page = await opening;
  await doubleText(page);
  return { page, ...keyboardOn(page) };
}

async function codeOf(page: Page) {
  await page.waitForURL(/\/r\//);
  return page.url().slice(-5);
}

test('a deck is made, and Code Words is set up, played in both seats and ended', async () => {
  const { page, press, type, sees, reach, focused } = await enlarged(openPhone(site, '/join'));
  await press(/^Code Words/, 'Make a deck');
  await sees('Deck name');
  await type('Words, one to a line', Array.from('abcdefghijklmnop', (letter) => `w${letter}x`).join());
  await sees('16 words.');
  await type('Deck name', 'Ours');
  await page.keyboard.press('Escape');
  await press('Keep editing');
  await sees('Save deck');
  await press('Save deck');
  await sees('Delete');
  await type('Rows', '4');
  await type('Columns', '4');
  await type('One shared phone', ' ');
  await press('Open a room');
  await codeOf(page);

  await type('Your name', 'Ann');
  await press('Red CodeMaster');
  await sees('You are Red CodeMaster.');
  await reach(page.getByRole('button', { name: 'Hold to show the key' }));
  await page.keyboard.down('Space');
  const word = await page.locator('[data-role=red] .word').first().innerText();
  await page.keyboard.up('Space');
  await type('’s clue', 'big dog');
  await press('Give clue');
  await sees('Big dog is two words');
  expect(await focused()).toBe('Give clue');
  await type('’s clue', 'zeugma\n');
  await sees('Correct the clue');

  await press('Add a player on this phone');
  await sees('Take a seat');
  await press('Red guesser', word, `Guess ${word}`);
  await sees('1 guess left');
  await press('Pass');
  await sees('Blue’s turn');

  await press('Host');
  await type('Turn timer', '3');
  await press('Lock room');
  await sees('Nobody new can join.');
  await press('Free seat', 'Remove Ann?', 'Change settings', 'End game', 'End it for everyone?');
  await page.getByRole('dialog').waitFor({ state: 'detached' });
  await sees('Game over');
  expect(await focused()).toBe('Host');
});

test('a party is joined, reported to, managed and left', async () => {
  const room = await roomOf(site, 'secret-agents', { approval: true });
  await room.sit({ number: 70 });
  const { page, press, type, sees } = await enlarged(room.open({ host: room.token }));
  await type('Your agent number', '1\n');
  await sees('Top secret');
  await press('Hide', /^Host/, 'Let in agent 70', 'Points');
  await type('Finding a friend earns', '25\t');
  await page.keyboard.press('Escape');
  await press('A friend');
  await type('Their number', '70\n');
  await sees(/agent 70 is/i);
  await press('Leave the party', /^Leave\?/);
  await sees('Rejoin the party');
  await press('Rejoin the party');
  await sees('Top secret');
  expect(await publicView(site, room.code)).toMatchObject({ playing: 2, settings: { friendPoints: 25 } });
});

test('an undercover agent sends a message and names a suspect', async () => {
  const room = await roomOf(site, 'secret-agents', { mode: 'undercover', messages: true });
  const headers = { authorization: `Bearer ${await room.sit({ name: 'Bo' })}` };
  const { number } = await (await fetch(`${site.url}/api/rooms/${room.code}`, { headers })).json();
  const { page, press, type, sees } = await enlarged(room.open({}));
  await type('Your name', 'Ada\n');
  await press('Message');
  await type('Their number', String(number));
  await Promise.all([page.waitForResponse(/moves$/), type('Your message', 'hello\n')]);
  await sees(/sent/i);
  await press('Unmask');
  await type('Their number', String(number));
  await type('Their name', 'B');
  await press('Name the enemy');
  await sees(/You unmasked enemy|That is not an enemy's number/);
});

test('two play Convergence to a match, and again', async () => {
  const room = await roomOf(site, 'convergence');
  const partner = await room.sit({ name: 'Bo' });
  const { press, type, sees } = await enlarged(room.open({}));
  await press('Take a seat');
  await type('Start with any word', 'moon\n');
  await sees('Locked in.');
  await room.move(partner, { type: 'word', word: 'sun' });
  await press(/^Close enough/);
  await sees('if your partner agrees');
  await room.move(partner, { type: 'word', word: 'sky' });
  await type('What links', 'sky\n');
  await sees('Converged in 2 rounds!');
  await press('Play again');
  await sees('Start with any word');
});

test('a night is opened, plays Color Code, and ends', async () => {
  const { page, press, type, sees } = await enlarged(openPhone(site, '/join'));
  await press(/^Game night/);
  const code = await codeOf(page);
  await type('Your name', 'Ada\n');
  await sees('The next game will appear here');
  await post(site, `/api/rooms/${code}/players`, { name: 'Bo' });
  await press(/^Host/);
  await type('A player with no phone', 'Cy\n');
  await sees('· no phone');
  await press(/^Color Code/);
  await sees('Your turn');
  await press('red', 'red', 'blue', 'blue');
  await sees('Try this code');
  await press('Try this code');
  await sees('Bo’s turn');
  await press('Tonight’s score');
  await type('Change your name', 'Adele\n');
  await sees('Adele');
  await press(/^Host/, 'End the night', 'End it, and show who won?');
  await page.getByRole('dialog').waitFor({ state: 'detached' });
  await sees('The night is a tie!');
});

test('the virtual Echo is woken, spoken to, set and texted', async () => {
  const echo = await openEcho(site, { prepare: doubleText });
  const { press, type, sees } = keyboardOn(echo.page);
  await press('“Alexa, open color code”');
  await sees('Welcome to Color Code');
  await type('Say something to Alexa', 'start a spy party\n');
  await sees('The spy party is on');
  const code = await echo.page.locator('.room strong').innerText();
  await press('Handsets, to play by text');
  await type('Text from +1 202 555 0101', `join ${code} 7\n`);
  await sees(/agent 7/i);
  await press(/^Requests and responses/, 'LaunchRequest');
  await type('Device', 'Sp');
  await echo.page.locator('[data-device=speaker]').waitFor();
  await press(/^Button 1/);
  await shows(echo.page, 'The spy party is on');
});
