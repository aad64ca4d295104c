import { miss, move, say } from '../../../game/actions';
import type { ColorName } from '../../../game/colors';
import { counted, heardNumber, numberWord } from '../../../core/numbers';
import { capitalized } from '../../../game/speech';
import { sayable } from '../../../words/safety';
import { questionGuess } from './coach';
import { codeOf } from '../rules/code';
import { heardColors } from './color-words';
import { spokenCode, spokenPalette } from './lines/phrases';
import type { CodeAction, CodeScene, View } from '../rules/types';

const SECOND_THOUGHTS = /^\s*((no|wait|sorry|actually)\s+)+/;

/** Colors that are all in play, or what is wrong with them. */
function colorsInPlay(text: string, view: View): ColorName[] | string {
  const heard = heardColors(text);
  if ('stranger' in heard && /\p{L}|\d/u.test(heard.stranger)) {
    return `${capitalized(sayable(heard.stranger))} isn't one of my colors. ${spokenPalette(view)}`;
  }
  if ('stranger' in heard || heard.colors.length === 0) return "I didn't catch the colors.";
  const absent = heard.colors.find((color) => !view.colors.includes(color));
  return absent ? `${capitalized(absent)} isn't in this game. ${spokenPalette(view)}` : heard.colors;
}

/** The code so far, once these words are added to any colors said before a pause, or what is wrong with them. */
export function codeSoFar(text: string, view: View): ColorName[] | string {
  const { partial, slots } = view;
  const corrected = colorsInPlay(text.replace(SECOND_THOUGHTS, ''), view);
  // "No red" is a remark. Only a whole code after "no" is a guess.
  if (typeof corrected !== 'string' && corrected.length === slots && slots > 1) return corrected;
  const heard = colorsInPlay(text, view);
  if (typeof heard === 'string') return heard;
  const fitsAfter = partial.length + heard.length <= slots;
  const beginsAgain =
    heard.length === slots || (!fitsAfter && partial.every((color, slot) => heard[slot] === color));
  const colors = beginsAgain || heard.length > slots ? heard : [...partial, ...heard];
  if (colors.length <= slots) return colors;
  return `That makes ${counted(colors.length, 'color')}, and the code has only ${numberWord(slots)}.`;
}

export function hearColors(text: string, scene: CodeScene): CodeAction[] {
  const colors = codeSoFar(text, scene.view);
  return typeof colors === 'string' ? [miss(colors)] : offerColors(colors, scene);
}

function offerColors(colors: ColorName[], scene: CodeScene): CodeAction[] {
  const code = codeOf(colors);
  if (colors.length < scene.view.slots) return [move({ type: 'compose', partial: code })];
  return questionGuess(code, scene) ?? [move({ type: 'guess', code })];
}

export function submit(scene: CodeScene): CodeAction[] {
  const { view } = scene;
  if (view.partial.length > 0) return [miss("That code isn't finished.")];
  return isShown(scene) ? offerColors(view.code, scene) : [miss("You haven't picked any colors yet.")];
}

/** Whether players can know the current code. At the start, only lights or a screen show it. */
function isShown({ view, buttons, screen }: CodeScene): boolean {
  return view.composed || buttons > 0 || screen;
}

export function readCode(scene: CodeScene): CodeAction[] {
  const { view } = scene;
  if (view.partial.length > 0) return [];
  return [
    say(isShown(scene) ? `Your code is ${spokenCode(view.code)}.` : "You haven't picked any colors yet."),
  ];
}

export function changeSlot(position: string | undefined, colorText: string, scene: CodeScene): CodeAction[] {
  const { view } = scene;
  const number = position === 'last' ? view.slots : heardNumber(position);
  if (number === undefined) return [miss("I didn't catch which slot to change.")];
  if (number < 1 || number > view.slots) {
    return [miss(`There's no slot ${numberWord(number)}. The code has ${counted(view.slots, 'slot')}.`)];
  }
  const heard = colorsInPlay(colorText, view);
  if (typeof heard === 'string') return [miss(heard)];
  const [color, ...more] = heard;
  if (!color || more.length > 0) return [miss('A slot holds just one color.')];
  if (number <= view.partial.length) return offerColors(view.partial.with(number - 1, color), scene);
  const changed = [...view.partial, ...view.code.slice(view.partial.length)].with(number - 1, color);
  const done: CodeAction[] = [
    move({ type: 'compose', code: codeOf(changed) }),
    say(`Your code is now ${spokenCode(changed)}.`),
  ];
  return scene.buttons > 0
    ? done
    : [...done, { type: 'offer', ask: 'Shall I try it?', yes: [{ type: 'intent', name: 'TryCodeIntent' }] }];
}
