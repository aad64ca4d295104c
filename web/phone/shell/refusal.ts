// Every refusal is shown from here, so that no page has to find a place for one.

let latest: Event | undefined;
for (const type of ['click', 'submit', 'change'])
  document.addEventListener(type, (event) => (latest = event), { capture: true });

/** The button or field whose event is being handled at this moment, if any. */
export function controlInUse(): Element | undefined {
  if (!latest || latest.eventPhase === Event.NONE) return undefined;
  const target = (latest as SubmitEvent).submitter ?? (latest.target as Element);
  return target.closest('button') ?? target;
}

/**
 * Puts the sentence under the control's row, where it covers nothing, and scrolls it into sight.
 * Returns the notice, or nothing if the control has left the page.
 */
export function showBeside(control: Element, text: string): Element | undefined {
  const row = control.closest('.stack > *, details > *, .rows > li');
  if (!row?.isConnected) return undefined;
  const notice = Object.assign(document.createElement('p'), { className: 'notice', textContent: text });
  notice.setAttribute('role', 'alert');
  row.insertAdjacentElement(row.matches('li') ? 'beforeend' : 'afterend', notice);
  // By then the page has drawn whatever else the refusal brings.
  requestAnimationFrame(() => notice.scrollIntoView({ block: 'nearest' }));
  return notice;
}
