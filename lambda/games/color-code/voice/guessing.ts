import {
  answerOf,
  heardNumber,
  isQuestion,
  isSmallWord,
  miss,
  move,
  numbersIn,
  offer,
  say,
} from '../../../game';
import type { Answer, ColorName } from '../../../game';
import { codeOf } from '../rules/code';
import { LONG_GAME_TURNS, type View } from '../rules/types';
import type { CodeAction, CodeContext, CodeQuestion } from '.';
import { questionGuess } from './coach';
import { heardColors } from './color-words';
import { LINES } from './lines/play';
import { QUESTIONS } from './lines/questions';

/** The colors of a guess, or what is wrong with them. Undefined for talk, which may well mention a color. */
function colorsMeant(answer: Answer, view: View): ColorName[] | string | undefined {
  const { colors, strangers } = heardColors(answer.sentence, view.slots);
  const [stranger] = strangers;
  if (answer.sentence.startsWith('no ') && colors.length < Math.max(2, view.slots)) return undefined;
  const isWhole = colors.length === view.slots && view.slots > 2;
  const onlyColors = answer.text
    .split(' ')
    .every((word) => !isSmallWord(word) || /^(and|then|an?|the|one|all|to|for|of)$/.test(word));
  if (
    !isWhole &&
    (isQuestion(answer) || (answer.bare && !onlyColors && colors.length < Math.max(2, view.slots)))
  )
    return undefined;
  if (stranger && !isWhole) {
    // A wrong word is named only where the sentence has the shape of a guess.
    const isMove =
      onlyColors &&
      strangers.length <= Math.max(1, colors.length) &&
      (colors.length > 1 ||
        !answer.text.includes(' ') ||
        (/^\S+ \S+$/.test(answer.text) && numbersIn(answer.text).length > 0));
    return isMove
      ? /\p{L}|\d/u.test(stranger)
        ? LINES.notAColor(stranger, view)
        : LINES.noColors
      : undefined;
  }
  if (colors.length === 0) return answer.text.includes(' ') ? undefined : LINES.noColors;
  const absent = colors.find((color) => !view.colors.includes(color));
  return absent ? LINES.notInPlay(absent, view) : colors;
}

/** The code so far, once these words are added to any colors said before a pause, or what is wrong with them. */
export function codeSoFar(answer: Answer, view: View): ColorName[] | string | undefined {
  const { partial, slots } = view;
  const heard = colorsMeant(answer, view);
  if (typeof heard !== 'object') return heard;
  const fitsAfter = partial.length + heard.length <= slots;
  const beginsAgain =
    heard.length === slots || (!fitsAfter && partial.every((color, slot) => heard[slot] === color));
  const colors = beginsAgain || heard.length > slots ? heard : [...partial, ...heard];
  return colors.length <= slots ? colors : LINES.tooMany(colors.length, slots);
}

/** In "red green blue, no, yellow orange", the correction replaces only the end, and which part is a guess of ours. */
function mended({ sentence, retracted }: Answer, view: View): ColorName[] | undefined {
  const [before = [], after = []] = [retracted, sentence].map((text) => heardColors(text, view.slots).colors);
  const kept = view.slots - after.length;
  const place = sentence
    .split(' ')
    .map((word) =>
      word === 'last' ? view.slots : /(st|nd|rd|th)$/.test(word) ? heardNumber(word) : undefined,
    )
    .find(Boolean);
  const [only] = after;
  const colors =
    only && place && kept === view.slots - 1 && place <= before.length
      ? before.with(place - 1, only)
      : [...before.slice(0, kept), ...after];
  return after.length > 0 &&
    kept > 0 &&
    kept <= before.length &&
    colors.every((color) => view.colors.includes(color))
    ? colors
    : undefined;
}

