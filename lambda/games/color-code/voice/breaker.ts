import { counted, numberWord } from '../../../core/numbers';
import { miss, move, say } from '../../../game/actions';
import { capitalized } from '../../../game/speech';
import type { Slots } from '../../../game/voice';
import { codeOf, sameCode, type Score } from '../rules/code';
import { candidates, isPossibleScore } from '../rules/deduction';
import type { CodeAction, CodeIntent, CodeQuestion, CodeScene, Handler, View } from '../rules/types';
import { tellCodesLeft, tellFacts } from './coach';
import { GUESS_SLOTS, heardColors } from './color-words';
import { codeSoFar, hearColors } from './guessing';
import { BOTH, SIZE, SIZE_SLOTS, whilePlaying } from './intents';
import { amount, breakerRecap } from './lines/breaker';
import { sizeOf, spokenCode, spokenPalette, turnsOf } from './lines/phrases';
import { askForTheRest } from './question';
import { heardScore, type HeardScore } from './score-words';
import { configure } from './setup';

export const HOW_TO_SCORE =
  'Count my colors that are in the right slot. Then count the others that are in your code, but in another slot: those are misplaced. Each of your slots counts only once.';

export function breakerQuestion(scene: CodeScene): CodeQuestion {
  const { view } = scene;
  const hear: CodeQuestion['hear'] = ({ text }) => hearPlayer(text, view);
  if (!view.proposal) return { hear, ...askForCode(view) };
  return { hear, ...(view.scoring ? askForPart(view) : askForScore(scene)) };
}

function askForScore({ view, vary }: CodeScene): CodeQuestion {
  const guess = spokenCode(view.code);
  const won = scored(view.slots, 0);
  if (view.slots === 1) {
    const help = `Say yes or no, or undo to take an answer back. ${spokenPalette(view)}`;
    return {
      ask: `Is it ${guess}?`,
      help,
      examples: ['no', 'yes', 'undo'],
      yes: won,
      thatsIt: won,
      no: scored(0, 0),
    };
  }
  const no: CodeAction[] = [move({ type: 'begin-score', scoring: {} })];
  const common = {
    help: `${HOW_TO_SCORE} Say something like one right, one misplaced, or none, or you got it. Undo takes an answer back.`,
    examples: [
      view.slots > 2 ? 'one right, one misplaced' : 'one right, none misplaced',
      'none',
      'you got it',
      'undo',
    ] satisfies CodeQuestion['examples'],
    no,
    thatsIt: won,
  };
  if (isCertain(view)) return { ...common, ask: `It must be ${guess}. Am I right?`, yes: won };
  const opener =
    view.turns.length === 0
      ? 'My first guess is'
      : vary('My next guess is', `Guess ${numberWord(view.turns.length + 1)} is`, "I'll try");
  return {
    ...common,
    // The guess is part of the question, so that a reprompt says it again.
    ask: `${opener} ${guess}. How did I do?`,
    // "Okay" arrives as yes.
    yes: [{ type: 'offer', ask: `Is your code exactly ${guess}?`, yes: won, no }],
  };
}

function isCertain(view: View): boolean {
  const [only, other] = candidates(sizeOf(view), turnsOf(view));
  return only !== undefined && !other && sameCode(only, codeOf(view.code));
}

function askForPart({ scoring, code }: View): CodeQuestion {
  const exact = scoring?.exact;
  const common = {
    help: `My guess is ${spokenCode(code)}. ${HOW_TO_SCORE}`,
    examples: ['none', 'one', 'undo'] satisfies CodeQuestion['examples'],
    cancel: [move({ type: 'begin-score', scoring: null }), say('Okay.')] satisfies CodeAction[],
  };
  if (exact === undefined)
    return { ...common, ask: `How many of ${spokenCode(code)} are in the right slot?` };
  const none = scored(exact, 0);
  return {
    ...common,
    ask: `${capitalized(amount(exact))} right. And how many are misplaced?`,
    no: none,
    thatsIt: none,
  };
}

function askForCode(view: View): CodeQuestion {
  return {
    ask: 'What was your code?',
    ...(view.partial.length > 0 && askForTheRest(view)),
    help: `Tell me your code, and I'll show you which answer went wrong. You can also say undo, or I forgot. ${spokenPalette(view)}`,
    examples: [spokenCode(view.code.slice(view.partial.length)), 'undo', 'I forgot'],
  };
}

