import { counted, HOW_IS_IT_SCORED, type Guide } from '../../../../game';
import type { Types } from '../../rules/types';
import { HOW_TO_SCORE } from './breaker';
import { spokenCode } from './phrases';

export const GUIDE: Guide<Types> = {
  rules:
    'I hide a code with one color in each slot, and colors can repeat. You guess the whole code. I say how many are in the right slot, and how many are in the code but in the wrong slot. Crack it in as few turns as you can.',
  terms: {
    'slot|position':
      'A slot is one place in the secret code, and it holds one color. More slots make a longer code.',
    'right slot|right place':
      'In the right slot means that one of your colors is just where the code has it.',
    'wrong slot|wrong place|misplaced':
      'In the wrong slot, or misplaced, means that a color is in the code, but in another place.',
    'secret code': 'The code is a hidden row of colors, such as red, blue, blue, green.',
    'roll call': 'In roll call, you press each Echo Button once, so that I learn their order.',
    'coach|coach mode':
      "The coach stops a guess that can't be the answer, and says why. Say coach on, or coach off.",
    'daily code': 'The daily code is one puzzle a day, the same for everyone. You get one try at it.',
    streak: 'Your streak is how many days in a row you have cracked the daily code.',
  },
  questions: {
    [HOW_IS_IT_SCORED]: 'Your score is the number of guesses that you need, so fewer is better.',
    '(how many (guesses|tries|goes) (do (i|we) get|am i allowed|do (i|we) have [left]|can i have)|is there a limit [on guesses])':
      'As many as you like. Fewer guesses make a better score.',
    '(can (colors|a color) (repeat|be repeated|be used twice|appear twice)|can (i|we|you) (use|have) (the same|a) color (twice|again|more than once)|(are|can there be) (repeats|duplicates|doubles) [allowed])':
      'Yes, a color can be in the code more than once.',
    'which (one|ones|color|colors|slot) (was|were|is|are) (right|correct|wrong|misplaced|in the (right|wrong) slot)':
      'I never say which, only how many. Working that out is the game. You can ask for a hint.',
    'does (the order|it) matter [what order]': 'Yes. You win when every color is in its right slot.',
    '(how many (slots|colors) (should i pick|is best|is normal|do you recommend)|what is the usual [size])':
      'Four slots and six colors is the usual game. Three slots and four colors is easy.',
  },
  lesson: {
    before: ({ view }) =>
      view.mode === 'breaker'
        ? HOW_TO_SCORE
        : `Let's do a turn together. Nobody can know the code yet, so say any ${counted(view.slots, 'color')}, such as ${spokenCode(view.colors.slice(0, view.slots))}.`,
    after: ({ view }) =>
      view.mode === 'breaker'
        ? "That's how it's done."
        : "Right slot means the color is just where it belongs. Wrong slot means it's in the code, but somewhere else. I never say which, so change a color or two, and see how the score moves.",
  },
};
