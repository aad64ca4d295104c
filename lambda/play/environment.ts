import type { DynamoDBClientConfig } from '@aws-sdk/client-dynamodb';
import { secureRandom } from '../core/random';
import { deploymentFrom, type Services } from './services';
import { Table } from '../store/table';
import { jsonLog } from '../core/log';
import { smsFrom } from '../sms/twilio';

/** Throws while the function starts, so that one without its settings answers nobody. */
export function requiredVariable(name: string): string {
  const value = process.env[name];
  if (!value) throw new Error(`The environment variable ${name} is not set.`);
  return value;
}

/** Each setting left out sends the SDK looking through configuration files, which a cold start pays for. */
function clientSettings(env: NodeJS.ProcessEnv): DynamoDBClientConfig {
  const { AWS_ACCESS_KEY_ID: accessKeyId, AWS_SECRET_ACCESS_KEY: secretAccessKey } = env;
  return {
    ...(env.AWS_REGION && { region: env.AWS_REGION }),
    ...(accessKeyId &&
      secretAccessKey && {
        credentials: { accessKeyId, secretAccessKey, sessionToken: env.AWS_SESSION_TOKEN },
      }),
    accountIdEndpointMode: 'disabled',
    authSchemePreference: [],
    defaultsMode: 'legacy',
    defaultUserAgentProvider: async () => [['color-code']],
    endpointDiscoveryEnabled: false,
    maxAttempts: 4,
    retryMode: 'standard',
    useDualstackEndpoint: false,
    useFipsEndpoint: false,
    userAgentAppId: 'color-code',
  };
}

export function servicesFromEnvironment(): Services {
  return {
    table: new Table({ name: requiredVariable('TABLE_NAME'), client: clientSettings(process.env) }),
    random: secureRandom,
    now: Date.now,
    log: jsonLog,
    deployment: deploymentFrom(process.env),
    sms: smsFrom(process.env),
  };
}
