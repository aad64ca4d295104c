/** What the owner of a deployment has turned on. */
export interface Deployment {
  buttons: boolean;
  matchmaking: boolean;
  /** Where the phone pages are served, without a trailing slash. */
  siteUrl?: string;
  smsNumber?: string;
}

export function deploymentFrom(env: Partial<Record<string, string>>): Deployment {
  return {
    buttons: env.ECHO_BUTTONS !== 'off',
    matchmaking: env.MATCHMAKING !== 'off',
    siteUrl: env.SITE_URL?.replace(/\/$/, '') || undefined,
    smsNumber: env.SMS_NUMBER || undefined,
  };
}
