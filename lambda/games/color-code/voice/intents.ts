import { miss, move, say } from '../../../game/actions';
import { COLORS } from '../../../game/colors';
import { WORD_TYPE, type SlotValues } from '../../../game/voice';
import type { CodeIntent, Handler } from '../rules/types';
import { nextSlot } from './buttons';
import { COLOR_VALUES, GUESS_SAMPLES, GUESS_SLOTS } from './color-words';
import { changeSlot, hearColors, readCode, submit } from './guessing';
import { sizeOf, spokenPalette } from './lines/phrases';
import { explain } from './lines/play';
import { recountAll, recountOne, tellBests } from './records';
import { configure } from './setup';

export function whilePlaying(handler: Handler): Handler {
  return (slots, scene) => (scene.view.over ? [miss(explain({ reason: 'over' }))] : handler(slots, scene));
}

export const SIZE_SLOTS = { slots: 'AMAZON.NUMBER', colors: 'AMAZON.NUMBER' };
export const BOTH = '({slots} (slot|slots) [and] {colors} colors|{colors} colors [and] {slots} (slot|slots))';
export const SIZE = `(${BOTH}|{slots} (slot|slots)|{colors} colors)`;
const START =
  '(start a game|start a new game|new game|play|play a game|play color code|start color code) with';

