import { PassThrough } from 'node:stream';
import { confirm } from '../../scripts/deploy/confirm';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { SkillOwner } from '../../infra/names';
import { parseSettings, saveSettings } from '../../infra/settings';
import { AmazonDeveloper } from '../../scripts/deploy/amazon-developer';
import { AwsAccount } from '../../scripts/deploy/aws-account';
import { deploy } from '../../scripts/deploy/deploy';
import type { OwnerFlags } from '../../scripts/deploy/skill-owner';
import { ACCOUNT, ALEXA_CREDENTIALS, startCloud } from './cloud-stand-in';
import { scratchFolders } from './scratch';

const NEW_SKILL = 'amzn1.ask.skill.aaaaaaaa-2222-3333-4444-555555555555';
const MY_SKILL = 'amzn1.ask.skill.bbbbbbbb-2222-3333-4444-555555555555';
const ENDPOINT = `arn:aws:lambda:us-east-1:${ACCOUNT}:function:ColorCode-skill`;
const SITE = { SiteUrl: 'https://play.example.com', DomainTarget: 'd-1.execute-api.example.com' };
const REJECTED =
  'ColorCode | 3/30 | CREATE_FAILED | Alexa::ASK::Skill | Skill The skill manifest is not valid';

const scratch = scratchFolders();
let cloud: Awaited<ReturnType<typeof startCloud>>;
let askDir: string;
/** Each run of the CDK CLI, by the value that it gave SkillConnected. */
let passes: (string | undefined)[];
let failure: { pass: string; output: string; onlyWithButtons?: boolean } | undefined;
let answer: boolean;
let questions: string[];
const savedSettings = () => JSON.parse(readFileSync(join(askDir, 'cdk.json'), 'utf8')).context.colorCode;

beforeEach(async () => {
  cloud = await startCloud();
  askDir = scratch();
  passes = [];
  failure = undefined;
  answer = false;
  questions = [];
  writeFileSync(join(askDir, 'cdk.json'), readFileSync(join(__dirname, '../../cdk.json')));
});
afterEach(() => cloud.close());

/** Runs the command with real clients on the stand-in, and a fake CDK CLI. Gives what it printed. */
async function runDeploy(flags: OwnerFlags = {}, settings = {}, site = SITE) {
  const printed: string[] = [];
  let owner: SkillOwner;
  let buttons: boolean;
  await deploy(flags, parseSettings(settings), {
    aws: new AwsAccount(),
    amazon: new AmazonDeveloper({ login: cloud.url, skills: cloud.url }),
    async assemble(chosen, { echoButtons }) {
      buttons = echoButtons;
      owner = chosen;
      return 'cdk.out';
    },
    async cdkDeploy({ parameters }) {
      passes.push(parameters.SkillConnected);
      if (failure && failure.pass === parameters.SkillConnected && (buttons || !failure.onlyWithButtons))
        return { ok: false, output: failure.output };
      const SkillId = owner.by === 'stack' ? NEW_SKILL : owner.skillId;
      const outputs = { SkillOwner: owner.by, SkillEndpoint: ENDPOINT, ...site, ...(SkillId && { SkillId }) };
      cloud.stacks.ColorCode = { status: 'UPDATE_COMPLETE', outputs };
      return { ok: true, output: '' };
    },
    askDir,
    print: (text) => printed.push(text),
    confirm: async (question) => (questions.push(question), answer),
    saveNoButtons: () => saveSettings({ echoButtons: false }, join(askDir, 'cdk.json')),
  });
  return printed.join('\n');
}

async function refusal(flags?: OwnerFlags, settings?: object) {
  return runDeploy(flags, settings).then(
    () => 'It deployed.',
    (error: Error) => error.message,
  );
}