export function afterBreaking(view: View): CodeQuestion {
  const again: CodeAction[] = [{ type: 'again' }];
  const swap: CodeAction[] = [{ type: 'configure', draft: sizeOf(view) }];
  return {
    ask: 'Shall I guess another code?',
    help: 'That game is over. Say yes for another, new game to guess one of mine, or undo if I misheard you.',
    examples: ['yes', 'new game', 'main menu'],
    yes: again,
    no: [{ type: 'offer', ask: 'Would you like to guess one of mine?', yes: swap, no: [{ type: 'stop' }] }],
    hear: ({ text }) => (/^(same|again|another)$/.test(text) ? again : undefined),
  };
}

export function scored(exact: number, misplaced: number): CodeAction[] {
  return [move({ type: 'score', exact, misplaced })];
}

/** Any words said while Alexa guesses: a score, or the player's code once no code fits. */
export function hearPlayer(text: string, view: View): CodeAction[] {
  const heard = heardScore(text, view.slots);
  if (!view.proposal) {
    const colors = codeSoFar(text, view);
    if (typeof colors !== 'string') return [move({ type: 'disclose', code: codeOf(colors) })];
    return heard ? scored(0, 0) : [miss(colors)];
  }
  if (heard) return takeScore(completed(heard, view), view);
  if (/^(right|correct)$/.test(text)) return [{ type: 'intent', name: 'YouGotItIntent' }];
  if ('colors' in heardColors(text))
    return [miss("Don't tell me your colors! Just say how many I got right.")];
  return [miss("I didn't catch how many were right.")];
}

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
  if (exact > view.slots)
    return [
      miss(`I heard ${numberWord(exact)} right, but the code has only ${counted(view.slots, 'slot')}.`),
    ];
  // A child may have paused halfway, so she asks for the rest unless it can only be none.
  const guess = codeOf(view.proposal ?? []);
  const mayBeMore = guess.some((_, index) =>
    isPossibleScore(sizeOf(view), guess, { exact, misplaced: index + 1 }),
  );
  return mayBeMore ? [move({ type: 'begin-score', scoring: { exact } })] : scored(exact, 0);
}

function inOrder(declared: Record<string, string>, slots: Slots): string {
  return Object.keys(declared)
    .flatMap((name) => slots[name] ?? [])
    .join(' ');
}

const whileSheGuesses = (handler: Handler): Handler =>
  whilePlaying((slots, scene) =>
    scene.view.mode === 'breaker'
      ? handler(slots, scene)
      : [miss("You're the one guessing. To swap, say: guess my code.")],
  );

const undo: Handler = (_, { view }) => {
  if (view.mode === 'breaker') return [move({ type: 'undo' })];
  if (view.partial.length > 0) return [move({ type: 'compose' }), say("Okay, I've cleared that.")];
  return [miss("A guess can't be taken back once I've scored it.")];
};

const GUESS_MINE = '[you|can you|try to|i want you to] (guess|crack|break) (my|our) [secret] code';
const SCORE_SLOTS = {
  scoreCount: 'ScoreCount',
  scoreKind: 'ScoreKind',
  otherCount: 'ScoreCount',
  otherKind: 'ScoreKind',
};
const NUMBER_SLOTS = { firstNumber: 'AMAZON.NUMBER', secondNumber: 'AMAZON.NUMBER' };

