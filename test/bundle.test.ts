import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { parseSettings } from '../infra/settings';
import { synthesize } from '../infra/synthesize';
import { heardRoomCode } from '../lambda/rooms/code';
import { WATCHERS } from '../lambda/store/kinds';
import { build } from '../scripts/build/build';
import { startDatabase, type Database } from '../simulator/database';
import { Echo } from '../simulator/echo';
import { deviceNamed, envelope, launchRequest, newSession } from '../simulator/envelopes';
import { SKILL_ID } from '../simulator/protocol';
import { matcherFor } from '../simulator/simulator';
import { scratchFolders } from './infra/scratch';
import { startAwsLive } from './support/aws-live';
import { signedText } from './support/handset';
import { noDeadline, tableAt } from './support/table';
import { startTwilio } from './support/twilio';

/** As Lambda does on Node 24, this refuses a handler that takes a callback. */
const RUNTIME = `
  const { handler } = require('./index.js');
  if (handler.length > 2) throw new Error('Runtime.CallbackHandlerDeprecated');
  handler(JSON.parse(process.argv[1]), {}).then((response) => console.log(JSON.stringify(response)));
`;

const scratch = scratchFolders();
const assembly = scratch();
let resources: Record<string, { Type: string; Properties: { Code: { S3Key: string } } }>;
let database: Database;

beforeAll(async () => {
  const dist = scratch();
  const settings = parseSettings({});
  await build(dist, settings);
  const template = synthesize(assembly, { dist, settings, owner: { by: 'stack' } });
  resources = JSON.parse(readFileSync(template, 'utf8')).Resources;
  database = await startDatabase();
});
afterAll(() => database.close());

/** Runs, in a fresh process far from node_modules, the folder that the template names as a function's code. */
async function invoke(name: string, event: object, variables: Record<string, string>) {
  const [, lambda] = Object.entries(resources).find(
    ([id, { Type }]) => Type === 'AWS::Lambda::Function' && id.startsWith(name),
  )!;
  const { stdout } = await promisify(execFile)(process.execPath, ['-e', RUNTIME, JSON.stringify(event)], {
    cwd: join(assembly, `asset.${lambda.Properties.Code.S3Key.replace('.zip', '')}`),
    env: {
      AWS_ENDPOINT_URL: database.endpoint,
      AWS_REGION: 'us-east-1',
      AWS_ACCESS_KEY_ID: 'local',
      AWS_SECRET_ACCESS_KEY: 'local',
      AWS_EC2_METADATA_DISABLED: 'true',
      TABLE_NAME: database.tableName,
      ...variables,
    },
  });
  const lines = stdout
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
  return { response: lines.pop(), logs: lines };
}

/** An Echo whose every request starts a new process. Without `buttons` it refuses their directives. */
const echoOn = (name: string, buttons: boolean, variables = {}) =>
  new Echo(name, {
    skill: async (request) => (await invoke('Voice', request, { SKILL_ID, ...variables })).response,
    matcher: matcherFor,
    buttons,
    now: Date.now,
    view: async () => null,
  });

describe('the deployed skill', () => {
  const device = deviceNamed('hall', { screen: false, locale: 'en-US' });
  const launch = envelope(device, newSession(), launchRequest(), Date.now());

  const START = 'Alexa, ask color code to start a game with four slots and nine colors';

  it('plays a turn that the next process remembers', async () => {
    const echo = echoOn('kitchen', true);
    expect((await echo.say(START)).speech).toMatch(/buttons/i);
    await echo.say('voice');
    expect((await echo.say('red green blue yellow')).speech).toMatch(/red, green, blue, yellow/i);
    const recount = await echo.say('Alexa, ask color code what have I guessed before');
    expect(recount.speech).toMatch(/red, green, blue, yellow/i);
  });

  it('goes straight to the game when Echo Buttons are off', async () => {
    const { speech } = await echoOn('den', false, { ECHO_BUTTONS: 'off' }).say(START);
    expect(speech).toMatch(/guess\?$/);
    expect(speech).not.toMatch(/button/i);
  });

  it("rejects another skill's request", async () => {
    await expect(invoke('Voice', launch, { SKILL_ID: 'amzn1.ask.skill.other' })).rejects.toMatchObject({
      stdout: '',
      stderr: expect.stringContaining('ID verification failed'),
    });
  });

  it('answers nobody without a skill id', async () => {
    await expect(invoke('Voice', launch, { SKILL_ID: '' })).rejects.toMatchObject({
      stdout: '',
      stderr: expect.stringContaining('Error: The environment variable SKILL_ID is not set'),
    });
  });

  it('logs an apology as the JSON that the alarm counts, with no ids in it', async () => {
    const { response, logs } = await invoke('Voice', launch, { SKILL_ID, TABLE_NAME: 'missing' });
    expect(response.response.outputSpeech.ssml).toContain('Sorry');
    expect(logs).toEqual([
      expect.objectContaining({
        level: 'ERROR',
        timestamp: expect.any(String),
        error: 'ResourceNotFoundException',
      }),
    ]);
    expect(JSON.stringify(logs)).not.toContain('amzn1');
  });
});

