import {
  answerOf,
  capitalized,
  heardNumber,
  miss,
  move,
  offer,
  say,
  whilePlaying,
  WORD_TYPE,
} from '../../../game';
import type { Commands, Handlers, Intent, Intents, Slots } from '../../../game';
import { everydayWords } from '../../../words/meaning/model';
import { FRESH_START_ROUNDS, type Types, type Way } from '../rules/types';
import type { PairAction, PairContext, PairVoiceContext } from '.';
import { check, hasMovedOn, hearCorrection, hearPair, hearWord, isWaiting } from './hearing';
import { TWO_WORD_NAMES } from './heard-words';
import { COUNT_DOWN } from './reports';
import { HOW_TO_CORRECT, spokenChain, whoSaidWhat } from './lines/phrases';
import { LINES } from './lines/questions';
import { whySheSaid } from './lines/thinking';
import { chooseSize, chooseWay } from './setup';

const ROUNDS_READ = 40;
const PLAY = "[let's|i want to|we want to] (play|start) convergence";
const WORD = { word: WORD_TYPE };
const TWO_WORDS = { firstWord: WORD_TYPE, secondWord: WORD_TYPE };

function wayIntent(way: Way, samples: string[], unmistakable: string): Intent<Types> {
  return {
    samples,
    unmistakable: [unmistakable],
    starts: true,
    anytime: (_, context) => chooseWay(way, context),
  };
}

/** Too short to be meant for this game unless it is being set up or played. */
function shortFor(way: Way): Handlers<Types> {
  return { means: way, inGame: (_, context) => chooseWay(way, context) };
}

const tellBest = (_: Slots, { profile }: PairVoiceContext): PairAction[] => [say(LINES.best(profile))];

const WAYS = {
  ConvergeWithAlexaIntent: {
    ...wayIntent(
      'alexa',
      [`${PLAY} (with you|with alexa|with me|by myself|alone)`, '[play] with (you|alexa) instead'],
      'play convergence alone',
    ),
    // A partner who arrived just in time is not left for Alexa.
    inGame: (_, context) => (hasMovedOn(context) && !context.view.over ? [] : chooseWay('alexa', context)),
  },
  ConvergeAloudIntent: wayIntent(
    'aloud',
    [`${PLAY} (together|aloud|out loud|with someone here|with a friend here|with two players|for two)`],
    'play convergence aloud',
  ),
  ConvergeInGroupIntent: {
    samples: [
      `${PLAY} (with|for) {groupSize} (players|people|of us)`,
      `${PLAY} (there are|there's|we are|we're) {groupSize} [of us|players|people]`,
    ],
    unmistakable: ['play convergence (with|for) {groupSize} (players|people)'],
    slots: { groupSize: 'AMAZON.NUMBER' },
    starts: true,
    anytime: ({ groupSize }, context) => chooseSize(heardNumber(groupSize), context),
  },
  ConvergeOnPhonesIntent: wayIntent(
    'phones',
    [`${PLAY} (on|with) [our|two] phones`],
    'play convergence on phones',
  ),
  ConvergeApartIntent: wayIntent(
    'apart',
    [
      `${PLAY} (apart|with a friend|with a friend far away|by room code|with a room code)`,
      '(start|make|create|open) a convergence room',
    ],
    '(make|create) a convergence room',
  ),
  FindPartnerIntent: wayIntent(
    'stranger',
    [
      `${PLAY} with a stranger`,
      '(find|get) [me] (a|another|a new) partner [for convergence]',
      'find [me] (a stranger|someone to play with)',
      '[play] with a stranger',
    ],
    '(find|with) a stranger',
  ),
  FarAwayIntent: {
    samples: [
      '[play] with a friend [far away]',
      '[a friend] far away',
      '(by|with a) room code',
      '(make|create) a room',
    ],
    unmistakable: ['[a friend] far away'],
    ...shortFor('apart'),
  },
  OnOurPhonesIntent: { samples: ['[play|type] on [our] phones', 'type our words'], ...shortFor('phones') },
} satisfies Intents<Types>;

function readLastWords(context: PairContext): PairAction[] {
  const last = context.view.rounds.at(-1);
  if (context.news.some(({ type }) => type === 'revealed')) return [];
  return [say(last ? whoSaidWhat(last, context) : LINES.noWords)];
}

function countIt(_: Slots, context: PairContext): PairAction[] {
  // After a countdown, "that's the same thing" is about two words that she has yet to hear.
  if (context.view.counted) return [miss(LINES.wordsFirst)];
  return hasMovedOn(context) ? [] : [move({ type: 'vote', counts: true })];
}

function freshStart(_: Slots, { view }: PairContext): PairAction[] {
  const start = [move({ type: 'fresh-start' } as const)];
  if (view.over || view.rounds.length % FRESH_START_ROUNDS === 0) return start;
  return [offer(LINES.dropChain, start)];
}

