import type { InteractionModel, ModelIntent } from '../../simulator/language/model';

// What makes Amazon refuse to build an interaction model. Each rule lists its offenders.

const NAME = /^[A-Za-z][A-Za-z_]*$/;
const SAMPLE_WORD = /^(\{[A-Za-z_]+\}|[A-Za-z][A-Za-z._'-]*)$/;
const REQUIRED = ['Stop', 'Cancel', 'Help', 'NavigateHome', 'Fallback'].map((name) => `AMAZON.${name}Intent`);
/** A built-in type that a locale lacks fails its build. Add one here after checking all five. */
const TYPES_IN_EVERY_LOCALE = ['AMAZON.NUMBER', 'AMAZON.Ordinal', 'AMAZON.SearchQuery', 'AMAZON.FirstName'];
const WAKE_AND_LAUNCH_WORDS =
  /\b(alexa|amazon|echo|computer|ziggy|skill|app|ask|begin|enable|launch|load|open|run|start|tell)\b/;

const isCustom = ({ name }: { name: string }) => !name.startsWith('AMAZON.');
const slotsIn = (sample: string) => [...sample.matchAll(/\{(.*?)\}/g)].map((match) => match[1]!);
const typeOf = (intent: ModelIntent, slot: string) => intent.slots?.find(({ name }) => name === slot)?.type;

/** The keys that come with more than one value, each with its values. */
function clashes(pairs: (readonly [string, string])[]) {
  const values = new Map<string, Set<string>>();
  for (const [key, value] of pairs) values.set(key, (values.get(key) ?? new Set<string>()).add(value));
  return [...values].filter(([, set]) => set.size > 1).map(([key, set]) => `${key}: ${[...set].join(', ')}`);
}

export function offendersIn(model: InteractionModel, locale: string): Record<string, string[]> {
  const { invocationName, intents, types = [] } = model.languageModel;
  const samples = intents.flatMap((intent) => (intent.samples ?? []).map((sample) => ({ intent, sample })));
  const slots = intents.flatMap((intent) => intent.slots ?? []);
  const values = types.flatMap((type) =>
    type.values.flatMap(({ name }) => [name.value, ...(name.synonyms ?? [])]),
  );
  const names = (items: { name: string }[]) => items.map(({ name }) => name);
  const samplesWhere = (broken: (sample: string, intent: ModelIntent) => boolean) =>
    samples
      .filter(({ sample, intent }) => broken(sample, intent))
      .map(({ sample, intent }) => `${intent.name}: ${sample}`);
  const over = (what: string, count: number, limit: number) => (count > limit ? [`${count} ${what}`] : []);

  return {
    'the invocation name is two or more plain words, none a wake or launch word':
      /^[a-z'.]+( [a-z'.]+)+$/.test(invocationName) && !WAKE_AND_LAUNCH_WORDS.test(invocationName)
        ? []
        : [invocationName],
    'the required built-in intents are there': REQUIRED.filter((name) => !names(intents).includes(name)),
    'names hold only letters and underscores': names(
      [...intents, ...slots, ...types].filter(isCustom),
    ).filter((name) => !NAME.test(name)),
    'no two intents or types share a name': clashes(
      names([...intents, ...types]).map((name, index) => [name, `${index}`]),
    ),
    'every custom intent has a sample': names(
      intents.filter((intent) => isCustom(intent) && !intent.samples?.length),
    ),
    'samples hold only words and slots': samplesWhere(
      (sample) => !sample.split(' ').every((word) => SAMPLE_WORD.test(word)),
    ),
    "a sample's slots are declared on its intent": samplesWhere((sample, intent) =>
      slotsIn(sample).some((slot) => !typeOf(intent, slot)),
    ),
    'no sample holds a wake word': samplesWhere((sample) =>
      /\b(alexa|amazon|computer|echo|ziggy)\b/.test(sample),
    ),
    'no sample uses a slot twice': samplesWhere(
      (sample) => new Set(slotsIn(sample)).size < slotsIn(sample).length,
    ),
    // Recognition sees a slot's type, not its name.
    'no sample is in two intents': clashes(
      samples.map(({ intent, sample }) => [
        sample.replace(/\{(.*?)\}/g, (_, slot) => `{${typeOf(intent, slot)}}`).toLowerCase(),
        intent.name,
      ]),
    ),
    'only one intent, beside the catch-all, has a sample that is a bare slot': clashes(
      samples
        .filter(({ sample }) => /^\{(?!sentence)\w+\}$/.test(sample))
        .map(({ intent }) => ['bare', intent.name]),
    ),
    'a slot name keeps one type': clashes(slots.map(({ name, type }) => [name, type])),
    'every slot type is defined, or built in to every locale': slots
      .map(({ type }) => type)
      .filter((type) => ![...names(types), ...TYPES_IN_EVERY_LOCALE].includes(type)),
    'every custom type has a value': names(types.filter((type) => type.values.length === 0)),
    'a search query has carrier words and no other slot': samplesWhere(
      (sample, intent) =>
        slotsIn(sample).some((slot) => typeOf(intent, slot) === 'AMAZON.SearchQuery') &&
        (slotsIn(sample).length > 1 || !sample.includes(' ')),
    ),
    'en-IN has no multiple-value slot': names(
      slots.filter((slot) => locale === 'en-IN' && 'multipleValues' in slot),
    ),
    'the dialog model names only intents that exist': names(model.dialog?.intents ?? []).filter(
      (name) => !names(intents).includes(name),
    ),
    'values have 1 to 140 characters': values.filter((value) => !value.trim() || value.length > 140),
    'the model is within the size limits': [
      ...over('intents', intents.length, 250),
      ...over('intents and types', intents.length + types.length, 350),
      ...over('values', values.length, 50_000),
      ...over('bytes', JSON.stringify(model).length, 1_500_000),
    ],
  };
}