describe('the deployed site', () => {
  const domainName = 'play.example.com';

  /** An event in the HTTP API's payload format 2.0. */
  async function send(method: string, target: string, headers: object, content: object, variables = {}) {
    const [path, rawQueryString = ''] = target.split('?');
    const event = {
      version: '2.0',
      routeKey: '$default',
      rawPath: path,
      rawQueryString,
      headers: { host: domainName, ...headers },
      requestContext: { domainName, http: { method, path, sourceIp: '192.0.2.1' } },
      ...content,
    };
    return (await invoke('Web', event, { SITE_URL: `https://${domainName}`, ...variables })).response;
  }

  const request = (method: string, path: string, json?: object, variables = {}) =>
    send(
      method,
      path,
      json ? { 'content-type': 'application/json' } : {},
      {
        body: json && JSON.stringify(json),
        isBase64Encoded: false,
      },
      variables,
    );

  it('serves the phone page, and the script that it names', async () => {
    const page = await request('GET', '/');
    const script = await request('GET', /<script[^>]* src="(.+?)"/.exec(page.body)![1]!);
    expect([page.statusCode, script.statusCode]).toEqual([200, 200]);
    expect(script.headers['content-type']).toContain('javascript');
  });

  it('opens a room that the next process finds', async () => {
    const { code } = JSON.parse((await request('POST', '/api/rooms', { game: 'secret-agents' })).body);
    const view = JSON.parse((await request('GET', `/api/rooms/${code}`)).body);
    expect(view).toMatchObject({ game: 'secret-agents', room: code });
  });

  it('answers the WebSocket API and the queue, and the skill pushes too', async () => {
    const aws = await startAwsLive();
    const inbox: unknown[] = [];
    const connectionId = 'L0SM9cOFvHcCIhw=';
    aws.sockets.set(connectionId, inbox);
    const socket = (eventType: string, routeKey: string, body?: object) => {
      const requestContext = { routeKey, eventType, connectionId, identity: { sourceIp: '192.0.2.1' } };
      return invoke(
        'Web',
        { requestContext, body: JSON.stringify(body), isBase64Encoded: false },
        aws.variables,
      );
    };
    const sit = (code: string, number: number) =>
      request('POST', `/api/rooms/${code}/seats`, { number }, aws.variables);
    const echo = echoOn('lounge', false, aws.variables);
    try {
      const opening = await echo.say('Alexa, ask color code to start a spy party');
      const room = heardRoomCode(/room code is (.*?)\./.exec(opening.speech)![1]!)!;
      const quietly = { response: { statusCode: 200 }, logs: [] };
      expect(await socket('MESSAGE', '$default', { action: 'watch', room })).toEqual(quietly);
      expect(inbox.splice(0)).toMatchObject([{ view: { room, playing: 0 } }]);

      aws.refusing = true;
      expect((await sit(room, 7)).statusCode).toBe(200);
      aws.refusing = false;
      const Records = aws.queued.map(({ MessageBody: body }) => ({ eventSource: 'aws:sqs', body }));
      await invoke('Web', { Records }, aws.variables);
      expect(inbox.splice(0)).toMatchObject([{ view: { playing: 1 } }]);

      await echo.say('Alexa, ask color code to end the party');
      await echo.say('yes');
      expect(inbox.splice(0)).toMatchObject([{ view: { over: true } }]);

      expect(await socket('DISCONNECT', '$disconnect')).toEqual(quietly);
      const table = tableAt(database.endpoint);
      expect(
        await table.readRoll(WATCHERS, `${room} public`, noDeadline).finally(() => table.close()),
      ).toEqual([]);
    } finally {
      await aws.close();
    }
  });

  it("takes a text, and the skill sends one, with the secret's credentials", async () => {
    const twilio = await startTwilio();
    const echo = echoOn('party', false, twilio.variables);
    try {
      const opening = await echo.say('Alexa, ask color code to start a spy party');
      expect(twilio.secretsRead).toEqual([]);
      const code = heardRoomCode(/room code is (.*?)\./.exec(opening.speech)![1]!);
      const fields = { From: '+13035550101', Body: `join ${code} 16 🕵️` };
      const { headers, body } = signedText('hush', `https://${domainName}/sms?a=b%20c`, fields);
      // API Gateway passes a form on in base64.
      const content = { body: btoa(body), isBase64Encoded: true };
      expect((await send('POST', '/sms?a=b%20c', headers, content)).statusCode).toBe(404);
      const reply = await send('POST', '/sms?a=b%20c', headers, content, twilio.variables);
      expect(reply.body).toContain('<Message>You are agent 16.');

      await echo.say('Alexa, ask color code to end the party');
      await echo.say('yes');
      expect(twilio.sent).toMatchObject([
        { To: fields.From, Body: expect.stringMatching(/^The party is over/) },
      ]);
    } finally {
      await twilio.close();
    }
  });
});
