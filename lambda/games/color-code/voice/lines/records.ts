import { counted, numberWord } from '../../../../core/numbers';
import type { Speech } from '../../../../game/speech';
import type { CodeHome, CodeQuestion, CodeScene } from '../../rules/types';
import { currentStreak, dayOf, hasTried, hoursLeftInDay, streakAfterWin } from '../../rules/days';

export const AFTER_DAILY: CodeQuestion = {
  ask: 'Would you like an ordinary game?',
  help: "There's a new daily code every day. You can ask for your stats, or say play again, main menu, or stop.",
  examples: ['yes', 'my stats', 'main menu'],
  yes: [{ type: 'again' }],
  no: [{ type: 'stop' }],
  hear: ({ text }) => (/^(same|again|ordinary)$/.test(text) ? [{ type: 'again' }] : undefined),
};

export function streakNews(day: string, { profile }: CodeScene): Speech {
  const { length } = streakAfterWin(profile, day);
  return [
    length > 1
      ? `That's ${numberWord(length)} days in a row!`
      : 'Crack the next daily code too, to build a streak.',
  ];
}

/** Why today's code can't be begun again. */
export function attemptSpent({ profile: { daily }, now }: CodeHome): Speech {
  if (!daily?.over) {
    return [
      "You've had your one start at today's code.",
      "If it's still going, say play Color Code on the Echo where you began.",
    ];
  }
  const hours = hoursLeftInDay(now);
  return [
    daily.turns
      ? `You already cracked today's code, in ${counted(daily.turns, 'turn')}.`
      : "You've already had your try at today's code.",
    `The next one comes ${hours <= 1 ? 'very soon' : `in about ${counted(hours, 'hour')}`}.`,
  ];
}

export function spokenStats(home: CodeHome): Speech {
  const { won, turnsToWin } = home.profile;
  if (won === 0) return ["You haven't won a game of Color Code yet.", spokenStreak(home)];
  const average = Math.round((turnsToWin / won) * 10) / 10;
  const turns = Number.isInteger(average) ? counted(average, 'turn') : `${average} turns`;
  return [
    `You've won ${counted(won, 'game')}, in ${turns}${won > 1 ? ' on average' : ''}.`,
    spokenStreak(home),
  ];
}

function spokenStreak({ profile, now }: CodeHome): string {
  const length = currentStreak(profile, now);
  const waiting = !hasTried(profile, dayOf(now));
  if (length === 0)
    return waiting ? 'To start a streak, say: play the daily code.' : 'You have no daily streak just now.';
  return `Your daily streak is ${counted(length, 'day')}${waiting ? ", and today's code is waiting" : ''}.`;
}
