import { Template } from 'aws-cdk-lib/assertions';
import { Queue } from 'aws-cdk-lib/aws-sqs';
import { parseSettings } from '../../infra/settings';
import { all, MY_SKILL, only, stackOf, templateOf, variablesOf } from './templates';

const template = templateOf();
const table = only(template, 'AWS::DynamoDB::Table');
const skill = only(template, 'Alexa::ASK::Skill');
const sockets = only(template, 'AWS::ApiGatewayV2::Api', 'Live');
const queue = { 'Fn::GetAtt': [only(template, 'AWS::SQS::Queue').id, 'Arn'] };
const voice = only(template, 'AWS::Lambda::Function', 'Voice');

describe('the table', () => {
  it('is on demand, expires items, can be restored and outlives the stack', () => {
    expect(table).toMatchObject({
      KeySchema: [{ AttributeName: 'pk', KeyType: 'HASH' }],
      AttributeDefinitions: [{ AttributeName: 'pk', AttributeType: 'S' }],
      BillingMode: 'PAY_PER_REQUEST',
      TimeToLiveSpecification: { AttributeName: 'ttl', Enabled: true },
      PointInTimeRecoverySpecification: { PointInTimeRecoveryEnabled: true },
      DeletionPolicy: 'Retain',
      UpdateReplacePolicy: 'Retain',
    });
  });

  it('is not created until Amazon has accepted the skill', () => {
    expect(table.DependsOn).toContain(skill.id);
  });

  it('keeps its logical id, since a new one would start an empty table', () => {
    expect(table.id).toBe('TableCD117FA1');
  });
});

describe.each(['Voice', 'Web'])('the %s function', (name) => {
  const lambda = only(template, 'AWS::Lambda::Function', name);
  const logs = only(template, 'AWS::Logs::LogGroup', name);

  it('runs Node 24 on Arm, and keeps JSON logs for a month', () => {
    expect(lambda).toMatchObject({
      Runtime: 'nodejs24.x',
      Architectures: ['arm64'],
      Handler: 'index.handler',
      Environment: { Variables: { TABLE_NAME: { Ref: table.id } } },
      LoggingConfig: { LogFormat: 'JSON', LogGroup: { Ref: logs.id } },
    });
    expect(logs.RetentionInDays).toBe(30);
  });

  it('may write its own log, use single items of the table, push and be reminded, and nothing else', () => {
    expect(only(template, 'AWS::IAM::Role', name).ManagedPolicyArns).toBeUndefined();
    const policy = only(template, 'AWS::IAM::Policy', name);
    expect(lambda.DependsOn).toEqual([policy.id]);
    expect(policy.PolicyDocument.Statement).toEqual([
      {
        Effect: 'Allow',
        Action: ['logs:CreateLogStream', 'logs:PutLogEvents'],
        Resource: { 'Fn::GetAtt': [logs.id, 'Arn'] },
      },
      {
        Effect: 'Allow',
        Action: ['dynamodb:GetItem', 'dynamodb:PutItem', 'dynamodb:UpdateItem', 'dynamodb:DeleteItem'],
        Resource: { 'Fn::GetAtt': [table.id, 'Arn'] },
      },
      {
        Effect: 'Allow',
        Action: 'execute-api:ManageConnections',
        Resource: {
          'Fn::Join': ['', expect.arrayContaining([{ Ref: sockets.id }, '/live/*/@connections/*'])],
        },
      },
      { Effect: 'Allow', Action: 'sqs:SendMessage', Resource: queue },
      ...(name === 'Web'
        ? [{ Effect: 'Allow', Action: expect.arrayContaining(['sqs:ReceiveMessage']), Resource: queue }]
        : []),
    ]);
  });

  it('raises an alarm on a crash, a throttle, an apology or a reply near its timeout', () => {
    const alarm = (kind: string) => only(template, 'AWS::CloudWatch::Alarm', `Alarms${name}${kind}`);
    const Dimensions = [{ Name: 'FunctionName', Value: { Ref: lambda.id } }];
    expect(alarm('Errors')).toMatchObject({ MetricName: 'Errors', Dimensions, Threshold: 1 });
    expect(alarm('Throttles')).toMatchObject({ MetricName: 'Throttles', Dimensions, Threshold: 1 });
    expect(alarm('Slow')).toMatchObject({ MetricName: 'Duration', Dimensions, Statistic: 'Maximum' });
    expect(alarm('Slow').Threshold).toBeLessThan(lambda.Timeout * 1000);

    const filter = only(template, 'AWS::Logs::MetricFilter', `Alarms${name}`);
    expect(filter).toMatchObject({ FilterPattern: '{ $.level = "ERROR" }', LogGroupName: { Ref: logs.id } });
    const [{ MetricName, MetricNamespace }] = filter.MetricTransformations;
    expect(alarm('Apologies')).toMatchObject({ MetricName, Namespace: MetricNamespace, Threshold: 1 });
  });
});

