import { heardNumber } from '../../../core/numbers';
import { miss, say } from '../../../game/actions';
import { DECK_NAMES } from '../../../words/deck-names';
import { alexaPlays, boardKey, DEFAULTS, faultIn, peopleNeedKey } from '../rules/options';
import type { Options, Settings, WordsAction, WordsHome, WordsQuestion } from '../rules/types';
import { explain } from './lines/refusals';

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

export function deckNames({ wordLists }: WordsHome): string[] {
  return [...DECK_NAMES, ...wordLists];
}

/** What the draft comes to, with the account's remembered settings for the rest. */
function optionsOf(draft: Draft, home: WordsHome): Options {
  const remembered = { ...DEFAULTS, ...home.profile.preferences };
  const deck = deckNames(home).includes(remembered.deck) ? remembered.deck : DEFAULTS.deck;
  const { players, ...answers } = draft;
  const given = Object.entries(answers).filter(([, value]) => value !== undefined);
  const mode = players !== undefined && players <= MOST_FOR_TOGETHER ? 'together' : 'teams';
  return { ...remembered, deck, mode, phones: false, ...Object.fromEntries(given) };
}

export function setupStep(draft: Draft, home: WordsHome): WordsQuestion | { settings: Settings } {
  const asked = nextQuestion(draft, home);
  if (!asked) return { settings: optionsOf(draft, home) };
  return { ...asked, hear: (answer) => asked.hear?.(answer) ?? hearPhones(answer.text, draft) };
}

function hearPhones(text: string, draft: Draft): WordsAction[] | undefined {
  if (/^phones?$/.test(text)) return configure(draft.mode || draft.players ? { phones: true } : WITH_PHONES);
  return text === 'no phones' ? configure({ phones: false }) : undefined;
}

function nextQuestion(draft: Draft, home: WordsHome): WordsQuestion | undefined {
  const options = optionsOf(draft, home);
  if (draft.mode === undefined) {
    if (draft.players === undefined) return HOW_MANY;
    if (options.mode === 'together' && !alexaPlays(options)) return PLAY_TOGETHER;
  }
  if (peopleNeedKey(options)) {
    if (draft.phones === undefined) return ANY_PHONES;
    if (!draft.phones && (draft.alexaClues === undefined || home.screen)) return offerHerClues(options, home);
  }
  const isUsualSize = draft.rows === undefined && boardKey(options) === boardKey(DEFAULTS);
  if (isUsualSize && !home.screen && !options.phones) return SMALLER_BOARD;
  const fault = faultIn(options);
  return fault?.reason === 'too-many-deaths' ? offerOneDeath(explain(fault)) : undefined;
}

function heardPlayers(text: string): number | undefined {
  if (/^(me|myself|alone|solo)$/.test(text)) return 1;
  return heardNumber(text.replace(/ of us$/, ''));
}

const HOW_MANY: WordsQuestion = {
  ask: 'How many are playing Code Words?',
  help: 'One to three people can play together, with clues from me. Four or more play Red against Blue. To skip ahead, say two teams.',
  examples: ['two', 'six of us', 'two teams'],
  hear({ text }) {
    if (/teams$/.test(text)) return configure(WITH_PHONES);
    if (text.endsWith('together')) return configure(TOGETHER);
    const players = heardPlayers(text);
    if (players === 0) return [miss('It takes at least one.')];
    return players === undefined ? undefined : configure({ players });
  },
};

const PLAY_TOGETHER: WordsQuestion = {
  lead: ["Let's team up: I give the clues, and you find your cards in as few turns as you can."],
  ask: 'Shall we play that way?',
  help: 'Say yes to play together, with my clues. Say no for Red against Blue, or say: you guess, to give me the clues.',
  examples: ['yes', 'two teams', 'you guess'],
  yes: configure(TOGETHER),
  no: [say("Then it's Red against Blue."), ...configure({ mode: 'teams' })],
};

const ANY_PHONES: WordsQuestion = {
  ask: 'Do you have a phone, to show the secret key?',
  help: 'Whoever gives clues has to see which cards are whose. One phone is enough, with nothing to install. Without one, I can give the clues.',
  examples: ['we have phones', 'no phones'],
  yes: configure({ phones: true }),
  no: configure({ phones: false }),
};

function offerHerClues({ mode }: Options, { screen }: WordsHome): WordsQuestion {
  return {
    lead: [
      mode === 'teams'
        ? 'Then I can be CodeMaster for both teams, Red against Blue.'
        : 'Then I can give the clues.',
    ],
    ask: 'Shall we play that way?',
    help: `Say yes, and I give the clues. ${screen ? 'To give your own, you need one phone.' : 'Say no, and I send the key to your Alexa app, for you to give your own.'}`,
    examples: ['yes', 'we have phones'],
    yes: configure({ alexaClues: 'both', alexaGuesses: 'none' }),
    no: screen
      ? [
          say('Then you need one phone, since my screen would show the key to everyone.'),
          ...configure({ phones: true }),
        ]
      : configure({ alexaClues: 'none' }),
  };
}

const SMALLER_BOARD: WordsQuestion = {
  ask: 'With no screen, four by four is easiest to follow. Shall we use that board?',
  help: 'Say yes for sixteen cards, no for the usual twenty-five, or any size from four by four to seven by seven.',
  examples: ['yes', 'five by five'],
  yes: configure({ rows: 4, columns: 4 }),
  no: configure({ rows: DEFAULTS.rows, columns: DEFAULTS.columns }),
};

function offerOneDeath(problem: string): WordsQuestion {
  return {
    lead: [problem],
    ask: 'Shall I use just one?',
    help: 'Say yes, or how many death cards you want, or a bigger board.',
    examples: ['yes', 'two death cards'],
    yes: configure({ deaths: 1 }),
    no: [miss('Then say how many death cards you want.')],
  };
}
