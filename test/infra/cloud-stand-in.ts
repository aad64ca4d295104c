import { createServer } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { listen, LOOPBACK, shutDown } from '../../simulator/listen';

export const ACCOUNT = '123456789012';
export const ALEXA_CREDENTIALS = {
  vendorId: 'VENDOR',
  clientId: 'client',
  clientSecret: 'hush-secret',
  refreshToken: 'Atzr|hush-token',
};

interface Stack {
  status: string;
  outputs: Record<string, string>;
}

const xmlError = (code: string, message: string) =>
  `<ErrorResponse><Error><Code>${code}</Code><Message>${message}</Message></Error></ErrorResponse>`;

function stackXml({ status, outputs }: Stack) {
  const members = Object.entries(outputs).map(
    ([key, value]) => `<member><OutputKey>${key}</OutputKey><OutputValue>${value}</OutputValue></member>`,
  );
  return `<Stacks><member><StackStatus>${status}</StackStatus><Outputs>${members.join('')}</Outputs></member></Stacks>`;
}

/** STS, CloudFormation, Secrets Manager, Lambda's limits, Login with Amazon and skill enablement, on one loopback port. */
export async function startCloud() {
  const state = {
    signedIn: true,
    stacks: { CDKToolkit: { status: 'CREATE_COMPLETE', outputs: { BootstrapVersion: '30' } } } as Record<
      string,
      Stack
    >,
    secrets: { 'color-code/alexa': JSON.stringify(ALEXA_CREDENTIALS) } as Record<string, string>,
    /** Undefined when the caller may not read it. */
    concurrency: 1000 as number | undefined,
    enablementStatus: 204,
    enabled: [] as string[],
  };

  function query(form: URLSearchParams): [number, string] {
    const action = form.get('Action');
    const result = (xml: string) =>
      `<${action}Response><${action}Result>${xml}</${action}Result></${action}Response>`;
    if (!state.signedIn) return [403, xmlError('ExpiredToken', 'The security token is expired')];
    if (action === 'GetCallerIdentity') return [200, result(`<Account>${ACCOUNT}</Account>`)];
    const name = form.get('StackName')!;
    const stack = state.stacks[name];
    return stack
      ? [200, result(stackXml(stack))]
      : [400, xmlError('ValidationError', `Stack with id ${name} does not exist`)];
  }

  function secret(name: string): [number, object] {
    const SecretString = state.secrets[name];
    return SecretString ? [200, { SecretString }] : [400, { __type: 'ResourceNotFoundException' }];
  }

  function token(form: URLSearchParams): [number, object] {
    const { clientId, clientSecret, refreshToken } = ALEXA_CREDENTIALS;
    const expected = {
      grant_type: 'refresh_token',
      refresh_token: refreshToken,
      client_id: clientId,
      client_secret: clientSecret,
    };
    return Object.entries(expected).every(([name, value]) => form.get(name) === value)
      ? [200, { access_token: 'access' }]
      : [400, { error: 'invalid_grant', error_description: `Invalid: ${form.get('refresh_token')}` }];
  }

  const server = createServer(async (request, response) => {
    const body = await text(request);
    const { url = '', headers, method } = request;
    const enabling = /^\/v1\/skills\/(.+)\/stages\/development\/enablement$/.exec(url)?.[1];
    const answer = ([status, reply]: [number, string | object]) =>
      response.writeHead(status).end(typeof reply === 'string' ? reply : JSON.stringify(reply));
    if (url === '/auth/o2/token') return answer(token(new URLSearchParams(body)));
    if (url.includes('/account-settings'))
      return answer(
        state.concurrency
          ? [
              200,
              {
                AccountLimit: {
                  ConcurrentExecutions: 1000,
                  UnreservedConcurrentExecutions: state.concurrency,
                },
              },
            ]
          : [403, { __type: 'AccessDeniedException' }],
      );
    if (headers['x-amz-target']) return answer(secret(JSON.parse(body).SecretId));
    if (!enabling) return answer(query(new URLSearchParams(body)));
    if (method !== 'PUT' || headers.authorization !== 'Bearer access') return answer([401, '']);
    if (state.enablementStatus === 204) state.enabled.push(enabling);
    return answer([state.enablementStatus, '']);
  });
  const url = `http://${LOOPBACK}:${await listen(server, 0)}`;
  // The real clients find it by the environment, and must not read the developer's own AWS files.
  const noFile = join(__dirname, 'none');
  Object.assign(process.env, {
    AWS_ENDPOINT_URL: url,
    AWS_REGION: 'us-east-1',
    AWS_CONFIG_FILE: noFile,
    AWS_SHARED_CREDENTIALS_FILE: noFile,
  });
  return Object.assign(state, { url, close: () => shutDown(server) });
}
