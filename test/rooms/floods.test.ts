import { randomUUID } from 'node:crypto';
import { seededRandom } from '../../lambda/core/random';
import type { State } from '../../lambda/games/secret-agents/rules/types';
import { stepRoom, type RoomCommand } from '../../lambda/rooms/commands';
import { markedGone } from '../../lambda/rooms/matching';
import { gameOfRoom, memberOf, openRoom, viewOfSeat, type Room } from '../../lambda/rooms/room';
import { partyOf } from '../games/secret-agents/party';
import { converse } from '../support/dialogue';
import { startGameNight } from '../support/game-night';
import { phonesOf } from '../support/phone';

/** A room played through the pure room functions, since these floods are thousands of moves. */
function roomOf(game: string, given: object = {}) {
  const context = { now: 0, random: seededRandom(1) };
  const { rooms } = gameOfRoom({ game });
  const { value: settings } = rooms.parseSettings(given) as { value: object };
  const host = { key: 'host', channel: 'phone', account: 'family' } as const;
  const table = {
    room: (openRoom({ game, settings }, host, context) as { room: Room }).room,
    /** Gives the refusal's message, if there is one. */
    send(key: string, command: RoomCommand) {
      const step = stepRoom(table.room, { key, channel: 'phone' }, randomUUID(), command, context);
      table.room = step.room;
      return step.refused?.message;
    },
    sit: (key: string, seat: object) =>
      table.send(key, { type: 'join', move: (rooms.parseSeat(seat) as { value: unknown }).value }),
    leave: (key: string) => table.send(key, { type: 'move', move: { type: 'leave' } }),
    seatOf: (key: string) => memberOf(table.room, key)!.seat,
    view: (key: string) => viewOfSeat(table.room, memberOf(table.room, key)!),
  };
  return table;
}

const times = (count: number) => Array.from({ length: count }, (_, index) => index + 1);

test.each([
  ['code-words', {}, (n: number) => ({ team: 'red', role: 'guesser', name: `Guest ${n}` })],
  ['convergence', {}, (n: number) => ({ name: `Guest ${n}` })],
  ['secret-agents', {}, (n: number) => ({ number: n })],
  ['secret-agents', { mode: 'undercover', easy: true }, (n: number) => ({ name: `Guest ${n}` })],
])(
  'sitting and leaving 700 times in %s %j shuts nobody out, and puts nobody out',
  (game, settings, seat) => {
    const table = roomOf(game, settings);
    table.sit('early', seat(998));
    for (const n of times(700)) {
      expect(table.sit(`guest ${n}`, seat(n))).toBeUndefined();
      table.leave(`guest ${n}`);
    }
    expect(table.sit('late', seat(999))).toBeUndefined();
    expect(table.room.members.length).toBeLessThanOrEqual(600);
    expect(table.leave('early')).toBeUndefined();
  },
  30_000,
);

test('undercover names that the host has removed make way, and every player keeps a word of their own', () => {
  const table = roomOf('secret-agents', { mode: 'undercover' });
  for (const n of times(60)) table.sit(`guest ${n}`, { name: `Guest ${n}` });
  expect(table.sit('Maya', { name: 'Maya' })).toMatch(/full/);
  for (const n of times(58)) table.send('host', { type: 'remove', seat: table.seatOf(`guest ${n + 2}`) });
  for (const n of times(58)) expect(table.sit(`friend ${n}`, { name: `Friend ${n}` })).toBeUndefined();
  const { agents, usedWords } = table.room.state as State;
  expect(agents.map(({ cover }) => cover!.word).sort()).toEqual(usedWords.toSorted());
  expect(new Set(usedWords).size).toBe(60);
});

test('one command clears a party of 500, and a real guest gets their score back', () => {
  const table = roomOf('secret-agents');
  for (const number of times(500)) table.sit(`guest ${number}`, { number });
  const { agents, teams } = table.room.state as State;
  const enemy = agents.find(({ team }) => team !== agents[499]!.team)!;
  table.send('guest 500', {
    type: 'move',
    move: { type: 'report', agent: enemy.number, word: teams[enemy.team!]![0] },
  });
  expect(table.send('guest 1', { type: 'remove-guests' })).toBe('Only the host can do that.');
  table.send('host', { type: 'remove-guests' });
  expect(table.room.members).toHaveLength(1);
  expect(table.sit('new', { number: 999 })).toBeUndefined();
  table.sit('back', { number: 500 });
  expect(table.view('back')).toMatchObject({ score: 3, playing: 2 });
}, 30_000);

test('a host clears a room over the API', async () => {
  const night = await startGameNight();
  const phones = phonesOf(night);
  const host = await phones.open('secret-agents');
  const guest = await phones.sit(host.code, { number: 7 });
  const { hosting } = await host.move({ type: 'remove-guests' });
  const { status } = await guest.get();
  await night.close();
  expect([hosting.seats, status]).toEqual([[], 401]);
});

