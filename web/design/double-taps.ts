/**
 * The first half of a double tap can put another control under the finger, such as the next guest to let in.
 * The second half then does nothing. A control that stays as it was takes both.
 */
export function guardDoubleTaps(): void {
  let first: { control?: Element | null; label?: string | null } = {};
  function onClick(event: MouseEvent): void {
    const control = (event.target as Element).closest('button, a');
    const label = control?.textContent;
    if (event.detail < 2) first = { control, label };
    else if (control && (control !== first.control || label !== first.label)) {
      event.preventDefault();
      event.stopImmediatePropagation();
    }
  }
  addEventListener('click', onClick, { capture: true });
}
