import {
  miss,
  move,
  offer,
  SAME_AGAIN,
  say,
  shortChoice,
  slotWords,
  TWO_NUMBERS,
  whilePlaying,
} from '../../../game';
import type { Handler, Intents } from '../../../game';
import { codeOf, sameCode } from '../rules/code';
import { candidates } from '../rules/deduction';
import type { Types, View } from '../rules/types';
import type { CodeAction, CodeContext, CodeQuestion } from '.';
import { BREAKER_LINES, BREAKER_QUESTIONS } from './lines/breaker';
import { sizeOf, turnsOf } from './lines/phrases';
import { LINES } from './lines/play';
import { hearPlayer, scored, scoreWords } from './scoring';
import { BOTH, configure, MY_TURN, SIZE, SIZE_SLOTS } from './setup';

export function breakerQuestion(context: CodeContext): CodeQuestion {
  const { view } = context;
  const hear: CodeQuestion['hear'] = (answer) => hearPlayer(answer, context);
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
    inGame: whileSheGuesses((slots, context) =>
      scoreWords(slotWords({ slots: SCORE_SLOTS }, slots), context),
    ),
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
    inGame: whileSheGuesses(({ firstNumber = '0', secondNumber = '0' }, context) =>
      scoreWords(`${firstNumber} ${secondNumber}`, context),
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
    inGame: whileSheGuesses((_, context) => scoreWords('none', context)),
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
