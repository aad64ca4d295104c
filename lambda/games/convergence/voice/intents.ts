import { miss, move, say } from '../../../game/actions';
import { counted } from '../../../core/numbers';
import { capitalized } from '../../../game/speech';
import { WORD_TYPE, type SlotValues } from '../../../game/voice';
import { everydayWords } from '../../../words/meaning/model';
import {
  check,
  COUNT_DOWN,
  hasMovedOn,
  hearCorrection,
  hearPair,
  isWaiting,
  TWO_WORD_NAMES,
} from './hearing';
import { HOW_TO_CORRECT, spokenChain, whoSaidWhat } from './lines/phrases';
import { chooseWay } from './setup';
import { explain } from './lines/narration';
import {
  FRESH_START_ROUNDS,
  type PairAction,
  type PairHome,
  type PairIntent,
  type PairScene,
  type Way,
} from '../rules/types';

const ROUNDS_READ = 40;
const NO_WORDS = 'No words have been revealed yet.';

const PLAY = "[let's|i want to|we want to] (play|start) convergence";
const WORD = { word: WORD_TYPE };
const TWO_WORDS = { firstWord: WORD_TYPE, secondWord: WORD_TYPE };

function wayIntent(name: string, way: Way, samples: string[]): PairIntent {
  return { name, samples, anytime: (_, home) => chooseWay(way, home) };
}

/** Too short to be meant for this game unless it is being set up or played. */
function shortFor(way: Way): Pick<PairIntent, 'means' | 'inGame'> {
  return { means: way, inGame: (_, scene) => chooseWay(way, scene) };
}

const WAYS: PairIntent[] = [
  {
    ...wayIntent('ConvergeWithAlexaIntent', 'alexa', [
      `${PLAY} (with you|with alexa|with me|by myself|alone)`,
      '[play] with (you|alexa) instead',
    ]),
    // A partner who arrived just in time is not left for Alexa.
    inGame: (_, scene) => (hasMovedOn(scene) && !scene.view.over ? [] : chooseWay('alexa', scene)),
  },
  wayIntent('ConvergeAloudIntent', 'aloud', [
    `${PLAY} (together|aloud|out loud|with someone here|with a friend here|with two players|for two)`,
  ]),
  wayIntent('ConvergeOnPhonesIntent', 'phones', [`${PLAY} (on|with) [our|two] phones`]),
  wayIntent('ConvergeApartIntent', 'apart', [
    `${PLAY} (apart|with a friend|with a friend far away|by room code|with a room code)`,
    '(start|make|create|open) a convergence room',
  ]),
  wayIntent('FindPartnerIntent', 'stranger', [
    `${PLAY} with a stranger`,
    '(find|get) [me] (a|another|a new) partner [for convergence]',
    'find [me] (a stranger|someone to play with)',
    '[play] with a stranger',
  ]),
  {
    name: 'WithYouIntent',
    samples: ['[play] with (you|me|alexa)', 'you and me', 'by myself'],
    ...shortFor('alexa'),
  },
  {
    name: 'SomeoneHereIntent',
    samples: [
      '[play] [with] (someone|somebody|a friend) here',
      "[there are|there's|the] two of us [here]",
      'out loud',
    ],
    ...shortFor('aloud'),
  },
  {
    name: 'FarAwayIntent',
    samples: [
      '[play] with a friend [far away]',
      '[a friend] far away',
      '(by|with a) room code',
      '(make|create) a room',
    ],
    ...shortFor('apart'),
  },
  {
    name: 'OnOurPhonesIntent',
    samples: ['[play|type] on [our] phones', 'type our words'],
    ...shortFor('phones'),
  },
];

function tellBest({ profile: { best } }: PairHome): PairAction[] {
  return [
    say(
      best === null
        ? 'You have no best score for Convergence yet.'
        : `Your best for Convergence is ${counted(best, 'round')}.`,
    ),
  ];
}

function readChain({ view }: PairScene): PairAction[] {
  return [say(view.rounds.length > 0 ? capitalized(spokenChain(view.rounds, ROUNDS_READ)) : NO_WORDS)];
}

function readLastWords(scene: PairScene): PairAction[] {
  const last = scene.view.rounds.at(-1);
  if (scene.news.some(({ type }) => type === 'revealed')) return [];
  return [say(last ? whoSaidWhat(last, scene) : NO_WORDS)];
}

function freshStart({ view }: PairScene): PairAction[] {
  const start = [move({ type: 'fresh-start' } as const)];
  if (view.over || view.rounds.length % FRESH_START_ROUNDS === 0) return start;
  return [{ type: 'offer', ask: 'Drop this chain, and start with new words?', yes: start }];
}

function countIt(scene: PairScene): PairAction[] {
  return hasMovedOn(scene) ? [] : [move({ type: 'vote', counts: true })];
}

