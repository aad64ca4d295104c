import {
  answerOf,
  choiceIn,
  isQuestion,
  miss,
  move,
  numbersIn,
  offer,
  SAME_AGAIN,
  say,
  shortChoice,
  slotWords,
  TWO_NUMBERS,
  whilePlaying,
} from '../../../game';
import type { Answer, Handler, Intents } from '../../../game';
import { codeOf, sameCode, type Score } from '../rules/code';
import { candidates, isPossibleScore } from '../rules/deduction';
import type { Types, View } from '../rules/types';
import type { CodeAction, CodeContext, CodeQuestion } from '.';
import { heardColors } from './color-words';
import { codeSoFar } from './guessing';
import { BREAKER_LINES, BREAKER_QUESTIONS } from './lines/breaker';
import { sizeOf, turnsOf } from './lines/phrases';
import { LINES } from './lines/play';
import { heardScore, type HeardScore } from './score-words';
import { BOTH, configure, MY_TURN, SIZE, SIZE_SLOTS } from './setup';

export function breakerQuestion(context: CodeContext): CodeQuestion {
  const { view } = context;
  const hear: CodeQuestion['hear'] = (answer) => hearPlayer(answer, view);
  if (!view.proposal) return { hear, ...BREAKER_QUESTIONS.code(view) };
  return { hear, ...(view.scoring ? askForPart(view) : askForScore(context)) };
}

function askForScore(context: CodeContext): CodeQuestion {
  const { view } = context;
  const won = scored(view.slots, 0);
  if (view.slots === 1)
    return { ...BREAKER_QUESTIONS.oneColor(view), yes: won, thatsIt: won, no: scored(0, 0) };
  const certain = isCertain(view);
  const no: CodeAction[] = [move({ type: 'begin-score', scoring: {} })];
  // "Okay" arrives as yes.
  const yes = certain ? won : [offer(BREAKER_LINES.exactly(view), won, no)];
  return { ...BREAKER_QUESTIONS.score(context, certain), thinking: 'music', yes, no, thatsIt: won };
}

function askForPart(view: View): CodeQuestion {
  const exact = view.scoring?.exact;
  const none = exact === undefined ? undefined : scored(exact, 0);
  const cancel: CodeAction[] = [move({ type: 'begin-score', scoring: null }), say(LINES.okay)];
  return { ...BREAKER_QUESTIONS.part(view), cancel, no: none, thatsIt: none };
}

function isCertain(view: View): boolean {
  const [only, other] = candidates(sizeOf(view), turnsOf(view));
  return only !== undefined && !other && sameCode(only, codeOf(view.code));
}

const swapRoles = (view: View): CodeAction[] => [{ type: 'configure', draft: sizeOf(view) }];

export function afterBreaking(view: View): CodeQuestion {
  const again: CodeAction[] = [{ type: 'again' }];

  return {
    ...BREAKER_QUESTIONS.another,
    yes: again,
    no: [offer(BREAKER_LINES.swap, swapRoles(view), [{ type: 'stop' }])],
    hear: (answer) => shortChoice(answer, [[SAME_AGAIN, again]]),
  };
}

