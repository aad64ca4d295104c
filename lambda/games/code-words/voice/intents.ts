import { isSmallWord, miss, NUMBER_WORDS, say, SEAT_TYPE, whilePlaying, WORD_TYPE } from '../../../game';
import type { Intents, SlotValues } from '../../../game';
import { TEAMS, type Types } from '../rules/types';
import type { WordsContext } from '.';
import { preference, READING_INTENTS, sendKey } from './board';
import { namedCard } from './cards';
import { announcedClue, hearClue } from './clues';
import { CO_OPERATIVE_INTENTS } from './co-operative';
import { keyLines, whereIs } from './lines/board';
import { KEY_MEANING } from './lines/guide';
import { LINES } from './lines/questions';
import { explain } from './lines/refusals';
import { cluesGiven, lastClue } from './lines/reports';
import { SETUP_LINES } from './lines/setup';
import { TWO_WAY_LINES } from './lines/two-way';
import { PLAYER_INTENTS } from './players';
import { passing } from './question';
import { heardTeam, SETTING_INTENTS } from './settings';
import { TIMER_INTENTS } from './timer';

const MUSIC = '[the] [thinking] music';

export const INTENTS = {
  ClueIntent: {
    samples: [
      "(the|my|our|red's|blue's) clue is {clueText}",
      "(clue|clue is|the clue's|give the clue|change the clue to) {clueText}",
      '(my|our|the) (first|next|new) clue is {clueText}',
      '(the|my|our) clue (will be|is going to be|this time is) {clueText}',
      "(here's|here is) (my|our|the) clue {clueText}",
      "(for my clue|as a clue) [i'll say|i'll give] {clueText}",
    ],
    slots: { clueText: 'AMAZON.SearchQuery' },
    inGame: whilePlaying(({ clueText = '' }, context) => hearClue(announcedClue(clueText), false, context)),
  },
  ShortClueIntent: {
    samples: ['{word} [for] {clueCount}', 'for {clueCount}', '{clueCount} cards'],
    slots: { word: WORD_TYPE, clueCount: 'ClueCount' },
    mayBeAnswer: 'bare',
  },
  TurnOverIntent: {
    samples: [
      '(turn over|flip|flip over|reveal) {word}',
      "(we'd like|we'll flip|we go with|we select|we're going with) {word}",
      "(we'd like|we want|we're going) to (guess|try) {word}",
    ],
    slots: { word: WORD_TYPE },
    mayBeAnswer: 'carried',
  },
  GuessAgainIntent: {
    samples: ['[we] guess again', '(another|one more) guess', '[take the|take a] bonus guess'],
    means: 'again',
  },
  PassIntent: {
    samples: [
      "(we|i|we'll|i'll|let's) pass",
      'end [our|my|the] turn',
      "(we're|we are) done [guessing]",
      'no more guesses',
      '(pass|hand) it over',
      "(we stop guessing|that's our turn done)",
      "(we'll|let's) stop there",
      "(we'll|let's|i'll) (stop here|leave it there|leave it at that|play it safe|stick|quit while we're ahead)",
      "(that's|that is) (enough|it|all) for (us|this turn|our turn|this one|this clue)",
      '(over to|hand it over to|pass it to|give it to) (blue|red|the other team)',
      "(it's|it can be) their turn",
      "(let|it's) the other team (go|have a go|turn)",
      "(we|i) don't want to (risk it|guess again|push our luck)",
      "(we're|we are) (passing|finished|stopping|good)",
      'not (risking|chancing) it',
      "we'll hold [there]",
      "that's us done",
    ],
    unmistakable: ["(we|i|we'll|i'll|let's) pass", 'end [our|my] turn'],
    words: ['pass'],
    inGame: whilePlaying((_, { view }) => passing(view)),
  },
  HowManyNeededIntent: {
    samples: ['how many [cards|people|players] do we need', 'how many [people|players] can play'],
    inGame: () => [{ type: 'command', name: 'score' }],
    anytime: () => [say(SETUP_LINES.anyNumber)],
  },
  OnBoardIntent: {
    samples: [
      'is {word} [still] (on the board|there|in play|available|left|a card|one of the words|one of the cards|up there|up)',
      '(has|was) {word} (been|already been) (picked|guessed|taken|used|turned over)',
      '(did we|have we|did anyone|has anyone|did someone) [already] (take|pick|guess|picked|guessed|use|used) {word} [yet|already]',
      'has {word} [already] gone',
      'where is {word} [on the board]',
      '(do we still have|have we still got|can we still pick) {word}',
      'check (if|whether) {word} is [still] (there|available|on the board)',
    ],
    slots: { word: WORD_TYPE },
    inGame: ({ word = '' }, { view }) => {
      const card = namedCard(word, view.cards);
      return [
        card
          ? say(whereIs(card, view))
          : word.includes(' ') || isSmallWord(word)
            ? miss(LINES.whichCardMeant)
            : miss(explain({ reason: 'no-such-card', word })),
      ];
    },
  },
  LastClueIntent: {
    samples: [
      "(what was|what's|what is|repeat|say) (the|our|your|that) [last] clue [again]",
      'what the clue (is|was)',
      'how many guesses (are left|do we have|do we have left)',
      "(what was|what's) the (word|number) [again|he gave|she gave]",
      '(i|we) (forgot|missed) the clue',
      'how many (was it|was the clue|cards was it) for',
      'remind (me|us) [of] the clue',
      'what did (he|she|you|they) say the clue was',
      '(tell us|say) the clue one more time',
    ],
    // Other games have words and guesses too.
    unmistakable: ["(what was|what's|what is|repeat|say) (the|our|your|that) [last] clue [again]"],
    inGame: (_, { view }) => lastClue(view),
  },
  CluesGivenIntent: {
    samples: [
      '(what|which) clues (has|did) {team} (given|give|had|get)',
      '(what|which) clues have (we had|you given|been given)',
      '(what were|read|list|repeat) [all] (the|our|your|{team}) [previous|earlier] clues',
      'what was (the|our|your) (first|second|previous|earlier) clue',
    ],
    slots: { team: 'Team' },
    inGame: ({ team }, { view }) => cluesGiven(heardTeam(team), view),
  },

  KeyIntent: {
    samples: ["(read|show|show us|show me|tell us|tell me|what's|what is|what was|where's|where is) the key"],
    anytime: () => [say(KEY_MEANING)],
    inGame: (_, { view }) => [
      view.over
        ? say(...keyLines(view))
        : say((view.settings.mode === 'two-way' ? TWO_WAY_LINES : LINES).keyIsSecret),
    ],
  },
  SendKeyIntent: {
    samples: [
      'send [me|us] the key [again]',
      'send the key to (the|my) [alexa] (app|phone)',
      'use the alexa app',
    ],
    inGame: whilePlaying((_, context) => sendKey(context)),
  },
  ShuffleIntent: {
    samples: ['shuffle (the board|the cards|again)', '[deal] [a] new board', 'deal again'],
    words: ['shuffle', 'reshuffle'],
    inGame: () => [{ type: 'again' }],
  },
  MusicOffIntent: {
    samples: [`(turn off|no|no more|stop playing) ${MUSIC}`, `[turn] ${MUSIC} off`],
    inGame: preference({ music: false }, LINES.musicOff),
  },
  MusicOnIntent: {
    samples: [`turn on ${MUSIC}`, `[turn] ${MUSIC} [back] on`],
    inGame: preference({ music: true }, LINES.musicOn),
  },
  ...READING_INTENTS,
  ...PLAYER_INTENTS,
  ...SETTING_INTENTS,
  ...TIMER_INTENTS,
  ...CO_OPERATIVE_INTENTS,
} satisfies Intents<Types>;

export function slotValues(): SlotValues {
  return {
    Team: [
      "red|read|red's|red team|the red team",
      "blue|blew|blue's|blue team|the blue team",
      'both|both teams',
    ],
    [SEAT_TYPE]: TEAMS.flatMap((team) => [
      `${team} code master|${team} code master's|${team} master`,
      `${team} guesser`,
    ]),
    ClueCount: [...NUMBER_WORDS.slice(0, 10), 'unlimited|infinity'],
    ClueStyle: ['cautious|careful|safe|safer|easy|easier', 'normal|medium', 'bold|bolder|risky|hard|harder'],
    TimeUnit: ['seconds|second', 'minutes|minute'],
    RowPlace: ['first|top', 'second', 'third', 'fourth', 'fifth', 'sixth', 'seventh', 'last|bottom'],
  };
}

export function listenFor({ view }: WordsContext): SlotValues {
  return { [WORD_TYPE]: view.cards.map(({ word }) => word.replaceAll('|', ' ')) };
}
