import { join } from 'node:path';
import { ROOT } from '../../infra/paths';
import type { Settings } from '../../infra/settings';
import { buildPages } from '../../web/phone/build';
import { bundle } from './bundle';
import { manifestFor, writeSkillPackage } from './skill-package';

const LAMBDA = join(ROOT, 'lambda');

/** Writes all that gets deployed, a folder for each of the stack's assets. */
export async function build(dist: string, settings: Settings): Promise<void> {
  for (const name of ['skill', 'web']) await bundle(LAMBDA, `${name}.ts`, join(dist, name));
  await buildPages(join(dist, 'web/public'), settings.contactEmail);
  writeSkillPackage(join(dist, 'skill-package'), manifestFor(settings));
}
