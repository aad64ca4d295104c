import { containerBootstrap } from '@nlpjs/core';
import { LangEn } from '@nlpjs/lang-en-min';
import { Nlp } from '@nlpjs/nlp';
import { catchAllOf, readModel, type ModelIntent } from '../../simulator/language/model';
import { usualPhrases } from '../../simulator/language/built-in-intents';
import type { Speak } from './judge';

type Slots = Record<string, string>;

const NUMBERS = 'zero one two three four five six seven eight nine ten eleven twelve'.split(' ');
const ORDINALS = 'first second third fourth fifth sixth seventh'.split(' ');
/** Below this, a sentence goes to the catch-all. It is NLP.js's usual threshold. */
const SURE = 0.5;

/** The ways in which a recogniser spoils slots. */
export const SLOT_FAULTS: Record<string, (slots: Slots) => Slots> = {
  'as heard': (slots) => slots,
  dropped: (slots) => Object.fromEntries(Object.entries(slots).slice(0, -1)),
  merged: (slots) => {
    const [first] = Object.keys(slots);
    return first ? { [first]: Object.values(slots).join(' ') } : {};
  },
};

/** A statistical recogniser that knows the interaction model and nothing else, and so errs in other ways than the simulator's. */
export async function trainRecogniser() {
  const model = readModel('en-US');
  const { intents, types = [] } = model.languageModel;
  const catchAll = catchAllOf(model)!;
  const valuesOf = (type: string): string[] =>
    type === 'AMAZON.NUMBER'
      ? NUMBERS
      : type === 'AMAZON.Ordinal'
        ? ORDINALS
        : (types.find(({ name }) => name === type)?.values ?? []).flatMap(({ name }) =>
            [name.value, ...(name.synonyms ?? [])].map((value) => value.toLowerCase()),
          );

  const container = await containerBootstrap();
  container.use(Nlp);
  container.use(LangEn);
  const nlp = container.get('nlp');
  Object.assign(nlp.settings, { autoSave: false, autoLoad: false });
  container.registerConfiguration('nlu-??', { log: false, iterations: 30 }, true);
  nlp.addLanguage('en');
  // The catch-all has no words of its own, so its values are all that the model says of it.
  for (const sentence of valuesOf(intents.find(({ name }) => name === catchAll.intent)!.slots![0]!.type))
    nlp.addDocument('en', sentence, catchAll.intent);
  let filled = 0;
  for (const { name, samples = [], slots } of intents)
    for (const sample of [...samples, ...usualPhrases(name)]) {
      const text = sample.replace(/\{(\w+)\}/g, (_, slot) => {
        const values = valuesOf(slots!.find((one) => one.name === slot)!.type);
        return values[filled++ % values.length] ?? '';
      });
      nlp.addDocument('en', text, name);
    }
  await nlp.train();

  /** A listed value fills its slot. Any other slot takes the words that the intent's samples lack. */
  function slotsIn(sentence: string, { slots = [], samples = [] }: ModelIntent): Slots {
    const own = new Set(samples.flatMap((sample) => sample.split(' ')));
    let rest = ` ${sentence} `;
    const found: Slots = {};
    const isFree = (type: string) => type === 'AMAZON.SearchQuery' || valuesOf(type).length > 300;
    for (const { name, type } of slots.filter((slot) => !isFree(slot.type))) {
      const [value] = valuesOf(type)
        .filter((one) => rest.includes(` ${one} `))
        .sort((a, b) => rest.indexOf(` ${a} `) - rest.indexOf(` ${b} `) || b.length - a.length);
      if (!value) continue;
      found[name] = type === 'AMAZON.NUMBER' ? String(NUMBERS.indexOf(value)) : value;
      rest = rest.replace(` ${value} `, ' ');
    }
    const strangers = rest.split(' ').filter((word) => word && !own.has(word));
    slots
      .filter((slot) => isFree(slot.type))
      .forEach(({ name }, at, free) => {
        const value = strangers.slice(at, at === free.length - 1 ? undefined : at + 1).join(' ');
        if (value) found[name] = value;
      });
    return Object.fromEntries(slots.flatMap(({ name }) => (found[name] ? [[name, found[name]]] : [])));
  }

  return (spoil: (slots: Slots) => Slots): Speak =>
    async (echo, sentence) => {
      const { intent, score } = await nlp.classify('en', sentence);
      const heard =
        score >= SURE && intent !== catchAll.intent && intents.find(({ name }) => name === intent);
      return heard
        ? echo.intent(intent, spoil(slotsIn(sentence, heard)))
        : echo.intent(catchAll.intent, { [catchAll.slot]: sentence });
    };
}
