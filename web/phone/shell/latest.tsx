import type { JSX } from 'preact';
import type { RoomView } from '../../../lambda/phone/views';

/** What just happened. It is always on the page, so that a screen reader announces each change. */
export function Latest({ view }: { view?: RoomView }): JSX.Element {
  return (
    <p class="latest" aria-live="polite">
      {view?.latest}
    </p>
  );
}
