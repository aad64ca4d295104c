import { heardNumber, miss, move, say, TWO_NUMBERS } from '../../../game';
import type { Handlers, Intents, Slots } from '../../../game';
import { sameWord } from '../../../words/same-word';
import { faultIn, SIDE_LENGTH } from '../rules/options';
import { DIFFICULTIES, type Adjustment, type Options, type Team, type Types } from '../rules/types';
import type { WordsVoiceContext } from '.';
import { explain } from './lines/refusals';
import { spokenSettings } from './lines/reports';
import { SETUP_LINES, spokenDecks } from './lines/setup';
import { configure, deckNames, type Draft } from './setup';

/** A change to the settings, or what is wrong with it. `current` is absent before a game is dealt. */
export type Change = (slots: Slots, context: WordsVoiceContext, current?: Options) => Draft | string;

export const TEAM = { team: 'Team' };
export const PLAY = "([let's] play|start) code words";

/** In a game, a change keeps the other settings and deals anew. */
export function setting(change: Change): Required<Pick<Handlers<Types>, 'inGame' | 'anytime'>> {
  return {
    inGame(slots, context) {
      const { settings } = context.view;
      const changed = change(slots, context, settings);
      if (typeof changed === 'string') return [miss(changed)];
      if (!context.host) return [miss(SETUP_LINES.hostOnly)];
      const draft = { ...settings, ...changed };
      const fault = faultIn(draft);
      return fault ? [miss(explain(fault))] : configure(draft);
    },
    anytime(slots, context) {
      const changed = change(slots, context);
      return typeof changed === 'string' ? [miss(changed)] : configure(changed);
    },
  };
}

/** A setting that the game in progress takes on, with the same board. */
function adjustment(change: (slots: Slots) => Adjustment | string): Handlers<Types> {
  const dealing = setting(change);
  return {
    ...dealing,
    inGame(slots, context) {
      const changed = change(slots);
      if (typeof changed !== 'string' && context.host && !context.view.over)
        return [move({ type: 'adjust', adjustment: changed } as const)];
      return dealing.inGame(slots, context);
    },
  };
}

function sharing(on: boolean): Handlers<Types> {
  return { ...setting(() => ({ sharedPhone: on })), inGame: () => [move({ type: 'share-phone', on })] };
}

export function heardTeam(heard: string | undefined): Team | undefined {
  if (heard === undefined) return undefined;
  return /^(the )?(red|read)/.test(heard) ? 'red' : /^(the )?(blue|blew)/.test(heard) ? 'blue' : undefined;
}

export const size: Change = ({ firstNumber, secondNumber }) => {
  const [rows = 0, columns = 0] = [firstNumber, secondNumber].map(heardNumber);
  const { least, most } = SIDE_LENGTH;
  const fits = Math.min(rows, columns) >= least && Math.max(rows, columns) <= most;
  return fits ? { rows, columns } : SETUP_LINES.sizes(least, most);
};

