import { heardNumber, miss, say } from '../../../game';
import { DECK_NAMES } from '../../../words/deck-names';
import { alexaPlays, boardKey, DEFAULTS, faultIn, peopleNeedKey } from '../rules/options';
import type { Options, Settings } from '../rules/types';
import type { WordsAction, WordsQuestion, WordsVoiceContext } from '.';
import { explain } from './lines/refusals';
import { SETUP_LINES, SETUP_QUESTIONS } from './lines/setup';

export type Draft = Partial<Settings>;

const MOST_FOR_TOGETHER = 3;

export const TOGETHER: Draft = {
  mode: 'together',
  alexaClues: 'both',
  alexaGuesses: 'none',
  houseRules: false,
};
export const WITH_PHONES: Draft = { mode: 'teams', phones: true, alexaClues: 'none' };

export function configure(draft: Draft): WordsAction[] {
  return [{ type: 'configure', draft }];
}

export function deckNames({ wordLists }: WordsVoiceContext): string[] {
  return [...DECK_NAMES, ...wordLists];
}

/** What the draft comes to, with the account's remembered settings for the rest. */
function optionsOf(draft: Draft, context: WordsVoiceContext): Options {
  const remembered = { ...DEFAULTS, ...context.profile.preferences };
  const deck = deckNames(context).includes(remembered.deck) ? remembered.deck : DEFAULTS.deck;
  const { players, ...answers } = draft;
  const given = Object.entries(answers).filter(([, value]) => value !== undefined);
  const mode = players !== undefined && players <= MOST_FOR_TOGETHER ? 'together' : 'teams';
  return { ...remembered, deck, mode, phones: false, ...Object.fromEntries(given) };
}

export function setupStep(draft: Draft, context: WordsVoiceContext): WordsQuestion | { settings: Settings } {
  const asked = nextQuestion(draft, context);
  if (!asked) return { settings: optionsOf(draft, context) };
  return { ...asked, hear: (answer) => asked.hear?.(answer) ?? hearPhones(answer.text, draft) };
}

function hearPhones(text: string, draft: Draft): WordsAction[] | undefined {
  if (/^phones?$/.test(text)) return configure(draft.mode || draft.players ? { phones: true } : WITH_PHONES);
  return text === 'no phones' ? configure({ phones: false }) : undefined;
}

function nextQuestion(draft: Draft, context: WordsVoiceContext): WordsQuestion | undefined {
  const options = optionsOf(draft, context);
  if (draft.mode === undefined) {
    if (draft.players === undefined) return HOW_MANY;
    if (options.mode === 'together' && !alexaPlays(options)) return PLAY_TOGETHER;
  }
  if (peopleNeedKey(options)) {
    if (draft.phones === undefined) return ANY_PHONES;
    if (!draft.phones && (draft.alexaClues === undefined || context.screen))
      return offerHerClues(options, context);
  }
  const isUsualSize = draft.rows === undefined && boardKey(options) === boardKey(DEFAULTS);
  if (isUsualSize && !context.screen && !options.phones) return SMALLER_BOARD;
  const fault = faultIn(options);
  return fault?.reason === 'too-many-deaths' ? offerOneDeath(explain(fault)) : undefined;
}

function heardPlayers(text: string): number | undefined {
  if (/^(me|myself|alone|solo)$/.test(text)) return 1;
  return heardNumber(text.replace(/ of us$/, ''));
}

const HOW_MANY: WordsQuestion = {
  ...SETUP_QUESTIONS.howMany,
  hear({ text }) {
    if (/teams$/.test(text)) return configure(WITH_PHONES);
    if (text.endsWith('together')) return configure(TOGETHER);
    const players = heardPlayers(text);
    if (players === 0) return [miss(SETUP_LINES.nobody)];
    return players === undefined ? undefined : configure({ players });
  },
};

const PLAY_TOGETHER: WordsQuestion = {
  ...SETUP_QUESTIONS.together,
  yes: configure(TOGETHER),
  no: [say(SETUP_LINES.teams), ...configure({ mode: 'teams' })],
};

const ANY_PHONES: WordsQuestion = {
  ...SETUP_QUESTIONS.phones,
  yes: configure({ phones: true }),
  no: configure({ phones: false }),
};

function offerHerClues({ mode }: Options, { screen }: WordsVoiceContext): WordsQuestion {
  return {
    ...SETUP_QUESTIONS.herClues(mode, screen),
    yes: configure({ alexaClues: 'both', alexaGuesses: 'none' }),
    no: screen
      ? [say(SETUP_LINES.needPhone), ...configure({ phones: true })]
      : configure({ alexaClues: 'none' }),
  };
}

const SMALLER_BOARD: WordsQuestion = {
  ...SETUP_QUESTIONS.smallerBoard,
  yes: configure({ rows: 4, columns: 4 }),
  no: configure({ rows: DEFAULTS.rows, columns: DEFAULTS.columns }),
};

function offerOneDeath(problem: string): WordsQuestion {
  return {
    ...SETUP_QUESTIONS.oneDeath(problem),
    yes: configure({ deaths: 1 }),
    no: [miss(SETUP_LINES.sayDeaths)],
  };
}
