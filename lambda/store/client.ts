import type { DynamoDBClientConfig } from '@aws-sdk/client-dynamodb';
import type { Readable } from 'node:stream';

/** Short enough that a hung connection is tried again inside Alexa's deadline. */
const ATTEMPT_TIMEOUT_MS = 1500;

/** The SDK's own collector first asks whether the stream is a web stream, which makes Node load them all. */
function collect(stream: Readable): Promise<Uint8Array> {
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    stream.on('data', (chunk: Buffer) => chunks.push(chunk));
    stream.on('end', () => resolve(Buffer.concat(chunks))).on('error', reject);
  });
}

export const TRANSPORT = {
  requestHandler: { requestTimeout: ATTEMPT_TIMEOUT_MS, throwOnRequestTimeout: true },
  streamCollector: collect,
} satisfies DynamoDBClientConfig;

/** The settings that every AWS client takes alike. */
type ClientSettings = Omit<
  DynamoDBClientConfig,
  'extensions' | 'endpointProvider' | 'httpAuthSchemeProvider' | 'protocol'
>;

/** Each setting left out sends the SDK looking through configuration files, which a cold start pays for. */
export function clientSettings(env: NodeJS.ProcessEnv): ClientSettings {
  const { AWS_ACCESS_KEY_ID: accessKeyId, AWS_SECRET_ACCESS_KEY: secretAccessKey } = env;
  return {
    ...(env.AWS_REGION && { region: env.AWS_REGION }),
    ...(accessKeyId &&
      secretAccessKey && {
        credentials: { accessKeyId, secretAccessKey, sessionToken: env.AWS_SESSION_TOKEN },
      }),
    ...TRANSPORT,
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
