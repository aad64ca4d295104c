import { DEADLINE_MS, keysOf } from '../../lambda/play/voice-turn';
import { ACCOUNT } from '../../lambda/store/kinds';
import { startGame, viewOf } from '../support/color-code';
import { converse } from '../support/dialogue';
import { startFaultyProxy } from '../support/faulty-proxy';
import { startGameNight, type GameNight } from '../support/game-night';
import { noDeadline, tableAt } from '../support/table';

const SECRET = 'red green blue yellow';
const APOLOGY = "Alexa: Sorry, I couldn't confirm that move. …?";

let night: GameNight, proxy: Awaited<ReturnType<typeof startFaultyProxy>>;
beforeAll(async () => {
  night = await startGameNight();
  proxy = await startFaultyProxy(night.endpoint);
  night.services.table = tableAt(proxy.endpoint);
});
afterEach(() => void (proxy.faultFor = () => undefined));
afterAll(async () => {
  night.services.table.close();
  await proxy.close();
  await night.close();
});

test('the deadline leaves time to apologise within four seconds', () => {
  expect(DEADLINE_MS).toBeLessThanOrEqual(3500);
});

test.each(['throttle', 'fail', 'hang'] as const)(
  'when writes %s, she apologises and the move can be made again',
  async (fault) => {
    const echo = await startGame(night, SECRET);
    proxy.faultFor = (operation) => (operation === 'PutItem' ? fault : undefined);
    await converse(echo, `You: all red\n${APOLOGY}`);
    proxy.faultFor = () => undefined;
    await converse(echo, 'You: all red\nAlexa: Red, red, red, red: one in the right slot, …');
  },
);

test('a write whose reply was lost counts once, and is answered as usual', async () => {
  const echo = await startGame(night, SECRET);
  const faults = ['drop-reply' as const];
  proxy.faultFor = (operation) => (operation === 'PutItem' ? faults.pop() : undefined);
  const reply = await converse(echo, 'You: red red\nAlexa: So far I have red, red. …');
  expect(viewOf(reply)).toMatchObject({ partial: ['red', 'red'], turns: [] });
});

test('after a write that she could not confirm, her next reply follows what is stored', async () => {
  const echo = await startGame(night, SECRET);
  proxy.faultFor = (operation) => (operation === 'PutItem' ? 'drop-reply' : undefined);
  await converse(echo, `You: all red\n${APOLOGY}`);
  proxy.faultFor = () => undefined;
  await converse(
    echo,
    'You: all red\nAlexa: You already tried that on turn one. Red, red, red, red: one in …',
  );
});

test('an account saved by a later release is reported and left untouched', async () => {
  const echo = night.echo();
  const later = { prefix: ACCOUNT.prefix, migrations: [...ACCOUNT.migrations, (old) => old] };
  const key = keysOf(echo.userId, '').accountKey;
  await night.services.table.write(later, key, 'future', undefined, noDeadline);
  await converse(echo, 'You: Alexa, open color code\nAlexa: … saved by a newer version …');
  expect(await night.services.table.read(later, key, noDeadline)).toEqual({ value: 'future', version: 1 });
});

test('logs hold no ids', async () => {
  const echo = await startGame(night, SECRET);
  proxy.faultFor = () => 'fail';
  await echo.say('all red');
  const errors = night.logs.filter(({ level }) => level === 'error');
  expect(errors.at(-1)).toMatchObject({
    message: 'Answered with an apology',
    fields: { error: 'InternalServerError' },
  });
  expect(JSON.stringify(errors)).not.toMatch(new RegExp(`amzn1|${keysOf(echo.userId, '').accountKey}`));
});
