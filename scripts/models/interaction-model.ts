import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Game } from '../../lambda/game/contract';
import { inLocalSpelling } from '../../lambda/game/speech';
import { WORD_TYPE, type Phrases, type SlotValues } from '../../lambda/game/voice';
import { GUIDE } from '../../lambda/session/lines';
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

/** Matches what a slot that takes any words would take, as "{playerNames} are playing" takes "the kids are playing". */
function openingsIn(declared: [string, Phrases][]): RegExp[] {
  const isFree = (type: string): boolean =>
    [WORD_TYPE, 'AMAZON.SearchQuery', 'Term', 'GameTitle'].includes(type);
  const samples = declared.flatMap(([, { samples: own, slots = {} }]) =>
    Object.values(slots).some(isFree) ? own : [],
  );
  const carried = unique(samples.flatMap(expand)).filter(
    (sample) => sample.includes('{') && /(^| )[a-z]/.test(sample),
  );
  // A slot takes one word more readily than several.
  return ['(?:the |an? )?\\S+', '(?:the |an? )?\\S+ \\S+', '.+'].map(
    (words) =>
      new RegExp(
        `^(?:${carried.map((sample) => sample.replace(/\{\w+\}/g, words).replace(' and ', '(?: and)? ')).join('|')})$`,
      ),
  );
}

/**
 * An intent with hundreds of samples draws sentences from the rest. Kept first are those that another intent's slot
 * would otherwise take, and then those that bring a new pair of words.
 */
function evenedOut(all: string[], openings: RegExp[] = []): string[] {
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
  const contested = openings.map((opening) =>
    samples.filter((sample) => !sample.includes('{') && opening.test(sample)),
  );
  return [...contested, samples.filter(isNew), samples].reduce<string[]>(
    (kept, next) => [
      ...kept,
      ...spread(
        next.filter((sample) => !kept.includes(sample)),
        MOST_SAMPLES - kept.length,
      ),
    ],
    [],
  );
}

/** The catch-all's values are what no intent should take: common questions, samples held back, table talk and wordy answers. */
function sentencesOf(games: Game[], openings: RegExp[]): string[] {
  const heldBack = declaredIntents(games).flatMap(([, { samples, unmistakable = samples }]) => {
    const listed = new Set(unmistakable.flatMap(expand));
    const rest = unique(samples.flatMap(expand)).filter(
      (sample) => !listed.has(sample) && !sample.includes('{'),
    );
    return evenedOut(
      rest.filter((sample) => sample.includes(' ')),
      openings,
    );
  });
  const templates = [GUIDE, ...games.map(({ voice }) => voice.guide)].flatMap((guide) =>
    Object.keys(guide?.questions ?? {}),
  );
  const examples = readFileSync(join(__dirname, 'sentences.txt'), 'utf8').match(/^[^#\n].+/gm) ?? [];
  return [
    ...templates.flatMap((template) => evenedOut(expand(template)).slice(0, 3)),
    ...heldBack,
    ...examples,
  ];
}

function intentOf(
  name: string,
  { slots, samples, unmistakable = samples }: Phrases,
  locale: string,
  openings: RegExp[],
): object {
  return {
    name,
    ...(slots && { slots: Object.entries(slots).map(([slot, type]) => ({ name: slot, type })) }),
    samples: evenedOut(unique(unmistakable.flatMap(expand)), openings).map((sample) =>
      localSample(sample, locale),
    ),
  };
}

function typesOf(games: Game[], locale: string, openings: RegExp[]): object[] {
  const handlers = games.flatMap(({ voice }) => [
    ...Object.values(voice.intents),
    ...Object.values(voice.commands),
  ]);
  const sources: SlotValues[] = [
    sessionSlotValues(),
    { [WORD_TYPE]: [...Object.values(SESSION_COMMANDS), ...handlers].flatMap(({ words = [] }) => words) },
    { [SENTENCE_TYPE]: sentencesOf(games, openings) },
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
  const declared = declaredIntents(games);
  const openings = openingsIn(declaredIntents(allGames()));
  const languageModel = {
    invocationName: inLocalSpelling('color code', locale),
    // Any higher, and free words would be lost to FallbackIntent.
    modelConfiguration: { fallbackIntentSensitivity: { level: 'LOW' } },
    intents: declared.map(([name, phrases]) => intentOf(name, phrases, locale, openings)),
    types: typesOf(games, locale, openings),
  };
  const json = JSON.stringify({ interactionModel: { languageModel } }, null, 1);
  // One line a slot value, since there are thousands.
  return `${json.replace(/\{\n\s+"name": \{[^}]*\}\n\s+\}/g, (value) => JSON.stringify(JSON.parse(value)))}\n`;
}

export function modelPath(locale: string): string {
  return `${__dirname}/../../skill-package/interactionModels/custom/${locale}.json`;
}
