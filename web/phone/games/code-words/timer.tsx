import type { JSX } from 'preact';
import type { View } from '../../../../lambda/games/code-words/rules/types';
import type { SeatProps } from '../../game-page';
import { useSecondsLeft } from '../../shell/use-seconds-left';

const OFFERED_SECONDS = [0, 30, 60, 90, 120, 180, 300];
const HURRY_SECONDS = 10;

function clockOf(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

export function Countdown({ view: { endsAt, settings, over } }: { view: View }): JSX.Element | null {
  const left = useSecondsLeft(endsAt);
  const { turnSeconds } = settings;
  if (!turnSeconds || over) return null;
  const seconds = Math.min(turnSeconds, left ?? turnSeconds);
  return (
    <p role="timer" class="tally countdown" data-hurry={!!endsAt && seconds <= HURRY_SECONDS}>
      <strong>{clockOf(seconds)}</strong> {endsAt ? 'to go' : 'paused'}
    </p>
  );
}

export function TimerField({
  seconds = 0,
  onChange,
}: {
  seconds?: number;
  onChange(seconds: number): unknown;
}): JSX.Element {
  // A length set by voice may be any number.
  const offered = [...new Set([...OFFERED_SECONDS, seconds])].sort((a, b) => a - b);
  return (
    <label class="labelled">
      Turn timer
      <select class="field" value={seconds} onChange={(event) => onChange(Number(event.currentTarget.value))}>
        {offered.map((length) => (
          <option key={length} value={length}>
            {length ? clockOf(length) : 'Off'}
          </option>
        ))}
      </select>
    </label>
  );
}

export function HostTimer({ view, move }: SeatProps<View>): JSX.Element | null {
  if (view.over) return null;
  return (
    <TimerField
      seconds={view.settings.turnSeconds}
      onChange={(seconds) => move({ type: 'timer', seconds })}
    />
  );
}
