const isUsable = (element: HTMLElement): boolean =>
  element.getClientRects().length > 0 && !element.matches(':disabled');

/**
 * A redraw can remove, hide or disable the control that has the focus, and the browser then gives it to nobody.
 * For someone who uses Tab, it goes to the nearest part of the page that is left, and back if the control returns.
 * It never goes to another control, which a second Enter would press.
 */
export function keepFocus(): void {
  let tabbing = false;
  /** The last control to have the focus, then what held it, from the inside out. */
  let path: HTMLElement[] = [];
  let shelter: HTMLElement | undefined;

  addEventListener('keydown', ({ key }) => (tabbing ||= key === 'Tab'), { capture: true });
  addEventListener('pointerdown', () => (tabbing = false), { capture: true });
  addEventListener('focusin', (event) => {
    if (event.target === shelter) return;
    shelter?.removeAttribute('tabindex');
    shelter = undefined;
    path = event.composedPath().filter((node) => node instanceof HTMLElement);
  });

  function refocus(): void {
    const [control] = path;
    const held = [document.body, control, shelter].includes(document.activeElement as HTMLElement);
    const nearest = tabbing && held ? path.find(isUsable) : undefined;
    if (!nearest || nearest === document.activeElement) return;
    if (nearest !== control && !nearest.hasAttribute('tabindex')) {
      shelter?.removeAttribute('tabindex');
      shelter = nearest;
      nearest.tabIndex = -1;
    }
    if (nearest !== control || shelter) nearest.focus({ preventScroll: true });
  }
  new MutationObserver(refocus).observe(document.body, {
    subtree: true,
    childList: true,
    attributeFilter: ['disabled', 'hidden'],
  });
}