export function hearColors(answer: Answer, context: CodeContext): CodeAction[] | undefined {
  const doubtful = mended(answer, context.view);
  if (doubtful) return [offer(LINES.isYourGuess(doubtful), offerColors(doubtful, context))];
  const colors = codeSoFar(answer, context.view);
  if (typeof colors !== 'object') return colors === undefined ? undefined : [miss(colors)];
  // "He meant blue, green, blue" would mend a guess that has been scored, and can only be a new one.
  const looksBack = /\b(he|she|they) meant\b/.test(answer.sentence) && colors.length === context.view.slots;
  const guess = offerColors(colors, context);
  return looksBack ? [say(LINES.noUndo), offer(LINES.isYourGuess(colors), guess)] : guess;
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

/** The slot that these words name, counting from one, or what is wrong with them. */
function slotMeant(position: string | undefined, view: View): number | string {
  const number = position === 'last' ? view.slots : heardNumber(position);
  if (number === undefined) return LINES.whichSlot;
  return number >= 1 && number <= view.slots ? number : LINES.noSuchSlot(number, view);
}

function changeCode(changed: ColorName[], { buttons }: CodeContext): CodeAction[] {
  const done: CodeAction[] = [move({ type: 'compose', code: codeOf(changed) }), say(LINES.changed(changed))];
  return buttons > 0 ? done : [...done, offer(LINES.tryIt, [{ type: 'intent', name: 'TryCodeIntent' }])];
}

export function changeSlot(
  position: string | undefined,
  colorText: string,
  context: CodeContext,
): CodeAction[] {
  const { view } = context;
  const number = slotMeant(position, view);
  if (typeof number === 'string') return [miss(number)];
  const heard = colorsMeant(answerOf(colorText), view) ?? LINES.oneColor;
  if (typeof heard === 'string') return [miss(heard)];
  const [color, ...more] = heard;
  if (!color || more.length > 0) return [miss(LINES.oneColor)];
  if (number <= view.partial.length) return offerColors(view.partial.with(number - 1, color), context);
  return changeCode(
    [...view.partial, ...view.code.slice(view.partial.length)].with(number - 1, color),
    context,
  );
}

export function changeColor(from: string, to: string, context: CodeContext): CodeAction[] {
  const { view } = context;
  const [old, color] = heardColors(`${from} ${to}`, view.slots).colors;
  if (!old || !color) return [miss(LINES.noColors)];
  if (!view.colors.includes(color)) return [miss(LINES.notInPlay(color, view))];
  if (!isShown(context)) return [miss(LINES.nothingPicked)];
  if (!view.code.includes(old)) return [miss(LINES.yourCode(view))];
  return changeCode(
    view.code.map((one) => (one === old ? color : one)),
    context,
  );
}

export function swapSlots(positions: (string | undefined)[], context: CodeContext): CodeAction[] {
  const { code } = context.view;
  const [first = LINES.whichSlot, second = LINES.whichSlot] = positions.map((position) =>
    slotMeant(position, context.view),
  );
  if (typeof first === 'string' || typeof second === 'string')
    return [miss(String(typeof first === 'string' ? first : second))];
  if (!isShown(context)) return [miss(LINES.nothingPicked)];
  const from = (slot: number): number => (slot === first ? second : slot === second ? first : slot);
  return changeCode(
    code.map((color, at) => code[from(at + 1) - 1] ?? color),
    context,
  );
}

/** Two neighbouring slots. A code of two needs no word for which. */
export function swapPair(position: string | undefined, context: CodeContext): CodeAction[] {
  const { slots } = context.view;
  const first =
    slots === 2 || position === 'first'
      ? 1
      : position === 'last'
        ? slots - 1
        : position === 'middle' && slots === 4
          ? 2
          : undefined;
  return first ? swapSlots([String(first), String(first + 1)], context) : [miss(LINES.whichSlot)];
}

export function question(context: CodeContext): CodeQuestion {
  const { view, buttons } = context;
  const hear: CodeQuestion['hear'] = (answer) => hearColors(answer, context);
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
    : { ...QUESTIONS.guess(context), hear, thinking: 'music' };
}
