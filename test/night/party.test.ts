import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { easyAgentWords } from '../../lambda/words/decks';
import { converse } from '../support/dialogue';
import { startGameNight, type GameNight } from '../support/game-night';
import { phonesOf, type Phones } from '../support/phone';
import { countingWords } from './word-count';

const dataFolder = mkdtempSync(join(tmpdir(), 'night-'));
let night: GameNight, phones: Phones;
let late = 0;
async function start() {
  night = await startGameNight({
    seed: 5,
    dataFolder,
    now: () => Date.now() + late,
    deployment: { siteUrl: 'https://example.com' },
  });
  phones = phonesOf(night);
}
beforeAll(start);
afterEach(() => expect(night.logs.filter(({ level }) => level !== 'info')).toEqual([]));
afterAll(async () => {
  await night.close();
  rmSync(dataFolder, { recursive: true });
});

const EIGHT = ['Ada', 'Ben', 'Cleo', 'Dev', 'Eve', 'Finn', 'Gus', 'Hana'];
const pointsIn = (view) => Object.fromEntries(view.night.players.map(({ name, points }) => [name, points]));

async function guests(code: string, names: string[]) {
  const tokens: Record<string, string | undefined> = {};
  const arrive = async (name: string) => void (tokens[name] = (await phones.join(code, name)).token);
  for (const name of names) await arrive(name);
  return {
    arrive,
    phone: (name: string) => phones.phone(code, tokens[name]),
    screen: () => phones.phone(code).view(),
  };
}

test('eight people with phones and a big screen play all four games on one code', async () => {
  const tooLong: string[] = [];
  const echo = () => countingWords(night.echo('lounge', { screen: true }), tooLong);
  const code = (await converse(echo(), 'You: Alexa, ask color code to start a game night')).night!.room;
  const { arrive, phone, screen } = await guests(code, EIGHT);

  await converse(
    echo(),
    `You: what should we play
     Alexa: Ada, Ben, Cleo and five more have joined. For eight, I suggest Code Words: … Shall we play Code Words?
     You: yes
     Alexa: On Red: Ada, Dev, Eve and Hana. On Blue: Ben, Cleo, Finn and Gus. A clue is one word, … Ready to play?
     You: yes
     Alexa: Ada and Ben will give the clues, unless others volunteer. Ada, for Red, …
     You: Eve wants to be the CodeMaster
     Alexa: Eve will give the clues. Eve, for Red, …
     You: let Ada give the clues
     You: put Hana on blue
     Alexa: Hana now plays for Blue. …`,
  );
  const seesKey = async (name: string) =>
    (await phone(name).view()).cards.some(({ role, revealed }) => role && !revealed);
  expect(await seesKey('Ada')).toBe(false);
  await phone('Ada').sit({ team: 'red', role: 'master' });
  const { cards } = await phone('Ada').move({ type: 'clue', word: 'everything', count: 'unlimited' });
  expect((await screen()).night.up).toBe('Dev');
  for (const { word } of cards.filter(({ role }) => role === 'red'))
    await phone('Dev').move({ type: 'guess', word });
  await converse(
    echo(),
    `You: what's the score tonight
     Alexa: … Red wins! … Ada, Dev and Eve have three points. …
     You: play again
     Alexa: The CodeMaster's job passes to Dev and Cleo, unless others volunteer. …`,
  );
  expect([await seesKey('Ada'), await seesKey('Dev')]).toEqual([false, false]);
  expect(pointsIn(await screen())).toEqual({
    Ada: 3,
    Ben: 1,
    Cleo: 1,
    Dev: 3,
    Eve: 3,
    Finn: 1,
    Gus: 1,
    Hana: 1,
  });

  await converse(echo(), `You: play convergence\nAlexa: Everyone types a word in secret. … Shall I check?`);
  const words = 'apple boat candle desert engine forest guitar'.split(' ');
  for (const [at, word] of words.entries()) await phone(EIGHT[at]!).move({ type: 'word', word });
  expect(JSON.stringify([await screen(), await phone('Hana').view()])).not.toMatch(/apple|guitar/);

  // The server restarts with seven words locked in, and the eighth player goes home.
  await night.close();
  await start();
  await converse(
    echo(),
    `You: Alexa, open color code\nYou: yes\nAlexa: I'm waiting for Hana. Shall I check?`,
  );
  await phone('Hana').move({ type: 'leave-room' });
  await arrive('Ivy');
  await converse(echo(), `You: check\nAlexa: Ivy has joined. No match. Now link … and …. Shall I check?`);
  const second = {
    Ada: 'moon',
    Ben: 'river',
    Cleo: 'stone',
    Dev: 'cloud',
    Eve: 'train',
    Finn: 'bread',
    Gus: 'music',
    Ivy: 'rivers',
  };
  for (const [name, word] of Object.entries(second)) await phone(name).move({ type: 'word', word });
  await converse(
    echo(),
    `You: yes
     Alexa: Ben and Ivy matched, on river! Three points to Ben and Ivy, and Ben leads with four. How about Secret Agents next?
     You: what's the score tonight
     Alexa: Ben has four points. Ada, Dev, Eve and Ivy have three. …
     You: play Color Code with one slot and nine colors by voice`,
  );

  let view = await screen();
  expect((await phone('Ivy').tryMove({ type: 'guess', colors: ['red'] })).body.message).toBe(
    "It's Cleo's turn.",
  );
  for (const color of view.colors)
    if (!view.over) view = await phone(view.night.up).move({ type: 'guess', colors: [color] });
  const cracker = view.turns.at(-1).by;

  await converse(
    echo(),
    `You: where were we
     Alexa: … ${cracker} cracked it: … Three points to ${cracker}, … How about Secret Agents next?
     You: yes
     Alexa: The spy party is on! Get your number … Shall I call time in 30 minutes?
     You: give us twenty minutes
     Alexa: You have twenty minutes, starting now. …`,
  );
  const agents = await Promise.all(
    Object.keys(second).map(async (name) => (await phone(name).sit()) && phone(name).view()),
  );
  const [ada] = agents;
  const enemy = agents.find(({ team }) => team !== ada.team);
  await phone('Ada').move({ type: 'report', agent: enemy.number, word: enemy.words[0] });
  const before = pointsIn(await screen());
  late += 21 * 60_000;
  const end = await converse(
    echo(),
    `You: where were we
     Alexa: … Ada wins, with 3 points. … Three points to Ada, who leads with …
     You: end the game night
     You: yes
     Alexa: The scores are in, and... Ada wins the night, …`,
  );
  expect(end.session).toBe('waiting');
  expect(pointsIn(end)).toEqual({ ...before, Ada: before.Ada + 3 });
  expect((await phone('Ivy').view()).night).toMatchObject({ room: code, over: true });
  expect((await phone('Hana').get()).status).toBe(401);
  expect(tooLong).toEqual([]);
});

