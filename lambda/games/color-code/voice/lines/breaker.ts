import { capitalized, counted, numberChoices, numberWord } from '../../../../game';
import type { Choice, ColorName, QuestionLines, Speech, Wording } from '../../../../game';
import { codeOf, colorName, type Code, type Score } from '../../rules/code';
import { firstWrongTurn } from '../../rules/deduction';
import type { BreakerEvent, View } from '../../rules/types';
import type { CodeContext } from '..';
import { sizeOf, spokenCode, spokenPalette, spokenSize, turnsOf } from './phrases';
import { askForTheRest } from './questions';

function amount(count: number): string {
  return count === 0 ? 'none' : numberWord(count);
}

/** In the words that players are taught to answer with. */
function shortScore({ exact, misplaced }: Score): string {
  return `${amount(exact)} right, ${amount(misplaced)} misplaced`;
}

export function breakerLines({ type }: BreakerEvent, context: CodeContext): Speech {
  const { view, vary } = context;
  // Said back, so that a misheard answer is noticed while one "undo" still mends it.
  const heard = view.turns
    .slice(-1)
    .map((turn) => (view.slots === 1 ? 'Okay.' : `${capitalized(shortScore(turn))}.`));
  switch (type) {
    case 'breaker-started':
      return opening(context);
    case 'answered':
      return heard;
    case 'contradicted':
      return [...heard, "Hmm, no code fits all of your answers. Say undo, or let's find the mix-up."];
    case 'broken': {
      const slip = wrongTurn(view);
      return [
        { sound: 'win' },
        `${vary('Got it', 'Hooray', 'Yes')}! I cracked your code in ${counted(view.turns.length, 'turn')}.`,
        ...(slip.length > 0 ? ['There was one mix-up, though.', ...slip] : []),
      ];
    }
    case 'disclosed':
      return [`So your code was ${spokenCode(view.code)}.`, ...wrongTurn(view), "That's easy to do!"];
    case 'undone':
      return ["Okay, I've taken that back."];
    case 'called-off':
      return ['Okay, your code stays a secret.'];
  }
}

function opening({ view, profile }: CodeContext): Speech {
  const ready = [`Think of a code with ${counted(view.slots, 'slot')}.`, spokenPalette(view)];
  if (profile.breakerGames > 0 || view.slots === 1) return [...ready, { pauseMs: 3000 }];
  return [
    ...ready,
    'Colors can repeat. After each guess, tell me how many are in the right slot, and how many are misplaced. For more time, say: let me think.',
    { pauseMs: 3000 },
  ];
}

function wrongTurn(view: View): Speech {
  const wrong = view.secret && firstWrongTurn(codeOf(view.secret), turnsOf(view));
  const turn = wrong && view.turns[wrong.turn - 1];
  if (!turn) return [];
  const guessed = `On turn ${numberWord(wrong.turn)} I guessed ${spokenCode(turn.guess)}.`;
  if (view.slots === 1) return [guessed, 'I heard no, but it was right.'];
  return [guessed, `I heard ${shortScore(turn)}, but it was ${shortScore(wrong.right)}.`];
}

export function impossibleScore(guess: Code, score: Score): string {
  const heard = `I heard ${shortScore(score)}`;
  const total = score.exact + score.misplaced;
  if (total > guess.length)
    return `${heard}. That makes ${numberWord(total)}, and the code has only ${counted(guess.length, 'slot')}.`;
  if (score.exact === guess.length - 1) return `${heard}, but that color would have no other slot to go to.`;
  return `${heard}, but no code gives that for ${spokenCode(guess.map(colorName))}.`;
}

export function breakerRecap(view: View): Speech {
  if (view.won) return [`I cracked your code in ${counted(view.turns.length, 'turn')}.`];
  if (view.over) return ['I never cracked your code.', ...wrongTurn(view)];
  if (!view.proposal) return ['I was guessing your code, but no code fits all of your answers.'];
  const where = `I'm guessing your code of ${spokenSize(sizeOf(view))}.`;
  // Every other question says the guess itself.
  return view.scoring?.exact === undefined ? [where] : [where, `My guess is ${spokenCode(view.proposal)}.`];
}

