import '../support/offline';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { readSet, startJudge, type Speak } from './judge';
import { SLOT_FAULTS, trainRecogniser } from './second-recogniser';

// Training the second recogniser takes a minute, so this is `npm run test:speech` and no part of `npm test`.

const MOST_HARMFUL = 0.01;
const SETS = join(__dirname, 'sets');

async function measure() {
  const files =
    process.argv.length > 2 ? process.argv.slice(2) : readdirSync(SETS).map((file) => join(SETS, file));
  const rows = files.flatMap(readSet);
  const { judge, close } = await startJudge();
  const through = await trainRecogniser();
  const recognisers: [string, Speak | undefined][] = [
    ['Simulator', undefined],
    ...Object.entries(SLOT_FAULTS).map(([name, spoil]): [string, Speak] => [
      `NLP.js, slots ${name}`,
      through(spoil),
    ]),
  ];
  for (const [name, speak] of recognisers) {
    const counts = { understood: 0, confirmed: 0, missed: 0, harmful: 0 };
    for (const row of rows) counts[(await judge(row, speak)).verdict]++;
    const shares = Object.entries(counts).map(
      ([verdict, count]) => `${((100 * count) / rows.length).toFixed(1)}% ${verdict}`,
    );
    const isMissed = counts.harmful > rows.length * MOST_HARMFUL;
    console.log(
      `${name}: ${shares.join(', ')}, of ${rows.length}${isMissed ? ' (over the limit of 1% harmful)' : ''}`,
    );
    if (isMissed) process.exitCode = 1;
  }
  await close();
}

void measure();
