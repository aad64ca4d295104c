import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { PublicView } from '../../../../lambda/games/secret-agents/rules/types';
import { serverTime } from '../../shell/api';

const TICK_MS = 5000;

/** The room ends the party by its own clock, so this one only has to be near. */
export function TimeLeft({ view: { endsAt, over } }: { view: PublicView }): JSX.Element | null {
  const [, tick] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => tick(Date.now()), TICK_MS);
    return () => clearInterval(timer);
  }, []);
  if (endsAt === undefined || over) return null;
  return (
    <p class="spy-clock" role="timer">
      {Math.max(1, Math.ceil((endsAt - serverTime()) / 60_000))} min left
    </p>
  );
}
