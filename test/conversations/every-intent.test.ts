import { readFileSync } from 'node:fs';
import { GAMES } from '../../lambda/games/registry';
import { keysOf } from '../../lambda/play/voice-turn';
import { ACCOUNT } from '../../lambda/store/kinds';
import { modelPath } from '../../scripts/models/interaction-model';
import { noDeadline } from '../support/table';
import { converse } from '../support/dialogue';
import { startGameNight, type GameNight } from '../support/game-night';

let night: GameNight;
beforeAll(async () => void (night = await startGameNight({ seed: 5 })));
afterAll(() => night.close());

const { intents } = JSON.parse(readFileSync(modelPath('en-US'), 'utf8')).interactionModel.languageModel;

const START = 'You: Alexa, ask color code to start a game with four slots and nine colors';
const PHASES = {
  menu: 'You: Alexa, open color code',
  setup: 'You: Alexa, ask color code to start a game',
  'the buttons question': START,
  'roll call': `${START} with buttons\nPress: 1`,
  'too few buttons': `${START} with buttons\nPress: 1\nYou: that's all`,
  'playing by buttons': `${START} with buttons\nPress: 1 2 3 4`,
  'playing by voice': `${START} by voice\nYou: all red`,
  confirming: `${START} by voice\nYou: I give up`,
  finished: `${START} by voice\nYou: I give up\nYou: yes`,
  ...Object.fromEntries(
    GAMES.slice(1).map(({ title }) => [`choosing ${title}`, `You: Alexa, ask color code to play ${title}`]),
  ),
};

// The simulator throws on any response that Alexa would refuse.
describe.each(Object.entries(PHASES))('at %s', (_, script) => {
  test('every intent, with empty and nonsense slots, gets a spoken reply and no apology', async () => {
    const { table } = night.services;

    const echo = night.echo();
    const key = keysOf(echo.userId, '').accountKey;
    await converse(echo, script);
    const atPhase = (await table.read(ACCOUNT, key, noDeadline))!.value;
    for (const { name, slots = [] } of intents) {
      for (const junk of slots.length > 0 ? [undefined, '?', 'R&B <x>'] : [undefined]) {
        await table.write(ACCOUNT, key, atPhase, await table.read(ACCOUNT, key, noDeadline), noDeadline);
        const reply = await echo.intent(
          name,
          junk ? Object.fromEntries(slots.map((slot) => [slot.name, junk])) : {},
        );
        expect(`${name}: ${reply.speech}`).toMatch(/: .*\w/);
        expect(`${name}: ${reply.speech}`).not.toMatch(/undefined|NaN|\[object|null/);
        if (reply.session === 'closed') await converse(echo, 'You: Alexa, open color code');
      }
    }
    expect(night.logs.filter(({ level }) => level === 'error')).toEqual([]);
  });

  test('help, repeat and "where were we" keep the session, and stop ends it', async () => {
    const echo = night.echo();
    const { session } = await converse(echo, script);
    for (const sentence of ['help', 'repeat', 'where were we']) {
      const reply = await echo.say(`Alexa, ${sentence}`);
      expect(reply.session).toBe(session);
      expect(reply.speech).not.toMatch(/Sorry|I missed/);
    }
    expect((await echo.say('Alexa, stop')).session).toBe('closed');
  });
});
