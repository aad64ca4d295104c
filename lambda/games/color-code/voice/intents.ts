import { answerOf, miss, say, slotWords, TWO_NUMBERS, whilePlaying } from '../../../game';
import type { Handler, Intents, SlotValues } from '../../../game';
import type { Types } from '../rules/types';
import type { CodeAction, CodeContext } from '.';
import { COLOR_VALUES, GUESS_SAMPLES, GUESS_SLOTS } from './color-words';
import { changeColor, changeSlot, hearColors, readCode, submit, swapPair, swapSlots } from './guessing';
import { BREAKER_LINES } from './lines/breaker';
import { spokenPalette } from './lines/phrases';
import { LINES, recap } from './lines/play';
import { recountOne, tellBests } from './records';
import { hearPlayer } from './scoring';
import { BOTH, configure, SIZE, SIZE_SLOTS } from './setup';

const START =
  '(start a game|start a new game|new game|play|play a game|play color code|start color code) with';

function hearWords(text: string, context: CodeContext): CodeAction[] {
  const answer = answerOf(text);
  return (
    (context.view.mode === 'breaker' ? hearPlayer(answer, context) : hearColors(answer, context)) ?? [
      miss(LINES.noColors),
    ]
  );
}

const whileYouGuess = (handler: Handler<Types>): Handler<Types> =>
  whilePlaying((slots, context) =>
    context.view.mode === 'breaker' ? [miss(BREAKER_LINES.herTurn)] : handler(slots, context),
  );

