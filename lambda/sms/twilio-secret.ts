import { GetSecretValueCommand, SecretsManagerClient } from '@aws-sdk/client-secrets-manager';
import * as z from 'zod/mini';
import { parsed, textField, type Parsed } from '../game/fields';
import type { Credentials } from './twilio';

const CREDENTIALS = z.object({ accountSid: textField(Infinity), authToken: textField(Infinity) });

export async function readSecret(
  id: string | undefined,
  abortSignal: AbortSignal,
): Promise<Parsed<Credentials>> {
  const client = new SecretsManagerClient();
  try {
    const secret = await client.send(new GetSecretValueCommand({ SecretId: id }), { abortSignal });
    return parsed(CREDENTIALS, JSON.parse(secret.SecretString ?? '{}'));
  } finally {
    client.destroy();
  }
}
