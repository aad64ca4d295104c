import { heardNumber, numberWord } from '../../../core/numbers';
import { miss, move, say } from '../../../game/actions';
import { listOf } from '../../../game/speech';
import type { Phrases, Slots } from '../../../game/voice';
import { sayable } from '../../../words/safety';
import { sameWord } from '../../../words/same-word';
import { faultIn, SIDE_LENGTH } from '../rules/options';
import type { Manner, Options, Team, WordsAction, WordsHome, WordsIntent } from '../rules/types';
import { explain } from './lines/refusals';
import { spokenSettings } from './lines/reports';
import { configure, deckNames, type Draft } from './setup';

/** A change to the settings, or what is wrong with it. `current` is absent before a game is dealt. */
export type Change = (slots: Slots, home: WordsHome, current?: Options) => Draft | string;

export const TEAM = { team: 'Team' };
export const PLAY = "([let's] play|start) code words";

/** In a game, a change keeps the other settings and deals anew. */
export function setting(phrases: Phrases, change: Change): WordsIntent {
  return {
    ...phrases,
    inGame(slots, scene) {
      const { settings } = scene.view;
      const changed = change(slots, scene, settings);
      if (typeof changed === 'string') return [miss(changed)];
      if (!scene.host) return [miss('Only the host can change the settings.')];
      const draft = { ...settings, ...changed };
      const fault = faultIn(draft);
      return fault ? [miss(explain(fault))] : configure(draft);
    },
    // A bare answer such as "no phones" belongs to whichever game is asking.
    anytime: phrases.means ? undefined : (slots, home) => actionsFor(change(slots, home)),
  };
}

/** A setting that the game in progress takes on, with the same board. */
export function manner(phrases: Phrases, change: (slots: Slots) => Manner | string): WordsIntent {
  const dealing = setting(phrases, change);
  return {
    ...dealing,
    inGame(slots, scene) {
      const changed = change(slots);
      if (typeof changed !== 'string' && scene.host && !scene.view.over)
        return [move({ type: 'adjust', manner: changed } as const)];
      return dealing.inGame?.(slots, scene) ?? [];
    },
  };
}

function actionsFor(changed: Draft | string): WordsAction[] {
  return typeof changed === 'string' ? [miss(changed)] : configure(changed);
}

export function heardTeam(heard: string | undefined): Team | undefined {
  if (heard === undefined) return undefined;
  return /^(red|read)/.test(heard) ? 'red' : /^(blue|blew)/.test(heard) ? 'blue' : undefined;
}

const size: Change = ({ firstNumber, secondNumber }) => {
  const [rows = 0, columns = 0] = [firstNumber, secondNumber].map(heardNumber);
  const { least, most } = SIDE_LENGTH;
  const fits = Math.min(rows, columns) >= least && Math.max(rows, columns) <= most;
  return fits
    ? { rows, columns }
    : `A board has ${numberWord(least)} to ${numberWord(most)} cards on each side.`;
};