function scored(exact: number, misplaced: number): CodeAction[] {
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

const LOOKS_BACK =
  /\b(should have (been|said)|i meant|i said|(last|previous) (one|answer|guess|turn) (it )?was|(messed up|a mistake) it was)\b/;

/** By the time a player says "that should have been two", she has made her next guess. */
function mendsLastAnswer({ sentence, retracted }: Answer, { slots }: View): boolean {
  return LOOKS_BACK.test(`${retracted} ${sentence}`) && !heardScore(retracted, slots);
}

/** Any words said while Alexa guesses: a score, or the player's code once no code fits. */
export function hearPlayer(answer: Answer, view: View): CodeAction[] | undefined {
  const heard = isQuestion(answer)
    ? undefined
    : (scoreByColor(answer, view) ?? (isAboutColors(answer, view) ? undefined : scoreIn(answer, view.slots)));
  const last = view.scoring ? undefined : view.turns.at(-1);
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

const scoreWords = (text: string, view: View): CodeAction[] =>
  hearPlayer(answerOf(text), view) ?? [miss(BREAKER_LINES.noScore)];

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

const whileSheGuesses = (handler: Handler<Types>): Handler<Types> =>
  whilePlaying((slots, context) =>
    context.view.mode === 'breaker' ? handler(slots, context) : [miss(BREAKER_LINES.yourTurn)],
  );

const SCORE_SLOTS = {
  scoreCount: 'ScoreCount',
  scoreKind: 'ScoreKind',
  otherCount: 'ScoreCount',
  otherKind: 'ScoreKind',
};
export const BREAKER_INTENTS = {
  GuessMyCodeIntent: {
    starts: true,
    samples: [
      '[you|can you|try to|i want you to] (guess|crack|break) (my|our) [secret] code',
      `guess my code with ${SIZE}`,
      `guess my code ${BOTH}`,
      'guess my {slots} by {colors} code',
      'play guess my code',
      'you do the guessing',
      "i've got a secret code",
      "(i'll|let me) (hide|make up) one",
      'you (have to|try to) (crack|break|guess) it',
      '(guess mine|you be the codebreaker)',
      '(you|can you) [try to|have a go and] (guess|crack|work out|figure out) mine',
      '(i|we) (make|think of|have) (a|the) code and you guess [it]',
      'my turn to (make|hide|think of) (the|a) code',
    ],
    slots: SIZE_SLOTS,
    anytime: (slots) => configure(slots, undefined, 'breaker'),
  },
  GuessMyCodeByVoiceIntent: {
    starts: true,
    samples: [`guess my code [with ${BOTH}] (by|using) voice`],
    slots: SIZE_SLOTS,
    anytime: (slots) => configure(slots, false, 'breaker'),
  },
  GuessMyCodeWithButtonsIntent: {
    starts: true,
    samples: [`guess my code [with ${BOTH}] (with|using) [echo] buttons`],
    slots: SIZE_SLOTS,
    anytime: (slots) => configure(slots, true, 'breaker'),
  },
  MyTurnToGuessIntent: {
    samples: [
      "[it's] (my|our) turn to guess",
      '(i|we) want to (guess your code|do the guessing|be the guesser)',
      'let (me|us) guess (yours|your code)',
      "[you're supposed to|you] (pick|make|hide|think of) the code and (i|we) guess",
    ],
    unmistakable: ['(i|we) want to be the guesser'],
    means: MY_TURN,
    inGame: (_, { view }) => (view.mode === 'breaker' || view.over ? swapRoles(view) : [say(LINES.okay)]),
  },
  ScoreGuessIntent: {
    samples: ['{scoreCount} {scoreKind}', '{scoreCount} {scoreKind} [and] {otherCount} [{otherKind}]'],
    slots: SCORE_SLOTS,
    mayBeAnswer: 'bare',
    inGame: whileSheGuesses((slots, { view }) => scoreWords(slotWords({ slots: SCORE_SLOTS }, slots), view)),
  },
  ScoreNumbersIntent: {
    samples: [
      '{firstNumber} [and] {secondNumber}',
      '{firstNumber} black [and] {secondNumber} white',
      '{firstNumber} and none',
      'none and {secondNumber}',
    ],
    slots: TWO_NUMBERS,
    mayBeAnswer: 'bare',
    inGame: whileSheGuesses(({ firstNumber = '0', secondNumber = '0' }, { view }) =>
      scoreWords(`${firstNumber} ${secondNumber}`, view),
    ),
  },
  NoneRightIntent: {
    samples: [
      'none of (them|those)',
      '(none|nothing) at all',
      'none and none',
      'you got (none|nothing)',
      'no (matches|match)',
      'not (one|any)',
      'none [of them|of those] are in (my|the) code',
      'neither of (them|those)',
    ],
    words: ['neither'],
    inGame: whileSheGuesses((_, { view }) => scoreWords('none', view)),
  },
  YouGotItIntent: {
    samples: [
      '[yes] you (got|guessed|cracked|found|did) it [right]',
      "you've got it",
      'you (win|won)',
      "you're right",
      "[yes] that's (my|the) code",

      "(that's|that is) [exactly] (it|my code|the one|correct) well done",
      "(you|you've) (nailed|solved|cracked) it",
      '(spot on|bang on|exactly right)',
      'you (got|cracked) it (first try|first time|first go|in one)',
      "that's exactly my code",
      'how did you (know|do that|get it)',
    ],
    unmistakable: ['you (guessed|cracked) it', 'you (win|won)'],
    inGame: whileSheGuesses((_, { view }) => scored(view.slots, 0)),
  },
} satisfies Intents<Types>;
