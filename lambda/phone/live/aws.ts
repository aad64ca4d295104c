import {
  ApiGatewayManagementApiClient,
  DeleteConnectionCommand,
  GetConnectionCommand,
  PostToConnectionCommand,
} from '@aws-sdk/client-apigatewaymanagementapi';
import { SendMessageCommand, SQSClient } from '@aws-sdk/client-sqs';
import { lazy } from '../../core/lazy';
import { delaySeconds, type Live } from '../../play/services';
import { clientSettings } from '../../store/client';

export interface LiveAddresses {
  url: string;
  callbackUrl: string;
  queueUrl: string;
}

/** False on 410, which the gateway answers for a connection that has gone. */
function unlessGone(call: Promise<unknown>): Promise<boolean> {
  return call.then(
    () => true,
    (error: Error) => (error.name === 'GoneException' ? false : Promise.reject(error)),
  );
}

/** API Gateway's management API and an SQS queue. Each client is made on its first use. */
export function awsLive({ url, callbackUrl, queueUrl }: LiveAddresses, env: NodeJS.ProcessEnv): Live {
  const settings = clientSettings(env);
  const gateway = lazy(() => new ApiGatewayManagementApiClient({ ...settings, endpoint: callbackUrl }));
  const queue = lazy(() => new SQSClient({ ...settings, endpoint: new URL(queueUrl).origin }));
  return {
    url,
    post: (ConnectionId, Data, abortSignal) =>
      unlessGone(gateway().send(new PostToConnectionCommand({ ConnectionId, Data }), { abortSignal })),
    isOpen: (ConnectionId, abortSignal) =>
      unlessGone(gateway().send(new GetConnectionCommand({ ConnectionId }), { abortSignal })),
    async hangUp(ConnectionId, abortSignal) {
      await unlessGone(gateway().send(new DeleteConnectionCommand({ ConnectionId }), { abortSignal }));
    },
    async remind(reminder, afterMs, abortSignal) {
      const DelaySeconds = delaySeconds(afterMs);
      const message = { QueueUrl: queueUrl, MessageBody: JSON.stringify(reminder), DelaySeconds };
      await queue().send(new SendMessageCommand(message), { abortSignal });
    },
  };
}
