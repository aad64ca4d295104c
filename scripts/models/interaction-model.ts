import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Game } from '../../lambda/game/contract';
import { withoutFillers } from '../../lambda/game/sentence';
import { inLocalSpelling } from '../../lambda/game/speech';
import { WORD_TYPE, type Phrases, type SlotValues } from '../../lambda/game/voice';
import { allGames } from '../../lambda/games/registry';
import {
  ANSWER_INTENTS,
  SAMPLELESS_INTENTS,
  SENTENCE_TYPE,
  SESSION_COMMANDS,
  sessionSlotValues,
} from '../../lambda/session/commands';
import { STANDARD_COMMANDS } from '../../lambda/session/commands/standard';
import { expand } from '../../lambda/session/hearing/templates';
import { GUIDE } from '../../lambda/session/lines';

const unique = <T>(items: T[]): T[] => [...new Set(items)];

/** Slot names keep their spelling. */
function localSample(sample: string, locale: string): string {
  return sample.replace(/\{\w+\}|[^{]+/g, (part) =>
    part.startsWith('{') ? part : inLocalSpelling(part, locale),
  );
}

/** Every intent of the model, by name. A name belongs to the session or to one game. */
export function declaredIntents(games: Game[]): [string, Phrases][] {
  const declared: [string, Phrases][] = [
    ...Object.entries(ANSWER_INTENTS),
    ...SAMPLELESS_INTENTS.map((name): [string, Phrases] => [name, { samples: [] }]),
    ...Object.entries(SESSION_COMMANDS),
    ...Object.values(STANDARD_COMMANDS).map((command): [string, Phrases] => [command.intent, command]),
    ...games.flatMap(({ voice }) => Object.entries(voice.intents)),
  ];
  const [twice] = declared.find(([name], at) => declared.findIndex(([other]) => other === name) !== at) ?? [];
  if (twice) throw new Error(`${twice} is declared twice. Rename it, or answer the standard command.`);
  return declared;
}

const MOST_SAMPLES = 50;
/** Amazon's reviewers refuse these in a sample. A sentence with one reaches the catch-all, which reads every template. */
const WAKE_WORD = /\b(alexa|amazon|computer|echo|ziggy)\b/;

/** An intent with hundreds of samples draws sentences from the rest. Kept first are those that bring a new pair of words. */
function evenedOut(all: string[]): string[] {
  const samples = all.filter((sample) => !WAKE_WORD.test(sample));
  const seen = new Set<string>();
  const isNew = (sample: string): boolean => {
    const before = seen.size;
    `^ ${sample} $`.split(' ').forEach((word, at, words) => seen.add(`${word} ${words[at + 1]}`));
    return seen.size > before;
  };
  const spread = (items: string[], most: number): string[] =>
    items.filter(
      (_, at) => Math.floor((at * most) / items.length) !== Math.floor(((at - 1) * most) / items.length),
    );
  const varied = spread(samples.filter(isNew), MOST_SAMPLES);
  const rest = samples.filter((sample) => !varied.includes(sample));
  return [...varied, ...spread(rest, MOST_SAMPLES - varied.length)];
}

const expandAll = (templates: string[]): string[] => unique(templates.flatMap(expand));

const samplesInModel = ({ samples, unmistakable = samples }: Phrases): string[] =>
  evenedOut(expandAll(unmistakable));

/** Matches what a slot that takes any words would take, as "{playerNames} are playing" takes "the kids are playing". */
function openingsIn(declared: Phrases[]): RegExp {
  const isFree = (type: string): boolean =>
    [WORD_TYPE, 'AMAZON.SearchQuery', 'Term', 'GameTitle'].includes(type);
  const patterns = declared
    .filter(({ slots = {} }) => Object.values(slots).some(isFree))
    .flatMap(samplesInModel)
    .filter((sample) => sample.includes('{') && /(^| )(?!and )[a-z]/.test(sample))
    .map((sample) => sample.replace(/\{\w+\}/g, '.+').replace(' and ', '(?: and)? '));
  return new RegExp(`^(?:${patterns.join('|')})$`);
}

/**
 * The catch-all's values are what no intent should take: common questions, table talk, wordy answers, and the samples
 * left out of the model that were held back, or that another intent would otherwise take.
 */
function sentencesOf(games: Game[]): string[] {
  const declared = declaredIntents(games).map(([, phrases]) => phrases);
  const openings = openingsIn(declaredIntents(allGames()).map(([, phrases]) => phrases));
  const inModel = new Set(declared.flatMap(samplesInModel));
  const leftOut = declared.flatMap(({ samples, unmistakable }) => {
    const own = expandAll(samples);
    const rest = own.filter(
      (sample) => !inModel.has(sample) && /^[^{]+ [^{]+$/.test(sample) && !WAKE_WORD.test(sample),
    );
    // A recogniser skips fillers, and so hears "what did we just guess" as "what did we guess".
    const isContested = (sample: string): boolean =>
      openings.test(sample) || (inModel.has(withoutFillers(sample)) && !own.includes(withoutFillers(sample)));
    return [...rest.filter(isContested), ...(unmistakable ? evenedOut(rest) : [])];
  });
  const questions = [GUIDE, ...games.map(({ voice }) => voice.guide)].flatMap((guide) =>
    Object.keys(guide?.questions ?? {}),
  );
  const examples = readFileSync(join(__dirname, 'sentences.txt'), 'utf8').match(/^[^#\n].+/gm) ?? [];
  return [
    ...questions.flatMap((template) => evenedOut(expand(template)).slice(0, 3)),
    ...leftOut,
    ...examples,
  ];
}

function intentOf(name: string, phrases: Phrases, locale: string): object {
  const { slots } = phrases;
  return {
    name,
    ...(slots && { slots: Object.entries(slots).map(([slot, type]) => ({ name: slot, type })) }),
    samples: samplesInModel(phrases).map((sample) => localSample(sample, locale)),
  };
}

function typesOf(games: Game[], locale: string): object[] {
  const handlers = games.flatMap(({ voice }) => [
    ...Object.values(voice.intents),
    ...Object.values(voice.commands),
  ]);
  const sources: SlotValues[] = [
    sessionSlotValues(),
    { [WORD_TYPE]: [...Object.values(SESSION_COMMANDS), ...handlers].flatMap(({ words = [] }) => words) },
    { [SENTENCE_TYPE]: sentencesOf(games) },
    ...games.flatMap(({ voice }) => [
      voice.slotValues?.() ?? {},
      { [WORD_TYPE]: voice.vocabulary?.() ?? [] },
    ]),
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
export function interactionModel(locale: string, games = allGames()): string {
  const languageModel = {
    invocationName: inLocalSpelling('color code', locale),
    // Any higher, and free words would be lost to FallbackIntent.
    modelConfiguration: { fallbackIntentSensitivity: { level: 'LOW' } },
    intents: declaredIntents(games).map(([name, phrases]) => intentOf(name, phrases, locale)),
    types: typesOf(games, locale),
  };
  const json = JSON.stringify({ interactionModel: { languageModel } }, null, 1);
  // One line a slot value, since there are thousands.
  return `${json.replace(/\{\n\s+"name": \{[^}]*\}\n\s+\}/g, (value) => JSON.stringify(JSON.parse(value)))}\n`;
}

export function modelPath(locale: string): string {
  return `${__dirname}/../../skill-package/interactionModels/custom/${locale}.json`;
}
