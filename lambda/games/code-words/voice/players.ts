import { heardNumber, type Intents } from '../../../game';
import type { Options, Side, Types } from '../rules/types';
import { heardTeam, PLAY, setting, TEAM, type Change } from './settings';
import { TOGETHER, WITH_PHONES, type Draft } from './setup';

const MASTER = '(code master|codemaster)';

/** Naming a team makes it a game of two teams. Otherwise she takes the job for everyone. */
export function herJob(job: 'alexaClues' | 'alexaGuesses'): Change {
  const other = job === 'alexaClues' ? 'alexaGuesses' : 'alexaClues';
  return ({ team }, _, current) => {
    const side: Side = heardTeam(team) ?? 'both';
    if (side !== 'both')
      return {
        mode: 'teams',
        [job]: side,
        ...((current?.[other] === 'both' || current?.mode === 'two-way') && { [other]: 'none' }),
        ...keyQuestion(current),
      };
    return { [job]: side, [other]: 'none', ...(team && { mode: 'teams' }), ...keyQuestion(current) };
  };
}

/** People who have had no need of the key are asked how they will see it. */
export function keyQuestion(current: Options | undefined): Draft {
  return current?.alexaClues === 'both' && !current.phones ? { phones: undefined } : {};
}

const withPhones = setting((_, __, current) =>
  current?.alexaClues === 'both' ? WITH_PHONES : { phones: true },
);

/** Who plays, with what, and which jobs are Alexa's. */
export const PLAYER_INTENTS = {
  TwoTeamsIntent: {
    starts: true,
    samples: [
      `[${PLAY} with|play with|we have] two teams`,
      `${PLAY} with (phones|teams)`,
      '[play] red (against|versus) blue',
      'play against each other',
      '[play] head to head',
    ],
    unmistakable: ['head to head'],
    ...setting(() => ({ ...WITH_PHONES, alexaGuesses: 'none' })),
  },
  PlayTogetherIntent: {
    starts: true,
    samples: [
      `${PLAY} (together|alone|by myself|solo|with me|with you|with alexa)`,
      '[play] [the|a] (cooperative|co-op) game',
    ],
    unmistakable: ['(cooperative|co-op) game', 'play code words together'],
    ...setting(() => TOGETHER),
  },
  CodeWordsPlayersIntent: {
    starts: true,
    samples: [`${PLAY} (with|for) {playerCount} (players|people|player)`],
    slots: { playerCount: 'AMAZON.NUMBER' },
    ...setting(({ playerCount }) => ({
      players: heardNumber(playerCount) || undefined,
      mode: undefined,
      alexaClues: undefined,
      alexaGuesses: undefined,
      phones: undefined,
    })),
  },
  PlayerCountIntent: {
    samples: [
      "[there are|there's|we have|we are|we're|just] {playerCount} (players|people|player|of us)",
      "(there are|we are|we're) {playerCount}",
    ],
    slots: { playerCount: 'AMAZON.NUMBER' },
    mayBeAnswer: 'carried',
  },
  JustMeIntent: { samples: ["[it's] (just|only) me"], means: 'one' },
  HavePhonesIntent: {
    samples: ['(we|i) have (phones|a phone|one phone)', '(use|with) phones'],
    unmistakable: ['(use|with) phones'],
    means: 'phones',
    // Phones can join any game. Only taking the key back from Alexa, or from the card, needs a new board.
    inGame: (slots, context) => {
      const { settings, keyOnCard } = context.view;
      const movesKey =
        (keyOnCard && settings.mode !== 'two-way') ||
        (settings.mode === 'teams' && settings.alexaClues === 'both' && !settings.phones);
      return movesKey ? withPhones.inGame(slots, context) : [{ type: 'invite' }];
    },
  },
  NoPhonesIntent: {
    samples: [
      '[we have|i have] no (phones|phone)',
      "(we|i) don't have (phones|a phone|any phones)",
      'without phones',
    ],
    means: 'no phones',
    inGame: setting((_, __, current) => ({
      phones: false,
      ...(current?.alexaClues === 'none' && { alexaClues: undefined }),
    })).inGame,
  },

  AlexaCluesIntent: {
    samples: [
      `[you] be [the|our] [{team}] ${MASTER}`,
      `[you] be [the] ${MASTER} for {team}`,
      '[you] give [the] clues [for {team}]',
      `let (alexa|you) (give the clues|be the ${MASTER})`,
      `make alexa the ${MASTER}`,
    ],
    unmistakable: [`be [the] [{team}] ${MASTER}`, '[you] give the clues'],
    slots: TEAM,
    ...setting(herJob('alexaClues')),
  },
  AlexaGuessesIntent: {
    samples: [
      'you guess for {team}',
      'guess for {team}',
      '[you] be the {team} guesser',
      "(i'll|we'll|let me) give [you] the clues",
    ],
    unmistakable: ['be the {team} guesser', '[you] guess for {team}'],
    slots: TEAM,
    ...setting(herJob('alexaGuesses')),
  },
} satisfies Intents<Types>;