export const BREAKER_INTENTS: CodeIntent[] = [
  {
    name: 'GuessMyCodeIntent',
    samples: [
      GUESS_MINE,
      `guess my code with ${SIZE}`,
      `guess my code ${BOTH}`,
      'guess my {slots} by {colors} code',
      'play guess my code',
      '(guess mine|you be the codebreaker)',
    ],
    slots: SIZE_SLOTS,
    anytime: (slots) => configure(slots, undefined, 'breaker'),
  },
  {
    name: 'YouGuessIntent',
    samples: ['you guess', 'you be the guesser', 'your turn to guess'],
    anytime: () => configure({}, undefined, 'breaker'),
  },
  {
    name: 'GuessMyCodeByVoiceIntent',
    samples: [`guess my code [with ${BOTH}] (by|using) voice`],
    slots: SIZE_SLOTS,
    anytime: (slots) => configure(slots, false, 'breaker'),
  },
  {
    name: 'GuessMyCodeWithButtonsIntent',
    samples: [`guess my code [with ${BOTH}] (with|using) [echo] buttons`],
    slots: SIZE_SLOTS,
    anytime: (slots) => configure(slots, true, 'breaker'),
  },
  {
    name: 'ScoreGuessIntent',
    samples: ['{scoreCount} {scoreKind}', '{scoreCount} {scoreKind} [and] {otherCount} [{otherKind}]'],
    slots: SCORE_SLOTS,
    mayBeAnswer: 'bare',
    inGame: (slots, scene) => {
      const text = inOrder(SCORE_SLOTS, slots);
      // A guess such as "two bananas" has the same shape.
      const isGuess =
        scene.view.mode !== 'breaker' && !scene.view.over && !heardScore(text, scene.view.slots);
      return isGuess
        ? hearColors(text, scene)
        : whileSheGuesses(() => hearPlayer(text, scene.view))(slots, scene);
    },
  },
  {
    name: 'ScoreNumbersIntent',
    samples: [
      '{firstNumber} [and] {secondNumber}',
      '{firstNumber} black [and] {secondNumber} white',
      '{firstNumber} and none',
      'none and {secondNumber}',
    ],
    slots: NUMBER_SLOTS,
    mayBeAnswer: 'bare',
    inGame: whileSheGuesses(({ firstNumber = '0', secondNumber = '0' }, { view }) =>
      hearPlayer(`${firstNumber} ${secondNumber}`, view),
    ),
  },
  {
    name: 'NoneRightIntent',
    samples: [
      'none of (them|those)',
      '(none|nothing) at all',
      'none and none',
      'you got (none|nothing)',
      'no (matches|match)',
      'not (one|any)',
      'none [of them|of those] are in (my|the) code',
    ],
    inGame: whileSheGuesses((_, { view }) => hearPlayer('none', view)),
  },
  {
    name: 'YouGotItIntent',
    samples: [
      '[yes] you (got|guessed|cracked|found|did) it [right]',
      "you've got it",
      'you (win|won)',
      "[yes] that's (my|the) code",
      "yes that's it",
      "you're right",
    ],
    inGame: whileSheGuesses((_, { view }) => scored(view.slots, 0)),
  },
  {
    name: 'UndoIntent',
    samples: [
      'undo (that|it|my answer|my last answer|the last one)',
      'take (that|it) back',
      'i made a mistake',
      'you misheard [me]',
      "that's not what i said",
    ],
    words: ['undo', 'oops'],
    inGame: undo,
  },
  { name: 'AMAZON.PreviousIntent', samples: [], inGame: undo },
];

const notYourTurn: Handler = () => [miss("I'm the one guessing this time.")];
const whileCodesFit = (tell: typeof tellFacts): Handler =>
  whilePlaying((_, { view }) => (view.proposal ? tell(view) : [say('No code fits all of your answers.')]));

/** What a guesser's sentences do when it is Alexa who guesses. */
const REPLIES: Partial<Record<string, Handler>> = {
  GuessColorsIntent: whilePlaying((slots, { view }) => hearPlayer(inOrder(GUESS_SLOTS, slots), view)),
  AllOneColorIntent: whilePlaying(({ colorOne = '' }, { view }) =>
    hearPlayer(`${view.slots} ${colorOne}`, view),
  ),
  TryCodeIntent: whilePlaying(notYourTurn),
  ChangeSlotIntent: whilePlaying(notYourTurn),
  ReadCodeIntent: (_, { view }) => [say(...breakerRecap(view))],
  ReviewIntent: (_, { view }) => [say(...breakerRecap(view))],
  CodesLeftIntent: whileCodesFit(tellCodesLeft),
  HowManyLeftIntent: whileCodesFit(tellCodesLeft),
  WhatsLeftIntent: whileCodesFit(tellCodesLeft),
  KnownFactsIntent: whileCodesFit(tellFacts),
  HintIntent: whilePlaying(() => [say(HOW_TO_SCORE)]),
  GiveUpIntent: whilePlaying(() => [
    { type: 'offer', ask: 'Shall I stop guessing this code?', yes: [move({ type: 'give-up' })] },
  ]),
};

export function withBreakerReplies(intents: CodeIntent[]): CodeIntent[] {
  return intents.map((intent) => {
    const [usual, reply] = [intent.inGame, REPLIES[intent.name]];
    if (!usual || !reply) return intent;
    return {
      ...intent,
      inGame: (slots, scene) => (scene.view.mode === 'breaker' ? reply : usual)(slots, scene),
    };
  });
}
