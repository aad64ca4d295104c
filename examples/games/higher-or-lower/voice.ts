import { counted, GAME_OVER, heardNumber, move, say, whilePlaying } from '../../../lambda/game';
import type { Voice, Wording } from '../../../lambda/game';
import type { Range, Types } from './rules';

const LINES = {
  started: "I'm thinking of a number from one to a hundred.",
  higher: 'Higher.',
  lower: 'Lower.',
  found: (guesses: number) => `That's it, in ${counted(guesses, 'guess', 'guesses')}!`,
  range: ({ low, high }: Pick<Range, 'low' | 'high'>) => `It's from ${low} to ${high}.`,
  hint: ({ low, high }: Range) => `Halfway is ${Math.floor((low + high) / 2)}.`,
};

const GUESS: Wording = {
  ask: "What's your guess?",
  help: "Say a number, and I'll tell you whether mine is higher or lower.",
  examples: ['fifty'],
};

export const voice: Voice<Types> = {
  question: () => ({
    ...GUESS,
    hear({ text }) {
      const number = heardNumber(text);
      return number === undefined ? undefined : [move({ type: 'guess', number })];
    },
  }),
  narrate: (events, { view }) =>
    events.map(({ type }) => (type === 'found' ? LINES.found(view.guesses) : LINES[type])),
  explain: (refusal) => (refusal.reason === 'over' ? GAME_OVER : LINES.range(refusal)),
  recap: ({ view }) => [view.over ? LINES.found(view.guesses) : LINES.range(view)],
  commands: { hint: { inGame: whilePlaying((_, { view }) => [say(LINES.hint(view))]) } },
  intents: {
    RangeIntent: {
      samples: ["(what's|what is) the range", 'how (high|low) can it (be|go)'],
      inGame: (_, { view }) => [say(LINES.range(view))],
    },
  },
};
