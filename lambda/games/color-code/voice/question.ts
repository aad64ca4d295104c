import { move, say } from '../../../game/actions';
import { counted, numberWord } from '../../../core/numbers';
import { hearColors } from './guessing';
import { spokenCode, spokenPalette } from './lines/phrases';
import { LONG_GAME_TURNS, type CodeQuestion, type CodeScene, type View } from '../rules/types';

const COACHING = 'If you are stuck, ask: what do I know? Or say hint, or coach on.';
const OTHER_WAYS = 'For a change, say daily code, or guess my code.';

export function question(scene: CodeScene): CodeQuestion {
  const { view, buttons } = scene;
  const hear: CodeQuestion['hear'] = ({ text }) => hearColors(text, scene);
  const example = view.code.map((_, slot) => view.colors[(slot + view.turns.length) % view.colors.length]);
  const common = {
    hear,
    help: `${howToGuess(scene)} ${spokenPalette(view)} You can also ask what you've guessed, say let me think, or give up. ${view.turns.length > 0 ? COACHING : OTHER_WAYS}`,
    examples: [
      example.join(', '),
      'what have I guessed?',
      'let me think',
      'I give up',
    ] satisfies CodeQuestion['examples'],
  };
  if (view.partial.length > 0) {
    return {
      hear,
      ...askForTheRest(view),
      help: `Say the rest, or say a whole new guess. ${spokenPalette(view)}`,
      examples: [example.slice(view.partial.length).join(', '), 'cancel'],
      cancel: [move({ type: 'compose' }), say("Okay, I've cleared that.")],
    };
  }
  if (view.turns.length >= LONG_GAME_TURNS) {
    const ask = 'This is a long one. Guess again, or shall I reveal the code?';
    return { ...common, ask, yes: [move({ type: 'give-up' })], no: [say('Then keep guessing.')] };
  }
  if (buttons > 0) {
    const brief = view.turns.length > 0 && !scene.newToButtons;
    const ask = brief ? 'When ready, say: Alexa, try this code.' : howToGuess(scene);
    const examples: CodeQuestion['examples'] = [
      'Alexa, try this code',
      "Alexa, what's my code?",
      'Alexa, use voice',
    ];
    return { ...common, ask, examples, waitForButtons: true };
  }
  return { ...common, ask: askForGuess(scene) };
}

export function askForTheRest({ slots, partial }: View): Pick<CodeQuestion, 'lead' | 'ask'> {
  const left = slots - partial.length;
  return {
    lead: [`So far I have ${spokenCode(partial)}.`],
    ask: left === 1 ? "What's the last color?" : `What are the other ${counted(left, 'color')}?`,
  };
}

function askForGuess({ view, vary }: CodeScene): string {
  if (view.turns.length === 0) return "What's your first guess?";
  return vary(
    "What's your next guess?",
    `What's guess ${numberWord(view.turns.length + 1)}?`,
    'What will you try next?',
  );
}

function howToGuess({ view, buttons }: CodeScene): string {
  if (buttons === 0)
    return `Say ${counted(view.slots, 'color')}, and I'll tell you how many are in the right slot and the wrong slot.`;
  const then = 'Then say: Alexa, try this code.';
  if (buttons >= view.slots) return `Press a button to change its color. ${then}`;
  const toMove =
    buttons > 1 ? 'the second moves to the next slot' : 'saying Alexa, next, moves to the next slot';
  return `The first button changes the color, and ${toMove}. ${then}`;
}