export const INTENTS = {
  ...WAYS,
  WordPairIntent: {
    samples: [
      '[we said|we had|we got|our words (are|were)|the words (are|were)] {firstWord} and {secondWord}',
      'i said {firstWord} and (he|she|they) said {secondWord}',
    ],
    slots: TWO_WORDS,
    mayBeAnswer: 'bare',
    inGame: ({ firstWord = '', secondWord = '' }, context) => hearPair(firstWord, secondWord, false, context),
  },
  CorrectPairIntent: {
    samples: ['no (we said|it was) {firstWord} and {secondWord}'],
    slots: TWO_WORDS,
    inGame: ({ firstWord = '', secondWord = '' }, context) => hearPair(firstWord, secondWord, true, context),
  },
  CorrectWordIntent: {
    samples: [
      '[no] i (said|meant) {word}',
      'no (we said|it was|my word was|my word is) {word}',
      'you (misheard [me]|heard me wrong|got it wrong|got my word wrong) (i said|it was|my word was) {word}',
      'my word was [actually] {word}',
    ],
    slots: WORD,
    mayBeAnswer: 'carried',
    inGame: ({ word = '' }, context) => hearCorrection(word, context),
  },
  MyWordIntent: {
    samples: ['(my|our) [first|next] word is {word}'],
    slots: WORD,
    mayBeAnswer: 'carried',
    inGame: whilePlaying(
      ({ word = '' }, context) => hearWord(answerOf(word, false), context, true) ?? [miss(LINES.justOne)],
    ),
  },
  WeSaidIntent: {
    samples: ['(we|he|she|they) said {word}', 'the other word (is|was) {word}'],
    slots: WORD,
    mayBeAnswer: 'carried',
  },
  WeMatchedIntent: {
    samples: [
      'we (matched|match|converged|did it)',
      'we [both] said the same (word|thing)',
      "it's a match",
      'we (both said|matched on|matched with) {word}',
      '(they were|it was|we got|we had) the same [word]',
      'we both (went for|picked|had|got) {word}',
      'same word',
    ],
    slots: WORD,
    inGame: ({ word }, context) => {
      if (context.view.way !== 'aloud') return countIt({}, context);
      // Before the countdown, "we both have one" means that they are ready.
      if (!context.view.counted && /^(an? )?(words?|one)$/.test(word ?? '')) return COUNT_DOWN;
      return word ? hearPair(word, word, false, context) : [move({ type: 'matched' })];
    },
  },
  WeGotItIntent: {
    samples: ['we got it'],
    inGame(_, context) {
      const { way, counted, over } = context.view;
      if (way !== 'aloud') return countIt({}, context);
      // Before the countdown, they have their words.
      return counted || over ? [move({ type: 'matched' })] : COUNT_DOWN;
    },
  },
  CloseEnoughIntent: {
    samples: [
      "[that's|it's] close enough",
      "[let's] count (it|that)",
      'that counts',
      "that's the same thing",
    ],
    inGame: countIt,
  },
  CheckPartnerIntent: {
    samples: [
      'check (again|now|for a partner)',
      'is my partner (ready|there|here)',
      'keep (waiting|looking)',
    ],
    inGame: (_, context) => check(context),
  },
  LastWordsIntent: {
    samples: [
      'what (were the words|the words were)',
      '(what were|what are|repeat|say) the (last|two|last two) words',
      'what did (we|my partner) say',
      'what was your word',
    ],
    inGame: (_, context) => readLastWords(context),
  },
  FreshStartIntent: {
    samples: ["[a|make a|let's have a] fresh start", 'start (fresh|afresh)'],
    inGame: freshStart,
  },
  ConvergenceBestIntent: {
    samples: ["(what's|what is) (my|our) (best|best score|record) (for|in|at) convergence"],
    anytime: tellBest,
  },
} satisfies Intents<Types>;

export const COMMANDS: Commands<Types> = {
  ready: {
    inGame: (_, context) =>
      context.view.way === 'aloud' ? COUNT_DOWN : isWaiting(context) ? check(context) : [],
  },
  undo: {
    words: ['oops'],
    inGame: (_, { view }) => [say(view.way === 'aloud' ? LINES.howToCorrectPair : HOW_TO_CORRECT)],
  },
  hint: { inGame: () => [say(LINES.hint)] },
  why: { words: ['why'], inGame: ({ word }, { view }) => [say(whySheSaid(word, view))] },
  readBoard: { inGame: (_, context) => readLastWords(context) },
  news: { inGame: (_, context) => check(context) },
  history: {
    inGame: (_, { view }) => [
      say(view.rounds.length > 0 ? capitalized(spokenChain(view.rounds, ROUNDS_READ)) : LINES.noWords),
    ],
  },
  bestScore: { anytime: tellBest },
  giveUp: { inGame: whilePlaying(() => [offer(LINES.giveUp, [move({ type: 'end' })], [say(LINES.playOn)])]) },
  withAlexa: shortFor('alexa'),
  twoHere: shortFor('aloud'),
};

export function vocabulary(): string[] {
  return [
    ...everydayWords(),
    ...TWO_WORD_NAMES,
    'ready',
    'check',
    'matched',
    'together',
    'apart',
    'stranger',
    'phones',
  ];
}
