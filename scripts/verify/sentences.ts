import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { ROOT } from '../../infra/paths';
import type { Echo } from '../../simulator/echo';
import type { Reply } from '../../simulator/protocol';
import type { SkillApi } from './skill-api';

const SETS = join(ROOT, 'test/speech/sets');
const VERDICTS = ['understood', 'confirmed', 'missed', 'harmful'] as const;

interface Row {
  moment: string;
  sentence: string;
}

/** What this needs of test/speech/judge.ts, which is test code, and so outside the type checker's reach. */
interface Judging {
  readSet: (file: string) => Row[];
  startJudge: () => Promise<{
    judge: (
      row: Row,
      speak: (echo: Echo, sentence: string) => Promise<Reply>,
    ) => Promise<{ verdict: (typeof VERDICTS)[number] }>;
    close: () => Promise<void>;
  }>;
}

export const sentenceSets = (): string[] =>
  readdirSync(SETS)
    .filter((name) => name.endsWith('.tsv'))
    .sort()
    .map((name) => join(SETS, name));

/**
 * Amazon turns each sentence into an intent and slots, which this checkout's skill then plays from the sentence's
 * moment. A live skill can't be put back to a moment, and "talk slower" or "delete my data" would be for real.
 */
export async function playSentences(
  api: SkillApi,
  files: string[],
  print: (text: string) => void,
): Promise<void> {
  const { readSet, startJudge } = require('../../test/speech/judge') as Judging;
  const { judge, close } = await startJudge();
  const all: string[] = [];
  try {
    for (const file of files) {
      const verdicts: string[] = [];
      for (const row of readSet(file)) {
        let heard = '';
        const { verdict } = await judge(row, async (echo, sentence) => {
          const { intent, slots } = await api.recognize(sentence);
          heard = `"${sentence}" was ${intent} ${JSON.stringify(slots)}`;
          return echo.intent(intent, slots);
        });
        verdicts.push(verdict);
        if (verdict === 'missed' || verdict === 'harmful') print(`  ${verdict} at ${row.moment}: ${heard}`);
      }
      print(`${basename(file)}: ${tally(verdicts)}`);
      all.push(...verdicts);
    }
  } finally {
    await close();
  }
  print(`Amazon's recogniser, all sets: ${tally(all)}`);
}

function tally(verdicts: string[]): string {
  const [right = 0, confirmed, missed, harmful] = VERDICTS.map(
    (kind) => verdicts.filter((each) => each === kind).length,
  );
  const share = ((100 * right) / (verdicts.length || 1)).toFixed(1);
  return `${right} of ${verdicts.length} right (${share}%), ${confirmed} more after a yes, ${missed} missed, ${harmful} harmful`;
}
