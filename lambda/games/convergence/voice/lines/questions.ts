import { counted, listOf, numberWord } from '../../../../game';
import type { Deployment, QuestionLines, Wording } from '../../../../game';
import { sayable } from '../../../../words/safety';
import { tidied } from '../../rules/judging';
import { MOST_PLAYERS, type Pair, type Profile, type View } from '../../rules/types';
import type { PairContext } from '..';
import { isSearching, RULES, spokenPair } from './phrases';

const ALSO = 'You can also say: read the chain, let me think, or give up.';
const ASK_WHY = 'To hear my thinking, ask: why did you say that? ';
const COMMAND_WORDS = 'For a word like stop or help, say: my word is stop.';
const HOW_TO_REPORT = 'Tell me both words, like this: we said bag and bin. Or say: we matched.';

export const QUESTIONS = {
  whoPlays: ({ matchmaking, siteUrl }: Deployment) => ({
    ask: `Will you play ${listOf(['with me', 'with someone here', 'with a friend far away', ...(matchmaking ? ['with a stranger'] : [])], 'or')}?`,
    help: `Two players each pick a word, then look for a word that links the two, until both pick the same. Say: with you, two of us here, or with a friend. For a group, say how many you are.${siteUrl ? ' To type your words in secret, say: on our phones.' : ''}`,
    choices: [
      { label: 'With Alexa' },
      { label: 'Two of us here' },
      ...(siteUrl ? [{ label: 'On phones' }] : []),
      { label: 'Far away' },
      ...(matchmaking ? [{ label: 'A stranger' }] : []),
    ],
    examples: ['with you', 'two of us here', 'with a friend', ...(matchmaking ? ['find me a partner'] : [])],
  }),
  groupWay: {
    ask: 'Will you play aloud in pairs, or all at once on phones?',
    help: 'Aloud, I call on two of you for each round. With a phone each, everyone types a word, and any two who match win.',
    choices: [{ label: 'Aloud' }, { label: 'On phones' }],
    examples: ['aloud', 'on our phones'],
  },
  stranger: {
    lead: ["Your partner will be a stranger. You'll swap single words, and nothing else."],
    ask: 'Shall I look for one?',
    help: 'A stranger gets only your words, never your name or your voice. Say yes to look for one, or no.',
    examples: ['yes', 'no'],
  },
  firstWord: {
    ask: "What's your first word?",
    help: `${RULES} Start with any word at all. ${COMMAND_WORDS}`,
    choices: [],
    examples: ['my word is pizza', 'let me think'],
  },
  link: (pair: string, { vary, view }: PairContext) => ({
    ask: vary(`What links ${pair}?`, `What connects ${pair}?`, `What's your word for ${pair}?`),
    help: `Say a new word that goes with ${pair}. ${COMMAND_WORDS} If I misheard, say: no, I said, and the word. ${view.way === 'alexa' ? ASK_WHY : ''}${ALSO}`,
    choices: [],
    examples: ['my word is garden', 'read the chain', 'let me think', 'I give up'],
  }),
  ready({ view, news }: PairContext): Wording {
    const last = view.rounds.at(-1);
    const pair = last && (news.some(({ type }) => type === 'revealed') ? 'them' : spokenPair(last));
    return {
      ask: `Think of ${pair ? `a word that links ${pair}` : 'any word'}. Ready?`,
      help: `Say ready, and I'll count down. Then both say your words at once. ${HOW_TO_REPORT} ${ALSO}`,
      choices: [{ label: 'Ready', answer: 'yes' }],
      examples: ['ready', 'we said bag and bin', 'read the chain'],
    };
  },
  report: {
    ask: 'What did you two say?',
    help: `${HOW_TO_REPORT} For another countdown, say ready.`,
    choices: [
      { label: 'We matched', answer: 'matched' },
      { label: 'Count again', answer: 'ready' },
    ],
    examples: ['we said bag and bin', 'we matched', 'ready'],
  },
  otherWord: (first: string) => ({
    lead: [`I have ${first}.`],
    ask: 'What was the other word?',
    help: HOW_TO_REPORT,
    choices: [],
    examples: ['we said bag and bin', 'we matched'],
  }),
  check(view: View): Wording {
    const searching = isSearching(view);
    const code = !searching && view.players.includes(null) ? 'To hear the code again, say: room code. ' : '';
    const away =
      view.way === 'stranger'
        ? 'To stop waiting, say: play with you instead.'
        : 'You can also say stop, and come back later.';
    return {
      lead: [{ sound: 'waiting' }],
      ask: 'Shall I check?',
      help: `I can't speak up by myself, so say anything, and I'll check. ${code}${away}`,
      choices: [{ label: 'Check', answer: 'yes' }],
      examples: ['check', searching ? 'play with you instead' : 'read the chain', 'stop'],
    };
  },
  again: ({ way }: View, alone: boolean) => ({
    ask:
      way === 'stranger'
        ? 'Shall I look for a new partner?'
        : alone
          ? 'Would you like to play with me?'
          : 'Play again?',
    help: 'That game is over. Say play again, read the chain, new game to play another way, or main menu.',
    choices: alone ? undefined : [{ label: 'Play again', answer: 'yes' }, { label: 'No' }],
    examples: ['yes', 'read the chain', 'new game', 'main menu'],
  }),
  nearMiss: (last: Pair<string>, { view, news }: PairContext) => ({
    lead: view.close ? ['So close!'] : [],
    ask: `Shall we count ${news.some(({ type }) => type === 'revealed') ? 'that' : spokenPair(last)} as a match?`,
    help: 'If both players agree, a near miss wins the game. Say yes to count it, or no to play on.',
    examples: ['yes', 'no'],
  }),
} satisfies QuestionLines;

