import { STACK_NAME, type Outputs } from '../../infra/names';
import { readModel } from '../../simulator/language/model';
import type { Locale } from '../../simulator/protocol';
import type { AmazonDeveloper } from '../deploy/amazon-developer';
import type { AwsAccount } from '../deploy/aws-account';
import { checkAmazonCredentials, checkTarget, type Target } from '../deploy/checks';
import { DIALOGUES, playDialogue } from './dialogues';
import { playSentences } from './sentences';
import { checkPages, checkRoom, checkSocket } from './site';
import { SkillApi } from './skill-api';

export interface VerifyOptions {
  locale: Locale;
  /** The files of the sentence sets to play, if any. */
  sets: string[];
}

interface Tools {
  aws: AwsAccount;
  amazon: AmazonDeveloper;
  pause: (ms: number) => Promise<void>;
  print: (text: string) => void;
}

/** Runs every check that it can, and throws at the end if any failed. */
export async function verify({ locale, sets }: VerifyOptions, tools: Tools): Promise<void> {
  const { aws, print } = tools;
  const target = await checkTarget(aws);
  const { SiteUrl: siteUrl, SkillId: skillId }: Outputs = (await aws.stack(STACK_NAME))?.outputs ?? {};
  if (!siteUrl)
    throw new Error(
      `Account ${target.account} has no ${STACK_NAME} stack in ${target.region}. Set AWS_REGION, or run "npm run deploy".`,
    );
  print(`Checking ${STACK_NAME} in ${target.region}, at ${siteUrl}`);

  const failed: string[] = [];
  async function check<Result>(name: string, run: () => Promise<Result>): Promise<Result | undefined> {
    try {
      const result = await run();
      print(`ok      ${name}`);
      return result;
    } catch (error) {
      failed.push(name);
      print(`FAILED  ${name}\n${(error as Error).message.replace(/^/gm, '        ')}`);
      return undefined;
    }
  }

  await check('The pages', () => checkPages(siteUrl));
  await check('A room over HTTP', () => checkRoom(siteUrl));
  await check('A room over the socket', () => checkSocket(siteUrl));
  const api = await check('Signing in to Amazon', () => connect(skillId, locale, target, tools));
  if (api) {
    const { invocationName } = readModel(locale).languageModel;
    for (const [title, dialogue] of Object.entries(DIALOGUES))
      await check(`${title} by voice`, () => playDialogue(api, invocationName, dialogue));
    if (sets.length > 0) await check('Playing the sentence sets', () => playSentences(api, sets, print));
  } else print('Nothing was checked by voice.');

  if (failed.length > 0) throw new Error(`\nFailed: ${failed.join(', ')}. See "Verify" in docs/deploy.md.`);
  print('\nEvery check passed.');
}

async function connect(
  skillId: string | undefined,
  locale: Locale,
  target: Target,
  { aws, amazon, pause }: Tools,
): Promise<SkillApi> {
  if (!skillId) throw new Error('The function admits no skill yet. Run: npm run deploy -- --skill-id ITS_ID');
  const credentials = await checkAmazonCredentials(aws, amazon, target);
  return new SkillApi({
    origin: amazon.origins.skills,
    skillId,
    locale,
    signIn: () => amazon.signIn(credentials),
    pause,
  });
}
