import { againstBest, capitalized, counted, GAME_OVER, numberWord, wordedBy } from '../../../../game';
import type { ColorName, Speech } from '../../../../game';
import { sayable } from '../../../../words/safety';
import { MOST_TURNS, type Types, type View } from '../../rules/types';
import type { CodeContext } from '..';
import { breakerLines, breakerRecap, impossibleScore } from './breaker';
import {
  briefTurn,
  numberedTurn,
  sizeOf,
  spokenCode,
  spokenPalette,
  spokenSize,
  spokenTurn,
} from './phrases';
import { spokenRange, type Dimension } from './questions';
import { streakNews } from './records';

export function narrate(events: Types['event'][], context: CodeContext): Speech {
  // Of several guesses from phones, the last is the one to hear.
  const isStale = (at: number): boolean => events[at]?.type === 'scored' && at < events.length - 1;
  return events.flatMap((event, at) => (isStale(at) ? [] : linesFor(event, context)));
}

function linesFor(event: Types['event'], context: CodeContext): Speech {
  const { view, vary } = context;
  switch (event.type) {
    case 'started':
      return opening(context);
    case 'scored':
      return view.turns.slice(-1).map(context.brief ? briefTurn : spokenTurn);
    case 'won': {
      const winner = view.turns.at(-1)?.by;
      // The night's standings follow, and a shared code sets no record.
      if (winner) return [{ sound: 'win' }, `${winner} cracked it: ${spokenCode(view.code)}!`];
      return [
        { sound: 'win' },
        `${vary('Yes', "That's it", 'You got it')}: ${spokenCode(view.code)}!`,
        `You cracked it in ${counted(event.turns, 'turn')}.`,
        comparedWithBest(event.turns, context),
        ...(event.day ? streakNews(event.day, context) : []),
        ...(context.profile.coach ? ['You can ask me: how did I do?'] : []),
      ];
    }
    case 'revealed':
      return [`The code was ${spokenCode(view.secret ?? [])}.`];
    default:
      return breakerLines(event, context);
  }
}

function opening({ view, profile, brief, room }: CodeContext): Speech {
  const slots = counted(view.slots, 'slot');
  const ready = view.day
    ? `Here's today's code, the same for everyone. It has ${slots}.`
    : `I've hidden a code of ${slots}.`;
  if (brief || view.slots === 1) return [ready, spokenPalette(view)];
  if (room?.night) return [ready, spokenPalette(view), 'Take turns to guess it. Colors can repeat.'];
  if (profile.started > 0) return [ready, spokenPalette(view)];
  const rule =
    "Colors can repeat. I'll tell you how many are in the right slot, and how many in the wrong slot.";
  return [ready, spokenPalette(view), rule];
}

function comparedWithBest(turns: number, { view }: CodeContext): string {
  const { best } = view;
  if (view.shared) return '';
  if (view.hinted) return "With a hint, it doesn't count for a best score.";
  if (best === null) return `That's your first best score for ${spokenSize(sizeOf(view))}.`;
  return againstBest(turns, best);
}

export const explain = wordedBy<Types['refusal'], 'reason'>('reason', {
  over: GAME_OVER,
  'not-your-turn': ({ name }) => `It's ${name}'s turn.`,
  'not-a-code': "That code doesn't fit this game.",
  'already-guessed': ({ turn }) => `You already tried that on turn ${numberWord(turn)}.`,
  'too-many-turns': `A game can't go past ${numberWord(MOST_TURNS)} turns.`,
  'daily-spent': "You've already had your try at today's code.",
  'other-mode': "That isn't part of this game.",
  'nothing-to-undo': "There's no answer to take back yet.",
  'nothing-to-score': 'I have no guess to score. To change your last answer, say undo.',
  'impossible-score': ({ guess, score }) => impossibleScore(guess, score),
});

export function recap({ view }: CodeContext): Speech {
  if (view.mode === 'breaker') return breakerRecap(view);
  const { turns } = view;
  if (view.over) {
    return [
      view.won
        ? `${turns.at(-1)?.by ?? 'You'} cracked the code in ${counted(turns.length, 'turn')}.`
        : `The code was ${spokenCode(view.secret ?? [])}.`,
    ];
  }
  const which = view.day ? ' of the daily code' : `, with ${spokenSize(sizeOf(view))}`;
  const where = `You're on turn ${numberWord(turns.length + 1)}${which}.`;
  return turns.length === 0 ? [where, spokenPalette(view)] : [where];
}

/** What a player most needs to have heard. */
export function latestNews({ view }: CodeContext): Speech {
  const last = view.turns.at(-1);
  return [last ? numberedTurn(last, view.turns.length) : spokenPalette(view)];
}

export const LINES = {
  noNumber: (dimension: Dimension) => `I didn't catch the number of ${dimension}.`,
  outOfRange: (dimension: Dimension, number: number) =>
    `A game has ${spokenRange(dimension)} ${dimension}, not ${numberWord(number)}.`,
  notAColor: (word: string, view: View) =>
    `${capitalized(sayable(word))} isn't one of my colors. ${spokenPalette(view)}`,
  noColors: "I didn't catch the colors.",
  notInPlay: (absent: ColorName, view: View) =>
    `${capitalized(absent)} isn't in this game. ${spokenPalette(view)}`,
  tooMany: (count: number, slots: number) =>
    `That makes ${counted(count, 'color')}, and the code has only ${numberWord(slots)}.`,
  unfinished: "That code isn't finished.",
  nothingPicked: "You haven't picked any colors yet.",
  yourCode: (view: View) => `Your code is ${spokenCode(view.code)}.`,
  whichSlot: "I didn't catch which slot to change.",
  noSuchSlot: (number: number, view: View) =>
    `There's no slot ${numberWord(number)}. The code has ${counted(view.slots, 'slot')}.`,
  oneColor: 'A slot holds just one color.',
  changed: (changed: ColorName[]) => `Your code is now ${spokenCode(changed)}.`,
  isYourGuess: (colors: ColorName[]) => `Is your guess ${spokenCode(colors)}?`,
  tryIt: 'Shall I try it?',
  cleared: "Okay, I've cleared that.",
  longGame: 'This is a long one. Guess again, or shall I reveal the code?',
  keepGuessing: 'Then keep guessing.',
  nothingToSkip: "There's nothing to skip to.",
  atSlot: (cursor: number, view: View) => `Slot ${numberWord(cursor + 1)}, ${view.code[cursor]}.`,
  color: (color: ColorName) => `${capitalized(color)}.`,
  okay: 'Okay.',
  giveUp: 'Give up, and hear the code?',
  keepGoing: "Good, let's keep going.",
  noUndo: "A guess can't be taken back once I've scored it.",
  dailyLoss: 'That would end your only try at the daily code.',
};
