import { counted, numberWord } from '../../../core/numbers';
import { miss, move, say } from '../../../game/actions';
import type { ColorName } from '../../../game/colors';
import type { Buttons, Light, Touch } from '../../../game/contract';
import { capitalized } from '../../../game/speech';
import { codeOf } from '../rules/code';
import type { CodeAction, CodeScene, Types, View } from '../rules/types';
import { heardColors } from './color-words';
import { hearColors, submit } from './guessing';
import { spokenCode } from './lines/phrases';
import { latestNews } from './lines/play';

function nextColor({ code, colors }: View, slot: number): ColorName {
  return colors[(colors.findIndex((color) => color === code[slot]) + 1) % colors.length] ?? 'red';
}

function cycle(view: View, slot: number): CodeAction {
  return move({ type: 'compose', code: codeOf(view.code.with(slot, nextColor(view, slot))) });
}

/** With fewer buttons than slots, the first changes the color and the second moves on. */
function sharesButtons({ buttons, view }: CodeScene): boolean {
  return buttons > 0 && buttons < view.slots;
}

export function nextSlot(scene: CodeScene): CodeAction[] {
  if (!sharesButtons(scene) || scene.view.mode === 'breaker') return [miss("There's nothing to skip to.")];
  const { view } = scene;
  const cursor = (view.cursor + 1) % view.slots;
  return [move({ type: 'compose', cursor }), say(`Slot ${numberWord(cursor + 1)}, ${view.code[cursor]}.`)];
}

const guessing: Omit<Buttons<Types>, 'wanted'> = {
  reminder: latestNews,
  hearEarly: ({ text }, scene) => ('colors' in heardColors(text) ? hearColors(text, scene) : undefined),

  shortfall({ view }, found) {
    const smaller: CodeAction[] = [
      { type: 'configure', draft: { slots: found, colors: view.colors.length }, buttons: true },
    ];
    const share: CodeAction[] = [{ type: 'buttons', use: 'shared' }];
    return {
      lead: [`I found ${counted(found, 'button')} for ${counted(view.slots, 'slot')}.`],
      ask: `Would you like a smaller game, or to share the ${found === 1 ? 'button' : 'buttons'} between slots?`,
      help: 'A smaller game has one slot for each button. Sharing keeps this game: one button cycles the color, and you move from slot to slot. You can also use voice.',
      examples: ['share', 'smaller', 'use voice'],
      yes: smaller,
      no: share,
      hear: ({ text }) =>
        /small/.test(text) ? smaller : /shar|cycle|keep|(one|two|1|2) button/.test(text) ? share : undefined,
    };
  },

  press(button, scene) {
    const { view } = scene;
    if (!sharesButtons(scene)) return button < view.slots ? [cycle(view, button)] : [];
    if (button === 0) return [cycle(view, view.cursor), say(`${capitalized(nextColor(view, view.cursor))}.`)];
    return button === 1 ? nextSlot(scene) : [];
  },

  lights(scene) {
    const { view } = scene;
    const slotLight = (slot: number): Light => {
      const color = view.code[slot] ?? null;
      return { color, pressed: view.over ? color : nextColor(view, slot) };
    };
    return sharesButtons(scene)
      ? [slotLight(view.cursor), { color: 'white', pressed: 'white' }]
      : view.code.map((_, slot) => slotLight(slot));
  },
};

const buttonsFor = ({ view }: CodeScene): Omit<Buttons<Types>, 'wanted'> =>
  view.mode === 'breaker' ? showingHerGuess : guessing;

export const buttons: Buttons<Types> = {
  wanted: (view) => view.slots,
  hearEarly: (answer, scene) => buttonsFor(scene).hearEarly?.(answer, scene),
  reminder: (scene) => buttonsFor(scene).reminder(scene),
  shortfall: (scene, found) => buttonsFor(scene).shortfall(scene, found),
  press: (button, scene) => buttonsFor(scene).press(button, scene),
  lights: (scene) => buttonsFor(scene).lights(scene),
};

/** The screen sends ["slot", INDEX] and ["submit"], and ["again"] once the game is over. */
export const touch: Touch<Types> = {
  stamp: ({ turns, over }) => (over ? 'over' : String(turns.length)),

  tap([verb, index], scene) {
    const { view } = scene;
    if (view.over) return verb === 'again' ? [{ type: 'again' }] : [];
    if (view.mode === 'breaker') return [];
    if (verb === 'submit') return submit(scene);
    const slot = view.code.findIndex((_, candidate) => index === candidate || index === String(candidate));
    return verb === 'slot' && slot >= 0 ? [cycle(view, slot)] : [];
  },
};

/** While Alexa guesses, the buttons only show her guess. */
export const showingHerGuess: Omit<Buttons<Types>, 'wanted'> = {
  press: () => [],
  lights: ({ view }) => view.code.map((color) => ({ color, pressed: color })),
  reminder: ({ view }) => (view.proposal ? [`My guess was ${spokenCode(view.proposal)}.`] : []),

  shortfall({ view }, found) {
    const draft = { mode: 'breaker', slots: found, colors: view.colors.length } as const;
    const smaller: CodeAction[] = [{ type: 'configure', draft, buttons: true }];
    return {
      lead: [`I found ${counted(found, 'button')} for ${counted(view.slots, 'slot')}.`],
      ask: 'Would you like a smaller game, or to use voice?',
      help: 'The buttons show my guess, one for each slot. The game works just as well by voice.',
      examples: ['use voice', 'smaller'],
      yes: smaller,
      no: [{ type: 'buttons', use: 'none' }],
      hear: ({ text }) => (/small/.test(text) ? smaller : undefined),
    };
  },
};
