import { LOCALES } from '../../simulator/protocol';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { interactionModel, modelPath } from './interaction-model';

for (const locale of LOCALES) {
  mkdirSync(dirname(modelPath(locale)), { recursive: true });
  writeFileSync(modelPath(locale), interactionModel(locale));
}