describe('before anything changes', () => {
  afterEach(() => expect(passes).toEqual([]));

  it('asks for a region when there is none', async () => {
    delete process.env.AWS_REGION;
    expect(await refusal()).toMatch(/No AWS region is set[^]*export AWS_REGION/);
  });

  it('lists the regions that Alexa supports', async () => {
    process.env.AWS_REGION = 'eu-central-1';
    expect(await refusal()).toMatch(/eu-central-1.*us-east-1, us-west-2, eu-west-1, ap-northeast-1/);
  });

  it('says how to sign in to AWS', async () => {
    cloud.signedIn = false;
    expect(await refusal()).toMatch(/token is expired[^]*aws sso login/);
  });

  it('names all that is missing at once, each with its command', async () => {
    cloud.stacks = {};
    cloud.secrets = {};
    const message = await refusal({}, { sms: { secretName: 'twilio', number: '+12025550123' } });
    expect(message).toContain(`npx cdk bootstrap aws://${ACCOUNT}/us-east-1`);
    expect(message).toContain('create-secret --name color-code/alexa --region us-east-1');
    expect(message).toContain('npm run deploy -- --aws-only');
    expect(message).toMatch(/"accountSid".*"authToken"[^]*create-secret --name twilio/);
  });

  it('notices an old bootstrap', async () => {
    cloud.stacks.CDKToolkit!.outputs.BootstrapVersion = '4';
    expect(await refusal()).toContain('too old');
  });

  it.each([
    ['a missing field', JSON.stringify({ ...ALEXA_CREDENTIALS, vendorId: '' }), /lacks vendorId\./],
    ['broken JSON', '{"clientSecret": hush', /lacks vendorId, clientId, clientSecret, refreshToken/],
    ['a refused token', JSON.stringify({ ...ALEXA_CREDENTIALS, refreshToken: 'hush' }), /invalid_grant/],
  ])('explains %s in the secret without quoting it', async (_, secret, expected) => {
    cloud.secrets['color-code/alexa'] = secret;
    const message = await refusal();
    expect(message).toMatch(expected);
    expect(message).not.toContain('hush');
  });

  it('refuses a stack that is still being deployed', async () => {
    cloud.stacks.ColorCode = { status: 'CREATE_IN_PROGRESS', outputs: {} };
    expect(await refusal()).toContain('busy (CREATE_IN_PROGRESS)');
  });

  it('refuses what is not a skill id', async () => {
    expect(await refusal({ skillId: ENDPOINT })).toContain('is not a skill id');
    expect(await refusal({ skillId: '' })).toContain('is not a skill id');
  });

  it("refuses to deploy the AWS side alone when that would delete the stack's skill", async () => {
    cloud.stacks.ColorCode = {
      status: 'UPDATE_COMPLETE',
      outputs: { SkillOwner: 'stack', SkillId: NEW_SKILL },
    };
    expect(await refusal({ awsOnly: true })).toContain('would delete it');
  });
});

describe('a skill that the stack manages', () => {
  it('is created, connected and enabled, and the command ends with what to say and how to check it', async () => {
    expect(await runDeploy()).toMatch(/"Alexa, open color code"\s+To check.*npm run verify$/);
    expect(passes).toEqual(['false', 'true']);
    expect(cloud.enabled).toEqual([NEW_SKILL]);
  });

  it('stays connected through an update', async () => {
    await runDeploy();
    await runDeploy();
    expect(passes).toEqual(['false', 'true', 'true']);
  });

  it('is connected by the next run when the second pass fails', async () => {
    failure = { pass: 'true', output: 'Network error' };
    expect(await refusal()).toContain('The deployment failed');
    failure = undefined;
    await runDeploy();
    expect(passes).toEqual(['false', 'true', 'true']);
  });

  it('starts from the first pass after a rollback', async () => {
    cloud.stacks.ColorCode = { status: 'ROLLBACK_COMPLETE', outputs: {} };
    await runDeploy();
    expect(passes).toEqual(['false', 'true']);
  });

  it('points to the Echo Buttons setting when Amazon rejects a manifest that declares them', async () => {
    failure = { pass: 'false', output: REJECTED };
    expect(await refusal()).toMatch(/Amazon rejected[^]*deprecated.*"echoButtons" to false/);
    expect(await refusal({}, { echoButtons: false })).not.toContain('echoButtons');
  });

  it('offers to try again without Echo Buttons, and keeps the setting once that has worked', async () => {
    failure = { pass: 'false', output: REJECTED, onlyWithButtons: true };
    const before = savedSettings();
    answer = true;
    expect(await runDeploy()).toMatch(/"echoButtons" is now false[^]*npm run verify/);
    expect(questions).toEqual([expect.stringContaining('Try again without them?')]);
    expect(passes).toEqual(['false', 'false', 'true']);
    expect(savedSettings()).toEqual({ ...before, echoButtons: false });
  });

  it.each([
    ['is declined', false, ['false']],
    ['is rejected too', true, ['false', 'false']],
  ])('leaves Echo Buttons on when the second try %s', async (_, yes, expected) => {
    failure = { pass: 'false', output: REJECTED };
    answer = yes;
    expect(await refusal()).toContain('Amazon rejected the skill');
    expect([questions.length, passes, savedSettings().echoButtons]).toEqual([1, expected, true]);
  });

  it('blames no buttons when another resource failed', async () => {
    failure = {
      pass: 'false',
      output: 'CREATE_FAILED | Alexa::ASK::Skill | Skill Resource creation cancelled',
    };
    expect(await refusal()).toMatch(/^The deployment failed(?![^]*echoButtons)/);
    expect(questions).toEqual([]);
  });

  it('says where to turn testing on when Amazon will not', async () => {
    cloud.enablementStatus = 403;
    expect(await runDeploy()).toMatch(/HTTP 403.*Test tab[^]*open color code/);
  });
});

