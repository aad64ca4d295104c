import {
  affirmed,
  choiceIn,
  contentWords,
  heardNumber,
  isQuestion,
  miss,
  numberIn,
  numbersIn,
  say,
  shortChoice,
} from '../../../game';
import type { Answer, Level } from '../../../game';
import { DECK_NAMES } from '../../../words/deck-names';
import { alexaPlays, boardKey, DEFAULTS, faultIn, peopleNeedKey, SIDE_LENGTH } from '../rules/options';
import { DIFFICULTIES, type Options, type Settings } from '../rules/types';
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
export const TWO_WAY: Draft = { mode: 'two-way', alexaClues: 'red', alexaGuesses: 'blue', houseRules: false };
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
  const options: Options = { ...remembered, deck, mode, phones: false, ...Object.fromEntries(given) };
  // Giving her the whole of one job leaves the two-way game.
  const oneWay = options.mode === 'two-way' && [options.alexaClues, options.alexaGuesses].includes('both');
  return oneWay ? { ...options, mode: 'together' } : options;
}

export function setupStep(draft: Draft, context: WordsVoiceContext): WordsQuestion | { settings: Settings } {
  const asked = nextQuestion(draft, context);
  if (!asked) return { settings: optionsOf(draft, context) };
  return {
    ...asked,
    hear: (answer) => asked.hear?.(answer) ?? hearPhones(answer, draft) ?? hearOneTeam(answer),
  };
}

function hearOneTeam(answer: Answer): WordsAction[] | undefined {
  return !isQuestion(answer) && /\b(all|together)\b.* (same|one) team\b/.test(answer.sentence)
    ? configure(TOGETHER)
    : undefined;
}

function hearPhones(answer: Answer, draft: Draft): WordsAction[] | undefined {
  if (answer.sentence === 'no phones') return configure({ phones: false });
  const devices = /\b(i?phones?|tablets?|ipads?|laptop|mobiles?|smartphones?|battery|landline)\b/;
  if (!devices.test(answer.sentence) || isQuestion(answer)) return undefined;
  const isLacking = /\b(not|no|nobody|none|without|dead|flat|battery|landline|broken|lost|left)\b/.test(
    answer.sentence,
  );
  if (isLacking) return configure({ phones: false });
  if (
    !/^(phones?$|(\w+ )?(we|i|there|my|our|mine|everyone|everybody|got)\b)|\b(has|have|got|use)\b/.test(
      answer.sentence,
    )
  )
    return undefined;
  return configure(draft.mode || draft.players ? { phones: true } : WITH_PHONES);
}

export function preset(level: Level, last?: Settings): Draft {
  if (level === 'same' && last) return last;
  const steps = { easy: 0, normal: 1, hard: 2, same: 1, easier: -1, harder: 1 }[level];
  const from =
    level === 'easier' || level === 'harder' ? (last?.rows ?? DEFAULTS.rows) - SIDE_LENGTH.least : 0;
  const side = Math.max(SIDE_LENGTH.least, Math.min(SIDE_LENGTH.most, SIDE_LENGTH.least + from + steps));
  const difficulty = DIFFICULTIES[Math.min(side - SIDE_LENGTH.least, DIFFICULTIES.length - 1)];
  // The mode is left to follow from any count of players that was given.
  return { players: 1, alexaClues: 'both', phones: false, ...last, rows: side, columns: side, difficulty };
}

