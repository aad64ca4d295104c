import { build } from 'esbuild';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import type { Readable } from 'node:stream';
import { DIST, ROOT } from '../../infra/paths';
import { SKILL_ID } from '../../simulator/protocol';
import { bundle } from '../build/bundle';
import type { Measure } from './probe';

const OUT = join(DIST, 'bench');

export type SkillName = 'ours' | 'timed' | 'floor' | 'usual';

/** Ours as deployed, the floor with the very same options, and the usual skill left to load from node_modules. */
export async function buildSkills(): Promise<void> {
  await bundle(join(ROOT, 'lambda'), 'skill.ts', join(OUT, 'ours'));
  await bundle(__dirname, 'floor-skill.ts', join(OUT, 'floor'));
  await bundle(__dirname, 'timed-skill.ts', join(OUT, 'timed'));
  for (const [source, folder] of [
    ['floor-skill.ts', 'usual'],
    ['probe.ts', 'probe'],
  ] as const) {
    await build({
      entryPoints: [join(__dirname, source)],
      outfile: join(OUT, folder, 'index.js'),
      platform: 'node',
      format: 'cjs',
      bundle: true,
      packages: 'external',
    });
  }
}

export interface SkillProcess {
  ask(envelope: object): Promise<Measure>;
  end(): Promise<void>;
}

export function startSkill(name: SkillName, endpoint: string): SkillProcess {
  const child = spawn(process.execPath, [join(OUT, 'probe/index.js'), join(OUT, name, 'index.js')], {
    stdio: ['pipe', 'inherit', 'inherit', 'pipe'],
    env: {
      TABLE_NAME: 'color-code',
      SKILL_ID,
      AWS_ENDPOINT_URL: endpoint,
      AWS_REGION: 'us-east-1',
      AWS_ACCESS_KEY_ID: 'local',
      AWS_SECRET_ACCESS_KEY: 'local',
      AWS_EC2_METADATA_DISABLED: 'true',
      AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED: 'true',
    },
  });
  const lines = createInterface({ input: child.stdio[3] as Readable })[Symbol.asyncIterator]();
  return {
    async ask(envelope) {
      child.stdin?.write(`${JSON.stringify(envelope)}\n`);
      const line = await lines.next();
      if (line.done) throw new Error(`The ${name} skill ended without an answer.`);
      return JSON.parse(line.value) as Measure;
    },
    async end() {
      child.stdin?.end();
      await once(child, 'exit');
    },
  };
}
