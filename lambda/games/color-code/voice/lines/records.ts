import { capitalized, counted, numberWord, type AppCard, type Speech } from '../../../../game';
import type { Size } from '../../rules/code';
import {
  currentStreak,
  hasTried,
  hoursToNextTry,
  isStillGoing,
  streakAfterWin,
  today,
} from '../../rules/days';
import type { View } from '../../rules/types';
import type { CodeContext, CodeVoiceContext } from '..';
import { spokenSize } from './phrases';

export function streakNews(day: string, { profile }: CodeContext): Speech {
  const { length } = streakAfterWin(profile, day);
  return [
    length > 1
      ? `That's ${numberWord(length)} days in a row!`
      : 'Crack the next daily code too, to build a streak.',
  ];
}

/** Why today's code can't be begun again. */
export function attemptSpent(context: CodeVoiceContext): Speech {
  const { daily } = context.profile;
  if (isStillGoing(context)) {
    return [
      "You've had your one start at today's code.",
      "If it's still going, say play Color Code on the Echo where you began.",
    ];
  }
  const hours = hoursToNextTry(context);
  return [
    daily?.turns
      ? `You already cracked today's code, in ${counted(daily.turns, 'turn')}.`
      : "You've already had your try at today's code.",
    `The next one comes ${hours <= 1 ? 'very soon' : `in about ${counted(hours, 'hour')}`}.`,
  ];
}

export function spokenStats(context: CodeVoiceContext): Speech {
  const { won, turnsToWin } = context.profile;
  if (won === 0) return ["You haven't won a game of Color Code yet.", spokenStreak(context)];
  const average = Math.round((turnsToWin / won) * 10) / 10;
  const turns = Number.isInteger(average) ? counted(average, 'turn') : `${average} turns`;
  return [
    `You've won ${counted(won, 'game')}, in ${turns}${won > 1 ? ' on average' : ''}.`,
    spokenStreak(context),
  ];
}

function spokenStreak(context: CodeVoiceContext): string {
  const length = currentStreak(context);
  const waiting = !hasTried(context.profile, today(context));
  if (length === 0)
    return waiting ? 'To start a streak, say: play the daily code.' : 'You have no daily streak just now.';
  return `Your daily streak is ${counted(length, 'day')}${waiting ? ", and today's code is waiting" : ''}.`;
}

export const RECORD_LINES = {
  noTurns: 'There are no guesses yet.',
  goOn: (left: number) => `That leaves ${counted(left, 'more turn')}. Shall I go on?`,
  whichTurn: "I didn't catch which turn.",
  noSuchTurn: (number: number, played: number) =>
    `There's no turn ${numberWord(number)}. We've had ${counted(played, 'turn')}.`,
};

/** A card holds 8,000 characters. */
const TURNS_ON_A_CARD = 100;

export function historyCard({ turns }: View): AppCard {
  const lines = turns.map(
    ({ guess, exact, misplaced }, index) =>
      `${index + 1}. ${guess.join(' ')}: ${exact} right slot, ${misplaced} wrong slot`,
  );
  return { title: 'Guesses so far', text: lines.slice(-TURNS_ON_A_CARD).join('\n') };
}

export function spokenBests(bests: (Size & { turns: number })[], { slots, colors }: Partial<Size>): Speech {
  const [only, other] = bests;
  const which =
    slots && colors ? ` for ${spokenSize({ slots, colors })}` : slots || colors ? ' for that size' : '';
  if (!only) return [`You have no best score${which} yet.`];
  if (!other) return [`Your best for ${spokenSize(only)} is ${counted(only.turns, 'turn')}.`];
  return [
    'Here are your best scores.',
    ...bests.map((best) => `${capitalized(spokenSize(best))}: ${counted(best.turns, 'turn')}.`),
  ];
}
