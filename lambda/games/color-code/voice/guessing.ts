import { heardNumber, miss, move, offer, say, type ColorName } from '../../../game';
import { codeOf } from '../rules/code';
import { LONG_GAME_TURNS, type View } from '../rules/types';
import type { CodeAction, CodeContext, CodeQuestion } from '.';
import { questionGuess } from './coach';
import { heardColors } from './color-words';
import { LINES } from './lines/play';
import { QUESTIONS } from './lines/questions';

const SECOND_THOUGHTS = /^\s*((no|wait|sorry|actually)\s+)+/;

/** Colors that are all in play, or what is wrong with them. */
function colorsInPlay(text: string, view: View): ColorName[] | string {
  const heard = heardColors(text);
  if ('stranger' in heard && /\p{L}|\d/u.test(heard.stranger)) {
    return LINES.notAColor(heard.stranger, view);
  }
  if ('stranger' in heard || heard.colors.length === 0) return LINES.noColors;
  const absent = heard.colors.find((color) => !view.colors.includes(color));
  return absent ? LINES.notInPlay(absent, view) : heard.colors;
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
  return LINES.tooMany(colors.length, slots);
}

export function hearColors(text: string, context: CodeContext): CodeAction[] {
  const colors = codeSoFar(text, context.view);
  return typeof colors === 'string' ? [miss(colors)] : offerColors(colors, context);
}

function offerColors(colors: ColorName[], context: CodeContext): CodeAction[] {
  const code = codeOf(colors);
  if (colors.length < context.view.slots) return [move({ type: 'compose', partial: code })];
  return questionGuess(code, context) ?? [move({ type: 'guess', code })];
}

export function submit(context: CodeContext): CodeAction[] {
  const { view } = context;
  if (view.partial.length > 0) return [miss(LINES.unfinished)];
  return isShown(context) ? offerColors(view.code, context) : [miss(LINES.nothingPicked)];
}

/** Whether players can know the current code. At the start, only lights or a screen show it. */
function isShown({ view, buttons, screen }: CodeContext): boolean {
  return view.composed || buttons > 0 || screen;
}

export function readCode(context: CodeContext): CodeAction[] {
  const { view } = context;
  if (view.partial.length > 0) return [];
  return [say(isShown(context) ? LINES.yourCode(view) : LINES.nothingPicked)];
}

export function changeSlot(
  position: string | undefined,
  colorText: string,
  context: CodeContext,
): CodeAction[] {
  const { view } = context;
  const number = position === 'last' ? view.slots : heardNumber(position);
  if (number === undefined) return [miss(LINES.whichSlot)];
  if (number < 1 || number > view.slots) {
    return [miss(LINES.noSuchSlot(number, view))];
  }
  const heard = colorsInPlay(colorText, view);
  if (typeof heard === 'string') return [miss(heard)];
  const [color, ...more] = heard;
  if (!color || more.length > 0) return [miss(LINES.oneColor)];
  if (number <= view.partial.length) return offerColors(view.partial.with(number - 1, color), context);
  const changed = [...view.partial, ...view.code.slice(view.partial.length)].with(number - 1, color);
  const done: CodeAction[] = [move({ type: 'compose', code: codeOf(changed) }), say(LINES.changed(changed))];
  return context.buttons > 0
    ? done
    : [...done, offer(LINES.tryIt, [{ type: 'intent', name: 'TryCodeIntent' }])];
}

export function question(context: CodeContext): CodeQuestion {
  const { view, buttons } = context;
  const hear: CodeQuestion['hear'] = ({ text }) => hearColors(text, context);
  if (view.partial.length > 0)
    return { ...QUESTIONS.rest(view), hear, cancel: [move({ type: 'compose' }), say(LINES.cleared)] };
  if (view.turns.length >= LONG_GAME_TURNS)
    return {
      ...QUESTIONS.guess(context),
      ask: LINES.longGame,
      hear,
      yes: [move({ type: 'give-up' })],
      no: [say(LINES.keepGuessing)],
    };
  return buttons > 0
    ? { ...QUESTIONS.guessByButtons(context), hear, waitForButtons: true }
    : { ...QUESTIONS.guess(context), hear };
}
