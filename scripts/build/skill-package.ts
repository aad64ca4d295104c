import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { skillEvents } from '../../infra/names';
import { ROOT } from '../../infra/paths';
import type { Settings } from '../../infra/settings';

const SOURCE = join(ROOT, 'skill-package');
const BUTTON_INTERFACES = ['GAME_ENGINE', 'GADGET_CONTROLLER'];

/** The parts of skill.json that a deployment changes. */
export interface Manifest {
  apis: { custom: { interfaces: { type: string }[]; endpoint?: { uri: string } } };
  events?: ReturnType<typeof skillEvents>;
  publishingInformation: {
    testingInstructions: string;
    gadgetSupport?: object;
    locales: Record<string, { description: string; keywords: string[] }>;
  };
  privacyAndCompliance: { locales: Record<string, { privacyPolicyUrl?: string; termsOfUseUrl?: string }> };
}

/** The committed manifest describes every feature. This one keeps those that the settings turn on. */
export function manifestFor(settings: Settings, endpoint?: string): Manifest {
  const { manifest } = JSON.parse(readFileSync(join(SOURCE, 'skill.json'), 'utf8')) as { manifest: Manifest };
  const { custom } = manifest.apis;
  if (endpoint) {
    custom.endpoint = { uri: endpoint };
    manifest.events = skillEvents(endpoint);
  }
  if (!settings.echoButtons) {
    custom.interfaces = custom.interfaces.filter(({ type }) => !BUTTON_INTERFACES.includes(type));
    delete manifest.publishingInformation.gadgetSupport;
    dropMentions(manifest, /button/i);
  }
  if (!settings.matchmaking) dropMentions(manifest, /stranger/i);
  if (!settings.sms) dropMentions(manifest, /text message/i);
  // Without a domain, the site's address isn't known yet, and its host would fail certification anyway.
  const site = settings.domain ? `https://${settings.domain.name}` : undefined;
  for (const locale of Object.values(manifest.privacyAndCompliance.locales)) {
    locale.privacyPolicyUrl = settings.privacyPolicyUrl ?? (site && `${site}/privacy`);
    locale.termsOfUseUrl = site && `${site}/terms`;
  }
  return manifest;
}

/** The listing gives each optional feature a paragraph of its own, so that it can go whole. */
function dropMentions({ publishingInformation: listing }: Manifest, feature: RegExp): void {
  const without = (items: string[]): string[] => items.filter((item) => !feature.test(item));
  const paragraphsWithout = (text: string): string => without(text.split('\n\n')).join('\n\n');
  listing.testingInstructions = paragraphsWithout(listing.testingInstructions);
  for (const locale of Object.values(listing.locales)) {
    locale.description = paragraphsWithout(locale.description);
    locale.keywords = without(locale.keywords);
  }
}

export function writeSkillPackage(outDir: string, manifest: Manifest): void {
  rmSync(outDir, { recursive: true, force: true });
  for (const folder of ['interactionModels', 'assets']) {
    cpSync(join(SOURCE, folder), join(outDir, folder), { recursive: true });
  }
  writeFileSync(join(outDir, 'skill.json'), `${JSON.stringify({ manifest }, null, 2)}\n`);
}
