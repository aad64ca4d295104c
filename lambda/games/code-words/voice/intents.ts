import { heardNumber, NUMBER_WORDS } from '../../../core/numbers';
import { miss, move, say } from '../../../game/actions';
import { WORD_TYPE, type Slots, type SlotValues } from '../../../game/voice';
import { DECK_NAMES } from '../../../words/deck-names';
import { builtInDeck } from '../../../words/decks';
import { boardKey } from '../rules/options';
import { TEAMS, type Profile, type WordsAction, type WordsIntent, type WordsScene } from '../rules/types';
import { READING_INTENTS, sendKey } from './board';
import { hearClue } from './hearing';
import { keyLines } from './lines/board';
import { outcome, spokenScore } from './lines/phrases';
import { explain } from './lines/refusals';
import { bestScores, cluesGiven, herMeaning, lastClue, whoseTurn } from './lines/reports';
import { PLAYER_INTENTS } from './players';
import { passing } from './question';
import { heardTeam, SETTING_INTENTS } from './settings';

const tellScore: Handler = (_, { view }) => [say(view.over ? outcome(view) : spokenScore(view))];

const MUSIC = '[the] [thinking] music';

export const INTENTS: WordsIntent[] = [
  {
    name: 'ClueIntent',
    samples: [
      "(the|my|our|red's|blue's) clue is {clueText}",
      "(clue|clue is|the clue's|give the clue|change the clue to) {clueText}",
    ],
    slots: { clueText: 'AMAZON.SearchQuery' },
    inGame: whilePlaying(({ clueText = '' }, scene) => hearClue(clueText, false, scene)),
  },
  {
    name: 'ShortClueIntent',
    samples: ['{word} [for] {clueCount}', 'for {clueCount}', '{clueCount} cards'],
    slots: { word: WORD_TYPE, clueCount: 'ClueCount' },
    mayBeAnswer: 'bare',
  },
  {
    name: 'TurnOverIntent',
    samples: [
      '(turn over|flip|flip over|reveal) {word}',
      "(we'd like|we'll flip|we go with|we select|we're going with) {word}",
      "(we'd like|we want|we're going) to (guess|try) {word}",
    ],
    slots: { word: WORD_TYPE },
    mayBeAnswer: 'carried',
  },
  {
    name: 'GuessAgainIntent',
    samples: ['[we] guess again', '(another|one more) guess', '[take the|take a] bonus guess'],
    means: 'again',
  },
  {
    name: 'PassIntent',
    samples: [
      "(we|i|we'll|i'll|let's) pass",
      'end [our|my|the] turn',
      "(we're|we are) done [guessing]",
      'no more guesses',
      "(we'll|let's) stop there",
    ],
    words: ['pass'],
    inGame: whilePlaying((_, { view }) => passing(view)),
  },
  {
    // Alexa hears "skip" and "next" as this.
    name: 'AMAZON.NextIntent',
    samples: [],
    means: 'next',
    inGame: whilePlaying((_, { view }) =>
      view.guesses > 0 ? [{ type: 'offer', ask: 'Do you want to pass?', yes: passing(view) }] : [],
    ),
  },
  {
    name: 'HintIntent',
    samples: [],
    inGame: whilePlaying((_, { view }) => [
      say('The only hints in Code Words are the clues.'),
      ...lastClue(view),
    ]),
  },
  {
    name: 'ScoreIntent',
    samples: [
      "(what's|what is|tell me|tell us) the score",
      'what the score is',
      "(who's|who is) winning",
      'how many [cards] does (red|blue) have [left]',
      'how many cards are left',
      'how many [cards] (do we have left|do we need|to go)',
    ],
    words: ['score'],
    inGame: tellScore,
  },
  { name: 'ReviewIntent', samples: [], inGame: tellScore },
  { name: 'HowManyLeftIntent', samples: [], inGame: tellScore },
  {
    name: 'LastClueIntent',
    samples: [
      "(what was|what's|what is|repeat|say) (the|our|your|that) [last] clue [again]",
      'what the clue (is|was)',
      'how many guesses (are left|do we have|do we have left)',
    ],
    inGame: (_, { view }) => lastClue(view),
  },
  {
    name: 'CluesGivenIntent',
    samples: [
      '(what|which) clues (has|did) {team} (given|give|had|get)',
      '(what|which) clues have (we had|you given|been given)',
      '(what were|read|list|repeat) [all] (the|our|your|{team}) [previous|earlier] clues',
    ],
    slots: { team: 'Team' },
    inGame: ({ team }, { view }) => cluesGiven(heardTeam(team), view),
  },
  {
    name: 'UndoIntent',
    samples: [],
    words: ['undo'],
    inGame: () => [
      say('A card stays turned over. A clue can be changed until the first guess: just give the new one.'),
    ],
  },
  {
    name: 'HistoryIntent',
    samples: [],
    words: ['history'],
    inGame: (_, { view }) => cluesGiven(undefined, view),
  },
  {
    name: 'WhoseTurnIntent',
    samples: ["(whose|who's) (turn|go) is it", 'whose turn [it is]', "who's (next|up)"],
    inGame: (_, { view }) => whoseTurn(view),
  },
  {
    name: 'ClueMeaningIntent',
    samples: [
      'what did you mean (by|with) {word}',
      'what did you mean',
      '(explain|what did you mean by) your clues',
      'why did you say {word}',
    ],
    slots: { word: WORD_TYPE },
    inGame: ({ word }, { view }) => herMeaning(word, view),
  },
  {
    name: 'KeyIntent',
    samples: ["(read|show|show us|show me|tell us|tell me|what's|what was|where's|where is) the key"],
    inGame: (_, { view }) => [
      view.over
        ? say(...keyLines(view))
        : say(
            'The key is secret until the game ends. CodeMasters see it on a phone, or in the Alexa app if you say: send the key.',
          ),
    ],
  },
  {
    name: 'SendKeyIntent',
    samples: [
      'send [me|us] the key [again]',
      'send the key to (the|my) [alexa] (app|phone)',
      'use the alexa app',
    ],
    inGame: whilePlaying((_, scene) => sendKey(scene)),
  },
  {
    name: 'ShuffleIntent',
    samples: ['shuffle (the board|the cards|again)', '[deal] [a] new board', 'deal again'],
    words: ['shuffle', 'reshuffle'],
    inGame: () => [{ type: 'again' }],
  },
  {
    name: 'GiveUpIntent',
    samples: [],
    inGame: whilePlaying((_, { host }) =>
      host
        ? [{ type: 'offer', ask: 'End this game, and reveal the key?', yes: [move({ type: 'end' })] }]
        : [miss('Only the host can end the game.')],
    ),
  },
  {
    name: 'BestScoreIntent',
    samples: [],
    inGame: ({ slots, colors }, { profile, view }) =>
      bestScores(
        profile,
        boardKey({ rows: heardNumber(slots) ?? view.rows, columns: heardNumber(colors) ?? view.columns }),
      ),
  },
  { name: 'AllBestScoresIntent', samples: [], inGame: (_, { profile }) => bestScores(profile) },
  {
    name: 'MusicOffIntent',
    samples: [`(turn off|no|no more|stop playing) ${MUSIC}`, `[turn] ${MUSIC} off`],
    inGame: preference(
      { music: false },
      'Okay, no thinking music. If I go quiet, say: Alexa, ask Color Code to guess, and your card.',
    ),
  },
  {
    name: 'MusicOnIntent',
    samples: [`turn on ${MUSIC}`, `[turn] ${MUSIC} [back] on`],
    inGame: preference({ music: true }, 'Thinking music is on.'),
  },
  ...READING_INTENTS,
  ...PLAYER_INTENTS,
  ...SETTING_INTENTS,
];

