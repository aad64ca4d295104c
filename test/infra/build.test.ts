import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { bundle } from '../../scripts/build/bundle';
import { scratchFolders } from './scratch';

const scratch = scratchFolders();

it('gathers the data files of every folder beside the bundle', async () => {
  const out = scratch();
  await bundle(
    scratch({ 'main.ts': '', 'a/data/one.txt': '', 'b/c/data/two.bin': '', 'b/notes.txt': '' }),
    'main.ts',
    out,
  );
  expect(readdirSync(join(out, 'data'))).toEqual(['one.txt', 'two.bin']);
});

it('refuses two data files of one name', async () => {
  const source = scratch({ 'main.ts': '', 'a/data/words.txt': '', 'b/data/words.txt': '' });
  await expect(bundle(source, 'main.ts', scratch())).rejects.toThrow(/words\.txt would overwrite each other/);
});

it('gives what is required lazily a file of its own, which shares the modules already loaded', async () => {
  const out = scratch();
  const source = scratch({
    'main.ts': "import { seen } from './seen'; seen.push('start'); console.log(require('./later').all());",
    'later/index.ts':
      "import { seen } from '../seen'; export const all = () => [...seen, 'afterwards'].join();",
    'seen.ts': 'export const seen: string[] = [];',
  });
  await bundle(source, 'main.ts', out);
  expect(readdirSync(out).filter((name) => /^(?!rolldown).*\.js$/.test(name))).toEqual([
    'index.js',
    'later.js',
    expect.stringMatching(/^start/),
  ]);
  expect(readFileSync(join(out, 'index.js'), 'utf8')).not.toContain('afterwards');
  expect(execFileSync(process.execPath, [join(out, 'index.js')]).toString()).toBe('start,afterwards\n');
});
