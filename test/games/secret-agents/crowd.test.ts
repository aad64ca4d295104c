import { randomUUID } from 'node:crypto';
import type { State } from '../../../lambda/games/secret-agents/rules/types';
import type { Room } from '../../../lambda/rooms/room';
import { encodeItem } from '../../../lambda/store/item';
import { ROOM } from '../../../lambda/store/kinds';
import { onSimulatedClock } from '../../../scripts/bench/simulated-clock';
import { Fleet } from '../../../simulator/server/fleet';
import { startGameNight, type GameNight } from '../../support/game-night';
import { phonesOf, type Phones } from '../../support/phone';
import { noDeadline } from '../../support/table';
import { crowded } from './big-party';

let night: GameNight;
let phones: Phones;

beforeAll(async () => {
  night = await startGameNight({ seed: 1 });
  phones = phonesOf(night);
});
afterAll(() => night.close());

async function rewrite(code: string, change: (room: Room) => Room) {
  const { table } = night.services;
  const stored = (await table.read(ROOM, code, noDeadline))!;
  await table.write(ROOM, code, change(stored.value), stored, noDeadline);
}

/** Everyone joins at once, then claims an ally and catches an enemy at once. Some send a report twice. */
async function stampede(server: Phones, guests: number) {
  const { code } = await server.open('secret-agents');
  const numbers = Array.from({ length: guests }, (_, index) => index + 1);
  const agents = await Promise.all(
    numbers.map(async (number) => {
      const phone = await server.sit(code, { number });
      return { number, phone, word: (await phone.view()).words[0] as string, score: 0 };
    }),
  );
  const pairs = new Set<string>();
  const sent = agents.flatMap((agent, index) => {
    const others = [...agents.slice(index + 1), ...agents.slice(0, index)];
    const ally = others.find(({ word }) => word === agent.word)!;
    const enemy = others.find(({ word }) => word !== agent.word)!;
    const pair = [agent.number, ally.number].sort().join();
    if (!pairs.has(pair)) for (const friend of [agent, ally]) friend.score += 10;
    pairs.add(pair);
    agent.score += 3;
    enemy.score -= 2;
    const claim = { id: randomUUID(), type: 'report', agent: ally.number };
    const accusation = { type: 'report', agent: enemy.number, word: enemy.word };
    const again = [[claim], [accusation], [], [], []][index % 5]!;
    return [claim, accusation, ...again].map((move) => agent.phone.tryMove(move));
  });
  expect((await Promise.all(sent)).filter(({ status }) => status !== 200)).toEqual([]);
  // A move's reply is never a cached copy, as a poll's may be.
  const { agents: standings } = await agents[0]!.phone.move({ type: 'report', agent: 1 });
  expect(standings).toHaveLength(guests);
  expect(standings).toEqual(expect.arrayContaining(agents.map(({ number, score }) => ({ number, score }))));
}

test.each([50, 100])(
  '%i guests who join and report at once, some twice, get the right scores and no error',
  (guests) => stampede(phones, guests),
  30_000,
);

test('50 guests get the same when each request has a process of its own, as on Lambda', async () => {
  const fleet = new Fleet(night, 8);
  await onSimulatedClock(
    () => fleet.settle(),
    () => stampede(phonesOf(night, fleet), 50),
  ).finally(() => fleet.close());
  const writes = fleet.calls.filter(({ key, writeUnits }) => key.startsWith('room#') && writeUnits > 0);
  // Of 170 requests, each may lose one write before it books its turn.
  expect(writes.length).toBeLessThanOrEqual(2 * 170);
}, 90_000);

test('a party of 500 with 5,000 reports plays on in under 64 KB, and refuses guest 501 and report 20,001', async () => {
  const host = await phones.open('secret-agents');
  const { code } = host;
  await rewrite(code, (room) => crowded(room, 499, 4999));
  const last = await phones.sit(code, { number: 999 });
  const stored = async () => (await night.services.table.read(ROOM, code, noDeadline))!;
  const { agents, teams } = (await stored()).value.state as State;
  const enemy = agents.find(({ team }) => team !== agents.at(-1)!.team)!;
  const [first, second, third] = teams[enemy.team!]!.map((word) => ({
    type: 'report',
    agent: enemy.number,
    word,
  }));

  const view = await last.move(first!);
  expect(view).toMatchObject({ score: 3, reports: 5000, playing: 500 });
  expect(view.feed).toHaveLength(20);
  expect(encodeItem(ROOM, code, await stored()).data.length).toBeLessThan(62_000);
  expect(await phones.trySit(code, { number: 998 })).toMatchObject({
    status: 409,
    body: { error: 'full', message: 'This party is full: it takes 500 guests.' },
  });

  await rewrite(code, (room) => ({ ...room, state: { ...(room.state as State), reports: 19_999 } }));
  expect(await last.move(second!)).toMatchObject({ score: 6, reports: 20_000 });
  expect(await last.tryMove(third!)).toMatchObject({
    status: 409,
    body: { error: 'too-many-reports', message: expect.stringContaining('limit of 20,000 reports') },
  });
  expect((await host.move({ type: 'end' })).result.teams).toHaveLength(10);
  expect(encodeItem(ROOM, code, await stored()).data.length).toBeLessThan(62_000);
}, 30_000);

test('an agent who left returns with the same token, and nobody else gets their number', async () => {
  const { code } = await phones.open('secret-agents');
  const agent = await phones.sit(code, { number: 16 });
  const { words } = await agent.view();
  await agent.move({ type: 'leave' });
  expect(await phones.trySit(code, { number: 16 })).toMatchObject({
    status: 409,
    body: { error: 'number-taken' },
  });
  const back = await phones.send('POST', `/api/rooms/${code}/seats`, {
    token: agent.token,
    body: { number: 16 },
  });
  expect(back.body).toEqual({ token: agent.token });
  expect(await agent.view()).toMatchObject({ status: 'active', words });
});
