import { setTimeout } from 'node:timers/promises';
import { LOCALES } from '../../simulator/protocol';
import { run } from '../build/run';
import { AMAZON, AmazonDeveloper } from '../deploy/amazon-developer';
import { AwsAccount } from '../deploy/aws-account';
import { readFlags } from '../deploy/flags';
import { sentenceSets } from './sentences';
import { verify } from './verify';

const USAGE = `Usage: npm run verify [-- OPTIONS]

Plays a room on the deployed site, and each game through Amazon's skill simulation API.

  --sentences     Also put the project's sentence sets to Amazon's recogniser, and print how many it got right
  --locale NAME   The model to test: ${LOCALES.join(', ')}. The default is en-US

AWS_PROFILE and AWS_REGION choose the account and region. See docs/deploy.md.`;

run(async () => {
  const flags = readFlags(
    {
      sentences: { type: 'boolean' },
      locale: { type: 'string', default: 'en-US' },
      help: { type: 'boolean' },
    },
    USAGE,
  );
  if (flags.help) return console.log(USAGE);
  const locale = LOCALES.find((each) => each === flags.locale);
  if (!locale)
    throw new Error(`The skill has no model for "${flags.locale}". Choose one of ${LOCALES.join(', ')}.`);
  await verify(
    { locale, sets: flags.sentences ? sentenceSets() : [] },
    { aws: new AwsAccount(), amazon: new AmazonDeveloper(AMAZON), pause: setTimeout, print: console.log },
  );
});
