import { capitalized, counted, numberChoices, numberWord } from '../../../../game';
import type { QuestionLines, Wording } from '../../../../game';
import { HIGHEST_COUNT, offersDifferentClue } from '../../rules/options';
import { NO_CLUE, type Clue, type Team, type View } from '../../rules/types';
import type { WordsContext } from '..';
import { hiddenWords, spokenClue } from './phrases';
import { STAKES_LINES } from './stakes';
import { teamTitle } from './teams';

const LOOKING = "You can also say read the board, what's left, or what's the score.";

/** A question that starts with the team's name, where there are teams. */
function addressed(view: View, asked: string, title = ''): string {
  const { settings, team, lineup } = view;
  if (lineup?.up)
    return `${lineup.up}${settings.mode === 'teams' ? `, for ${teamTitle(view, team)}` : ''}, ${asked}`;
  return settings.mode === 'teams' ? `${capitalized(team)}${title}, ${asked}` : capitalized(asked);
}

export const QUESTIONS = {
  card: (view: View) => ({
    ask: addressed(view, 'which card?'),
    help: `With house rules, I just turn cards over and count. Say we guess, and a card, or pass. ${LOOKING}`,
    examples: [`we guess ${hiddenWords(view)[0]}`, 'pass', "what's left?"],
  }),
  clue({ view, vary, screen }: WordsContext): Wording {
    const hasKey = view.keyOnCard || view.seats.some(({ role }) => role === 'master');
    const getKey = `To see the key, ask how do phones join${screen ? '' : ', or say send the key to the app'}. Or say: you give the clues.`;
    return {
      ask: addressed(view, vary("what's your clue?", 'your clue, please?'), ' CodeMaster'),
      help: `The CodeMaster gives one word that isn't on the board, and how many of the team's cards it fits. Say: the clue is ocean for two. ${hasKey ? LOOKING : getKey}`,
      examples: ['the clue is ocean for two', 'let me think', "what's the score?", 'how do phones join?'],
    };
  },
  guess(clue: Clue, { view, vary, news }: WordsContext): Wording {
    const { guesses, guessesLeft } = view;
    const limit =
      guessesLeft === null ? '' : `You have up to ${counted(guessesLeft, 'guess', 'guesses')} left.`;
    const about = clue.word === NO_CLUE ? '' : ` ${clue.count === 0 ? 'away from' : 'for'} ${clue.word}`;
    const again =
      guessesLeft === 1
        ? 'Take a bonus guess, or pass?'
        : vary('Guess again, or pass?', 'Another guess, or pass?');
    const isJustTold = view.lineup && view.clues.length > 1 && news.some(({ type }) => type === 'clue');
    const first = isJustTold
      ? 'your guess?'
      : `what's your ${clue.count === 1 ? '' : 'first '}guess${about}?`;
    return {
      ask: guesses > 0 ? again : addressed(view, first),
      help: `The clue is ${spokenClue(clue)}. Say we guess, and one card. ${guesses > 0 ? 'Or say pass.' : 'After one guess, you may pass.'} ${limit} ${offersDifferentClue(view) ? `${STAKES_LINES.canAsk} ` : ''}${LOOKING}`,
      choices: [],
      examples: [
        `we guess ${hiddenWords(view)[0]}`,
        guesses > 0 ? 'pass' : 'let us think',
        'what was the clue?',
        "what's left?",
      ],
    };
  },
  number: (word: string) => ({
    ask: `${capitalized(word)}, for how many cards?`,
    help: 'Say how many cards the clue fits, or zero, or unlimited. To give a different clue, just say it.',
    choices: [...numberChoices({ least: 0, most: 9 }), { label: 'Unlimited' }, { label: 'Cancel' }],
    examples: ['two', 'unlimited', 'cancel'],
  }),
} satisfies QuestionLines;

export const LINES = {
  countRange: `A clue's number goes from zero to ${numberWord(HIGHEST_COUNT)}, or unlimited.`,
  changeClue: (heard: string) => `Change the clue to ${heard}?`,
  isYourClue: (heard: string) => `Is your clue ${heard}?`,
  staysHidden: 'Okay, it stays hidden.',
  confirmGuess: (word: string) =>
    [`${capitalized(word)}: is that your guess?`, `Shall I turn over ${word}?`] as const,
  forgotten: 'Okay, forget that.',
  whichCardMeant: "I didn't catch which card.",
  whichCard: 'Which card?',
  orPass: [{ label: 'Pass', answer: 'no' }],
  sayCard: 'Say we guess, and the card.',
  willYouAllow: (judge: Team) => `${capitalized(judge)} CodeMaster, will you allow it?`,
  notAllowed: "Then it doesn't count.",
  passing: 'Do you want to pass?',
  noHints: 'The only hints in Code Words are the clues.',
  noUndo: 'A card stays turned over.',
  canChangeClue: 'A clue can be changed until the first guess: just give the new one.',
  keyIsSecret:
    'The key is secret until the game ends. CodeMasters see it on a phone, or in the Alexa app if you say: send the key.',
  giveUp: 'End this game, and reveal the key?',
  hostOnly: 'Only the host can end the game.',
  musicOff: 'Okay, no thinking music. If I go quiet, say: Alexa, ask Color Code to guess, and your card.',
  musicOn: 'Thinking music is on.',
};
