import { join } from 'node:path';
import { CONNECTED_PARAMETER, STACK_NAME, type Outputs, type SkillOwner } from '../../infra/names';
import type { Settings } from '../../infra/settings';
import { manifestFor, writeSkillPackage } from '../build/skill-package';
import {
  CONSOLE,
  explainFailure,
  isSkillRejected,
  OWN_SKILL_INSTEAD,
  ownSkillSteps,
  siteSteps,
  VERIFY,
  WHAT_TO_SAY,
  WITHOUT_BUTTONS,
} from './advice';
import type { AmazonDeveloper, Credentials } from './amazon-developer';
import type { AwsAccount, DeployedStack } from './aws-account';
import type { CdkResult, CdkRun } from './cdk-cli';
import { checkAmazonCredentials, checkBootstrap, checkTarget, checkTwilioSecret } from './checks';
import type { Target } from './checks';
import { chooseOwner, type OwnerFlags } from './skill-owner';
import { concurrencyWarnings, reviewWarnings } from './warnings';

export interface Tools {
  aws: AwsAccount;
  amazon: AmazonDeveloper;
  /** Builds and synthesizes, and returns the cloud assembly's folder. */
  assemble: (owner: SkillOwner, settings: Settings) => Promise<string>;
  cdkDeploy: (run: CdkRun) => Promise<CdkResult>;
  /** Where ask-cli keeps its state and, by ask-resources.json, looks for the skill package. */
  askDir: string;
  print: (text: string) => void;
  /** Puts a yes-or-no question. With nobody at a terminal, the answer is no. */
  confirm: (question: string) => Promise<boolean>;
  /** Writes `"echoButtons": false` to the settings. */
  saveNoButtons: () => void;
}

interface Plan {
  settings: Settings;
  target: Target;
  owner: SkillOwner;
  stack: DeployedStack | undefined;
  /** Present when the stack manages the skill. */
  credentials: Credentials | undefined;
}

class CdkFailure extends Error {
  constructor(
    readonly output: string,
    settings: Settings,
  ) {
    super(explainFailure(output, settings));
  }
}

export async function deploy(flags: OwnerFlags, settings: Settings, tools: Tools): Promise<void> {
  let done: Plan;
  try {
    done = await attempt(flags, settings, tools);
  } catch (error) {
    const mayBeButtons = settings.echoButtons && error instanceof CdkFailure && isSkillRejected(error.output);
    if (!mayBeButtons || !(await tools.confirm(WITHOUT_BUTTONS))) throw error;
    done = await attempt(flags, { ...settings, echoButtons: false }, tools);
    // Only now is it known that the buttons were the cause. Unsaved, the next update would declare them again.
    tools.saveNoButtons();
    tools.print('That worked, so "echoButtons" is now false in cdk.json.');
  }
  await finish(done, tools);
}

async function attempt(flags: OwnerFlags, settings: Settings, tools: Tools): Promise<Plan> {
  const planned = await plan(flags, settings, tools);
  const { target, owner, stack } = planned;
  tools.print(`Deploying ${STACK_NAME} to account ${target.account} in ${target.region}.`);
  const assembly = await tools.assemble(owner, settings);

  const pass = async (parameters: CdkRun['parameters']): Promise<void> => {
    const result = await tools.cdkDeploy({ assembly, region: target.region, parameters });
    if (!result.ok) throw new CdkFailure(result.output, settings);
  };
  if (owner.by === 'stack' && stack?.outputs.SkillOwner !== 'stack') {
    tools.print('A new skill takes two passes. The first creates it, and the second connects it.');
    await pass({ [CONNECTED_PARAMETER]: 'false' });
  }
  await pass(owner.by === 'stack' ? { [CONNECTED_PARAMETER]: 'true' } : {});
  return planned;
}

/** Turns testing on, and says what is left to do. Warnings come here, where CDK's output can't bury them. */
async function finish({ settings, credentials }: Plan, tools: Tools): Promise<void> {
  const outputs: Outputs = (await tools.aws.stack(STACK_NAME))?.outputs ?? {};
  const { SkillId: skillId, SkillEndpoint: endpoint = '', SiteUrl: siteUrl } = outputs;
  tools.print(`\nDeployed. ${siteSteps(outputs, settings)}\n`);
  const warnings = [
    ...(await concurrencyWarnings(tools.aws)),
    ...(siteUrl ? reviewWarnings(siteUrl, settings) : []),
  ];
  for (const warning of warnings) tools.print(`Warning: ${warning}\n`);
  if (credentials && skillId) {
    await tools.amazon.enableTesting(credentials, skillId).catch((error: Error) => {
      tools.print(
        `Couldn't turn testing on (${error.message}). ` +
          `Open the skill at ${CONSOLE}, and on its Test tab choose "Development".`,
      );
    });
    tools.print(WHAT_TO_SAY);
  } else {
    writeSkillPackage(join(tools.askDir, 'skill-package'), manifestFor(settings, skillId && endpoint));
    tools.print(ownSkillSteps(skillId, endpoint, settings));
  }
  if (skillId) tools.print(`\n${VERIFY}`);
}

/** Changes nothing, and reports all that is missing at once. */
async function plan(flags: OwnerFlags, settings: Settings, { aws, amazon, askDir }: Tools): Promise<Plan> {
  const target = await checkTarget(aws);
  const stack = await aws.stack(STACK_NAME);
  // A stack is "in review" when its first change set was never run. That can wait for ever, and does no harm.
  if (stack?.status.endsWith('_IN_PROGRESS') && stack.status !== 'REVIEW_IN_PROGRESS') {
    throw new Error(`${STACK_NAME} is busy (${stack.status}). Try again when CloudFormation has finished.`);
  }
  const owner = chooseOwner(flags, stack, askDir);

  const credentials =
    owner.by === 'stack' ? checkAmazonCredentials(aws, amazon, target, OWN_SKILL_INSTEAD) : undefined;
  const results = await Promise.allSettled([
    checkBootstrap(aws, target),
    credentials,
    settings.sms && checkTwilioSecret(aws, target, settings.sms.secretName),
  ]);
  const problems = results.flatMap((result) =>
    result.status === 'rejected' ? [result.reason as Error] : [],
  );
  if (problems.length > 0) throw new Error(problems.map(({ message }) => message).join('\n\n'));
  return { settings, target, owner, stack, credentials: await credentials };
}