describe('the skill', () => {
  it('is the only caller that the function admits, in either pass', () => {
    const permission = only(template, 'AWS::Lambda::Permission', 'Voice');
    expect(permission.Properties).toEqual({
      Action: 'lambda:InvokeFunction',
      FunctionName: { 'Fn::GetAtt': [voice.id, 'Arn'] },
      Principal: 'alexa-appkit.amazon.com',
      EventSourceToken: { Ref: skill.id },
    });
    expect(permission.Condition).toBeUndefined();
    expect(voice.Environment.Variables.SKILL_ID).toEqual({ Ref: skill.id });
    expect(voice.Environment.Variables.ALEXA_API).toBe('on');
  });

  it('gets the function as its endpoint once it is connected, and none before', () => {
    const [condition, connected, unconnected] = skill.SkillPackage.Overrides['Fn::If'];
    template.hasCondition(condition, { 'Fn::Equals': [{ Ref: 'SkillConnected' }, 'true'] });
    template.hasParameter('SkillConnected', { Default: 'false' });
    expect(connected.Manifest.apis.custom.endpoint.uri['Fn::Join'][1]).toEqual([
      'arn:',
      { Ref: 'AWS::Partition' },
      ':lambda:',
      { Ref: 'AWS::Region' },
      ':',
      { Ref: 'AWS::AccountId' },
      `:function:${voice.FunctionName}`,
    ]);
    expect(connected.Manifest.events).toEqual({
      endpoint: connected.Manifest.apis.custom.endpoint,
      subscriptions: [{ eventName: 'SKILL_DISABLED' }],
    });
    expect(unconnected).toEqual({ Ref: 'AWS::NoValue' });
  });

  it('keeps its logical id, since a new one would delete the skill', () => {
    expect(skill.id).toBe('Skill1D3B2853');
  });

  it('takes every credential from Secrets Manager', () => {
    const secret = (field: string) => `{{resolve:secretsmanager:color-code/alexa:SecretString:${field}::}}`;
    expect(skill.VendorId).toBe(secret('vendorId'));
    expect(skill.AuthenticationConfiguration).toEqual({
      ClientId: secret('clientId'),
      ClientSecret: secret('clientSecret'),
      RefreshToken: secret('refreshToken'),
    });
  });

  it('lets Alexa read its package and no other object', () => {
    const reader = only(template, 'AWS::IAM::Role', 'SkillPackageReader');
    expect(skill.SkillPackage.S3BucketRole).toEqual({ 'Fn::GetAtt': [reader.id, 'Arn'] });
    expect(reader.AssumeRolePolicyDocument.Statement[0].Principal).toEqual({
      Service: 'alexa-appkit.amazon.com',
    });
    const [statement, ...others] = reader.Policies[0].PolicyDocument.Statement;
    expect(others).toEqual([]);
    expect(statement.Resource['Fn::Join'][1].at(-1)).toBe(`/${skill.SkillPackage.S3Key}`);
  });
});

describe('the AWS side alone', () => {
  it('admits the named skill, and needs no Amazon credentials', () => {
    const own = templateOf({}, { by: 'you', skillId: MY_SKILL });
    own.resourceCountIs('Alexa::ASK::Skill', 0);
    expect(JSON.stringify(own)).not.toContain('secretsmanager');
    expect(only(own, 'AWS::Lambda::Permission', 'Voice').EventSourceToken).toBe(MY_SKILL);
    expect(variablesOf(own, 'Voice').SKILL_ID).toBe(MY_SKILL);
  });

  it('admits nobody until the skill exists', () => {
    const waiting = templateOf({}, { by: 'you' });
    expect(all(waiting, 'AWS::Lambda::Permission', 'Voice')).toEqual([]);
    expect(variablesOf(waiting, 'Voice').SKILL_ID).toBeUndefined();
  });
});

describe('alarms', () => {
  it('all report to a topic that lets them publish, and stay quiet when nobody plays', () => {
    const topic = { Ref: only(template, 'AWS::SNS::Topic').id };
    for (const alarm of all(template, 'AWS::CloudWatch::Alarm')) {
      expect(alarm).toMatchObject({ AlarmActions: [topic], TreatMissingData: 'notBreaching' });
    }
    expect(only(template, 'AWS::SNS::TopicPolicy').PolicyDocument.Statement).toContainEqual(
      expect.objectContaining({ Effect: 'Allow', Principal: { Service: 'cloudwatch.amazonaws.com' } }),
    );
  });

  it("watch the table's throttles", () => {
    const alarm = only(template, 'AWS::CloudWatch::Alarm', 'AlarmsTable');
    expect(JSON.stringify(alarm.Metrics)).toMatch(/ReadThrottleEvents.*WriteThrottleEvents/);
  });
});

describe('settings', () => {
  it('reach the function and the alarm topic', () => {
    const changed = templateOf({ echoButtons: false, matchmaking: false, alarmEmail: 'me@example.com' });
    expect(variablesOf(template, 'Voice')).toMatchObject({ ECHO_BUTTONS: 'on', MATCHMAKING: 'on' });
    expect(variablesOf(changed, 'Voice')).toMatchObject({ ECHO_BUTTONS: 'off', MATCHMAKING: 'off' });
    expect(only(changed, 'AWS::SNS::Subscription').Endpoint).toBe('me@example.com');
  });

  it.each([
    [{ echoButton: false }, /Unrecognized key: "echoButton"/],
    [{ echoButtons: 'off' }, /expected boolean[^]*echoButtons/],
    [{ alarmEmail: 'me' }, /email[^]*alarmEmail/],
    [{ privacyPolicyUrl: 'http://example.com' }, /https address/],
    [{ domain: { name: 'https://play.example.com' } }, /host name/],
    [{ sms: { secretName: 'twilio', number: '555 0123' } }, /plus sign/],
    [{ sms: { number: '+12025550123' } }, /sms\.secretName/],
  ])('refuse %j, saying what is wrong', (settings, message) => {
    expect(() => parseSettings(settings)).toThrow(message);
  });
});

it('is held to cdk-nag, which every template above has passed', () => {
  const stack = stackOf();
  new Queue(stack, 'Careless');
  expect(() => Template.fromStack(stack)).toThrow(/AwsSolutions-SQS/);
});
