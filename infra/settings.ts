import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod';
import { ROOT } from './paths';

const SETTINGS = z.strictObject({
  echoButtons: z.boolean().default(true),
  matchmaking: z.boolean().default(true),
  alarmEmail: z.email().nullish(),
  contactEmail: z.email().nullish(),
  privacyPolicyUrl: z.url({ protocol: /^https$/, error: 'Expected an https address' }).nullish(),
  domain: z
    .strictObject({
      name: z
        .string()
        .regex(z.regexes.domain, 'Expected a host name, such as play.example.com')
        .toLowerCase(),
      hostedZoneId: z
        .string()
        .regex(/^Z[A-Z0-9]{1,31}$/, 'Expected the id of a Route 53 zone, which starts with Z')
        .nullish(),
    })
    .nullish(),
  sms: z
    .strictObject({
      secretName: z.string().regex(/^[\w/+=.@-]{1,512}$/, "Expected a secret's name, not its ARN or value"),
      number: z.e164('Expected a plus sign and digits, such as +12025550123'),
    })
    .nullish(),
});

export type Settings = z.infer<typeof SETTINGS>;

export function parseSettings(input: unknown): Settings {
  const result = SETTINGS.safeParse(input);
  if (result.success) return result.data;
  throw new Error(`Fix "colorCode" in cdk.json:\n${z.prettifyError(result.error)}`);
}

const CONFIG = join(ROOT, 'cdk.json');

function readConfig(file: string): { context?: { colorCode?: object } } {
  return JSON.parse(readFileSync(file, 'utf8')) as { context?: { colorCode?: object } };
}

/** Settings live in a file and have no flags, so that an update can't drop one by leaving a flag out. */
export function readSettings(): Settings {
  return parseSettings(readConfig(CONFIG).context?.colorCode ?? {});
}

export function saveSettings(changes: Partial<Settings>, file = CONFIG): void {
  const config = readConfig(file);
  config.context = { ...config.context, colorCode: { ...config.context?.colorCode, ...changes } };
  writeFileSync(file, `${JSON.stringify(config, null, 2)}\n`);
}