export const LINES = {
  strangersOff: 'Playing with strangers is turned off here. You can play with me, or with a friend.',
  phonesOff: "Phones aren't set up here, but you can play aloud.",
  groupSize: `Convergence takes up to ${numberWord(MOST_PLAYERS)} players. For more, say: start a game night.`,
  noStrangers: 'Okay, no strangers.',
  partnerIsIn: "Your partner's word is in.",
  anyWord: 'Say any word at all.',
  freshStartPhrase: 'fresh start',
  keepGoing: "Let's keep going.",
  longChain: (played: number) =>
    `That's ${counted(played, 'round')}. If you'd like new words, say: fresh start.`,
  countDown: ['Three,', { pauseMs: 500 }, 'two,', { pauseMs: 500 }, 'one!', { pauseMs: 2500 }],
  noWordFrom: (names: string[]) =>
    [`No word from ${listOf(names, 'or')} yet.`, `Nothing from ${listOf(names, 'or')} so far.`] as const,
  okay: 'Okay.',
  nobodyCame: 'Nobody has come yet.',
  nobodyJoined: 'Nobody new has joined yet.',
  yourTurn: "It's your turn.",
  alexaInstead: 'Would you like to play with me instead?',
  heard: (word: string) => `I heard ${sayable(tidied(word))}.`,
  lockedIn: 'Your word is locked in. If I misheard it, say: no, I said, and the word.',
  forNewRound: (word: string) => `Is ${sayable(word)} your word for this new round?`,
  isYourPair: ([first, second]: readonly string[]): string =>
    `Did you say ${sayable(first ?? '')}, and ${sayable(second ?? '')}?`,
  isYourWord: (word: string) => `Is your word ${sayable(word)}?`,
  justOne: 'Pick just one word.',
  wordsFirst: 'Tell me the two words first.',
  howToCorrectPair: 'If I misheard you, say: no, we said, and then both words.',
  bothAgain: 'Tell me both words again, like this: no, we said bag and bin.',
  unchanged: (word: string) => `Yes, I have ${tidied(word)}.`,
  leftAsItWas: "I've left your last word as it was.",
  noWords: 'No words have been revealed yet.',
  best: ({ best }: Profile) =>
    best === null
      ? 'You have no best score for Convergence yet.'
      : `Your best for Convergence is ${counted(best, 'round')}.`,
  dropChain: 'Drop this chain, and start with new words?',
  hint: 'No word is wrong here. Say the first one that comes to mind.',
  giveUp: 'Give up on this chain?',
  playOn: "Good, let's keep going.",
};