describe('warnings', () => {
  const GATEWAY = { ...SITE, SiteUrl: 'https://a1b2.execute-api.us-east-1.amazonaws.com' };

  it('are absent when nothing is wrong', async () => {
    expect(await runDeploy({}, { domain: { name: 'play.example.com' } })).not.toContain('Warning');
    expect(await runDeploy({}, { privacyPolicyUrl: 'https://example.com/aws' }, GATEWAY)).not.toContain(
      'Warning',
    );
  });

  it.each([
    [{}, GATEWAY.SiteUrl, 'amazonaws.com/privacy holds "amazon"'],
    [{ privacyPolicyUrl: 'https://Laws.example/p' }, SITE.SiteUrl, 'Laws.example/p holds "aws"'],
    [
      { domain: { name: 'alexa.example' }, privacyPolicyUrl: 'https://example.com' },
      'https://alexa.example',
      'alexa.example/terms holds "alexa"',
    ],
  ])('name a host that would fail certification: %j', async (settings, SiteUrl, expected) => {
    expect(await runDeploy({}, settings, { ...SITE, SiteUrl })).toContain(expected);
  });

  it.each([
    [10, /answer 10 requests at once[^]*request-service-quota-increase/],
    [undefined, /Couldn't read the account's Lambda concurrency \(AccessDenied/],
  ])('cover a Lambda concurrency of %s, and stop nothing', async (limit, expected) => {
    cloud.concurrency = limit;
    expect(await runDeploy()).toMatch(expected);
    expect(cloud.enabled).toEqual([NEW_SKILL]);
  });
});

it('prints what DNS and Twilio need to be told', async () => {
  cloud.secrets.twilio = JSON.stringify({ accountSid: 'AC1', authToken: 'hush' });
  const sms = { secretName: 'twilio', number: '+12025550123' };
  const printed = await runDeploy({}, { sms, domain: { name: 'play.example.com' } });
  expect(printed).toContain(`play.example.com a CNAME for ${SITE.DomainTarget}`);
  expect(printed).toContain('+12025550123 posted to https://play.example.com/sms');
  expect(printed).toContain('Set "contactEmail"');
  expect(printed).not.toContain('hush');
});

describe('a skill that you manage', () => {
  const packaged = () => JSON.parse(readFileSync(join(askDir, 'skill-package/skill.json'), 'utf8')).manifest;
  beforeEach(() => void (cloud.secrets = {}));

  it('passes its id and endpoint through ask-cli with nothing pasted', async () => {
    expect(await runDeploy({ awsOnly: true })).toContain('admits no skill yet');
    expect(packaged().apis.custom.endpoint).toBeUndefined();

    writeFileSync(
      join(askDir, 'ask-states.json'),
      JSON.stringify({ profiles: { default: { skillId: MY_SKILL } } }),
    );
    expect(await runDeploy({ awsOnly: true })).toContain(`admits ${MY_SKILL}`);
    expect(packaged().apis.custom.endpoint).toEqual({ uri: ENDPOINT });
    expect(passes).toEqual([undefined, undefined]);
  });

  it('is remembered by an update without options', async () => {
    await runDeploy({ skillId: MY_SKILL });
    await runDeploy();
    expect(cloud.stacks.ColorCode!.outputs).toMatchObject({ SkillOwner: 'you', SkillId: MY_SKILL });
  });
});

describe('a question at the terminal', () => {
  it.each([
    ['y\r', true],
    [' Yes \r', true],
    ['\r', false],
    ['yesterday\r', false],
    ['\x03', false],
    ['\x04', false],
  ])('takes %j as %s', async (typed, expected) => {
    const [input, output] = [Object.assign(new PassThrough(), { isTTY: true }), new PassThrough()];
    const answered = confirm('Try again?', input, output);
    input.write(typed);
    expect(await answered).toBe(expected);
    expect(String(output.read())).toContain('Try again? [y/N] ');
  });

  it('is not put to a pipe', async () => {
    const output = new PassThrough();
    expect([await confirm('Try again?', new PassThrough().end('y\n'), output), output.read()]).toEqual([
      false,
      null,
    ]);
  });
});