test('a phone hosts with no Echo, and undercover numbers stay secret although the room knows names', async () => {
  const host = await phones.openNight();
  const { phone, screen } = await guests(host.code, EIGHT);
  await host.move({ type: 'kids', kids: true });
  const hosts = await host.move({
    type: 'next-game',
    game: 'secret-agents',
    settings: { mode: 'undercover' },
  });
  const [ada, ben] = [await phone('Ada').view(), await phone('Ben').view()];
  expect(easyAgentWords()).toEqual(expect.arrayContaining([...ada.words, ...ben.words]));
  const before = await screen();
  await phone('Ada').move({ type: 'intercept', word: ben.words[0] });
  expect(await screen()).toEqual(before);
  expect(JSON.stringify([before, hosts])).not.toMatch(/"number"|"team"|agent \d/);
  expect(pointsIn(await host.move({ type: 'end-night' }))).toMatchObject({ Ada: 1, Ben: 0 });
});

test('a yes is to the game that she named, whoever has joined since, and a dropped game is not pressed again', async () => {
  const echo = night.echo();
  const code = (await converse(echo, 'You: Alexa, ask color code to start a game night')).night!.room;
  await converse(echo, "You: we've all got phones\nAlexa: The room code is … Who's playing?");
  await guests(code, ['Ada', 'Ben']);
  await converse(echo, 'You: okay\nAlexa: Ada and Ben have joined. Shall we start with Color Code?');
  await guests(code, ['Cleo', 'Dev', 'Eve']);
  const { night: view } = await converse(
    echo,
    `You: yes
     Alexa: … How many slots, from one to four?
     You: play code words
     You: play convergence
     You: give up
     You: yes
     Alexa: … How about Color Code next?`,
  );
  expect(view).toMatchObject({ played: 1 });
});

test('an Echo follows a night that a phone hosts', async () => {
  const host = await phones.openNight();
  await guests(host.code, ['Ada', 'Ben']);
  const echo = night.echo();
  await converse(
    echo,
    `You: Alexa, ask color code to join room ${host.code}\nAlexa: You're in, for game night. Shall I check for the next game?`,
  );
  expect((await host.move({ type: 'next-game', game: 'color-code' })).hosting.seats.at(-1)).toMatchObject({
    name: 'guest Echo 3',
    device: 'echo',
  });
  const { speech } = await converse(echo, `You: yes\nAlexa: I've hidden a code of four slots. …Ada…`);
  expect(speech).not.toMatch(/yes or no/);
});

test('with no night, the next game still keeps the room of one that phones have finished', async () => {
  const echo = night.echo();
  const { view } = await converse(echo, 'You: Alexa, ask color code to play convergence on our phones');
  const ada = await phones.sit(view!.room, { name: 'Ada' });
  await converse(echo, 'You: I give up\nYou: yes\nYou: start a spy party');
  await ada.sit({ number: 7 });
  expect(await ada.view()).toMatchObject({ game: 'secret-agents', room: view!.room, name: 'Ada', number: 7 });
});