export const INTENTS: PairIntent[] = [
  ...WAYS,
  {
    name: 'WordPairIntent',
    samples: [
      '[we said|we had|we got|our words (are|were)|the words (are|were)] {firstWord} and {secondWord}',
      'i said {firstWord} and (he|she|they) said {secondWord}',
    ],
    slots: TWO_WORDS,
    mayBeAnswer: 'bare',
    inGame: ({ firstWord = '', secondWord = '' }, scene) => hearPair(firstWord, secondWord, false, scene),
  },
  {
    name: 'CorrectPairIntent',
    samples: ['no (we said|it was) {firstWord} and {secondWord}'],
    slots: TWO_WORDS,
    inGame: ({ firstWord = '', secondWord = '' }, scene) => hearPair(firstWord, secondWord, true, scene),
  },
  {
    name: 'CorrectWordIntent',
    samples: ['[no] i (said|meant) {word}', 'no (we said|it was|my word was|my word is) {word}'],
    slots: WORD,
    mayBeAnswer: 'carried',
    inGame: ({ word = '' }, scene) => hearCorrection(word, scene),
  },
  {
    name: 'WeSaidIntent',
    samples: ['(we|he|she|they) said {word}', 'the other word (is|was) {word}'],
    slots: WORD,
    mayBeAnswer: 'carried',
  },
  {
    name: 'WeMatchedIntent',
    samples: [
      'we (matched|match|converged|got it|did it)',
      'we [both] said the same (word|thing)',
      "it's a match",
      'we (both said|matched on|matched with) {word}',
    ],
    slots: WORD,
    inGame: ({ word }, scene) => {
      if (scene.view.way !== 'aloud') return countIt(scene);
      return word ? hearPair(word, word, false, scene) : [move({ type: 'matched' })];
    },
  },
  {
    name: 'CountDownIntent',
    samples: ["(we're|we are|i'm|i am) ready", 'count (us|it) (down|in)', 'count down'],
    inGame: (_, scene) => (scene.view.way === 'aloud' ? COUNT_DOWN : isWaiting(scene) ? check(scene) : []),
  },
  {
    name: 'CloseEnoughIntent',
    samples: [
      "[that's|it's] close enough",
      "[let's] count (it|that)",
      'that counts',
      "that's the same thing",
    ],
    inGame: (_, scene) => countIt(scene),
  },
  {
    name: 'CheckPartnerIntent',
    samples: [
      'check (again|now|for a partner)',
      'is my partner (ready|there|here)',
      'keep (waiting|looking)',
    ],
    inGame: (_, scene) => check(scene),
  },
  {
    name: 'UndoIntent',
    samples: [],
    words: ['oops'],
    inGame: () => [say(HOW_TO_CORRECT)],
  },
  {
    name: 'HintIntent',
    samples: [],
    inGame: () => [say('No word is wrong here. Say the first one that comes to mind.')],
  },
  { name: 'ReadBoardIntent', samples: [], inGame: (_, scene) => readLastWords(scene) },
  { name: 'NewsIntent', samples: [], inGame: (_, scene) => check(scene) },
  {
    name: 'LastWordsIntent',
    samples: [
      'what (were the words|the words were)',
      '(what were|what are|repeat|say) the (last|two|last two) words',
      'what did (we|my partner) say',
      'what was your word',
    ],
    inGame: (_, scene) => readLastWords(scene),
  },
  {
    name: 'HistoryIntent',
    samples: [
      "(read|say|tell me|what's|what is|what was) (the|our) chain",
      'what words have (we|been) played',
    ],
    inGame: (_, scene) => readChain(scene),
  },
  {
    name: 'FreshStartIntent',
    samples: ["[a|make a|let's have a] fresh start", 'start (fresh|afresh)'],
    inGame: (_, scene) => freshStart(scene),
  },
  {
    name: 'BestScoreIntent',
    samples: [],
    inGame: (_, scene) => tellBest(scene),
    anytime: (_, home) => tellBest(home),
  },
  {
    name: 'ConvergenceBestIntent',
    samples: ["(what's|what is) (my|our) (best|best score|record) (for|in|at) convergence"],
    anytime: (_, home) => tellBest(home),
  },
  {
    name: 'GiveUpIntent',
    samples: [],
    inGame: (_, { view }) => {
      if (view.over) return [miss(explain({ reason: 'over' }))];
      return [
        {
          type: 'offer',
          ask: 'Give up on this chain?',
          yes: [move({ type: 'end' })],
          no: [say("Good, let's keep going.")],
        },
      ];
    },
  },
];

export function slotValues(): SlotValues {
  return {
    [WORD_TYPE]: [
      ...everydayWords(),
      ...TWO_WORD_NAMES,
      'ready',
      'check',
      'matched',
      'together',
      'apart',
      'stranger',
      'phones',
    ],
  };
}