/** "Six of us", "four adults and two kids" or "me and my wife". */
function heardPlayers(answer: Answer): number | undefined {
  const people =
    /^(players?|people|persons|adults?|kids?|children|grown|ups|playing|teams?|boys|girls|friends|us)$/;
  const teams = /\btwo teams of (\S+)/.exec(answer.sentence)?.[1];
  const counted = teams ? 2 * (heardNumber(teams) ?? 2) : numberIn(answer, people);
  const total = heardNumber(
    /(?<= (?:so|that is|makes) )\S+$|^\S+(?= of us .* (?:side|team)$)/.exec(answer.sentence)?.[0],
  );
  if (total !== undefined) return total;
  const parts = affirmed(answer.sentence).split(/ (?:and|plus) |(?= my )/);
  if (isQuestion(answer) || !/\b(me|myself|i|alone|solo|own|adults?|kids)\b/.test(answer.sentence))
    return counted;
  if (parts.length === 1) return counted ?? shortChoice(answer, [[/\b(me|myself|alone|solo|own)\b/, 1]]);
  const isList = parts.every((part) => contentWords(part).length <= 2);
  return isList && !/ of us\b/.test(answer.sentence)
    ? parts.reduce((sum, part) => sum + (numbersIn(part)[0] ?? 1), 0)
    : counted;
}

function nextQuestion(draft: Draft, context: WordsVoiceContext): WordsQuestion | undefined {
  const options = optionsOf(draft, context);
  if (draft.mode === undefined) {
    if (draft.players === undefined) return HOW_MANY;
    if (options.mode === 'together' && !alexaPlays(options)) return PLAY_TOGETHER;
  }
  if (peopleNeedKey(options)) {
    if (draft.phones === undefined) return anyPhones(options);
    if (!draft.phones && (draft.alexaClues === undefined || context.screen))
      return offerHerClues(options, context);
  }
  const isUsualSize = draft.rows === undefined && boardKey(options) === boardKey(DEFAULTS);
  if (isUsualSize && !context.screen && !options.phones) return SMALLER_BOARD;
  const fault = faultIn(options);
  return fault?.reason === 'too-many-deaths' ? offerOneDeath(explain(fault)) : undefined;
}

const HOW_MANY: WordsQuestion = {
  ...SETUP_QUESTIONS.howMany,
  hear(answer) {
    const { text } = answer;
    if (/teams$/.test(text)) return configure(WITH_PHONES);
    if (/\btogether$/.test(text) && numbersIn(text).length === 0) return configure(TOGETHER);
    const players = heardPlayers(answer);
    if (players === 0) return [miss(SETUP_LINES.nobody)];
    return players === undefined ? undefined : configure({ players });
  },
};

const PLAY_TOGETHER: WordsQuestion = {
  ...SETUP_QUESTIONS.together,
  yes: configure(TOGETHER),
  hear: (answer) => choiceIn(answer, [[/\b(take|taking|in) turns\b/, configure(TWO_WAY)]]),
  no: [say(SETUP_LINES.teams), ...configure({ mode: 'teams' })],
};

function anyPhones({ mode }: Options): WordsQuestion {
  return {
    ...(mode === 'two-way' ? SETUP_QUESTIONS.phoneForSide : SETUP_QUESTIONS.phones),
    yes: configure({ phones: true }),
    no: configure({ phones: false }),
  };
}

function offerHerClues({ mode }: Options, { screen }: WordsVoiceContext): WordsQuestion {
  return {
    ...SETUP_QUESTIONS.herClues(mode, screen),
    yes: configure({ alexaClues: 'both', alexaGuesses: 'none' }),
    no: screen
      ? [say(SETUP_LINES.needPhone), ...configure({ phones: true })]
      : configure({ alexaClues: 'none' }),
  };
}

const SMALL = { rows: 4, columns: 4 };

const SMALLER_BOARD: WordsQuestion = {
  ...SETUP_QUESTIONS.smallerBoard,
  yes: configure(SMALL),
  recommended: configure(SMALL),
  no: configure({ rows: DEFAULTS.rows, columns: DEFAULTS.columns }),
  hear: (answer) =>
    choiceIn(answer, [
      [/\b(small|smaller|(?<!a )little|little (one|board))\b/, SMALLER_BOARD.yes],
      [/\b(big|bigger|larger?|full|normal|usual|regular|standard|proper)\b/, SMALLER_BOARD.no],
    ]),
};

function offerOneDeath(problem: string): WordsQuestion {
  return {
    ...SETUP_QUESTIONS.oneDeath(problem),
    yes: configure({ deaths: 1 }),
    no: [miss(SETUP_LINES.sayDeaths)],
  };
}
