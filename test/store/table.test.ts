import { ConflictError, retryOnConflict } from '../../lambda/store/conflict';
import { encodeItem, UnknownFormatError } from '../../lambda/store/item';
import { startDatabase } from '../../simulator/database';
import { noDeadline, tableAt } from '../support/table';

const NOTE = { prefix: 'note', migrations: [] };

let database, table;
beforeAll(async () => {
  database = await startDatabase();
  table = tableAt(database.endpoint);
});
afterAll(async () => {
  table.close();
  await database.close();
});

test('short and long values come back whole, and long ones are stored deflated', async () => {
  const long = JSON.parse(`{"__proto__": "🙂", "text": "${'la '.repeat(5000)}"}`);
  for (const [id, value] of Object.entries({ short: { n: 1 }, long })) {
    await table.write(NOTE, id, value, undefined, noDeadline);
    expect(JSON.stringify(await table.read(NOTE, id, noDeadline))).toBe(
      JSON.stringify({ value, version: 1 }),
    );
  }
  expect(encodeItem(NOTE, 'long', { value: long, version: 1 }).data.length).toBeLessThan(200);
});

test('a write from a stale read conflicts, on creation and on the first update too', async () => {
  const first = await table.write(NOTE, 'raced', 'a', undefined, noDeadline);
  await expect(table.write(NOTE, 'raced', 'b', undefined, noDeadline)).rejects.toThrow(ConflictError);
  await table.write(NOTE, 'raced', 'c', first, noDeadline);
  await expect(table.write(NOTE, 'raced', 'd', first, noDeadline)).rejects.toThrow(ConflictError);
  expect(await table.read(NOTE, 'raced', noDeadline)).toEqual({ value: 'c', version: 2 });
});

test('simultaneous bookings get turns that do not overlap, and none past the latest time', async () => {
  const latest = Date.now() + 150_000;
  const booked = await Promise.all(
    Array.from({ length: 5 }, () => table.book(NOTE, 'busy', 60_000, latest, noDeadline)),
  );
  const [first, ...rest] = booked.sort();
  expect(rest).toEqual([first! + 60_000, first! + 120_000, undefined, undefined]);
});

test('twenty writers at once lose no update', async () => {
  const addOne = () =>
    retryOnConflict(new AbortController().signal, async () => {
      const stored = await table.read(NOTE, 'count', noDeadline);
      await table.write(NOTE, 'count', (stored?.value ?? 0) + 1, stored, noDeadline);
    });
  await Promise.all(Array.from({ length: 20 }, addOne));
  expect((await table.read(NOTE, 'count', noDeadline)).value).toBe(20);
});

test('an older format is migrated, and a newer one is reported', async () => {
  const later = { ...NOTE, migrations: [(old) => ({ wrapped: old })] };
  await table.write(NOTE, 'old', 'x', undefined, noDeadline);
  expect((await table.read(later, 'old', noDeadline)).value).toEqual({ wrapped: 'x' });
  await table.write(later, 'new', { wrapped: 'y' }, undefined, noDeadline);
  await expect(table.read(NOTE, 'new', noDeadline)).rejects.toThrow(UnknownFormatError);
});

test("peeking sees this process's writes at once, and another's only when the copy is old", async () => {
  const cached = { ...NOTE, cacheMs: 3_600_000 };
  const other = tableAt(database.endpoint);
  const first = await table.write(cached, 'polled', 'mine', undefined, noDeadline);
  await other.write(cached, 'polled', 'theirs', first, noDeadline);
  expect((await table.peek(cached, 'polled', noDeadline)).value).toBe('mine');
  expect((await table.peek({ ...cached, cacheMs: 0.001 }, 'polled', noDeadline)).value).toBe('theirs');
  other.close();
});

test('expiry is stored in epoch seconds', () => {
  expect(
    encodeItem({ ...NOTE, expiresAt: () => 1_800_000_000_500 }, 'id', { value: 1, version: 1 }).ttl,
  ).toBe(1_800_000_001);
});