export function slotValues(): SlotValues {
  return {
    Team: [
      "red|read|red's|red team|the red team",
      "blue|blew|blue's|blue team|the blue team",
      'both|both teams',
    ],
    SeatTitle: TEAMS.flatMap((team) => [
      `${team} code master|${team} code master's|${team} master`,
      `${team} guesser`,
    ]),
    ClueCount: [...NUMBER_WORDS.slice(0, 10), 'unlimited|infinity'],
    ClueStyle: ['cautious|careful|safe|safer|easy|easier', 'normal|medium', 'bold|bolder|risky|hard|harder'],
    RowPlace: ['first|top', 'second', 'third', 'fourth', 'fifth', 'sixth', 'seventh', 'last|bottom'],
    [WORD_TYPE]: ['unlimited', 'ready', 'phones', ...DECK_NAMES.flatMap((name) => builtInDeck(name) ?? [])],
  };
}

export function listenFor({ view }: WordsScene): SlotValues {
  return { [WORD_TYPE]: view.cards.map(({ word }) => word.replaceAll('|', ' ')) };
}

export type Handler = (slots: Slots, scene: WordsScene) => WordsAction[];

export function whilePlaying(handler: Handler): Handler {
  return (slots, scene) => (scene.view.over ? [miss(explain({ reason: 'over' }))] : handler(slots, scene));
}

export function preference(profile: Partial<Profile>, reply: string): () => WordsAction[] {
  return () => [{ type: 'remember', profile }, say(reply)];
}
