import { choiceIn, miss, move, say, type Buttons, type ColorName, type Light } from '../../../game';
import { codeOf } from '../rules/code';
import type { Types, View } from '../rules/types';
import type { CodeAction, CodeContext } from '.';
import { heardColors } from './color-words';
import { hearColors } from './guessing';
import { BREAKER_LINES, BREAKER_QUESTIONS } from './lines/breaker';
import { latestNews, LINES } from './lines/play';
import { QUESTIONS } from './lines/questions';

export function nextColor({ code, colors }: View, slot: number): ColorName {
  return colors[(colors.findIndex((color) => color === code[slot]) + 1) % colors.length] ?? 'red';
}

function cycle(view: View, slot: number): CodeAction {
  return move({ type: 'compose', code: codeOf(view.code.with(slot, nextColor(view, slot))) });
}

/** With fewer buttons than slots, the first changes the color and the second moves on. */
function sharesButtons({ buttons, view }: CodeContext): boolean {
  return buttons > 0 && buttons < view.slots;
}

export function nextSlot(context: CodeContext): CodeAction[] {
  if (!sharesButtons(context) || context.view.mode === 'breaker') return [miss(LINES.nothingToSkip)];
  const { view } = context;
  const cursor = (view.cursor + 1) % view.slots;
  return [move({ type: 'compose', cursor }), say(LINES.atSlot(cursor, view))];
}

const guessing: Omit<Buttons<Types>, 'wanted'> = {
  reminder: latestNews,
  hearEarly: (answer, context) =>
    heardColors(answer.sentence, context.view.slots).colors.length > 0
      ? hearColors(answer, context)
      : undefined,

  shortfall({ view }, found) {
    const smaller: CodeAction[] = [
      { type: 'configure', draft: { slots: found, colors: view.colors.length }, buttons: true },
    ];
    const share: CodeAction[] = [{ type: 'buttons', use: 'shared' }];
    return {
      ...QUESTIONS.tooFewButtons(found, view),
      yes: smaller,
      no: share,
      hear: (answer) =>
        choiceIn(answer, [
          [/small/, smaller],
          [/shar|cycle|keep|(one|two|1|2) button/, share],
        ]),
    };
  },

  press(button, context) {
    const { view } = context;
    if (!sharesButtons(context)) return button < view.slots ? [cycle(view, button)] : [];
    if (button === 0) return [cycle(view, view.cursor), say(LINES.color(nextColor(view, view.cursor)))];
    return button === 1 ? nextSlot(context) : [];
  },

  lights(context) {
    const { view } = context;
    const slotLight = (slot: number): Light => {
      const color = view.code[slot] ?? null;
      return { color, pressed: view.over ? color : nextColor(view, slot) };
    };
    return sharesButtons(context)
      ? [slotLight(view.cursor), { color: 'white', pressed: 'white' }]
      : view.code.map((_, slot) => slotLight(slot));
  },
};

/** While Alexa guesses, the buttons only show her guess. */
const showingHerGuess: Omit<Buttons<Types>, 'wanted'> = {
  press: () => [],
  lights: ({ view }) => view.code.map((color) => ({ color, pressed: color })),
  reminder: ({ view }) => (view.proposal ? [BREAKER_LINES.herGuess(view.proposal)] : []),

  shortfall({ view }, found) {
    const draft = { mode: 'breaker', slots: found, colors: view.colors.length } as const;
    const smaller: CodeAction[] = [{ type: 'configure', draft, buttons: true }];
    return {
      ...BREAKER_QUESTIONS.tooFewButtons(found, view),
      yes: smaller,
      no: [{ type: 'buttons', use: 'none' }],
      hear: ({ text }) => (/small/.test(text) ? smaller : undefined),
    };
  },
};

const buttonsFor = ({ view }: CodeContext): Omit<Buttons<Types>, 'wanted'> =>
  view.mode === 'breaker' ? showingHerGuess : guessing;

export const buttons: Buttons<Types> = {
  wanted: (view) => view.slots,
  hearBeforeDeal({ sentence }) {
    const { colors, strangers } = heardColors(sentence, 1);
    return colors.length > strangers.length
      ? [{ type: 'intent', name: 'GuessColorsIntent', slots: { colorOne: sentence } }]
      : undefined;
  },
  hearEarly: (answer, context) => buttonsFor(context).hearEarly?.(answer, context),
  reminder: (context) => buttonsFor(context).reminder(context),
  shortfall: (context, found) => buttonsFor(context).shortfall(context, found),
  press: (button, context) => buttonsFor(context).press(button, context),
  lights: (context) => buttonsFor(context).lights(context),
};