export const INTENTS = {
  StartCodeIntent: {
    starts: true,
    samples: [
      `start a game with ${BOTH}`,
      `[${START}] ${SIZE}`,
      `(start|play) a {slots} slot game [with {colors} colors]`,
    ],
    slots: SIZE_SLOTS,
    mayBeAnswer: 'bare',
    anytime: (slots) => configure(slots),
  },
  StartCodeWithButtonsIntent: {
    starts: true,
    samples: [
      `[${START}] ${BOTH} (with|using|and) [echo] buttons`,
      '(start|play) a game with [echo] buttons',
    ],
    slots: SIZE_SLOTS,
    anytime: (slots) => configure(slots, true),
  },
  StartCodeByVoiceIntent: {
    starts: true,
    samples: [
      `[${START}] ${BOTH} (by|using|with) voice`,
      '(start|play) a game by voice',
      `${BOTH} [and] (no|without) buttons`,
    ],
    slots: SIZE_SLOTS,
    anytime: (slots) => configure(slots, false),
  },
  GuessColorsIntent: {
    samples: GUESS_SAMPLES,
    slots: GUESS_SLOTS,
    mayBeAnswer: 'bare',
    inGame: whilePlaying((slots, context) => hearWords(slotWords({ slots: GUESS_SLOTS }, slots), context)),
  },
  AllOneColorIntent: {
    samples: ["[guess|try|is it|my guess is|they're|make them] all {colorOne}"],
    slots: { colorOne: 'Color' },
    inGame: whilePlaying(({ colorOne = '' }, context) =>
      hearWords(`${context.view.slots} ${colorOne}`, context),
    ),
  },
  TryCodeIntent: {
    samples: [
      '(try|check|submit) (this|that|my) (code|guess|one)',
      'guess (this|that) (code|one)',
      '(try|check|submit) (this|that|it)',
      'is (this|that) (it|right)',
      '(try|keep) (it|that|my guess) anyway',
      'keep (it|that|my guess)',
      "(that's|this is) (my|our) (guess|final answer)",
      'lock it in',
    ],
    // In another game, "lock it in" and "that's our guess" mean yes.
    unmistakable: ['(try|check|submit) (this|that|my) code'],
    words: ['submit', 'check', 'done'],
    inGame: whileYouGuess((_, context) => submit(context)),
  },
  ChangeSlotIntent: {
    samples: [
      '(change|set|switch|swap|turn) the {position} [one|slot|color] to {colorOne}',
      '(change|set|switch) (slot|number) {slotNumber} to {colorOne}',
      'make the {position} (one|slot|color) {colorOne}',
      'make slot {slotNumber} {colorOne}',
      'put {colorOne} in (slot {slotNumber}|the {position} slot)',
    ],
    slots: { position: 'SlotPosition', slotNumber: 'AMAZON.NUMBER', colorOne: 'Color' },
    inGame: whileYouGuess(({ position, slotNumber, colorOne = '' }, context) =>
      changeSlot(position ?? slotNumber, colorOne, context),
    ),
  },
  ChangeColorIntent: {
    samples: ['[same but|same thing but] (change|replace) the {colorOne} (to|for|with) {colorTwo}'],
    slots: { colorOne: 'Color', colorTwo: 'Color' },
    inGame: whileYouGuess(({ colorOne = '', colorTwo = '' }, context) =>
      changeColor(colorOne, colorTwo, context),
    ),
  },
  SwapSlotsIntent: {
    samples: [
      '(swap|switch|flip|exchange) the {position} [one|slot|color] (and|with) [the] {otherPosition} [one|slot|color]',
      '(swap|switch|flip|exchange) (slot|slots) {firstNumber} (and|with) [slot] {secondNumber}',
    ],
    slots: { position: 'SlotPosition', otherPosition: 'SlotPosition', ...TWO_NUMBERS },
    inGame: whileYouGuess((slots, context) =>
      swapSlots([slots.position ?? slots.firstNumber, slots.otherPosition ?? slots.secondNumber], context),
    ),
  },
  SwapPairIntent: {
    samples: ['(swap|switch|flip) the {position} two', '(swap|flip) them [around|over]'],
    slots: { position: 'SlotPosition' },
    inGame: whileYouGuess(({ position }, context) => swapPair(position, context)),
  },
  ReadCodeIntent: {
    samples: [
      "(what's|what is|read|say|tell me) my [current] code",
      'what do (i have|the buttons show)',
      'read the buttons',
      'what my code is',
      "(what's|what is|what was|repeat|say) your guess [again]",
    ],
    inGame: (_, context) => (context.view.mode === 'breaker' ? [say(...recap(context))] : readCode(context)),
  },
  PaletteIntent: {
    samples: [
      'what (are the colors|are the colors again|the colors are)',
      '(what|which) colors (are there|are in play|can i use)',
      '(say|list|repeat|tell me) the colors',
      '(what|which) colors (do we have|can i choose from|can i pick from|are we using|are allowed)',
      'what (are|were) my (choices of color|color choices)',
      'say those [four] colors again',
    ],
    words: ['colors', 'colours'],
    inGame: (_, { view }) => [say(spokenPalette(view))],
  },
  OneTurnIntent: {
    samples: [
      'what (did i guess|did we guess|did you guess|did i try|was my guess|i guessed) (on|in|for) turn {turnNumber}',
      'what did (i|we) guess on (my|our|the) {turnOrdinal} (turn|guess|try)',
      'what did (i|we) (guess|say|try) {turnOrdinal}',
      '[what was|read|repeat|tell me] (my|our|your|the) {turnOrdinal} (guess|turn)',
      '(what was|read|repeat|go back to) (turn|guess) [number] {turnNumber}',
      'how did (my|our|the) {turnOrdinal} (guess|one) (do|go|score)',
      '(how did (i|we) do|what did (i|we) (get|say|try|guess)) (on|for|with) (the|my|our) {turnOrdinal} (go|one|guess|turn|time)',
      'what (did i get|was the score|was the result) (on|for) (turn {turnNumber}|the {turnOrdinal} guess)',
      'what was the {turnOrdinal} one [i tried]',
      'what happened (on|in) turn {turnNumber}',
    ],
    slots: { turnNumber: 'AMAZON.NUMBER', turnOrdinal: 'AMAZON.Ordinal' },
    inGame: ({ turnNumber, turnOrdinal }, context) => recountOne(turnNumber ?? turnOrdinal, context),
  },
  LastTurnIntent: {
    samples: [
      'what did (we|i) (just guess|guess last) [time]',
      '[what was|read|repeat|tell me] (my|our|your|the) (last|previous|latest) (guess|turn)',
      'what (my|our) last guess was',
      'what did (i|we) (say|try) last time',
    ],
    inGame: (_, context) => recountOne('last', context),
  },
  CodeBestIntent: {
    samples: [
      `(what's|what is) my best [score] (for|with) ${SIZE}`,
      `[for] my best score (for|with) ${BOTH}`,
    ],
    slots: SIZE_SLOTS,
    anytime: (slots, { profile }) => tellBests(slots, profile),
  },
  SmallerGameIntent: {
    samples: ['[play] a smaller game', 'smaller game', 'make it smaller'],
    means: 'smaller',
  },
  ShareButtonsIntent: {
    samples: ['share (them|it|the buttons|the button|buttons) [between slots]', 'keep this game'],
    means: 'share',
  },
} satisfies Intents<Types>;

export function slotValues(): SlotValues {
  return {
    Color: COLOR_VALUES,
    ColorCount: ['one', 'two|to|too|double', 'three', 'four|for'],
    SlotPosition: ['first|1st', 'second|2nd', 'third|3rd', 'fourth|4th', 'fifth|5th', 'middle', 'last'],
  };
}
