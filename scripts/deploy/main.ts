import { join } from 'node:path';
import { ASSEMBLY, DIST, ROOT } from '../../infra/paths';
import { readSettings, saveSettings } from '../../infra/settings';
import { synthesize } from '../../infra/synthesize';
import { build } from '../build/build';
import { run } from '../build/run';
import { AMAZON, AmazonDeveloper } from './amazon-developer';
import { AwsAccount } from './aws-account';
import { cdkDeploy } from './cdk-cli';
import { confirm } from './confirm';
import { deploy } from './deploy';
import { readFlags } from './flags';

const USAGE = `Usage: npm run deploy [-- OPTIONS]

  --aws-only      Deploy the AWS side alone, for a skill that you manage with ask-cli or the console
  --skill-id ID   The same, naming the skill. Without this, the id comes from ask-cli's state

AWS_PROFILE and AWS_REGION choose the account and region. Settings are in cdk.json. See docs/deploy.md.`;

run(async () => {
  const flags = readFlags(
    { 'aws-only': { type: 'boolean' }, 'skill-id': { type: 'string' }, help: { type: 'boolean' } },
    USAGE,
  );
  if (flags.help) return console.log(USAGE);
  await deploy({ awsOnly: flags['aws-only'], skillId: flags['skill-id'] }, readSettings(), {
    aws: new AwsAccount(),
    amazon: new AmazonDeveloper(AMAZON),
    async assemble(owner, settings) {
      await build(DIST, settings);
      synthesize(ASSEMBLY, { dist: DIST, settings, owner });
      return ASSEMBLY;
    },
    cdkDeploy,
    askDir: join(ROOT, '.ask'),
    print: console.log,
    confirm,
    saveNoButtons: () => saveSettings({ echoButtons: false }),
  });
});
