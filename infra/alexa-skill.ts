import { Aws, CfnCondition, CfnParameter, Fn, SecretValue, Stack } from 'aws-cdk-lib';
import { CfnSkill } from 'aws-cdk-lib/alexa-ask';
import { PolicyDocument, PolicyStatement, Role, ServicePrincipal } from 'aws-cdk-lib/aws-iam';
import { Asset } from 'aws-cdk-lib/aws-s3-assets';
import { Construct } from 'constructs';
import { ALEXA_SECRET, CONNECTED_PARAMETER, skillEvents } from './names';

export const ALEXA = new ServicePrincipal('alexa-appkit.amazon.com');

interface AlexaSkillProps {
  /** The folder with skill.json at its top. */
  skillPackage: string;
  /** The function's ARN, spelled out from its name: a reference to the function would be a cycle. */
  endpoint: string;
}

/**
 * Alexa accepts an endpoint only if the function already admits the skill, and admitting one skill takes
 * its id. So a new skill is created without an endpoint, the permission follows from its id, and a second
 * pass of the same template connects the two. At no moment is the function open to other skills.
 */
export class AlexaSkill extends Construct {
  readonly skillId: string;

  constructor(scope: Construct, id: string, props: AlexaSkillProps) {
    super(scope, id);
    const stack = Stack.of(this);

    const parameter = new CfnParameter(stack, CONNECTED_PARAMETER, {
      description: 'Whether the skill has its endpoint. False only for the pass that creates the skill.',
      allowedValues: ['false', 'true'],
      default: 'false',
    });
    const connected = new CfnCondition(stack, 'HasEndpoint', {
      expression: Fn.conditionEquals(parameter, 'true'),
    });

    const zip = new Asset(this, 'Package', { path: props.skillPackage });
    const readZip = new PolicyStatement({
      actions: ['s3:GetObject', 's3:GetObjectVersion'],
      resources: [zip.bucket.arnForObjects(zip.s3ObjectKey)],
    });
    // An inline policy exists by the time that the role's ARN does; an attached one might not.
    const reader = new Role(this, 'PackageReader', {
      assumedBy: ALEXA,
      inlinePolicies: { ReadPackage: new PolicyDocument({ statements: [readZip] }) },
    });

    const skill = new CfnSkill(this, 'Resource', {
      vendorId: credential('vendorId'),
      authenticationConfiguration: {
        clientId: credential('clientId'),
        clientSecret: credential('clientSecret'),
        refreshToken: credential('refreshToken'),
      },
      skillPackage: {
        s3Bucket: zip.s3BucketName,
        s3Key: zip.s3ObjectKey,
        s3BucketRole: reader.roleArn,
        overrides: Fn.conditionIf(
          connected.logicalId,
          {
            Manifest: {
              apis: { custom: { endpoint: { uri: props.endpoint } } },
              events: skillEvents(props.endpoint),
            },
          },
          Aws.NO_VALUE,
        ),
      },
    });
    this.skillId = skill.ref;
  }
}

/** A reference that CloudFormation resolves as it deploys. The value is in no template. */
function credential(jsonField: string): string {
  return SecretValue.secretsManager(ALEXA_SECRET, { jsonField }).unsafeUnwrap();
}
