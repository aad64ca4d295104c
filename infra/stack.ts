import { ArnFormat, CfnOutput, Duration, RemovalPolicy, Stack } from 'aws-cdk-lib';
import { AttributeType, BillingMode, Table } from 'aws-cdk-lib/aws-dynamodb';
import { PolicyStatement } from 'aws-cdk-lib/aws-iam';
import { SystemLogLevel } from 'aws-cdk-lib/aws-lambda';
import { Secret } from 'aws-cdk-lib/aws-secretsmanager';
import type { Construct } from 'constructs';
import { join } from 'node:path';
import { Alarms } from './alarms';
import { ALEXA, AlexaSkill } from './alexa-skill';
import { GameFunction } from './game-function';
import { Live } from './live';
import { STACK_NAME, type OutputName, type SkillOwner } from './names';
import type { Settings } from './settings';
import { REQUESTS_PER_SECOND, Site } from './site';

const SKILL_FUNCTION_NAME = `${STACK_NAME}-skill`;
const ALEXA_DEADLINE = Duration.seconds(8);
/** Lambda's duration leaves out the cold start and the way to Alexa. */
const NEAR_ALEXA_DEADLINE = Duration.seconds(5);
/** Twilio waits 15 seconds for a webhook. */
const WEB_TIMEOUT = Duration.seconds(14);
const NEAR_WEB_TIMEOUT = Duration.seconds(10);

export interface ColorCodeProps {
  /** What the build wrote. */
  dist: string;
  settings: Settings;
  owner: SkillOwner;
}

export class ColorCodeStack extends Stack {
  constructor(scope: Construct, { dist, settings, owner }: ColorCodeProps) {
    super(scope, STACK_NAME, { description: 'Color Code, a game-night host for Alexa' });

    const table = new Table(this, 'Table', {
      partitionKey: { name: 'pk', type: AttributeType.STRING },
      billingMode: BillingMode.PAY_PER_REQUEST,
      timeToLiveAttribute: 'ttl',
      pointInTimeRecoverySpecification: { pointInTimeRecoveryEnabled: true },
      removalPolicy: RemovalPolicy.RETAIN,
    });
    const site = new Site(this, 'Site', settings.domain);
    const environment = {
      SITE_URL: site.url,
      MATCHMAKING: settings.matchmaking ? 'on' : 'off',
      ...(settings.sms && { SMS_NUMBER: settings.sms.number }),
    };

    const endpoint = this.formatArn({
      service: 'lambda',
      resource: 'function',
      resourceName: SKILL_FUNCTION_NAME,
      arnFormat: ArnFormat.COLON_RESOURCE_NAME,
    });
    let skillId = owner.by === 'you' ? owner.skillId : undefined;
    if (owner.by === 'stack') {
      const skill = new AlexaSkill(this, 'Skill', { skillPackage: join(dist, 'skill-package'), endpoint });
      // A rejected manifest rolls a new stack back, and would leave a retained table behind each time.
      table.node.addDependency(skill);
      skillId = skill.skillId;
    }

    const voice = new GameFunction(this, 'Voice', {
      functionName: SKILL_FUNCTION_NAME,
      bundle: join(dist, 'skill'),
      table,
      timeout: ALEXA_DEADLINE,
      // Lambda deals out processor time by memory, and a cold start is all processor time.
      memorySize: 1024,
      environment: { ...environment, ECHO_BUTTONS: settings.echoButtons ? 'on' : 'off', ALEXA_API: 'on' },
    });
    if (skillId) {
      voice.lambda.addEnvironment('SKILL_ID', skillId);
      voice.lambda.addPermission('OnlyThisSkill', { principal: ALEXA, eventSourceToken: skillId });
    }

    const web = new GameFunction(this, 'Web', {
      bundle: join(dist, 'web'),
      table,
      timeout: WEB_TIMEOUT,
      memorySize: 512,
      environment,
      // Lambda's own lines about each poll would cost more than running it.
      systemLogLevel: SystemLogLevel.WARN,
    });
    site.serve(web.lambda);
    const live = new Live(this, 'Live');
    for (const { lambda } of [voice, web]) live.share(lambda);
    live.serve(web.lambda);
    // A move made by voice can send texts too.
    if (settings.sms) for (const each of [voice, web]) this.shareTwilioSecret(each, settings.sms.secretName);

    const alarms = new Alarms(this, 'Alarms', settings.alarmEmail);
    alarms.watchFunction('Voice', voice, NEAR_ALEXA_DEADLINE);
    alarms.watchFunction('Web', web, NEAR_WEB_TIMEOUT);
    alarms.watchTable(table);
    alarms.watchSite(site.api, REQUESTS_PER_SECOND);

    this.output('SkillId', skillId);
    this.output('SkillOwner', owner.by);
    this.output('SkillEndpoint', voice.lambda.functionArn);
    this.output('TableName', table.tableName);
    this.output('SiteUrl', site.url);
    this.output('DomainTarget', site.domainTarget);
  }

  private shareTwilioSecret({ lambda }: GameFunction, secretName: string): void {
    const secret = Secret.fromSecretNameV2(lambda, 'TwilioSecret', secretName);
    lambda.addEnvironment('TWILIO_SECRET_ID', secretName);
    lambda.addToRolePolicy(
      new PolicyStatement({
        actions: ['secretsmanager:GetSecretValue'],
        // Secrets Manager ends each ARN with six random characters.
        resources: [`${secret.secretArn}-??????`],
      }),
    );
  }

  private output(name: OutputName, value: string | undefined): void {
    if (value) new CfnOutput(this, name, { value });
  }
}
