import { randomUUID } from 'node:crypto';
import { ConflictError } from '../../lambda/store/conflict';
import { MATCH_QUEUE } from '../../lambda/store/kinds';
import { Fleet } from '../../simulator/server/fleet';
import { startGameNight, type GameNight } from '../support/game-night';
import { phonesOf, type Phones } from '../support/phone';
import { tableAt } from '../support/table';

let night: GameNight;
let fleet: Fleet;
let phones: Phones;
let now = Date.now();

beforeAll(async () => {
  night = await startGameNight({ now: () => now });
  fleet = new Fleet(night);
  phones = phonesOf(night, fleet);
});
beforeEach(() => void (now += 600_000));
afterAll(() => (fleet.close(), night.close()));

async function match(nonce = randomUUID(), server = phones) {
  const { body } = await server.send('POST', '/api/matches', { body: { game: 'convergence', nonce } });
  return { ...phonesOf(night).phone(body.code, body.token), nonce };
}

test('both players of a pair get their first room again, though someone else now waits', async () => {
  const [a, b, c] = [await match(), await match(), await match()];
  for (const { nonce, code, token } of [a, b, c]) expect(await match(nonce)).toMatchObject({ code, token });
  expect([b.code === a.code, (await match()).code]).toEqual([true, c.code]);
});

test('copies of one request that arrive together take one seat', async () => {
  const nonce = randomUUID();
  const copies = await Promise.all([match(nonce), match(nonce), match(nonce)]);
  const partner = await match();
  expect(copies.map(({ code }) => code)).toEqual(Array(3).fill(partner.code));
  expect((await (await match()).view()).players[1]).toBeNull();
});

test.each([
  ['the SDK sends it again', new ConflictError()],
  ['the page does', new Error('No reply.')],
])('a queue write that lands and loses its reply costs nobody their room, when %s', async (_, failure) => {
  const table = tableAt(night.endpoint);
  const write = table.write.bind(table);
  const others: Awaited<ReturnType<typeof match>>[] = [];
  table.write = async (kind, ...rest) => {
    const stored = await write(kind, ...rest);
    if (kind.prefix !== MATCH_QUEUE.prefix || others.length > 0) return stored;
    others.push(await match(), await match());
    throw failure;
  };
  const { nonce } = await match(randomUUID(), phonesOf({ services: { ...night.services, table } }));
  table.close();
  const [a, b, c] = [await match(nonce), others[0]!, others[1]!];
  expect(a.code).toBe(b.code);
  expect([(await a.view()).side, (await b.view()).side, (await c.view()).players[1]]).toEqual([0, 1, null]);
});
