import { lazy } from '../../core/lazy';
import { WORD_TYPE } from '../../game';
import type { Command } from '../commands';
import type * as Night from '.';

/** All of the night but its phrases, which a solo player never loads. */
export const night = lazy(() => require('.') as typeof Night);

const NIGHT = '(game night|games night)';
const START = "(start|begin|host|let's have|let's start|set up)";
const NAMES = { playerNames: 'AMAZON.SearchQuery' };
const NAME = { playerName: 'AMAZON.SearchQuery' };
const SIZE = { playerCount: 'AMAZON.NUMBER' };
const WHAT_TO_PLAY = '(what|which game|what game) (should|shall|can) we play';
const KIDS = '[little|young|small] (kids|children)';

export const NIGHT_COMMANDS = {
  StartNightIntent: {
    samples: [
      `${START} (a|a new|our) ${NIGHT}`,
      `${START} a ${NIGHT} (with|for) {playerNames}`,
      `(start|it's|play) ${NIGHT}`,
      `${NIGHT} (with|for) {playerNames}`,
      'game night',
      'keep score (for us|tonight)',
      'can (we|you) [take turns and] keep score',
    ],
    slots: NAMES,
    run: ({ playerNames }, turn) => night().start(turn, playerNames),
  },
  SamePeopleIntent: {
    samples: [
      "[it's|with] [the] same (people|players|group) [as last time|as before|again]",
      `start a ${NIGHT} with the same (people|players|group) [as last time]`,
      'the usual (people|crowd|suspects)',
    ],
    unmistakable: ['the usual (crowd|suspects)'],
    run: (_, turn) => night().samePeople(turn),
  },
  AddPlayersIntent: {
    samples: [
      'my name is {playerNames}',
      '(our names are|the players are) {playerNames}',
      'add [player] {playerNames}',
      'add {playerNames} to the (game|game night|players|scoreboard)',
      '{playerNames} (is playing too|are playing too|wants to play|wants to join|is joining us|has arrived|is here now)',
      'deal {playerNames} in',
    ],
    slots: NAMES,
    run: ({ playerNames = '' }, turn) => night().add(turn, playerNames),
  },
  RenamePlayerIntent: {
    samples: [
      'rename {oldName} (to|as) {newName}',
      'change {oldName} name to {newName}',
      '{oldName} (wants to be called|should be called|is really called) {newName}',
      'my name is {newName} not {oldName}',
    ],
    slots: { oldName: WORD_TYPE, newName: WORD_TYPE },
    run: ({ oldName = '', newName = '' }, turn) => night().rename(turn, oldName, newName),
  },
  RemovePlayerIntent: {
    samples: [
      "{playerName} (is leaving|has left|has to go|went home|has gone home|went to bed|isn't playing anymore)",
      'take {playerName} off the (scoreboard|list)',
    ],
    slots: NAME,
    run: ({ playerName = '' }, turn) => night().remove(turn, playerName),
  },
  GiveTurnIntent: {
    samples: [
      "(it's|it is) {playerName} (turn|go) [now]",
      'let {playerName} go (next|first)',
      'give {playerName} a turn',
      '{playerName} goes (next|first)',
    ],
    slots: NAME,
    run: ({ playerName = '' }, turn) => night().giveTurn(turn, playerName),
  },
  SkipPlayerIntent: {
    samples: [
      'skip {playerName}',
      'skip {playerName} (turn|this time|for now)',
      '{playerName} is sitting this one out',
    ],
    slots: NAME,
    run: ({ playerName = '' }, turn) => night().skip(turn, playerName),
  },
  NightScoreIntent: {
    samples: [
      "(what's|what is|what was|tell us) the score (tonight|for the night|for tonight|overall)",
      'what the score is tonight',
      "(who's|who is) (winning|ahead|leading) (tonight|the night|overall)",
      'who won (tonight|the night|the game night)',
      '(what are|read|show|tell us) the (standings|scoreboard|totals)',
      "tonight's (score|scores)",
      'how many points (does everyone have|do we each have|do we have|do i have|have we got|have i got)',
      "(who's|who is) (last|in last place|second)",
      'is it a (tie|draw)',
    ],
    words: ['standings', 'scoreboard'],
    run: (_, turn) => night().standings(turn),
  },
  NightLengthIntent: {
    samples: ['how many games (have we played|do we play|are left|are there in a night)'],
    run: (_, turn) => night().tellLength(turn),
  },
  SuggestGameIntent: {
    samples: [
      `${WHAT_TO_PLAY} [next|tonight]`,
      `(there are|there's|we are|we're) {playerCount} of us ${WHAT_TO_PLAY}`,
      `we have {playerCount} (people|players) ${WHAT_TO_PLAY}`,
      `${WHAT_TO_PLAY} with {playerCount} (people|players|of us)`,
      "(what's|what is|which one is|which game is) (good|best) for {playerCount} [people|players]",
      '(suggest|recommend) a game',
      'what we should play',
      "(we have|we've got) [some] (friends|guests|family) (over|round)",
      '[play the|on to the] next game',
    ],
    slots: SIZE,
    run: (_, turn) => night().suggest(turn),
  },
  SuggestForKidsIntent: {
    samples: [
      `(which one|which game|what) is (good|best|easiest) for ${KIDS}`,
      `what's (good|best) for ${KIDS}`,
      `${WHAT_TO_PLAY} with ${KIDS}`,
      '(do you have|is there) a game for (kids|children)',
    ],
    run: (_, turn) => night().suggest(turn, true),
  },
  KidsIntent: {
    samples: [
      `(we have|we've got|there are|we're playing with) ${KIDS} [here|with us|tonight]`,
      '[the] (kids|children) are playing [too]',
      '(make it|keep it) easy for the (kids|children)',
      '[turn on] kids mode',
    ],
    unmistakable: ['[turn on] kids mode'],
    run: (_, turn) => night().withKids(turn, true),
  },
  NoKidsIntent: {
    samples: [
      '[there are] no (kids|children) (now|here|tonight|playing)',
      'the (kids|children) (have gone to bed|are in bed)',
      'turn off kids mode',
      "[it's] (just|only) (adults|grown ups) now",
    ],
    run: (_, turn) => night().withKids(turn, false),
  },
  EndNightIntent: {
    samples: [
      `(end|finish|close|wrap up) [the|our] ${NIGHT}`,
      '(end|finish) the (night|evening)',
      `[the] ${NIGHT} is over`,
      'time for the finale',
      'crown the winner',
    ],
    run: (_, turn) => night().askToEnd(turn),
  },
} satisfies Record<string, Command>;
