import type { Parsed } from '../game/fields';
import type { Sms } from '../play/services';
import type * as TwilioSecret from './twilio-secret';

/** So that a rotated token is picked up without a deployment. */
const SECRET_LIFE_MS = 5 * 60 * 1000;

/** SMS is on where there are credentials. Nothing is loaded or fetched until the first text. */
export function smsFrom(env: Partial<Record<string, string>>): Sms | undefined {
  const { TWILIO_SECRET_ID: secretId, TWILIO_AUTH_TOKEN: authToken, TWILIO_ACCOUNT_SID: accountSid } = env;
  if (!secretId && !authToken) return undefined;

  let secret: { value: Promise<Credentials>; until: number } | undefined;
  function credentials(signal: AbortSignal): Promise<Credentials> {
    if (authToken) return Promise.resolve({ authToken, accountSid });
    if (!secret || secret.until < Date.now()) {
      const value = (require('./twilio-secret') as typeof TwilioSecret)
        .readSecret(secretId, signal)
        .then(checked);
      secret = { value, until: Date.now() + SECRET_LIFE_MS };
      value.catch(() => (secret = undefined));
    }
    return secret.value;
  }

  return {
    authToken: async (signal) => (await credentials(signal)).authToken,
    async send(to, body, signal) {
      const account = { ...(await credentials(signal)), number: env.SMS_NUMBER, apiUrl: env.TWILIO_API_URL };
      await sendText(account, to, body, signal);
    },
  };
}

export interface Credentials {
  authToken: string;
  accountSid?: string;
}

/** Only an error's name is logged, so the name says what went wrong. Twilio's own message quotes the number. */
function twilioError(name: string): Error {
  return Object.assign(new Error(name), { name });
}

function checked(secret: Parsed<Credentials>): Credentials {
  if ('problem' in secret) throw twilioError('TwilioSecretLacksAccountSidOrAuthToken');
  return secret.value;
}

async function sendText(
  { accountSid, authToken, number, apiUrl }: Credentials & { number?: string; apiUrl?: string },
  to: string,
  body: string,
  signal: AbortSignal,
): Promise<void> {
  if (!accountSid) throw twilioError('NoTwilioAccountSid');
  if (!number) throw twilioError('NoSmsNumber');
  const url = `${apiUrl || 'https://api.twilio.com'}/2010-04-01/Accounts/${accountSid}/Messages.json`;
  const response = await fetch(url, {
    method: 'POST',
    headers: { Authorization: `Basic ${btoa(`${accountSid}:${authToken}`)}` },
    body: new URLSearchParams({ To: to, From: number, Body: body }),
    signal,
  });
  const answer = await response.text();
  if (!response.ok) throw twilioError(`Twilio${/"code": ?(\d{5})\b/.exec(answer)?.[1] ?? response.status}`);
}
