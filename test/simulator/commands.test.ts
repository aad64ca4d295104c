import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { localOptions } from '../../cli/local-options';

const BIN = join(__dirname, '../../bin/color-code.js');
const cwd = mkdtempSync(join(tmpdir(), 'color-code-'));
afterAll(() => rmSync(cwd, { recursive: true }));

const play = (input: string) =>
  spawnSync(process.execPath, [BIN, 'play', '--seed', '1'], { cwd, input, encoding: 'utf8' });

test('a game survives the server being killed, and its folder is free again', async () => {
  const server = spawn(process.execPath, [BIN, '--port', '0', '--seed', '1'], { cwd });
  const exited = once(server, 'exit');
  try {
    const [line] = await Promise.race([once(server.stdout, 'data'), exited]);
    const [url] = /http\S+/.exec(String(line))!;
    for (const text of [
      'ask color code to start a game with four slots and nine colors',
      'voice',
      'all red',
      'all teal',
    ]) {
      await fetch(`${url}/sim/terminal/say`, { method: 'POST', body: JSON.stringify({ text }) });
    }
    expect(play('')).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/^The data folder .* in use.*\n$/),
    });
  } finally {
    server.kill('SIGKILL');
    await exited;
  }

  const { stdout, stderr, status } = play(
    'open color code\nuse buttons\n/press 2\n/press 5\n/wait soon\n/wait 900\n',
  );
  expect(stdout).toMatch(/turn (three|3)[^]*Lights: 1 off, 2 \w+, 3 off[^]*session is closed/i);
  expect(stderr).toMatch(/^The buttons are numbered from 1 to 4.\n\/wait takes a number.*\n$/);
  expect(status).toBe(0);
});

test.each([
  ['--port 70000', 'from 0 to 65535'],
  ['--seed x', 'whole number'],
  ['--data', "'--data <value>' argument missing"],
  ['--data --lan', "'--data' argument is ambiguous"],
  ['--lan=no', "'--lan' does not take an argument"],
  ['--fast', "Unknown option '--fast'"],
  ['extra', "Unexpected argument 'extra'"],
])('the option %s is refused', (args, words) => {
  expect(() => localOptions(args.split(' '), ['port', 'data', 'seed', 'lan'])).toThrow(words);
});
