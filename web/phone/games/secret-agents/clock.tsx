import type { JSX } from 'preact';
import type { PublicView } from '../../../../lambda/games/secret-agents/rules/types';
import { useSecondsLeft } from '../../shell/use-seconds-left';

export function TimeLeft({ view: { endsAt, over } }: { view: PublicView }): JSX.Element | null {
  const seconds = useSecondsLeft(endsAt);
  if (seconds === undefined || over) return null;
  return (
    <p class="spy-clock" role="timer">
      {Math.max(1, Math.ceil(seconds / 60))} min left
    </p>
  );
}
