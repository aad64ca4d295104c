import { GetSecretValueCommand, SecretsManagerClient } from '@aws-sdk/client-secrets-manager';
import { parsing } from '../game/fields';
import { twilioError, type Credentials } from './twilio';

export async function readSecret(id: string | undefined, abortSignal: AbortSignal): Promise<Credentials> {
  const client = new SecretsManagerClient();
  try {
    const secret = await client.send(new GetSecretValueCommand({ SecretId: id }), { abortSignal });
    const parsed = parsing(JSON.parse(secret.SecretString ?? '{}'), (fields) => ({
      accountSid: fields.text('accountSid', Infinity),
      authToken: fields.text('authToken', Infinity),
    }));
    if ('problem' in parsed) throw twilioError('TwilioSecretLacksAccountSidOrAuthToken');
    return parsed.value;
  } finally {
    client.destroy();
  }
}