const deck: Change = ({ deckName = '' }, home) => {
  const heard = deckName
    .replace(/^(the|my|our) | deck$/g, '')
    .replace(/^child(ren)?('?s)?$/, 'kids')
    .replace(/^(normal|regular|usual)$/, 'standard');
  const names = deckNames(home);
  const found =
    names.find((name) => name === heard) ?? names.find((name) => sameWord(name, heard, { spoken: true }));
  if (found) return { deck: found, pasted: false };
  return `There's no deck called ${sayable(heard)}. ${spokenDecks(home)}`;
};

function spokenDecks(home: WordsHome): string {
  return `The decks are ${listOf(deckNames(home).map(sayable))}.`;
}

const NUMBERS = { firstNumber: 'AMAZON.NUMBER', secondNumber: 'AMAZON.NUMBER' };
const BY = '{firstNumber} by {secondNumber}';

export const SETTING_INTENTS: WordsIntent[] = [
  setting({ name: 'SizeIntent', samples: [], slots: NUMBERS }, size),
  setting(
    {
      name: 'BoardSizeIntent',
      samples: [
        `[use a|play on a|${PLAY} on a|${PLAY} with a] ${BY} (board|grid)`,
        `(make the board|${PLAY}) ${BY}`,
        `(set|change) the (board|size|board size|grid) to ${BY}`,
        '{firstNumber} rows [and] {secondNumber} columns',
      ],
      slots: NUMBERS,
    },
    size,
  ),
  setting(
    {
      name: 'DeathCardsIntent',
      samples: [
        '[use|play with|with] {deathCount} (death|black) (card|cards)',
        'set [the] [number of] death cards to {deathCount}',
        '[use|play with|with] no (death|black) (card|cards)',
      ],
      slots: { deathCount: 'AMAZON.NUMBER' },
    },
    ({ deathCount = '0' }) => {
      const deaths = heardNumber(deathCount);
      return deaths === undefined ? "I didn't catch how many death cards." : { deaths };
    },
  ),
  setting(
    {
      name: 'FirstTeamIntent',
      samples: [
        '{team} [team] (starts|goes first)',
        'let {team} (start|go first)',
        '{team} to (start|go first)',
      ],
      slots: TEAM,
    },
    ({ team }) => {
      const first = heardTeam(team);
      return first ? { first } : 'Either Red or Blue starts.';
    },
  ),
  setting(
    {
      name: 'ExtraCardOnIntent',
      samples: [
        '(with|use|play with) (an|the) extra (card|word)',
        'turn on the extra (card|word)',
        '[turn the] extra (card|word) on',
        'give the (starting|first) team an extra (card|word)',
      ],
    },
    () => ({ extraWord: true }),
  ),
  setting(
    {
      name: 'ExtraCardOffIntent',
      samples: [
        '(no|without an|without the|turn off the) extra (card|word)',
        '[turn the] extra (card|word) off',
      ],
    },
    () => ({ extraWord: false }),
  ),
  manner(
    {
      name: 'HouseRulesOnIntent',
      samples: ['[use|play with|turn on|enable] house rules', '[turn] house rules on'],
    },
    () => ({ houseRules: true }),
  ),
  manner(
    {
      name: 'HouseRulesOffIntent',
      samples: [
        '(no|turn off|disable) house rules',
        '[turn] house rules off',
        '(use|play with) [the] (normal|standard) rules',
      ],
    },
    () => ({ houseRules: false }),
  ),
  setting(
    {
      name: 'ChooseDeckIntent',
      samples: [
        `(use|play with|switch to|${PLAY} with) (the|my|our) {deckName} deck`,
        'use [the] deck [called] {deckName}',
        '(change|switch|set) [the] deck to {deckName}',
        'the {deckName} deck',
      ],
      slots: { deckName: 'AMAZON.SearchQuery' },
    },
    deck,
  ),
  {
    name: 'SettingsIntent',
    samples: [
      '(what are|read|tell me|tell us) (the|our) settings',
      '(what|which) deck (is this|are we using)',
      'how many death cards [are there]',
    ],
    inGame: (_, { view }) => [say(...spokenSettings(view.settings))],
  },
  {
    name: 'ListDecksIntent',
    samples: [
      '(what|which) decks (are there|do you have|do we have)',
      'list [the|my] decks',
      '(change|switch) [the] deck',
    ],
    anytime: (_, home) => [say(spokenDecks(home), 'To choose, say: use the animals deck.')],
  },

  manner(
    {
      name: 'ClueStyleIntent',
      samples: [
        '[give|use] {clueStyle} clues',
        '(set|change) [the] difficulty to {clueStyle}',
        '(difficulty|be more) {clueStyle}',
        'make [the|your] clues {clueStyle}',
      ],
      slots: { clueStyle: 'ClueStyle' },
    },
    ({ clueStyle = '' }) => {
      const difficulty = /^(caut|care|safe|eas)/.test(clueStyle)
        ? 'cautious'
        : /^(bold|risk|hard)/.test(clueStyle)
          ? 'bold'
          : /^(normal|medium)/.test(clueStyle)
            ? 'normal'
            : undefined;
      return difficulty ? { difficulty } : 'My clues can be cautious, normal or bold.';
    },
  ),
  manner({ name: 'BolderIntent', samples: ['be (bold|bolder)', 'take more risks'] }, () => ({
    difficulty: 'bold',
  })),
  manner({ name: 'SaferIntent', samples: ['be (careful|cautious)', 'take fewer risks'] }, () => ({
    difficulty: 'cautious',
  })),
];
