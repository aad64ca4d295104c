import { CloudFormationClient, DescribeStacksCommand } from '@aws-sdk/client-cloudformation';
import { GetAccountSettingsCommand, LambdaClient } from '@aws-sdk/client-lambda';
import { GetSecretValueCommand, SecretsManagerClient } from '@aws-sdk/client-secrets-manager';
import { GetCallerIdentityCommand, STSClient } from '@aws-sdk/client-sts';

const PATIENCE = { requestHandler: { requestTimeout: 15_000, throwOnRequestTimeout: true } };

export interface DeployedStack {
  status: string;
  outputs: Partial<Record<string, string>>;
}

/** Read-only questions to the AWS account that the environment names. What is absent is undefined. */
export class AwsAccount {
  private readonly sts = new STSClient(PATIENCE);
  private readonly stacks = new CloudFormationClient(PATIENCE);
  private readonly secrets = new SecretsManagerClient(PATIENCE);
  private readonly lambda = new LambdaClient(PATIENCE);

  region(): Promise<string | undefined> {
    return this.sts.config.region().catch(() => undefined);
  }

  async id(): Promise<string> {
    const identity = await this.sts.send(new GetCallerIdentityCommand());
    return String(identity.Account);
  }

  async stack(name: string): Promise<DeployedStack | undefined> {
    try {
      const { Stacks: [stack] = [] } = await this.stacks.send(new DescribeStacksCommand({ StackName: name }));
      const outputs = stack?.Outputs?.map(
        (output) => [String(output.OutputKey), output.OutputValue] as const,
      );
      return stack && { status: String(stack.StackStatus), outputs: Object.fromEntries(outputs ?? []) };
    } catch (error) {
      // CloudFormation has no error code for a missing stack.
      if ((error as Error).message.endsWith('does not exist')) return undefined;
      throw error;
    }
  }

  /** How many requests the region's functions can answer at once, less what is reserved for particular ones. */
  async lambdaConcurrency(): Promise<number> {
    const { AccountLimit: limit } = await this.lambda.send(new GetAccountSettingsCommand());
    return limit?.UnreservedConcurrentExecutions ?? limit?.ConcurrentExecutions ?? 0;
  }

  async secret(name: string): Promise<string | undefined> {
    try {
      return (await this.secrets.send(new GetSecretValueCommand({ SecretId: name }))).SecretString ?? '';
    } catch (error) {
      if ((error as Error).name === 'ResourceNotFoundException') return undefined;
      throw error;
    }
  }
}
