import { LONGEST_NAME } from '../../../game/group';
import type { Mode, Settings } from './types';

export const DEFAULT_SETTINGS: Settings = {
  mode: 'open',
  approval: false,
  messages: false,
  friendPoints: 10,
  catchPoints: 3,
  caughtCost: 2,
  wrongAccusationCost: 2,
  wrongClaimCost: 10,
};

export const POINT_NAMES = [
  'friendPoints',
  'catchPoints',
  'caughtCost',
  'wrongAccusationCost',
  'wrongClaimCost',
] as const;

export const MOST_POINTS = 100;
export const MOST_MINUTES = 720;
export const HIGHEST_NUMBER = 999;
export const MOST_AGENTS: Record<Mode, number> = { open: 500, undercover: 60 };
export const MOST_REPORTS = 20_000;
export const MOST_REPORTS_EACH = 2000;
export const MOST_MESSAGES_EACH = 200;
export const LONGEST = { name: LONGEST_NAME, word: 40, message: 140 };

export const UNDERCOVER = { interceptPoints: 1, unmaskPoints: 10, lieLowMinutes: 15 };

export const TEAM_NAMES = 'Falcon Otter Cobra Panther Raven Lynx Heron Jackal Bison Gecko'.split(' ');
