/** Names that the stack and the deploy command must agree on. */

export const STACK_NAME = 'ColorCode';

/** The Secrets Manager secret that holds the Amazon developer account's credentials. */
export const ALEXA_SECRET = 'color-code/alexa';

/** The template parameter that is "false" only while a new skill waits for its permission. */
export const CONNECTED_PARAMETER = 'SkillConnected';

export type OutputName =
  'SkillId' | 'SkillOwner' | 'SkillEndpoint' | 'TableName' | 'SiteUrl' | 'DomainTarget';

export type Outputs = Partial<Record<OutputName, string>>;

/** Who manages the skill: the stack, or you with ask-cli or the console. Yours may not exist yet. */
export type SkillOwner = { by: 'stack' } | { by: 'you'; skillId?: string };

/** The manifest's `events`, which need an endpoint of their own. */
export function skillEvents(uri: string): {
  endpoint: { uri: string };
  subscriptions: { eventName: string }[];
} {
  return { endpoint: { uri }, subscriptions: [{ eventName: 'SKILL_DISABLED' }] };
}
