import { useEffect, useState } from 'preact/hooks';
import type { RoomView } from '../../../lambda/phone/views';

/** Long enough for a reload, or a change of network. */
const GRACE_MS = 3000;

/** The seats that have been away for more than a moment. One that comes back is off the list at once. */
export function useAway(view: Pick<RoomView, 'away'> | undefined): number[] {
  const away = view?.away ?? [];
  const [lasting, setLasting] = useState<number[]>([]);
  useEffect(() => {
    setLasting((seats) => seats.filter((seat) => away.includes(seat)));
    const timer = setTimeout(() => setLasting(away), GRACE_MS);
    return () => clearTimeout(timer);
  }, [away.join()]);
  return lasting.filter((seat) => away.includes(seat));
}
