import { ALEXA_SECRET } from '../../infra/names';
import { CREDENTIAL_FIELDS, type AmazonDeveloper, type Credentials } from './amazon-developer';
import type { AwsAccount } from './aws-account';

// Each check throws an error that names what is missing and how to get it.

const ALEXA_REGIONS = ['us-east-1', 'us-west-2', 'eu-west-1', 'ap-northeast-1'];
/** The oldest bootstrap that CDK's default synthesizer can deploy through. */
const OLDEST_BOOTSTRAP = 6;
const CREDENTIALS_GUIDE = '"Amazon developer credentials" in docs/deploy.md';

export interface Target {
  account: string;
  region: string;
}

export async function checkTarget(aws: AwsAccount): Promise<Target> {
  const region = await aws.region();
  if (!region || !ALEXA_REGIONS.includes(region)) {
    throw new Error(
      `${region ? `Alexa can't call a function in ${region}` : 'No AWS region is set'}. ` +
        `Choose one of ${ALEXA_REGIONS.join(', ')}:\n  export AWS_REGION=us-east-1`,
    );
  }
  try {
    return { region, account: await aws.id() };
  } catch (cause) {
    throw new Error(
      `Couldn't sign in to AWS (${(cause as Error).message}).\n` +
        'Run "aws configure" or "aws sso login", and set AWS_PROFILE if the profile has a name.',
      { cause },
    );
  }
}

export async function checkBootstrap(aws: AwsAccount, { account, region }: Target): Promise<void> {
  const version = Number((await aws.stack('CDKToolkit'))?.outputs.BootstrapVersion ?? 0);
  if (version >= OLDEST_BOOTSTRAP) return;
  throw new Error(
    `CDK's bootstrap stack in ${region} is ${version ? 'too old' : 'missing'}. Run this once:\n` +
      `  npx cdk bootstrap aws://${account}/${region}`,
  );
}

export async function checkAmazonCredentials(
  aws: AwsAccount,
  amazon: AmazonDeveloper,
  target: Target,
  otherWay = '',
): Promise<Credentials> {
  const advice = `${CREDENTIALS_GUIDE} says where each value comes from.\n${otherWay}`.trim();
  const credentials = await checkSecret(aws, target, ALEXA_SECRET, CREDENTIAL_FIELDS, advice);
  try {
    await amazon.signIn(credentials);
  } catch (cause) {
    throw new Error(
      `Couldn't sign in to Amazon with the secret ${ALEXA_SECRET} (${(cause as Error).message}).\n` +
        `The refresh token must come from the same security profile as the client id. See ${CREDENTIALS_GUIDE}.`,
      { cause },
    );
  }
  return credentials;
}

export async function checkTwilioSecret(aws: AwsAccount, target: Target, name: string): Promise<void> {
  const advice = 'Both values are in the Twilio console. To do without SMS, set "sms" to null in cdk.json.';
  await checkSecret(aws, target, name, ['accountSid', 'authToken'], advice);
}

async function checkSecret<Field extends string>(
  aws: AwsAccount,
  { region }: Target,
  name: string,
  fields: readonly Field[],
  advice: string,
): Promise<Record<Field, string>> {
  const text = await aws.secret(name);
  const values = parseFields(text ?? '');
  const missing = fields.filter((field) => typeof values[field] !== 'string' || !values[field]);
  if (missing.length === 0) return values as Record<Field, string>;

  const shape = JSON.stringify(Object.fromEntries(fields.map((field) => [field, '...'])));
  const [fault, command] =
    text === undefined
      ? [`doesn't exist in ${region}`, 'create-secret --name']
      : [`lacks ${missing.join(', ')}`, 'put-secret-value --secret-id'];
  throw new Error(
    `The secret ${name} ${fault}. Write ${shape} to secret.json, then run:\n` +
      `  aws secretsmanager ${command} ${name} --region ${region} --secret-string file://secret.json\n${advice}`,
  );
}

/** Swallows a syntax error, whose message would quote the secret. */
function parseFields(text: string): Record<string, unknown> {
  try {
    return { ...(JSON.parse(text) as object) };
  } catch {
    return {};
  }
}