const deck: Change = ({ deckName = '' }, context) => {
  const heard = deckName
    .replace(/^(the|my|our) | deck$/g, '')
    .replace(/^child(ren)?('?s)?$/, 'kids')
    .replace(/^(normal|regular|usual)$/, 'standard');
  const names = deckNames(context);
  const found =
    names.find((name) => name === heard) ?? names.find((name) => sameWord(name, heard, { spoken: true }));
  if (found) return { deck: found, pasted: false };
  return SETUP_LINES.noSuchDeck(heard, names);
};

const CLUE_STYLES = {
  cautious: /^(caut|care|safe|eas)/,
  normal: /^(normal|medium)/,
  bold: /^(bold|risk|hard)/,
};
const BY = '{firstNumber} by {secondNumber}';

export const SETTING_INTENTS = {
  BoardSizeIntent: {
    samples: [
      `[use a|play on a|${PLAY} on a|${PLAY} with a] ${BY} (board|grid)`,
      `(make the board|${PLAY}) ${BY}`,
      `(set|change) the (board|size|board size|grid) to ${BY}`,
      '{firstNumber} rows [and] {secondNumber} columns',
    ],
    slots: TWO_NUMBERS,
    ...setting(size),
  },
  DeathCardsIntent: {
    samples: [
      '[use|play with|with] {deathCount} (death|black) (card|cards)',
      'set [the] [number of] death cards to {deathCount}',
      '[use|play with|with] no (death|black) (card|cards)',
    ],
    unmistakable: ['(use|with) {deathCount} (death|black) cards', 'set death cards to {deathCount}'],
    slots: { deathCount: 'AMAZON.NUMBER' },
    ...setting(({ deathCount = '0' }) => {
      const deaths = heardNumber(deathCount);
      return deaths === undefined ? SETUP_LINES.noDeaths : { deaths };
    }),
  },
  FirstTeamIntent: {
    samples: [
      '{team} [team] (starts|goes first)',
      'let {team} (start|go first)',
      '{team} to (start|go first)',
    ],
    slots: TEAM,
    ...setting(({ team }) => {
      const first = heardTeam(team);
      return first ? { first } : SETUP_LINES.whoStarts;
    }),
  },
  ExtraCardOnIntent: {
    samples: [
      '(with|use|play with) (an|the) extra (card|word)',
      'turn on the extra (card|word)',
      '[turn the] extra (card|word) on',
      'give the (starting|first) team an extra (card|word)',
    ],
    ...setting(() => ({ extraWord: true })),
  },
  ExtraCardOffIntent: {
    samples: [
      '(no|without an|without the|turn off the) extra (card|word)',
      '[turn the] extra (card|word) off',
    ],
    ...setting(() => ({ extraWord: false })),
  },
  HouseRulesOnIntent: {
    samples: ['[use|play with|turn on|enable] house rules', '[turn] house rules on'],
    ...adjustment(() => ({ houseRules: true })),
  },
  HouseRulesOffIntent: {
    samples: [
      '(no|turn off|disable) house rules',
      '[turn] house rules off',
      '(use|play with) [the] (normal|standard) rules',
    ],
    ...adjustment(() => ({ houseRules: false })),
  },
  SharePhoneIntent: {
    samples: [
      "(we're|we are) [all] (sharing|passing around) (one|a) phone",
      '(turn on|use|set up) [one|a|the] shared phone',
      "let's [all] share (one|a) phone",
      'one shared phone',
    ],
    ...sharing(true),
  },
  OwnPhonesIntent: {
    samples: [
      "(we're|we are) not sharing (one|a) phone",
      '(turn off|no) [one|the] shared phone',
      'stop sharing (one|a|the) phone',
    ],
    unmistakable: [
      "we're not sharing (one|a) phone",
      'turn off [the] shared phone',
      'stop sharing the phone',
    ],
    ...sharing(false),
  },
  ChooseDeckIntent: {
    samples: [
      `(use|play with|switch to|${PLAY} with) (the|my|our) {deckName} deck`,
      'use [the] deck [called] {deckName}',
      '(change|switch|set) [the] deck to {deckName}',
      'the {deckName} deck',
    ],
    slots: { deckName: 'AMAZON.SearchQuery' },
    ...setting(deck),
  },
  SettingsIntent: {
    samples: [
      '(what are|read|tell me|tell us) (the|our) settings',
      '(what|which) deck (is this|are we using)',
      'how many death cards [are there]',
    ],
    inGame: (_, { view }) => [say(...spokenSettings(view.settings))],
  },
  ListDecksIntent: {
    samples: [
      '(what|which) decks (are there|do you have|do we have)',
      'list [the|my] decks',
      '(change|switch) [the] deck',
    ],
    anytime: (_, context) => [say(spokenDecks(deckNames(context)), SETUP_LINES.chooseDeck)],
  },
  ClueStyleIntent: {
    samples: [
      '[give|use] {clueStyle} clues',
      '(set|change) [the] difficulty to {clueStyle}',
      '(difficulty|be more) {clueStyle}',
      'make [the|your] clues {clueStyle}',
      `${PLAY} on {clueStyle}`,
      `[play|play at|switch to|${PLAY} at] the {clueStyle} level`,
    ],
    slots: { clueStyle: 'ClueStyle' },
    ...adjustment(({ clueStyle = '' }) => {
      const difficulty = DIFFICULTIES.find((style) => CLUE_STYLES[style].test(clueStyle));
      return difficulty ? { difficulty } : SETUP_LINES.clueStyles;
    }),
  },
  BolderIntent: {
    samples: ['be (bold|bolder)', 'take more risks'],
    ...adjustment(() => ({ difficulty: 'bold' })),
  },
  SaferIntent: {
    samples: ['be (careful|cautious)', 'take fewer risks'],
    ...adjustment(() => ({ difficulty: 'cautious' })),
  },
} satisfies Intents<Types>;
