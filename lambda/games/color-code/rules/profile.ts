import { sizeName } from './code';
import { streakAfterWin } from './days';
import type { Event, Profile, Types } from './types';

export function newProfile(): Profile {
  return {
    bests: {},
    started: 0,
    won: 0,
    turnsToWin: 0,
    coach: false,
    breakerGames: 0,
    daily: null,
    streak: null,
  };
}

export function record(profile: Profile, event: Types['event']): Profile {
  if ('shared' in event && event.shared) return profile;
  switch (event.type) {
    case 'started':
      return {
        ...profile,
        started: profile.started + 1,
        daily: event.day ? { day: event.day, over: false, timeZone: event.timeZone } : profile.daily,
        streak: event.streak ?? profile.streak,
      };
    case 'won':
      return recordWin(profile, event);
    case 'revealed':
      return endDaily(profile, event.day);
    case 'breaker-started':
      return { ...profile, breakerGames: profile.breakerGames + 1 };
    default:
      return profile;
  }
}

function recordWin(profile: Profile, event: Event & { type: 'won' }): Profile {
  const { turns, hinted, day } = event;
  const best = Math.min(turns, profile.bests[sizeName(event)] ?? Infinity);
  return {
    ...endDaily(profile, day, turns),
    bests: hinted ? profile.bests : { ...profile.bests, [sizeName(event)]: best },
    won: profile.won + 1,
    turnsToWin: profile.turnsToWin + turns,
    streak: day ? streakAfterWin(profile, day) : profile.streak,
  };
}

/** An older day's code, finished late on another Echo, leaves the latest attempt as it is. */
function endDaily(profile: Profile, day: string | undefined, turns?: number): Profile {
  return day && day === profile.daily?.day
    ? { ...profile, daily: { ...profile.daily, over: true, turns } }
    : profile;
}
