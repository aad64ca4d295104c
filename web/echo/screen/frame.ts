// Runs inside the screen's iframe. Amazon's renderer misplaces taps on a page that scrolls, and a frame never does.
import type { Drawing, FrameMessage } from './messages';
import { scrollByMouseAndKeys, wasDragged } from './scrolling';

interface Renderer {
  lastPointerEventTimestamp: number;
  init(): Promise<void>;
  executeCommands(json: string): unknown;
  destroy(): void;
}

/** The global that apl-viewhost-web defines. It ships no types. */
declare const AplRenderer: {
  initEngine(): Promise<void>;
  Content: { create(document: string): { addData(name: string, json: string): void } };
  default: { create(options: object): Renderer };
};

const tell = (message: FrameMessage): void => parent.postMessage(message, location.origin);

function loadRenderer(): Promise<void> {
  return new Promise((resolve, reject) => {
    const script = Object.assign(document.createElement('script'), { src: '/echo/renderer.js' });
    script.onerror = () => reject(new Error('The renderer could not be loaded.'));
    script.onload = () => {
      // The renderer names fonts on Amazon's servers, for which frame.css has stand-ins.
      for (const style of document.querySelectorAll('style')) {
        if (style.textContent?.includes('@font-face')) style.remove();
      }
      resolve(AplRenderer.initEngine());
    };
    document.head.append(script);
  });
}

const MOST_HOLD_MS = 1000;
let touchedAt = -Infinity;
addEventListener('pointerdown', () => (touchedAt = performance.now()));
addEventListener('pointerup', () => (touchedAt = -Infinity));

/** A tap is lost if the document changes between its two ends, or before the frame in which it is reported. */
async function tapFinished(): Promise<void> {
  if (document.hidden) return;
  do await new Promise(requestAnimationFrame);
  while (performance.now() - touchedAt < MOST_HOLD_MS);
}

/** A device's round trip outlasts a double tap, whose second half so lands on the same screen. A local one is too quick. */
const DOUBLE_TAP_MS = 400;
let tappedAt = -Infinity;

let shown: { renderer: Renderer; view: HTMLElement; source: string } | undefined;

function onTap(token: string, args: unknown[]): void {
  if (wasDragged()) return;
  tappedAt = performance.now();
  tell({ type: 'tap', token, args });
}

/** The renderer moves the focus between controls, but never gives it to the first. */
function enterByArrow(event: KeyboardEvent, view: HTMLElement): void {
  if (event.target !== view || !event.key.startsWith('Arrow')) return;
  event.preventDefault();
  event.stopImmediatePropagation();
  view.querySelector<HTMLElement>('.focusable-element')?.focus();
}

async function show(drawing: Drawing): Promise<void> {
  const { commands, ...rendered } = drawing.screen;
  const source = JSON.stringify([rendered, drawing.viewport]);
  if (!commands || shown?.source !== source) await draw(drawing, source);
  if (commands) {
    shown?.renderer.executeCommands(JSON.stringify(commands));
    // Commands take effect in the renderer's next frame.
    for (let frames = 0; frames < 2 && !document.hidden; frames++) await new Promise(requestAnimationFrame);
  }
  tell({ type: 'drawn', id: drawing.id });
}

async function draw({ screen, viewport }: Drawing, source: string): Promise<void> {
  await new Promise((resolve) =>
    setTimeout(resolve, Math.max(0, tappedAt + DOUBLE_TAP_MS - performance.now())),
  );
  await tapFinished();
  const content = AplRenderer.Content.create(JSON.stringify(screen.document));
  content.addData('payload', JSON.stringify(screen.datasources));
  const view = document.body.appendChild(document.createElement('div'));
  const renderer = AplRenderer.default.create({
    content,
    view,
    viewport: { width: viewport.width, height: viewport.height, dpi: 160, isRound: viewport.round },
    environment: { disallowVideo: true },
    // Only in this mode do the arrow keys and Enter work, as a remote control's would.
    mode: 'TV',
    theme: 'dark',
    utcTime: Date.now(),
    localTimeAdjustment: 0,
    notLoadFonts: true,
    logLevel: 'warn',
    onSendEvent: (event: { arguments: unknown[] }) => onTap(screen.token, event.arguments),
  });
  // The renderer ignores the mouse for half a second after a touch, and counts its own creation as one.
  renderer.lastPointerEventTimestamp = 0;
  const hadFocus = document.hasFocus();
  await renderer.init();
  shown?.renderer.destroy();
  shown?.view.remove();
  view.addEventListener('keydown', (event) => enterByArrow(event, view), { capture: true });
  if (hadFocus) view.focus();
  shown = { renderer, view, source };
}

const fail = (error: unknown): void => tell({ type: 'failed', message: String(error) });
// Text is measured as it is laid out, so the fonts have to be there first.
const fonts = ['400', '700'].map((weight) => document.fonts.load(`${weight} 1em amazon-ember-display`));
let queue = Promise.all([loadRenderer(), ...fonts]).then(() => tell({ type: 'ready' }), fail);

addEventListener('message', ({ origin, data }: MessageEvent<Drawing | undefined>) => {
  // Browser extensions post messages too.
  if (origin === location.origin && data?.viewport) queue = queue.then(() => show(data)).catch(fail);
});
addEventListener('keydown', ({ key, repeat, ctrlKey, metaKey, altKey }) => {
  if (!(repeat || ctrlKey || metaKey || altKey)) tell({ type: 'key', key });
});
scrollByMouseAndKeys();
