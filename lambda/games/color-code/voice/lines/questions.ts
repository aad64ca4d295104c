import { counted, numberChoices, numberWord, type ColorName, type QuestionLines } from '../../../../game';
import { COLOR_COUNT, SLOTS, type Mode, type View } from '../../rules/types';
import type { CodeContext, CodeQuestion } from '..';
import { spokenCode, spokenPalette } from './phrases';

export const RANGES = { slots: SLOTS, colors: COLOR_COUNT };

export type Dimension = keyof typeof RANGES;

export function spokenRange(dimension: Dimension): string {
  return `${numberWord(RANGES[dimension].least)} to ${numberWord(RANGES[dimension].most)}`;
}

const COACHING = 'If you are stuck, ask: what do I know? Or say hint, or coach on.';

const OTHER_WAYS = 'For a change, say daily code, or guess my code.';

export function askForTheRest({ slots, partial }: View): Pick<CodeQuestion, 'lead' | 'ask'> {
  const left = slots - partial.length;
  return {
    lead: [`So far I have ${spokenCode(partial)}.`],
    ask: left === 1 ? "What's the last color?" : `What are the other ${counted(left, 'color')}?`,
  };
}

function askForGuess({ view, vary }: CodeContext): string {
  if (view.up)
    return vary(
      `${view.up}, what's your guess?`,
      `Your guess, ${view.up}?`,
      `${view.up}, what will you try?`,
    );
  if (view.turns.length === 0) return "What's your first guess?";
  return vary(
    "What's your next guess?",
    `What's guess ${numberWord(view.turns.length + 1)}?`,
    'What will you try next?',
  );
}

function howToGuess({ view, buttons }: CodeContext): string {
  if (buttons === 0)
    return `Say ${counted(view.slots, 'color')}, and I'll tell you how many are in the right slot and the wrong slot.`;
  const then = 'Then say: Alexa, try this code.';
  if (buttons >= view.slots) return `Press a button to change its color. ${then}`;
  const toMove =
    buttons > 1 ? 'the second moves to the next slot' : 'saying Alexa, next, moves to the next slot';
  return `The first button changes the color, and ${toMove}. ${then}`;
}

function exampleGuess({ code, colors, turns }: View): ColorName[] {
  return code.flatMap((_, slot) => colors[(slot + turns.length) % colors.length] ?? []);
}

function guessingHelp(context: CodeContext): string {
  const { view } = context;
  return `${howToGuess(context)} ${spokenPalette(view)} You can also ask what you've guessed, say let me think, or give up. ${view.turns.length > 0 ? COACHING : OTHER_WAYS}`;
}

export const QUESTIONS = {
  slots: (mode?: Mode) => ({
    ask: `How many slots${mode === 'breaker' ? ' in your code' : ''}, from ${spokenRange('slots')}?`,
    help: `${mode === 'breaker' ? 'Your' : 'My'} secret code has one color in each slot. Two slots is easy, and four is the full game.`,
    choices: numberChoices(SLOTS),
    examples: ['four', 'three', 'four slots and six colors'],
  }),
  colors: {
    ask: `How many colors, from ${spokenRange('colors')}?`,
    help: 'More colors make the code harder to crack. Three is easy, and six is the usual game.',
    choices: numberChoices(COLOR_COUNT),
    examples: ['six', 'four', 'three'],
  },
  guess: (context: CodeContext) => ({
    ask: askForGuess(context),
    help: guessingHelp(context),
    examples: [spokenCode(exampleGuess(context.view)), 'what have I guessed?', 'let me think', 'I give up'],
  }),
  guessByButtons: (context: CodeContext) => ({
    ask:
      context.view.turns.length > 0 && !context.newToButtons
        ? `${context.view.up ? `${context.view.up}, when` : 'When'} ready, say: Alexa, try this code.`
        : `${context.view.up ? `${context.view.up} is up. ` : ''}${howToGuess(context)}`,
    help: guessingHelp(context),
    examples: ['Alexa, try this code', "Alexa, what's my code?", 'Alexa, use voice'],
  }),
  rest: (view: View) => ({
    ...askForTheRest(view),
    help: `Say the rest, or say a whole new guess. ${spokenPalette(view)}`,
    choices: [{ label: 'Start over', answer: 'cancel' }],
    examples: [spokenCode(exampleGuess(view).slice(view.partial.length)), 'cancel'],
  }),
  tooFewButtons: (found: number, view: View) => ({
    lead: [`I found ${counted(found, 'button')} for ${counted(view.slots, 'slot')}.`],
    ask: `Would you like a smaller game, or to share the ${found === 1 ? 'button' : 'buttons'} between slots?`,
    help: 'A smaller game has one slot for each button. Sharing keeps this game: one button cycles the color, and you move from slot to slot. You can also use voice.',
    choices: [
      { label: 'Smaller game', answer: 'yes' },
      { label: 'Share', answer: 'no' },
    ],
    examples: ['share', 'smaller', 'use voice'],
  }),
  afterDaily: {
    ask: 'Would you like an ordinary game?',
    help: "There's a new daily code every day. You can ask for your stats, or say play again, main menu, or stop.",
    examples: ['yes', 'my stats', 'main menu'],
  },
} satisfies QuestionLines;