test('a host with no phone clears a room by voice', async () => {
  const night = await startGameNight();
  const echo = night.echo();
  const { view } = await echo.say('Alexa, ask color code to start an open game of secret agents');
  const guest = await phonesOf(night).sit((view as { room: string }).room, { number: 7 });
  expect((await echo.say('Alexa, ask color code to remove everyone')).speech).toContain(
    'Remove every phone and texter from the room?',
  );
  await echo.say('yes');
  const { status } = await guest.get();
  await night.close();
  expect(status).toBe(401);
});

test('a guest who sends no phone id can fill a night, and the host clears it between games with no points lost', async () => {
  const night = await startGameNight();
  const [echo, phones] = [night.echo(), phonesOf(night)];
  const code = (await echo.say('Alexa, ask color code to start a game night with Maya')).night!.room;
  await phones.join(code, 'Ada');
  await converse(echo, 'You: play convergence\nYou: we matched\nYou: main menu');
  for (const n of times(28)) await phones.join(code, `x${n}`);
  expect((await phones.tryJoin(code, 'Priya')).body.error).toBe('night-full');
  const cleared = await converse(
    echo,
    `You: remove everyone
     Alexa: … Remove every phone and texter from the room, except players with points?
     You: yes`,
  );
  const { status } = await phones.tryJoin(code, 'Priya');
  await night.close();
  expect(cleared.night!.players).toMatchObject([{ name: 'Maya' }, { name: 'Ada', points: 3 }]);
  expect(status).toBe(200);
});

test("a guest who takes a spoken player's name and leaves costs that player nothing", async () => {
  const night = await startGameNight();
  const echo = night.echo();
  const { night: view } = await converse(
    echo,
    'You: Alexa, ask color code to start a game night with Maya and Sam\nYou: play convergence\nYou: we matched',
  );
  const guest = await phonesOf(night).join(view!.room, 'Maya', { claim: true });
  await guest.move({ type: 'rename', name: 'Nobody' });
  await guest.tryMove({ type: 'leave-room' });
  const [gone, back] = [await echo.say("who's playing"), await echo.say('add Maya')];
  await night.close();
  expect(gone.night!.players).toHaveLength(1);
  expect(back.night!.players[1]).toMatchObject({ name: 'Maya', points: 3, phone: false });
});

test.each([
  ['secret-agents', (n: number) => ({ type: 'join', number: n })],
  [
    'code-words',
    (n: number) =>
      (
        gameOfRoom({ game: 'code-words' }).rooms.parseSeat({
          team: 'red',
          role: 'guesser',
          name: `Guest ${n}`,
        }) as { value: unknown }
      ).value,
  ],
])('one phone holds twelve seats of %s at once, unless the host seats them', (game, move) => {
  const table = roomOf(game);
  const sit = (n: number, more = {}) =>
    table.send(`guest ${n}`, { type: 'join', move: move(n), phone: 'one', ...more });
  for (const n of times(12)) expect(sit(n)).toBeUndefined();
  expect(sit(13)).toMatch(/^One phone can hold 12 seats/);
  table.send('guest 1', { type: 'leave-room' });
  expect(sit(13)).toBeUndefined();
  expect([sit(14, { phone: 'another' }), sit(15, { byHost: true })]).toEqual([undefined, undefined]);
});

test('a guest who closes the page and is removed leaves nothing behind', () => {
  const table = roomOf('secret-agents');
  table.sit('guest', { number: 1 });
  table.room = markedGone(table.room, 'guest', 1);
  table.send('guest', { type: 'leave-room' });
  expect(JSON.stringify(table.room.presence)).toBe('{}');
});

test("reports that judge nothing use none of the party's, and are paced for their sender alone", () => {
  const party = partyOf(4);
  for (const n of times(30)) expect(party.play(1, { type: 'report', agent: n % 2 ? 1 : 99 })).toBeUndefined();
  expect(party.play(1, { type: 'report', agent: 1 })).toEqual({ reason: 'slow-down', seconds: 60 });
  expect(party.publicView().reports).toBe(0);
  expect(party.play(2, { type: 'report', agent: party.allyOf(2) })).toBeUndefined();
  party.wait(60);
  expect(party.play(1, { type: 'report', agent: party.enemyOf(1) })).toBeUndefined();
  expect(party.publicView().reports).toBe(2);
});

test("an agent's reports run out long before the party's", () => {
  const table = roomOf('secret-agents');
  for (const number of times(3)) table.sit(`guest ${number}`, { number });
  (table.room.state as State).agents[0]!.ledger = 'AAAA'.repeat(2000);
  const report = (key: string) => table.send(key, { type: 'move', move: { type: 'report', agent: 3 } });
  expect(report('guest 1')).toBe('You have reached the limit of 2,000 reports in one game.');
  expect(report('guest 2')).toBeUndefined();
});