export const INTENTS: CodeIntent[] = [
  {
    name: 'StartCodeIntent',
    samples: [`[${START}] ${SIZE}`, `(start|play) a {slots} slot game [with {colors} colors]`],
    slots: SIZE_SLOTS,
    anytime: (slots) => configure(slots),
  },
  {
    name: 'StartCodeWithButtonsIntent',
    samples: [
      `[${START}] ${BOTH} (with|using|and) [echo] buttons`,
      '(start|play) a game with [echo] buttons',
    ],
    slots: SIZE_SLOTS,
    anytime: (slots) => configure(slots, true),
  },
  {
    name: 'StartCodeByVoiceIntent',
    samples: [`[${START}] ${BOTH} (by|using|with) voice`, '(start|play) a game by voice'],
    slots: SIZE_SLOTS,
    anytime: (slots) => configure(slots, false),
  },
  {
    name: 'SizeIntent',
    samples: ['[play|make it] {firstNumber} by {secondNumber}'],
    slots: { firstNumber: 'AMAZON.NUMBER', secondNumber: 'AMAZON.NUMBER' },
    anytime: ({ firstNumber, secondNumber }) => configure({ slots: firstNumber, colors: secondNumber }),
  },
  {
    name: 'GuessColorsIntent',
    samples: GUESS_SAMPLES,
    slots: GUESS_SLOTS,
    mayBeAnswer: 'bare',
    inGame: whilePlaying((slots, scene) =>
      hearColors(
        Object.keys(GUESS_SLOTS)
          .map((name) => slots[name] ?? '')
          .join(' '),
        scene,
      ),
    ),
  },
  {
    name: 'AllOneColorIntent',
    samples: ["[guess|try|is it|my guess is|they're|make them] all {colorOne}"],
    slots: { colorOne: 'Color' },
    inGame: whilePlaying(({ colorOne = '' }, scene) =>
      hearColors(`${colorOne} `.repeat(scene.view.slots), scene),
    ),
  },
  {
    name: 'TryCodeIntent',
    samples: [
      '(try|check|submit) (this|that|my) (code|guess|one)',
      'guess (this|that) (code|one)',
      '(try|check|submit) (this|that|it)',
      'is (this|that) (it|right)',
      '(try|keep) (it|that|my guess) anyway',
      'keep (it|that|my guess)',
    ],
    words: ['submit', 'check', 'done'],
    inGame: whilePlaying((_, scene) => submit(scene)),
  },
  {
    name: 'ChangeSlotIntent',
    samples: [
      '(change|set|switch|swap|turn) the {position} [one|slot|color] to {colorOne}',
      '(change|set|switch) (slot|number) {slotNumber} to {colorOne}',
      'make the {position} (one|slot|color) {colorOne}',
      'make slot {slotNumber} {colorOne}',
      'put {colorOne} in (slot {slotNumber}|the {position} slot)',
    ],
    slots: { position: 'SlotPosition', slotNumber: 'AMAZON.NUMBER', colorOne: 'Color' },
    inGame: whilePlaying(({ position, slotNumber, colorOne = '' }, scene) =>
      changeSlot(position ?? slotNumber, colorOne, scene),
    ),
  },
  {
    name: 'ReadCodeIntent',
    samples: [
      "(what's|what is|read|say|tell me) my [current] code",
      'what do (i have|the buttons show)',
      'read the buttons',
      'what my code is',
      "(what's|what is|what was|repeat) your guess",
    ],
    inGame: (_, scene) => readCode(scene),
  },
  {
    name: 'PaletteIntent',
    samples: [
      'what (are the colors|are the colors again|the colors are)',
      '(what|which) colors (are there|are in play|can i use)',
      '(say|list|repeat|tell me) the colors',
    ],
    words: ['colors', 'colours'],
    inGame: (_, { view }) => [say(spokenPalette(view))],
  },
  {
    name: 'HistoryIntent',
    samples: [
      'what (have|did) (i|we|you) (guessed|guess|tried|try) [before|so far|already]',
      "what (i've|i have|we've|i) guessed [before|so far]",
      '(read|list|repeat|tell me|what are|what were) [all] (my|our|your|the) [previous|past] guesses',
      '(read|list) my guesses from turn {turnNumber}',
      '(read|tell me|show me) the history',
    ],
    slots: { turnNumber: 'AMAZON.NUMBER' },
    words: ['history'],
    inGame: ({ turnNumber }, scene) => recountAll(turnNumber, scene),
  },
  {
    name: 'OneTurnIntent',
    samples: [
      'what (did i guess|did we guess|did you guess|did i try|was my guess|i guessed) (on|in|for) turn {turnNumber}',
      'what did (i|we) guess on (my|our|the) {turnOrdinal} (turn|guess|try)',
      'what did (i|we) (guess|say|try) {turnOrdinal}',
      '[what was|read|repeat|tell me] (my|our|your|the) {turnOrdinal} (guess|turn)',
      '(what was|read|repeat|go back to) (turn|guess) [number] {turnNumber}',
    ],
    slots: { turnNumber: 'AMAZON.NUMBER', turnOrdinal: 'AMAZON.Ordinal' },
    inGame: ({ turnNumber, turnOrdinal }, scene) => recountOne(turnNumber ?? turnOrdinal, scene),
  },
  {
    name: 'LastTurnIntent',
    samples: [
      '[what was|read|repeat|tell me] (my|our|your|the) (last|previous|latest) (guess|turn)',
      'what (my|our) last guess was',
      'what did (i|we) (just guess|guess last) [time]',
    ],
    inGame: (_, scene) => recountOne('last', scene),
  },
  {
    name: 'BestScoreIntent',
    samples: [
      "[what's|what is|tell me] (my|our) (best score|high score|best|record)",
      `(what's|what is) my best [score] (for|with) ${SIZE}`,
      'what (my|our) (best score|high score|record) is',
      `[for] my best score (for|with) ${BOTH}`,
      "(what's|what is) my best [score] for {slots} by {colors}",
    ],
    slots: SIZE_SLOTS,
    inGame: (slots, { profile, view }) => tellBests(slots, profile, sizeOf(view)),
    anytime: (slots, { profile }) => tellBests(slots, profile),
  },
  {
    name: 'AllBestScoresIntent',
    samples: ['[what are|tell me|read|list] [all] (my|our) (best scores|high scores|records)'],
    anytime: (_, { profile }) => tellBests({}, profile),
  },
  {
    name: 'GiveUpIntent',
    samples: [
      '[i|we] give up',
      '(tell me|reveal|what is|show me) the (answer|secret|secret code)',
      'reveal the code',
      'i (surrender|quit)',
      'i (forgot|forget) [my code|it]',
    ],
    inGame: whilePlaying(() => [
      {
        type: 'offer',
        ask: 'Give up, and hear the code?',
        yes: [move({ type: 'give-up' })],
        no: [say("Good, let's keep going.")],
      },
    ]),
  },
  { name: 'AMAZON.NextIntent', samples: ['next slot'], inGame: (_, scene) => nextSlot(scene) },
  {
    name: 'SmallerGameIntent',
    samples: ['[play] a smaller game', 'smaller game', 'make it smaller'],
    means: 'smaller',
  },
  {
    name: 'ShareButtonsIntent',
    samples: ['share (them|it|the buttons|the button|buttons) [between slots]', 'keep this game'],
    means: 'share',
  },
];

export function slotValues(): SlotValues {
  return {
    Color: COLOR_VALUES,
    ColorCount: ['one', 'two|to|too|double', 'three', 'four|for'],
    SlotPosition: ['first|1st', 'second|2nd', 'third|3rd', 'fourth|4th', 'last'],
    [WORD_TYPE]: [...COLORS, 'smaller', 'share'],
  };
}
