import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { codeOf, score } from '../../lambda/games/color-code/rules/code';
import { spawnServer } from '../support/server-process';

const folder = mkdtempSync(join(tmpdir(), 'color-code-'));
let server: Awaited<ReturnType<typeof spawnServer>>;
afterEach(() => server.kill());
afterAll(() => rmSync(folder, { recursive: true }));

test('killed after two guesses, the server resumes the same secret at turn three', async () => {
  server = await spawnServer(folder, 1);
  await server.say('Alexa, ask color code to start a game with four slots and nine colors by voice');
  await server.say('red green blue yellow');
  const { turns } = (await server.say('purple orange white pink')).view;
  await server.kill();

  server = await spawnServer(folder, 2);
  const resumed = await server.say('Alexa, open color code');
  expect(resumed.speech).toContain("You're on turn three");
  expect(resumed.view.turns).toEqual(turns);
  await server.say('I give up');
  const secret = codeOf((await server.say('yes')).view.secret);
  expect(turns.map(({ guess }) => ({ guess, ...score(secret, codeOf(guess)) }))).toEqual(turns);
});
