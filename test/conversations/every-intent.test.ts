import { BatchGetItemCommand, BatchWriteItemCommand, DynamoDBClient } from '@aws-sdk/client-dynamodb';
import { readFileSync } from 'node:fs';
import { allGames } from '../../lambda/games/registry';
import { keysOf } from '../../lambda/play/voice-turn';
import { IN_ANY_PHASE, PHASES } from '../../lambda/session/phases';
import { gameInFocus, phaseOf } from '../../lambda/session/turn';
import { keyOf } from '../../lambda/store/item';
import { ACCOUNT, ROOM } from '../../lambda/store/kinds';
import { modelPath } from '../../scripts/models/interaction-model';
import { converse } from '../support/dialogue';
import { startGameNight, unwatched, type GameNight } from '../support/game-night';
import { clientFor, TABLE_NAME } from '../support/table';

let night: GameNight;
let client: DynamoDBClient;
beforeAll(async () => {
  night = await startGameNight({ seed: 5 });
  client = new DynamoDBClient(clientFor(night.endpoint));
});
afterAll(() => (client.destroy(), night.close()));

const { intents } = JSON.parse(readFileSync(modelPath('en-US'), 'utf8')).interactionModel.languageModel;

const ASK = 'You: Alexa, ask color code to';
const START = 'You: Alexa, ask color code to start a game with four slots and nine colors';
const GIVE_UP = 'You: I give up\nYou: yes';
const MOMENTS = {
  menu: 'You: Alexa, open color code',
  setup: 'You: Alexa, ask color code to start a game',
  'the buttons question': START,
  'roll call': `${START} with buttons\nPress: 1`,
  'too few buttons': `${START} with buttons\nPress: 1\nYou: that's all`,
  'playing by buttons': `${START} with buttons\nPress: 1 2 3 4`,
  'playing by voice': `${START} by voice\nYou: all red`,
  confirming: `${START} by voice\nYou: I give up`,
  finished: `${START} by voice\nYou: I give up\nYou: yes`,
  'scoring her guess': `${ASK} guess my code with four slots and six colors by voice`,
  'setting up Code Words': `${ASK} play code words`,
  'waiting for a clue': `${ASK} play code words with two teams`,
  'guessing a card': `${ASK} play code words with two teams\nYou: the clue is zeppelin for two`,
  'after Code Words': `${ASK} play code words with two teams\n${GIVE_UP}`,
  'setting up Convergence': `${ASK} play convergence`,
  'linking words': `${ASK} play convergence with you\nYou: thimble`,
  'after Convergence': `${ASK} play convergence with you\n${GIVE_UP}`,
  'a spy party': `${ASK} play secret agents`,
  'after a spy party': `${ASK} play secret agents\nYou: end the party\nYou: yes`,
};

const reached = new Set<string>();
const undeclared = new Set<string>();

// Each input of the table notes where it was taken, and where it led.
for (const inputs of [IN_ANY_PHASE, ...Object.values(PHASES).map((phase) => phase.inputs)]) {
  for (const [name, input] of Object.entries(inputs)) {
    const { run, leadsTo } = input;
    input.run = async (turn, step, game) => {
      const from = phaseOf(turn);
      reached.add(`${gameInFocus(turn).id} ${from}`);
      const next = await run(turn, step, game);
      const to = phaseOf(turn);
      if (to !== from && !leadsTo.includes(to)) undeclared.add(`${from} --> ${to}: ${name}`);
      return next;
    };
  }
}

/** Sends every intent from the same stored state, and returns what went wrong. */
async function faultsAt(script: string, names = intents) {
  const echo = night.echo();
  const { view } = await converse(echo, script);
  const keys = [
    keyOf(ACCOUNT, keysOf(echo.userId, '').accountKey),
    ...(view?.room ? [keyOf(ROOM, view.room)] : []),
  ];
  const Keys = keys.map((pk) => ({ pk: { S: pk } }));
  const { Responses } = await client.send(
    new BatchGetItemCommand({ RequestItems: { [TABLE_NAME]: { Keys } } }),
  );
  const puts = Responses![TABLE_NAME]!.map((Item) => ({ PutRequest: { Item } }));
  expect(puts).toHaveLength(keys.length);
  const faults = [];
  for (const { name, slots = [] } of names) {
    for (const junk of slots.length > 0 ? [undefined, '?', 'R&B <x>'] : [undefined]) {
      await client.send(new BatchWriteItemCommand({ RequestItems: { [TABLE_NAME]: puts } }));
      const values = junk ? Object.fromEntries(slots.map((slot) => [slot.name, junk])) : {};
      const reply = await unwatched(echo, () => echo.intent(name, values));
      const failed = night.logs.splice(0).some(({ level }) => level === 'error');
      if (failed || !/\w/.test(reply.speech) || /undefined|NaN|\[object|null/.test(reply.speech))
        faults.push(`${name}: ${reply.speech}`);
      if (reply.session === 'closed') await converse(echo, 'You: Alexa, open color code');
    }
  }
  return faults;
}

// The simulator throws on any response that Alexa would refuse.
describe.each(Object.entries(MOMENTS))('at %s', (_, script) => {
  test('every intent, with empty and nonsense slots, gets a spoken reply and no apology', async () => {
    expect(await faultsAt(script)).toEqual([]);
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

test('those moments reach every phase of every game, by the ways that the table declares', () => {
  const expected = allGames().flatMap(({ id, buttons }) =>
    ['setup', ...(buttons ? ['roll-call'] : []), 'playing', 'finished'].map((phase) => `${id} ${phase}`),
  );
  expect([...reached]).toEqual(expect.arrayContaining(expected));
  expect([...undeclared]).toEqual([]);
});

test('a handler that throws is a fault', async () => {
  const handler = jest
    .spyOn(allGames()[0]!.voice.intents.PaletteIntent!, 'inGame')
    .mockImplementation(() => JSON.parse('{'));
  expect(await faultsAt(MOMENTS['playing by voice'], [{ name: 'PaletteIntent' }])).toEqual([
    expect.stringMatching(/^PaletteIntent: Sorry/),
  ]);
  handler.mockRestore();
});
