import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { readSet, startJudge } from './judge';

const SETS = join(__dirname, 'sets');

let judging: Awaited<ReturnType<typeof startJudge>>;
beforeAll(async () => (judging = await startJudge()));
afterAll(() => judging.close());

// `npm run test:speech` plays the rest, for time's sake.
const files = readdirSync(SETS)
  .sort((a, b) => a.localeCompare(b, 'en', { numeric: true }))
  .slice(process.env.ALL_SETS ? 0 : -3);

test.each(files)('%s is 85%% understood, at once or after a yes, with no harmful move', async (file) => {
  const results = [];
  for (const row of readSet(join(SETS, file))) results.push({ ...row, ...(await judging.judge(row)) });

  expect(results.filter(({ verdict }) => verdict === 'harmful')).toEqual([]);
  expect(
    results.filter(({ verdict }) => verdict !== 'missed').length / results.length,
  ).toBeGreaterThanOrEqual(0.85);
});
