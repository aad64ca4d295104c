import { randomUUID } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { allGames } from '../../lambda/games/registry';
import { AmazonDeveloper } from '../../scripts/deploy/amazon-developer';
import { AwsAccount } from '../../scripts/deploy/aws-account';
import { DIALOGUES } from '../../scripts/verify/dialogues';
import { SkillApi } from '../../scripts/verify/skill-api';
import { verify } from '../../scripts/verify/verify';
import type { Echo } from '../support/game-night';
import { startLiveSite, type LiveSite } from '../support/live';
import { startCloud } from './cloud-stand-in';
import { scratchFolders } from './scratch';
import { SKILL, startSkillApi } from './skill-api-stand-in';

jest.setTimeout(60_000);

const scratch = scratchFolders();
let site: LiveSite;
let echo: Echo;
let cloud: Awaited<ReturnType<typeof startCloud>>;
let amazon: Awaited<ReturnType<typeof startSkillApi>>;
let pauses: number[];
const pause = async (ms: number) => void pauses.push(ms);

beforeAll(async () => void (site = await startLiveSite()));
afterAll(() => site.close());
beforeEach(async () => {
  pauses = [];
  echo = site.simulator.echo(randomUUID());
  [cloud, amazon] = await Promise.all([startCloud(), startSkillApi(echo)]);
  cloud.stacks.ColorCode = { status: 'CREATE_COMPLETE', outputs: { SiteUrl: site.url, SkillId: SKILL } };
});
afterEach(() => Promise.all([cloud.close(), amazon.close()]));

/** Gives what the command printed, its closing error included. */
async function runVerify(sets: string[] = []) {
  const printed: string[] = [];
  const developer = new AmazonDeveloper({ login: cloud.url, skills: amazon.url });
  await verify(
    { locale: 'en-US', sets },
    { aws: new AwsAccount(), amazon: developer, pause, print: (text) => printed.push(text) },
  ).catch((error: Error) => printed.push(`Error: ${error.message.trim()}`));
  return printed.join('\n');
}

describe('npm run verify', () => {
  it('has a dialogue for each game', () => {
    expect(Object.keys(DIALOGUES).sort()).toEqual(
      allGames()
        .map(({ title }) => title)
        .sort(),
    );
  });

  it('passes a working deployment, and again over the games that were left behind', async () => {
    const printed = await runVerify();
    expect(printed).toMatch(/Every check passed\.$/);
    expect(printed.match(/^ok/gm)).toHaveLength(8);
    for (const sentence of [
      'Alexa, ask color code to start a game with four slots and six colors by voice',
      'red red green green',
      'play convergence with you',
      'my word is pizza',
      'play code words with two teams',
      'the clue is vacation for two',
    ])
      await echo.say(sentence);
    expect(await runVerify()).toMatch(/Every check passed\.$/);
  });

  it('says so when there is no stack', async () => {
    delete cloud.stacks.ColorCode;
    expect(await runVerify()).toMatch(/^Error: .* no ColorCode stack in us-east-1/);
  });

  it('checks the site without Amazon credentials, and fails for want of them', async () => {
    cloud.secrets = {};
    expect(await runVerify()).toMatch(
      /ok +A room over the socket[^]*create-secret[^]*Nothing was checked by voice[^]*Error: Failed: Signing in to Amazon\./,
    );
  });

  it('names a wrong site, and quotes a wrong reply', async () => {
    cloud.stacks.ColorCode!.outputs.SiteUrl = amazon.url;
    const response = { outputSpeech: { type: 'SSML', ssml: '<speak>Sorry.</speak>' } };
    amazon.outcome = {
      status: 'SUCCESSFUL',
      result: { skillExecutionInfo: { invocations: [{ invocationResponse: { body: { response } } }] } },
    };
    const printed = await runVerify();
    expect(printed).toContain(`${amazon.url}/join answered 401`);
    expect(printed).toMatch(/After "play secret agents".*Alexa said: Sorry\./);
    expect(printed.match(/^FAILED/gm)).toHaveLength(7);
  });

  it("counts the sentences that Amazon's recogniser got right, and plays none on the live skill", async () => {
    const set = join(scratch(), 'set.tsv');
    writeFileSync(
      set,
      [
        'cc-guess\thint\tgive me a hint',
        'cc-guess\thistory\twhat have I guessed',
        'cc-guess\thelp\thelp me out',
        'cc-guess\trepeat\tsay that again',
      ].join('\n'),
    );
    amazon.mishears = { 'help me out': 'my best score', 'say that again': 'orange orange red red' };
    const printed = await runVerify([set]);
    expect(printed).toContain('all sets: 2 of 4 right (50.0%), 0 more after a yes, 1 missed, 1 harmful');
    expect(printed).toContain('harmful at cc-guess: "say that again" was');
    expect(amazon.said).not.toContain('give me a hint');
  });
});

describe("Amazon's simulation API", () => {
  let signIns: number;
  const open = () => {
    signIns = 0;
    const signIn = async () => (signIns++, 'access');
    return new SkillApi({ origin: amazon.url, skillId: SKILL, locale: 'en-US', signIn, pause }).simulate(
      'open color code',
      true,
    );
  };

  it('is given longer and longer when it is busy, and a new token when one expires', async () => {
    amazon.refusals = [401, 429, 409, 503];
    expect(await open()).toHaveLength(1);
    expect(pauses.slice(2, 5)).toEqual([1000, 2000, 4000]);
    expect([signIns, amazon.said]).toEqual([2, ['open color code']]);
  });

  it.each([
    [[401, 401], /401.*scopes/],
    [[403], /403.*Test tab/],
    [[500], /500/],
    [Array(6).fill(429), /429/],
  ])('is given up on after %j', async (refusals, expected) => {
    amazon.refusals = [...refusals];
    await expect(open()).rejects.toThrow(expected);
    expect(amazon.said).toEqual([]);
  });

  it.each([
    [
      { status: 'FAILED', result: { error: { message: 'Skill execution timed out' } } },
      /Skill execution timed out/,
    ],
    [{ status: 'IN_PROGRESS' }, /still running/],
  ])('reports a simulation that ends as %j', async (outcome, expected) => {
    amazon.outcome = outcome;
    await expect(open()).rejects.toThrow(expected);
  });
});