export const HOW_TO_SCORE =
  'Count my colors that are in the right slot. Then count the others that are in your code, but in another slot: those are misplaced. Each of your slots counts only once.';

export const BREAKER_LINES = {
  herGuess: (guess: ColorName[]) => `My guess was ${spokenCode(guess)}.`,
  exactly: ({ code }: View) => `Is your code exactly ${spokenCode(code)}?`,
  noCodeFits: 'No code fits all of your answers.',
  herTurn: "I'm the one guessing this time.",
  giveUp: 'Shall I stop guessing this code?',
  swap: 'Would you like to guess one of mine?',
  keepSecret: "Don't tell me your colors! Just say how many I got right.",
  noScore: "I didn't catch how many were right.",
  tooManyRight: (exact: number, view: View) =>
    `I heard ${numberWord(exact)} right, but the code has only ${counted(view.slots, 'slot')}.`,
  yourTurn: "You're the one guessing. To swap, say: guess my code.",
};

const rightChoices = (slots: number): Choice[] => numberChoices({ least: 0, most: slots }, 'right');

export const BREAKER_QUESTIONS = {
  tooFewButtons: (found: number, view: View) => ({
    lead: [`I found ${counted(found, 'button')} for ${counted(view.slots, 'slot')}.`],
    ask: 'Would you like a smaller game, or to use voice?',
    help: 'The buttons show my guess, one for each slot. The game works just as well by voice.',
    choices: [
      { label: 'Smaller game', answer: 'yes' },
      { label: 'Use voice', answer: 'no' },
    ],
    examples: ['use voice', 'smaller'],
  }),
  oneColor: (view: View) => ({
    ask: `Is it ${spokenCode(view.code)}?`,
    help: `Say yes or no, or undo to take an answer back. ${spokenPalette(view)}`,
    examples: ['no', 'yes', 'undo'],
  }),
  // The guess is part of the question, so that a reprompt says it again.
  score({ view, vary }: CodeContext, certain: boolean): Wording {
    const turn = view.turns.length + 1;
    const opener =
      turn === 1 ? 'My first guess is' : vary('My next guess is', `Guess ${numberWord(turn)} is`, "I'll try");
    return {
      ask: certain
        ? `It must be ${spokenCode(view.code)}. Am I right?`
        : `${opener} ${spokenCode(view.code)}. How did I do?`,
      help: `${HOW_TO_SCORE} Say something like one right, one misplaced, or none, or you got it. Undo takes an answer back.`,
      choices: certain ? undefined : rightChoices(view.slots),
      examples: [
        view.slots > 2 ? 'one right, one misplaced' : 'one right, none misplaced',
        'none',
        'you got it',
        'undo',
      ],
    };
  },
  part: ({ scoring, code }: View) => ({
    ask:
      scoring?.exact === undefined
        ? `How many of ${spokenCode(code)} are in the right slot?`
        : `${capitalized(amount(scoring.exact))} right. And how many are misplaced?`,
    help: `My guess is ${spokenCode(code)}. ${HOW_TO_SCORE}`,
    choices:
      scoring?.exact === undefined
        ? rightChoices(code.length)
        : numberChoices({ least: 0, most: code.length - scoring.exact }),
    examples: ['none', 'one', 'undo'],
  }),
  code: (view: View) => ({
    ask: 'What was your code?',
    ...(view.partial.length > 0 && askForTheRest(view)),
    help: `Tell me your code, and I'll show you which answer went wrong. You can also say undo, or I forgot. ${spokenPalette(view)}`,
    examples: [spokenCode(view.code.slice(view.partial.length)), 'undo', 'I forgot'],
  }),
  another: {
    ask: 'Shall I guess another code?',
    help: 'That game is over. Say yes for another, new game to guess one of mine, or undo if I misheard you.',
    choices: [{ label: 'Play again', answer: 'yes' }, { label: 'No' }],
    examples: ['yes', 'new game', 'main menu'],
  },
} satisfies QuestionLines;
