import { createHash } from 'node:crypto';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { listen, LOOPBACK, shutDown } from '../../simulator/listen';

const ERROR_TYPES = { 403: 'ForbiddenException', 410: 'GoneException' };

/** API Gateway's management API and SQS, on loopback, as far as their wire protocols go. */
export async function startAwsLive() {
  const server = createServer(async (request, response) => {
    const body = await text(request);
    const signedFor = /\/([\w-]+)\/aws4_request/.exec(request.headers.authorization ?? '')?.[1];
    const id = /^\/live\/@connections\/([^/]+)$/.exec(request.url!)?.[1];
    if (signedFor === 'sqs' && request.headers['x-amz-target'] === 'AmazonSQS.SendMessage') {
      const message = JSON.parse(body);
      aws.queued.push(message);
      const MD5OfMessageBody = createHash('md5').update(message.MessageBody).digest('hex');
      return void response.end(JSON.stringify({ MessageId: 'one', MD5OfMessageBody }));
    }
    const inbox = id === undefined ? undefined : aws.sockets.get(decodeURIComponent(id));
    if (signedFor !== 'execute-api' || id === undefined || aws.refusing || !inbox) {
      const status = id === undefined || inbox ? 403 : 410;
      return void response.writeHead(status, { 'x-amzn-errortype': ERROR_TYPES[status] }).end('{}');
    }
    if (request.method === 'POST') inbox.push(JSON.parse(body));
    if (request.method === 'DELETE') aws.sockets.delete(decodeURIComponent(id));
    response.writeHead(request.method === 'DELETE' ? 204 : 200).end();
  });
  const origin = `http://${LOOPBACK}:${await listen(server, 0)}`;
  const addresses = {
    url: 'wss://live.example.com/live',
    callbackUrl: `${origin}/live`,
    queueUrl: `${origin}/111111111111/reminders`,
  };
  const aws = {
    addresses,
    variables: {
      LIVE_URL: addresses.url,
      LIVE_CALLBACK_URL: addresses.callbackUrl,
      REMINDER_QUEUE_URL: addresses.queueUrl,
    },
    /** The open connections, and what each has been sent. */
    sockets: new Map<string, unknown[]>(),
    queued: [] as { QueueUrl: string; MessageBody: string; DelaySeconds: number }[],
    refusing: false,
    close: () => shutDown(server),
  };
  return aws;
}
