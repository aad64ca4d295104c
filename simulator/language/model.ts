import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Locale } from '../protocol';

export interface TypeValue {
  id?: string;
  name: { value: string; synonyms?: string[] };
}

export interface SlotType {
  name: string;
  values: TypeValue[];
}

export interface ModelIntent {
  name: string;
  samples?: string[];
  slots?: { name: string; type: string; samples?: string[] }[];
}

/** The parts of a skill package's interaction model that recognition reads. */
export interface InteractionModel {
  languageModel: { invocationName: string; intents: ModelIntent[]; types?: SlotType[] };
  dialog?: { intents?: { name: string }[] };
}

export function readModel(locale: Locale): InteractionModel {
  const file = join(__dirname, '../../skill-package/interactionModels/custom', `${locale}.json`);
  return (JSON.parse(readFileSync(file, 'utf8')) as { interactionModel: InteractionModel }).interactionModel;
}

/** The intent whose only sample is a lone slot, of a type whose values are all sentences. */
export function catchAllOf({
  languageModel: { intents, types = [] },
}: InteractionModel): { intent: string; slot: string; type: string } | undefined {
  const holdsSentences = (type: string): boolean =>
    types.some(
      ({ name, values }) => name === type && values.every((value) => value.name.value.includes(' ')),
    );
  const found = intents.find(
    ({ samples, slots: [slot] = [] }) =>
      slot && samples?.join() === `{${slot.name}}` && holdsSentences(slot.type),
  );
  return found?.slots?.[0] && { intent: found.name, slot: found.slots[0].name, type: found.slots[0].type };
}
