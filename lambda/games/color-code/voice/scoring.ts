import { answerOf, choiceIn, isQuestion, miss, move, numbersIn, type Answer } from '../../../game';
import { codeOf, type Score } from '../rules/code';
import { isPossibleScore } from '../rules/deduction';
import type { View } from '../rules/types';
import type { CodeAction, CodeContext } from '.';
import { heardColors } from './color-words';
import { codeSoFar } from './guessing';
import { BREAKER_LINES } from './lines/breaker';
import { sizeOf } from './lines/phrases';
import { heardScore, type HeardScore } from './score-words';

// What a player's answer to one of her guesses does.

const LOOKS_BACK =
  /\b(should have (been|said)|i meant|i said|(last|previous) (one|answer|guess|turn) (it )?was|(messed up|a mistake) it was)\b/;

export function scored(exact: number, misplaced: number): CodeAction[] {
  return [move({ type: 'score', exact, misplaced })];
}

/** A correction may give one half of a score again. The "no" of "one right, no misplaced" only looks like one. */
function scoreIn({ sentence, retracted }: Answer, slots: number): HeardScore | undefined {
  const [before, after] = [retracted, sentence.split(LOOKS_BACK).at(-1)?.trim() ?? ''].map((text) =>
    heardScore(text, slots),
  );
  if (!after) return before && heardScore(`${retracted} no ${sentence}`, slots);
  return before && after.unnamed.length === 0 ? { ...before, ...after } : after;
}

/** "The green is right, but the red isn't" counts each color as one. */
function scoreByColor({ sentence }: Answer, { colors, slots }: View): HeardScore | undefined {
  const color = `(${colors.join('|')})( one)?\\b`;
  const counted = sentence
    .replace(new RegExp(`\\bno ${color}`, 'g'), 'one not there')
    .replace(new RegExp(`\\b(the|an?|(?<=you (have )?got)) ${color}`, 'g'), ' one')
    .replace(new RegExp(`\\b${color}(?= is\\b)`, 'g'), 'one');
  const heard =
    counted === sentence
      ? undefined
      : heardScore(counted.replace(/ is not$/, ' not there').replace(' but it is ', ' is '), slots);
  return heard?.unnamed.every((count) => count === 0) && !/\b(two|three|four|both|all)\b/.test(sentence)
    ? heard
    : undefined;
}

/** Beside a color, a "no" with no other number is no count. */
function isAboutColors({ sentence }: Answer, { slots }: View): boolean {
  const counts = numbersIn(sentence).length > 0 || /\b(none|nothing|all|both)\b/.test(sentence);
  return !counts && heardColors(sentence, slots).colors.length > 0;
}

/** By the time a player says "that should have been two", she has made her next guess. */
function mendsLastAnswer({ sentence, retracted }: Answer, { slots }: View): boolean {
  return LOOKS_BACK.test(`${retracted} ${sentence}`) && !heardScore(retracted, slots);
}

/** Any words said while Alexa guesses: a score, or the player's code once no code fits. */
export function hearPlayer(answer: Answer, { view, afterMiss }: CodeContext): CodeAction[] | undefined {
  const heard = isQuestion(answer)
    ? undefined
    : (scoreByColor(answer, view) ?? (isAboutColors(answer, view) ? undefined : scoreIn(answer, view.slots)));
  // After a miss, "I said" gives this turn's score again.
  const last = view.scoring || afterMiss ? undefined : view.turns.at(-1);
  if (heard && last && mendsLastAnswer(answer, view)) {
    const { exact = last.exact, misplaced = last.misplaced } =
      heard.unnamed.length > 0 ? completed(heard, view) : heard;
    return [move({ type: 'undo' }), ...scored(exact, misplaced)];
  }
  if (!view.proposal) {
    const colors = codeSoFar(answer, view);
    if (typeof colors === 'object') return [move({ type: 'disclose', code: codeOf(colors) })];
    return heard ? scored(0, 0) : colors === undefined ? undefined : [miss(colors)];
  }
  // Asked for the misplaced ones, "just the one" is that half alone.
  const isHalf = view.scoring?.exact !== undefined && /^(just|only) /.test(answer.sentence);
  if (heard)
    return takeScore(
      completed(isHalf ? { ...heard, unnamed: heard.unnamed.slice(0, 1) } : heard, view),
      view,
    );
  if (
    choiceIn(answer, [
      [/^(right|correct)$|\byou (have )?got it( right)?( |$)(?!wrong)|^you are right$/, true],
    ])
  )
    return [{ type: 'intent', name: 'YouGotItIntent' }];
  const { colors, strangers } = heardColors(answer.sentence, view.slots);
  if (colors.length > strangers.length) return [miss(BREAKER_LINES.keepSecret)];
  return answer.text.includes(' ') ? undefined : [miss(BREAKER_LINES.noScore)];
}

export const scoreWords = (text: string, context: CodeContext): CodeAction[] =>
  hearPlayer(answerOf(text), context) ?? [miss(BREAKER_LINES.noScore)];

/** Fits what was heard to the question that was open. */
function completed(
  { exact, misplaced, unnamed: [first, second] }: HeardScore,
  { scoring }: View,
): Partial<Score> {
  if (second !== undefined) return { exact: first, misplaced: second };
  if (exact !== undefined) return { exact, misplaced: misplaced ?? first };
  // The right slots come first, so a score that skips them has none.
  if (misplaced !== undefined) return { exact: first ?? scoring?.exact ?? 0, misplaced };
  if (scoring?.exact !== undefined) return { exact: scoring.exact, misplaced: first };
  return first === 0 && !scoring ? { exact: 0, misplaced: 0 } : { exact: first };
}

function takeScore({ exact, misplaced }: Partial<Score>, view: View): CodeAction[] {
  if (exact === undefined) return [move({ type: 'begin-score', scoring: {} })];
  if (misplaced !== undefined) return scored(exact, misplaced);
  if (exact > view.slots) return [miss(BREAKER_LINES.tooManyRight(exact, view))];
  // A child may have paused halfway, so she asks for the rest unless it can only be none.
  const guess = codeOf(view.proposal ?? []);
  const mayBeMore = guess.some((_, index) =>
    isPossibleScore(sizeOf(view), guess, { exact, misplaced: index + 1 }),
  );
  return mayBeMore ? [move({ type: 'begin-score', scoring: { exact } })] : scored(exact, 0);
}
