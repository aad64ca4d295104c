import { cpus } from 'node:os';
import { run } from '../build/run';
import { costTable } from './costs';
import { crowdTable } from './crowds';
import { figureTable } from './figures';
import { benchHints } from './hints';
import { benchMatches } from './matches';
import { benchPushes } from './pushes';
import { benchReaders } from './readers';
import { buildSkills } from './skills';
import { benchColdStarts, benchWarmTurns } from './turns';
import { benchWords } from './words';

const PARTS: Record<string, () => Promise<string>> = {
  cold: async () => figureTable(await benchColdStarts()),
  warm: async () => figureTable(await benchWarmTurns()),
  words: async () => figureTable(await benchWords()),
  readers: async () => figureTable(benchReaders()),
  hints: async () => figureTable(benchHints()),
  matches: async () => figureTable(await benchMatches()),
  pushes: async () => figureTable(await benchPushes()),
  crowds: crowdTable,
  costs: costTable,
};

run(async () => {
  process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED = 'true';
  const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
  await buildSkills();
  console.log(`Node ${process.version} on ${cpus().length} x ${cpus()[0]?.model}`);
  for (const name of names) {
    const part = Object.hasOwn(PARTS, name) && PARTS[name];
    if (!part)
      throw new Error(`There is no benchmark "${name}". Choose from: ${Object.keys(PARTS).join(', ')}.`);
    console.log(`\n${await part()}`);
  }
});
