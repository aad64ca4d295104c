import { RemovalPolicy, Validations, type CfnResource, type Duration } from 'aws-cdk-lib';
import type { ITable } from 'aws-cdk-lib/aws-dynamodb';
import { PolicyStatement, Role, ServicePrincipal } from 'aws-cdk-lib/aws-iam';
import * as lambda from 'aws-cdk-lib/aws-lambda';
import { LogGroup, RetentionDays } from 'aws-cdk-lib/aws-logs';
import { Construct } from 'constructs';

interface GameFunctionProps {
  /** A folder that the build wrote. */
  bundle: string;
  table: ITable;
  timeout: Duration;
  memorySize: number;
  environment: Record<string, string>;
  functionName?: string;
  systemLogLevel?: lambda.SystemLogLevel;
}

/** A function that may write its own log, and get, put, update and delete single items. */
export class GameFunction extends Construct {
  readonly lambda: lambda.Function;
  readonly logs: LogGroup;

  constructor(scope: Construct, id: string, props: GameFunctionProps) {
    super(scope, id);
    const { bundle, table, environment, systemLogLevel, ...options } = props;

    this.logs = new LogGroup(this, 'Logs', {
      retention: RetentionDays.ONE_MONTH,
      removalPolicy: RemovalPolicy.DESTROY,
    });

    // CDK's default role may write to every log group of the account.
    const role = new Role(this, 'Role', { assumedBy: new ServicePrincipal('lambda.amazonaws.com') });
    this.logs.grantWrite(role);
    role.addToPolicy(
      new PolicyStatement({
        actions: ['dynamodb:GetItem', 'dynamodb:PutItem', 'dynamodb:UpdateItem', 'dynamodb:DeleteItem'],
        resources: [table.tableArn],
      }),
    );

    this.lambda = new lambda.Function(this, 'Function', {
      ...options,
      code: lambda.Code.fromAsset(bundle),
      handler: 'index.handler',
      runtime: lambda.Runtime.NODEJS_24_X,
      architecture: lambda.Architecture.ARM_64,
      role,
      environment: { ...environment, TABLE_NAME: table.tableName },
      logGroup: this.logs,
      loggingFormat: lambda.LoggingFormat.JSON,
      systemLogLevelV2: systemLogLevel,
    });
    // CDK lists the role here too, which the function's reference to it implies and cfn-lint flags.
    const policy = role.node.findChild('DefaultPolicy').node.defaultChild as CfnResource;
    (this.lambda.node.defaultChild as CfnResource).addOverride('DependsOn', [policy.logicalId]);
    Validations.of(this.lambda).acknowledge({
      id: 'AwsSolutions-L1',
      reason: 'Node 24 is what CDK calls the latest runtime, and Lambda supports it until April 2028.',
    });
  }
}
