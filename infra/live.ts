import { Duration, Stack, Validations, type CfnElement } from 'aws-cdk-lib';
import { WebSocketApi, WebSocketStage } from 'aws-cdk-lib/aws-apigatewayv2';
import { WebSocketLambdaIntegration } from 'aws-cdk-lib/aws-apigatewayv2-integrations';
import { PolicyStatement } from 'aws-cdk-lib/aws-iam';
import type { Function as LambdaFunction } from 'aws-cdk-lib/aws-lambda';
import { SqsEventSource } from 'aws-cdk-lib/aws-lambda-event-sources';
import { Queue, QueueEncryption } from 'aws-cdk-lib/aws-sqs';
import { Construct } from 'constructs';

/** Posts to sockets count against this too. It lets five parties of 200 get a broadcast in one second. */
const MESSAGES_PER_SECOND = 1000;

/** The WebSocket API that pushes rooms' changes, and the queue that delays reminders about them. */
export class Live extends Construct {
  private readonly api: WebSocketApi;
  private readonly stage: WebSocketStage;
  private readonly reminders: Queue;

  constructor(scope: Construct, id: string) {
    super(scope, id);
    this.api = new WebSocketApi(this, 'Api', { apiName: 'ColorCodeLive' });
    this.stage = new WebSocketStage(this, 'Stage', {
      webSocketApi: this.api,
      stageName: 'live',
      autoDeploy: true,
      throttle: { rateLimit: MESSAGES_PER_SECOND, burstLimit: 2 * MESSAGES_PER_SECOND },
    });
    Validations.of(this.stage).acknowledge({
      id: 'AwsSolutions-APIG1',
      reason: "An access log would be nearly all pings, and would hold players' addresses.",
    });

    this.reminders = new Queue(this, 'Reminders', {
      encryption: QueueEncryption.SQS_MANAGED,
      enforceSSL: true,
      // Just past the longest delay.
      retentionPeriod: Duration.minutes(20),
    });
    Validations.of(this.reminders).acknowledge({
      id: 'AwsSolutions-SQS3',
      reason: "A reminder is worthless within a minute, when a page's next ping has done its work.",
    });
  }

  /** Lets a function push to sockets and ask for reminders. */
  share(lambda: LambdaFunction): void {
    lambda.addEnvironment('LIVE_URL', this.stage.url);
    lambda.addEnvironment('LIVE_CALLBACK_URL', this.stage.callbackUrl);
    lambda.addEnvironment('REMINDER_QUEUE_URL', this.reminders.queueUrl);
    const connections = Stack.of(this).formatArn({
      service: 'execute-api',
      resource: this.api.apiId,
      resourceName: `${this.stage.stageName}/*/@connections/*`,
    });
    lambda.addToRolePolicy(
      new PolicyStatement({ actions: ['execute-api:ManageConnections'], resources: [connections] }),
    );
    lambda.addToRolePolicy(
      new PolicyStatement({ actions: ['sqs:SendMessage'], resources: [this.reminders.queueArn] }),
    );
    Validations.of(lambda.role ?? lambda).acknowledge({
      id: `AwsSolutions-IAM5[Resource::arn:<AWS::Partition>:execute-api:<AWS::Region>:<AWS::AccountId>:<${Stack.of(this).getLogicalId(this.api.node.defaultChild as CfnElement)}>/live/*/@connections/*]`,
      reason: "Connection ids are not known in advance. The grant covers this stage's connections alone.",
    });
  }

  /** There is no `$connect` route: a socket is nobody until it sends "watch". */
  serve(handler: LambdaFunction): void {
    for (const key of ['$default', '$disconnect']) {
      // Each route needs an integration of its own, or only the first gets permission to invoke.
      const route = this.api.addRoute(key, { integration: new WebSocketLambdaIntegration('Web', handler) });
      Validations.of(route).acknowledge({
        id: 'AwsSolutions-APIG4',
        reason: "Players have no accounts. The function checks the token in each socket's first message.",
      });
    }
    handler.addEventSource(new SqsEventSource(this.reminders, { batchSize: 1 }));
  }
}
