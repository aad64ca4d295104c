import { inLocalSpelling } from '../../lambda/game/speech';
import { WORD_TYPE, type Phrases, type SlotValues } from '../../lambda/game/voice';
import { GAMES } from '../../lambda/games/registry';
import { SESSION_INTENTS, sessionSlotValues } from '../../lambda/session/intents';
import { expand } from './templates';

export const LOCALES = ['en-US', 'en-GB', 'en-CA', 'en-AU', 'en-IN'];

const DECLARED: Phrases[] = [...SESSION_INTENTS, ...GAMES.flatMap((game) => game.voice.intents)];

const unique = <T>(items: T[]): T[] => [...new Set(items)];

/** Slot names keep their spelling. */
function localSample(sample: string, locale: string): string {
  return sample.replace(/\{\w+\}|[^{]+/g, (part) =>
    part.startsWith('{') ? part : inLocalSpelling(part, locale),
  );
}

function intentOf(name: string, locale: string): object {
  const declarations = DECLARED.filter((intent) => intent.name === name);
  const slots = new Map(declarations.flatMap((intent) => Object.entries(intent.slots ?? {})));
  return {
    name,
    ...(slots.size > 0 && { slots: [...slots].map(([slot, type]) => ({ name: slot, type })) }),
    samples: unique(declarations.flatMap(({ samples }) => samples.flatMap(expand))).map((sample) =>
      localSample(sample, locale),
    ),
  };
}

function typesOf(locale: string): object[] {
  const sources: SlotValues[] = [
    sessionSlotValues(),
    { [WORD_TYPE]: DECLARED.flatMap(({ words = [] }) => words) },
    ...GAMES.map((game) => game.voice.slotValues()),
  ];
  return unique(sources.flatMap(Object.keys)).map((name) => {
    const entries = sources
      .flatMap((source) => source[name] ?? [])
      .map((entry) => inLocalSpelling(entry, locale));
    const values = unique(entries).map((entry) => {
      const [value, ...synonyms] = entry.split('|');
      return { name: { value, ...(synonyms.length > 0 && { synonyms }) } };
    });
    return { name, values };
  });
}

/** The text of one locale's model, from the declarations of the session and the games. */
export function interactionModel(locale: string): string {
  const languageModel = {
    invocationName: inLocalSpelling('color code', locale),
    // Any higher, and free words would be lost to FallbackIntent.
    modelConfiguration: { fallbackIntentSensitivity: { level: 'LOW' } },
    intents: unique(DECLARED.map(({ name }) => name)).map((name) => intentOf(name, locale)),
    types: typesOf(locale),
  };
  const json = JSON.stringify({ interactionModel: { languageModel } }, null, 1);
  // One line a slot value, since there are thousands.
  return `${json.replace(/\{\n\s+"name": \{[^}]*\}\n\s+\}/g, (value) => JSON.stringify(JSON.parse(value)))}\n`;
}

export function modelPath(locale: string): string {
  return `${__dirname}/../../skill-package/interactionModels/custom/${locale}.json`;
}
