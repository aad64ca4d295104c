// The renderer scrolls a list under a finger, but a mouse can't drag it, and a wheel is passed on to the page.

const LEAST_DRAG_PX = 8;

/** "ps" is the renderer's class for whatever scrolls. */
const lists = (): Element[] =>
  [...document.querySelectorAll('.ps')].filter((list) => list.scrollHeight > list.clientHeight + 1);

function listUnder({ clientX: x, clientY: y }: MouseEvent): Element | undefined {
  return lists().find((list) => {
    const { left, right, top, bottom } = list.getBoundingClientRect();
    return x >= left && x <= right && y >= top && y <= bottom;
  });
}

let drag: { list: Element; y: number; top: number } | undefined;
let dragged = false;

/** Whether the last press turned into a drag, and so was no tap. */
export const wasDragged = (): boolean => dragged;

export function scrollByMouseAndKeys(): void {
  function onWheel(event: WheelEvent): void {
    const list = event.ctrlKey ? undefined : listUnder(event);
    if (!list) return;
    event.preventDefault();
    event.stopPropagation();
    list.scrollTop += event.deltaY;
  }
  addEventListener('wheel', onWheel, { capture: true, passive: false });

  addEventListener('pointerdown', (event) => {
    const list = event.pointerType === 'mouse' ? listUnder(event) : undefined;
    drag = list && { list, y: event.clientY, top: list.scrollTop };
    dragged = false;
  });
  // A press would focus the list's content, and the renderer would then scroll back to its top.
  addEventListener('mousedown', (event) => drag && event.preventDefault(), { capture: true });
  addEventListener('pointermove', ({ clientY, buttons }) => {
    if (!drag || buttons === 0) return;
    dragged ||= Math.abs(clientY - drag.y) >= LEAST_DRAG_PX;
    if (dragged) drag.list.scrollTop = drag.top + drag.y - clientY;
  });

  function onKeyDown(event: KeyboardEvent): void {
    dragged = false;
    const [list] = lists();
    if (!list || !['PageUp', 'PageDown'].includes(event.key)) return;
    event.preventDefault();
    event.stopPropagation();
    list.scrollTop += list.clientHeight * (event.key === 'PageUp' ? -0.75 : 0.75);
  }
  addEventListener('keydown', onKeyDown, { capture: true });
}
