import { useEffect, useState } from 'preact/hooks';
import { serverTime } from './api';

const TICK_MS = 250;

/** Whole seconds until a time on the server's clock. It only shows the time: the room ends a turn or a party itself. */
export function useSecondsLeft(endsAt: number | null | undefined): number | undefined {
  const left = (): number | undefined =>
    endsAt ? Math.max(0, Math.ceil((endsAt - serverTime()) / 1000)) : undefined;
  const [, redraw] = useState(left);
  useEffect(() => {
    const timer = endsAt ? setInterval(() => redraw(left()), TICK_MS) : undefined;
    return () => clearInterval(timer);
  }, [endsAt]);
  return left();
}
