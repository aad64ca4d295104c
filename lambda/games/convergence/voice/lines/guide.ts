import { HOW_IS_IT_SCORED, type Guide } from '../../../../game';
import type { Types } from '../../rules/types';
import { RULES } from './phrases';

export const GUIDE: Guide<Types> = {
  rules: `${RULES} No word can be played twice, and fewer rounds make a better score.`,
  terms: {
    chain: 'The chain is every pair of words so far, in order.',
    'link|linking word': 'A link is any word that goes with both. Sun and water might give beach.',
    'fresh start': 'A fresh start drops the chain, and begins again with new words.',
  },
  questions: {
    [HOW_IS_IT_SCORED]: 'Your score is the number of rounds that it takes to match, so fewer is better.',
    '(can (it|my word) be (any word|anything|a name)|can i (say|pick|use) (any word|anything|a name)|what (kind|sort|type) of word [am i meant to say|do i say]|does it have to be a noun)':
      "Yes, any word at all, as long as it hasn't been played.",
    'can (i|we) ((use|say|repeat) (the same|a) word (again|twice)|reuse a word|use a word (we|i) [have] already (said|used))':
      'No, a word can be played only once in a game.',
    '(how many rounds (do we get|are there|does it take)|how (long|much longer) does (it|this) (go on|take))':
      'As many as it takes. Fewer rounds make a better score.',
    '(are you cheating|do you know my word|do you hear my word first)':
      'I pick my word before you say yours.',
  },
  lesson: {
    before: ({ view }) =>
      `Let's do a round together. ${view.rounds.length === 0 ? 'Start with any word at all, like pizza.' : 'Think of a word that goes with both of the last two.'}`,
    after: () =>
      'Now think of a word that goes with both, and that your partner might pick too. Sun and water might give beach.',
  },
};
