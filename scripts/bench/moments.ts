import { BatchWriteItemCommand, DynamoDBClient, ScanCommand } from '@aws-sdk/client-dynamodb';
import type { AttributeValue } from '@aws-sdk/client-dynamodb';
import type { RequestEnvelope } from 'ask-sdk-model';
import { deploymentFrom } from '../../lambda/game/deployment';
import type { Echo } from '../../simulator/echo';
import type { Reply } from '../../simulator/protocol';
import { startSimulator, type Simulator } from '../../simulator/simulator';

type RawItem = Record<string, AttributeValue>;

const TABLE = 'color-code';
const BATCH = 25;

/** A request from a real conversation, with a way to put the table back as it was just before. */
export interface Moment {
  endpoint: string;
  envelope: RequestEnvelope;
  /** What a right answer holds, so that an apology can't pass for a quick turn. */
  expected: RegExp;
  items: RawItem[];
  put(items: RawItem[]): Promise<void>;
  close(): Promise<void>;
}

export function startQuietSimulator(): Promise<Simulator> {
  const deployment = deploymentFrom({ SITE_URL: 'https://example.com' });
  return startSimulator({
    seed: 1,
    deployment,
    log: (level, message) => level === 'error' && console.error(message),
  });
}

async function recordMoment(
  prepare: (echo: Echo) => Promise<unknown>,
  act: (echo: Echo) => Promise<Reply>,
  expected: RegExp,
): Promise<Moment> {
  const simulator = await startQuietSimulator();
  const { endpoint } = simulator;
  const client = new DynamoDBClient({
    endpoint,
    region: 'us-east-1',
    credentials: { accessKeyId: 'local', secretAccessKey: 'local' },
  });
  const echo = simulator.echo('bench');
  await prepare(echo);
  const { Items: items = [] } = await client.send(new ScanCommand({ TableName: TABLE }));
  const envelope = (await act(echo)).exchanges[0]?.request;
  if (!envelope) throw new Error('The moment caused no request.');
  return {
    endpoint,
    envelope,
    expected,
    items,
    async put(all) {
      for (let at = 0; at < all.length; at += BATCH) {
        const puts = all.slice(at, at + BATCH).map((Item) => ({ PutRequest: { Item } }));
        await client.send(new BatchWriteItemCommand({ RequestItems: { [TABLE]: puts } }));
      }
    },
    async close() {
      client.destroy();
      await simulator.close();
    },
  };
}

export async function sayAll(echo: Echo, first: string, ...more: string[]): Promise<Reply> {
  let reply = await echo.say(first);
  for (const sentence of more) reply = await echo.say(sentence);
  return reply;
}

const START = 'ask color code to start a game with four slots and six colors';

const GUESSES = ['red red green green', 'blue blue yellow yellow', 'all purple'] as const;

const fourthTurn = (sentence: string, expected: RegExp) => (): Promise<Moment> =>
  recordMoment(
    (echo) => sayAll(echo, `${START} by voice`, ...GUESSES),
    (echo) => echo.say(sentence),
    expected,
  );

export const guessMoment = fourthTurn('orange red blue green', /Orange, red, blue, green: /);

/** No sample fits it, so the skill reads the whole sentence, against every game's phrases. */
export const sentenceMoment = fourthTurn(
  "um I think we'd like to go with orange red blue green this time please",
  /Orange, red, blue, green: /,
);

/** The slowest kind of sentence: every reading is tried, and none fits. */
export const talkMoment = fourthTurn(
  'no wait I think we left the other one in the car so let me go and have a look',
  /catch it|say it again|follow that|rush|your time|wait/,
);

export const pressMoment = (): Promise<Moment> =>
  recordMoment(
    async (echo) => {
      await echo.say(`${START} with buttons`);
      for (const button of [1, 2, 3, 4]) await echo.press(button);
      await sayAll(echo, ...GUESSES);
    },
    (echo) => echo.press(1),
    /SetLight/,
  );

export const clueMoment = (): Promise<Moment> =>
  recordMoment(
    (echo) => sayAll(echo, 'ask color code to play code words', 'one', 'yes'),
    (echo) => echo.say('five by five'),
    /clue is/,
  );
