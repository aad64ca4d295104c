import type { CodeVoiceContext } from '../voice';
import type { Profile, Settings } from './types';

const HOUR_MS = 60 * 60 * 1000;
const DAY_MS = 24 * HOUR_MS;

/** "2026-03-14". Days turn at midnight UTC, so that everybody has the same code at the same moment. */
export function dayOf(time: number): string {
  return new Date(time).toISOString().slice(0, 10);
}

export function hoursLeftInDay(time: number): number {
  return Math.round((DAY_MS - (time % DAY_MS)) / HOUR_MS);
}

function dayBefore(day: string): string {
  return dayOf(Date.parse(day) - DAY_MS);
}

export function hasTried({ daily }: Profile, day: string): boolean {
  return daily !== null && daily.day >= day;
}

/** Has no day once today's attempt is spent, as when another Echo began it while this one was being asked. */
export function dailySettings({ profile, now }: CodeVoiceContext): Settings {
  const today = dayOf(now);
  return { mode: 'daily', slots: 4, colors: 6, day: hasTried(profile, today) ? undefined : today };
}

export function streakAfterWin({ streak }: Profile, day: string): { day: string; length: number } {
  if (streak && streak.day >= day) return streak;
  return { day, length: streak?.day === dayBefore(day) ? streak.length + 1 : 1 };
}

/** A streak that reached yesterday stands until today's code is given up or the day ends. */
export function currentStreak({ streak, daily }: Profile, now: number): number {
  const today = dayOf(now);
  const lostToday = daily?.day === today && daily.over;
  const alive = streak?.day === today || (streak?.day === dayBefore(today) && !lostToday);
  return alive ? streak.length : 0;
}
