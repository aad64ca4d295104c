import { capitalized, counted } from '../../../../game';
import { TIMER_SECONDS } from '../../rules/timer';
import type { Options, Team, View } from '../../rules/types';

function spokenLength(seconds: number): string {
  return seconds % 60 === 0 ? counted(seconds / 60, 'minute') : counted(seconds, 'second');
}

export const TIMER_LINES = {
  range: `A turn timer can run from ${spokenLength(TIMER_SECONDS.least)} to ${spokenLength(TIMER_SECONDS.most)}.`,
  set: (seconds: number) =>
    seconds
      ? `You get ${spokenLength(seconds)} for each clue, and as long to guess.`
      : 'The turn timer is off.',
  up: (team: Team, { mode }: Options) =>
    mode === 'teams' ? `${capitalized(team)} ran out of time.` : 'You ran out of time.',
  tooLate: 'That guess came too late.',
  left({ endsAt, settings }: View, now: number): string {
    if (endsAt) return `You have ${spokenLength(Math.max(1, Math.ceil((endsAt - now) / 1000)))} left.`;
    return settings.turnSeconds
      ? 'The timer starts with your next move.'
      : 'There is no timer. To add one, say: one minute a turn.';
  },
};
