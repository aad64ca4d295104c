const TIMEOUT_MS = 15_000;

export const CREDENTIAL_FIELDS = ['vendorId', 'clientId', 'clientSecret', 'refreshToken'] as const;
export type Credentials = Record<(typeof CREDENTIAL_FIELDS)[number], string>;

export const AMAZON = { login: 'https://api.amazon.com', skills: 'https://api.amazonalexa.com' };

/** Login with Amazon and the Skill Management API, for the little that CloudFormation leaves undone. */
export class AmazonDeveloper {
  constructor(readonly origins: typeof AMAZON) {}

  /** Trades the refresh token for an access token, which lasts an hour. */
  async signIn(credentials: Credentials): Promise<string> {
    const response = await fetch(`${this.origins.login}/auth/o2/token`, {
      method: 'POST',
      body: new URLSearchParams({
        grant_type: 'refresh_token',
        refresh_token: credentials.refreshToken,
        client_id: credentials.clientId,
        client_secret: credentials.clientSecret,
      }),
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    const reply = (await response.json().catch(() => ({}))) as { access_token?: string; error?: string };
    // Only the code is passed on, since Amazon's description of it can quote the token.
    if (!reply.access_token) throw new Error(reply.error ?? `HTTP ${response.status}`);
    return reply.access_token;
  }

  /** Puts the skill's development stage on the developer's own Echo devices. */
  async enableTesting(credentials: Credentials, skillId: string): Promise<void> {
    const token = await this.signIn(credentials);
    const response = await fetch(
      `${this.origins.skills}/v1/skills/${skillId}/stages/development/enablement`,
      {
        method: 'PUT',
        headers: { authorization: `Bearer ${token}`, 'content-type': 'application/json' },
        body: '{}',
        signal: AbortSignal.timeout(TIMEOUT_MS),
      },
    );
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
  }
}
