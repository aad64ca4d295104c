import type { CodeVoiceContext } from '../voice';
import type { Profile, Settings } from './types';

const HOUR_MS = 60 * 60 * 1000;
const DAY_MS = 24 * HOUR_MS;

/** The date in a time zone: "2026-03-14". Everybody has the same code for the same date. */
function dayOf(time: number, timeZone = 'UTC'): string {
  if (timeZone === 'UTC') return new Date(time).toISOString().slice(0, 10);
  const digits = { year: 'numeric', month: '2-digit', day: '2-digit' } as const;
  const [month, day, year] = new Date(time).toLocaleDateString('en-US', { timeZone, ...digits }).split('/');
  return `${year}-${month}-${day}`;
}

const shifted = (day: string, days: number): string => dayOf(Date.parse(day) + days * DAY_MS);

export function today(context: CodeVoiceContext): string {
  return dayOf(context.now, context.timeZone());
}

/** To the nearest hour. A day may have 23 or 25, and a move west can put the next try more than a day off. */
export function hoursToNextTry(context: CodeVoiceContext): number {
  const { profile, now } = context;
  let hours = 0;
  while (hasTried(profile, dayOf(now + (hours + 0.5) * HOUR_MS, context.timeZone()))) hours++;
  return hours;
}

/** Only a later date is a new try, so no change of zone gives the same code twice. */
export function hasTried({ daily }: Profile, day: string): boolean {
  return daily !== null && daily.day >= day;
}

/** Has no day once today's attempt is spent, as when another Echo began it while this one was being asked. */
export function dailySettings(context: CodeVoiceContext): Settings {
  const day = hasTried(context.profile, today(context)) ? undefined : today(context);
  return { mode: 'daily', slots: 4, colors: 6, day, timeZone: context.timeZone() };
}

/** A streak is not broken by a date that was skipped in moving east, or in the change from days in UTC. */
export function streakOn({ streak, daily }: Profile, day: string, now: number): Profile['streak'] {
  if (!streak || streak.day !== daily?.day || streak.day >= shifted(day, -1)) return streak;
  const standsWhereEarned = dayOf(now, daily.timeZone) <= shifted(streak.day, 1);
  return standsWhereEarned ? { ...streak, day: shifted(day, -1) } : streak;
}

export function streakAfterWin({ streak }: Profile, day: string): { day: string; length: number } {
  if (streak && streak.day >= day) return streak;
  return { day, length: streak?.day === shifted(day, -1) ? streak.length + 1 : 1 };
}

/** Whether the latest attempt can still be finished. One that a new game has replaced is over. */
export function isStillGoing(context: CodeVoiceContext): boolean {
  const { daily } = context.profile;
  return daily?.over === false && context.savedViews().some(({ day, over }) => day === daily.day && !over);
}

/** A streak that reached yesterday stands until today's code is given up or the day ends. */
export function currentStreak(context: CodeVoiceContext): number {
  const { profile, now } = context;
  const day = today(context);
  const streak = streakOn(profile, day, now);
  const lost = hasTried(profile, day) && !isStillGoing(context) && streak?.day !== profile.daily?.day;
  return streak && streak.day >= shifted(day, -1) && !lost ? streak.length : 0;
}
