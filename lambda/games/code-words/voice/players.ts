import { heardNumber } from '../../../core/numbers';
import { heardTeam, PLAY, setting, TEAM, type Change } from './settings';
import { TOGETHER, WITH_PHONES, type Draft } from './setup';
import type { Options, Side, WordsIntent } from '../rules/types';

const MASTER = '(code master|codemaster)';

/** Naming a team makes it a game of two teams. Otherwise she takes the job for everyone. */
function herJob(job: 'alexaClues' | 'alexaGuesses'): Change {
  const other = job === 'alexaClues' ? 'alexaGuesses' : 'alexaClues';
  return ({ team }, _, current) => {
    const side: Side = heardTeam(team) ?? 'both';
    if (side !== 'both')
      return {
        mode: 'teams',
        [job]: side,
        ...(current?.[other] === 'both' && { [other]: 'none' }),
        ...keyQuestion(current),
      };
    return { [job]: side, [other]: 'none', ...(team && { mode: 'teams' }), ...keyQuestion(current) };
  };
}

/** People who have had no need of the key are asked how they will see it. */
function keyQuestion(current: Options | undefined): Draft {
  return current?.alexaClues === 'both' && !current.phones ? { phones: undefined } : {};
}

const HAVE_PHONES = setting(
  {
    name: 'HavePhonesIntent',
    samples: ['(we|i) have (phones|a phone|one phone)', '(use|with) phones'],
    means: 'phones',
  },
  (_, __, current) => (current?.alexaClues === 'both' ? WITH_PHONES : { phones: true }),
);

/** Who plays, with what, and which jobs are Alexa's. */
export const PLAYER_INTENTS: WordsIntent[] = [
  setting(
    {
      name: 'TwoTeamsIntent',
      samples: [
        `[${PLAY} with|play with|we have] two teams`,
        `${PLAY} with (phones|teams)`,
        '[play] red (against|versus) blue',
      ],
    },
    () => ({ ...WITH_PHONES, alexaGuesses: 'none' }),
  ),
  setting(
    {
      name: 'PlayTogetherIntent',
      samples: [
        `${PLAY} (together|alone|by myself|solo|with me|with you|with alexa)`,
        '[play] [the|a] (cooperative|co-op) game',
      ],
    },
    () => TOGETHER,
  ),
  setting(
    {
      name: 'CodeWordsPlayersIntent',
      samples: [`${PLAY} (with|for) {playerCount} (players|people|player)`],
      slots: { playerCount: 'AMAZON.NUMBER' },
    },
    ({ playerCount }) => ({
      players: heardNumber(playerCount) || undefined,
      mode: undefined,
      alexaClues: undefined,
      alexaGuesses: undefined,
      phones: undefined,
    }),
  ),
  {
    name: 'PlayerCountIntent',
    samples: [
      "[there are|there's|we have|we are|we're|just] {playerCount} (players|people|player|of us)",
      "(there are|we are|we're) {playerCount}",
    ],
    slots: { playerCount: 'AMAZON.NUMBER' },
    mayBeAnswer: 'carried',
  },
  { name: 'WithYouIntent', samples: [], means: 'one' },
  { name: 'SomeoneHereIntent', samples: [], means: 'two' },
  { name: 'JustMeIntent', samples: ["[it's] (just|only) me"], means: 'one' },
  {
    ...HAVE_PHONES,
    // Phones can join any game. Only taking the key back from Alexa, or from the card, needs a new board.
    inGame: (slots, scene) => {
      const { settings, keyOnCard } = scene.view;
      const movesKey =
        keyOnCard || (settings.mode === 'teams' && settings.alexaClues === 'both' && !settings.phones);
      return (movesKey && HAVE_PHONES.inGame?.(slots, scene)) || [{ type: 'invite' }];
    },
  },
  setting(
    {
      name: 'NoPhonesIntent',
      samples: [
        '[we have|i have] no (phones|phone)',
        "(we|i) don't have (phones|a phone|any phones)",
        'without phones',
      ],
      means: 'no phones',
    },
    (_, __, current) => ({ phones: false, ...(current?.alexaClues === 'none' && { alexaClues: undefined }) }),
  ),

  setting(
    {
      name: 'AlexaCluesIntent',
      samples: [
        `[you] be [the|our] [{team}] ${MASTER}`,
        `[you] be [the] ${MASTER} for {team}`,
        '[you] give [the] clues [for {team}]',
      ],
      slots: TEAM,
    },
    herJob('alexaClues'),
  ),
  setting(
    {
      name: 'AlexaGuessesIntent',
      samples: [
        'you guess for {team}',
        'guess for {team}',
        '[you] be the {team} guesser',
        "(i'll|we'll|let me) give [you] the clues",
      ],
      slots: TEAM,
    },
    herJob('alexaGuesses'),
  ),
  setting({ name: 'YouGuessIntent', samples: [] }, herJob('alexaGuesses')),
];
