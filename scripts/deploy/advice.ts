import type { Outputs } from '../../infra/names';
import type { Settings } from '../../infra/settings';

export const CONSOLE = 'https://developer.amazon.com/alexa/console/ask';

export const WHAT_TO_SAY =
  'On an Echo that is registered to your Amazon developer account, say:\n\n  "Alexa, open color code"';

const BUTTONS_DEPRECATED =
  'Amazon has deprecated Echo Button skills, and may refuse them for a new skill. ' +
  'If it refuses this one, set "echoButtons" to false in cdk.json and deploy again. No game needs buttons.';

export const VERIFY = 'To check the whole deployment, run: npm run verify';

export const OWN_SKILL_INSTEAD =
  'To manage the skill with ask-cli or the console instead: npm run deploy -- --aws-only';

export const WITHOUT_BUTTONS =
  'Amazon rejected the skill. It has deprecated Echo Button skills, which may be why, and no game needs buttons.\n' +
  'Try again without them?';

export function isSkillRejected(cdkOutput: string): boolean {
  // When one resource fails, CloudFormation reports those under way as failed and "cancelled".
  return cdkOutput
    .split('\n')
    .some((line) => /(CREATE|UPDATE)_FAILED.*Alexa::ASK::Skill/.test(line) && !line.includes('cancelled'));
}

export function explainFailure(cdkOutput: string, settings: Settings): string {
  const skillRejected = isSkillRejected(cdkOutput);
  return [
    skillRejected
      ? 'Amazon rejected the skill. Its reason is on the Alexa::ASK::Skill line above.'
      : 'The deployment failed. The first error above is the cause.',
    ...(skillRejected && settings.echoButtons ? [BUTTONS_DEPRECATED] : []),
    'See "When it fails" in docs/deploy.md. It is safe to run the command again.',
  ].join('\n');
}

export function siteSteps(
  { SiteUrl: url, DomainTarget: target }: Outputs,
  { domain, sms }: Settings,
): string {
  return [
    `Phones play at ${url}`,
    `The privacy policy is at ${url}/privacy, and the terms are at ${url}/terms`,
    ...(domain && target ? [`In your DNS, make ${domain.name} a CNAME for ${target}`] : []),
    ...(sms ? [`In Twilio, have incoming messages to ${sms.number} posted to ${url}/sms`] : []),
  ].join('\n');
}

/** What is left to do for a skill that the stack doesn't manage. */
export function ownSkillSteps(skillId: string | undefined, endpoint: string, settings: Settings): string {
  if (skillId) {
    return [
      `The function admits ${skillId}, and no other skill. Now give the skill its endpoint.`,
      '  With ask-cli:   ask deploy',
      `  In the console: set the endpoint to ${endpoint}, and turn testing on`,
      '',
      WHAT_TO_SAY,
    ].join('\n');
  }
  return [
    'The AWS side is ready, and admits no skill yet. Create the skill from .ask/skill-package, then come back.',
    '  With ask-cli:   ask deploy --target skill-metadata && npm run deploy -- --aws-only',
    '  In the console: create a custom skill, then: npm run deploy -- --skill-id ITS_ID',
    ...(settings.echoButtons ? ['', BUTTONS_DEPRECATED] : []),
  ].join('\n');
}
