import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { colorNameOf, DARK } from '../../simulator/buttons/light';
import { BUTTON_COUNT } from '../../simulator/protocol';
import type { VirtualEcho } from './virtual-echo';

const BUTTONS = Array.from({ length: BUTTON_COUNT }, (_, index) => index + 1);

export const buttonForKey = (key: string): number | undefined =>
  BUTTONS.find((button) => String(button) === key);

function isTyping({ target }: KeyboardEvent): boolean {
  if (target instanceof HTMLTextAreaElement || target instanceof HTMLSelectElement) return true;
  return target instanceof HTMLInputElement && target.type !== 'checkbox';
}

function EchoButton({ echo, button }: { echo: VirtualEcho; button: number }): JSX.Element {
  const [hex, setHex] = useState(DARK);
  useEffect(() => {
    let frame = requestAnimationFrame(function paint() {
      setHex(echo.lights.colorOf(button));
      frame = requestAnimationFrame(paint);
    });
    return () => cancelAnimationFrame(frame);
  }, [echo, button]);

  // An LED's values look wrong on a screen, so the games' own colors are drawn from the design's palette.
  const name = colorNameOf(hex);
  const label = name ?? (hex === DARK ? 'off' : 'lit');
  return (
    <button
      class="echo-button"
      aria-label={`Button ${button} ${label}`}
      aria-keyshortcuts={String(button)}
      data-color={name}
      data-lit={hex !== DARK}
      style={{ '--led': `#${hex}` }}
      onClick={() => echo.press(button)}
    >
      <span class="dome">{button}</span> <span class="small">{label}</span>
    </button>
  );
}

export function EchoButtons({ echo }: { echo: VirtualEcho }): JSX.Element {
  useEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      const button = buttonForKey(event.key);
      if (!button || event.ctrlKey || event.metaKey || event.altKey || isTyping(event)) return;
      event.preventDefault();
      if (!event.repeat) echo.press(button);
    }
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, [echo]);

  return (
    <div class="echo-buttons" role="group" aria-label="Echo Buttons, also on keys 1 to 4">
      {BUTTONS.map((button) => (
        <EchoButton echo={echo} button={button} />
      ))}
    </div>
  );
}
