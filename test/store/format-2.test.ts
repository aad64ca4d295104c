import { eraseAccount } from '../../lambda/play/erasure';
import { fetchMaterial } from '../../lambda/play/materials';
import { BROADCAST, HOLDINGS, SEARCH, SOCKET, WATCHERS, WORD_LIST } from '../../lambda/store/kinds';
import { converse } from '../support/dialogue';
import type { GameNight } from '../support/game-night';
import { phonesOf } from '../support/phone';
import { startFrom } from '../support/stored';
import { noDeadline } from '../support/table';
import smallItems from './fixtures/format-2-small-items.json';
import unfinishedUpload from './fixtures/format-2-unfinished-upload.json';
import fixture from './fixtures/format-2.json';

// The fixture is a game night in the middle of each game, exactly as it was stored. It is never regenerated.
let night: GameNight;
beforeAll(async () => void (night = await startFrom(fixture)));
afterAll(() => night.close());

const seat = (name: keyof typeof fixture.seats) =>
  phonesOf(night).phone(fixture.seats[name].code, fixture.seats[name].token);

test("an Echo's night keeps its players, points and turns, and the solo game behind it", async () => {
  await converse(
    night.echo('kitchen', { account: 'family' }),
    `You: Alexa, ask color code what have we guessed
     Alexa: Turn one, by Sam. Red, blue: …Grandpa…
     You: green green
     Alexa: Green, green: …Sam…
     You: end the game night
     You: yes
     Alexa: … Maya and Sam share the night, with three points each. …
     You: Alexa, ask color code to play color code
     Alexa: Back to Color Code. You're on turn two, with four slots…
     You: same people as last time
     Alexa: … Welcome, Maya, Sam and Grandpa. …`,
  );
});

test('teams keep their names and their CodeMaster', async () => {
  const view = await seat('master').move({ type: 'clue', word: 'everything', count: 1 });
  expect(view.lineup.teams[0]).toMatchObject({ name: 'Dragons', master: 'Ada' });
  expect(view.night.up).toBe('Dev');
});

test('words that were locked in are revealed, and score', async () => {
  const view = await seat('linker').move({ type: 'word', word: 'boat' });
  expect(view.night.players.map(({ points }) => points)).toEqual([3, 0, 3, 0]);
});

test('an undercover party keeps its agents and its clock', async () => {
  expect(await seat('agent').view()).toMatchObject({
    name: 'Ada',
    playing: 4,
    endsAt: fixture.now + 30 * 60_000,
  });
  expect((await seat('agentHost').move({ type: 'end-night' })).night.over).toBe(true);
});

test('the items that index an account and follow sockets open whole', async () => {
  const { services, close } = await startFrom(smallItems);
  const read = async (kind, id) => (await services.table.read(kind, id, noDeadline))?.value;
  const [now, expiresAt] = [smallItems.now, smallItems.now + 3_600_000];
  expect(await read(HOLDINGS, 'family')).toEqual({
    rooms: [{ code: 'K7MPA', key: 'kitchen', opened: true }],
    wordLists: ['animals'],
  });
  expect(await read(SEARCH, 'phone')).toEqual({ code: 'K7MPA', expiresAt });
  expect(await read(SOCKET, 'connection')).toEqual({
    watching: { code: 'K7MPA', key: 'phone' },
    tally: [2, now],
    expiresAt,
  });
  expect(await read(BROADCAST, 'K7MPA')).toEqual({
    at: now,
    told: ['connection'],
    dueAt: now + 1000,
    expiresAt,
  });
  expect(await services.table.readRoll(WATCHERS, 'K7MPA', noDeadline)).toEqual([
    ['connection', [now, expiresAt, 'phone']],
  ]);
  await close();
});

test('a deck whose upload never finished is not dealt, and is erased', async () => {
  const { services, close } = await startFrom(unfinishedUpload);
  const job = { ...services, signal: noDeadline };
  const stored = () => services.table.read(WORD_LIST, 'family#animals', noDeadline);
  expect((await stored())?.value.words).toEqual(['otter']);
  expect(await fetchMaterial(job, 'family', { kind: 'word-list', name: 'animals' })).toBeUndefined();
  await eraseAccount(job, 'family');
  expect(await stored()).toBeUndefined();
  await close();
});
