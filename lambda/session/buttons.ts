import { plainText, type Speech } from '../game';
import type { ButtonState, Listener } from './account';
import type { ButtonOrders, Press } from './exchange';
import { dealt, type ButtonStage, type Turn } from './turn';

const ROLL_CALL_MS = 40_000;
/** The longest input handler that Alexa accepts. */
const LONGEST_LISTEN_MS = 90_000;
export const THINKING_TIME_MS = 5 * 60_000;
/** When to look whether the players have paused, so that speech they cut off can be said again. */
const CHECKS_MS = [5000, 10_000, 20_000, 40_000];

/** A press cuts off Alexa's speech while a listener runs. This notes how long that would matter. */
function guardSpeech(buttons: ButtonState, at: number, speech: Speech): void {
  const sounds = speech.filter((line) => typeof line !== 'string').length;
  buttons.speakingUntil = at + 1000 + plainText(speech).length * 70 + sounds * 2000;
}

function stageOf(turn: Turn): ButtonStage {
  return turn.ending === 'close' ? 'off' : (dealt(turn)?.buttons ?? 'off');
}

/** Starts, keeps or drops the listener to suit where the turn ended. Returns the id of one to stop. */
export function settleListener(turn: Turn): string | undefined {
  const { device, request } = turn;
  const stage = stageOf(turn);
  const old = device.buttons?.listener;
  const running = old && request.at < old.startedAt + old.timeoutMs ? old : undefined;
  const start = (kind: Listener['kind'], timeoutMs: number): Listener => ({
    id: request.id,
    kind,
    startedAt: request.at,
    timeoutMs,
    seen: [],
  });
  if (stage === 'calling' && !(device.buttons?.calling && running)) {
    const current = dealt(turn);
    device.buttons = {
      session: request.session,
      gadgets: [],
      asked: current?.game.buttons?.wanted(current.context.view) ?? 0,
      calling: true,
      activeAt: request.at,
      lit: device.buttons?.lit,
      listener: start('roll-call', ROLL_CALL_MS),
    };
  }
  const { buttons } = device;
  if (!buttons) return undefined;
  if (stage === 'off' || stage === 'short') {
    Object.assign(buttons, { listener: undefined, calling: false, cutOff: false });
    return running?.id;
  }
  // A new listener begins a new history, so a press or a tap leaves the old one running.
  if (stage === 'ready' && (running?.kind !== 'play' || turn.ending !== 'quiet')) {
    const left = buttons.activeAt + THINKING_TIME_MS - request.at;
    buttons.listener = start('play', left > 0 ? Math.min(left, LONGEST_LISTEN_MS) : LONGEST_LISTEN_MS);
  }
  if (turn.narrated && request.input.type !== 'presses') guardSpeech(buttons, request.at, turn.speech);
  return undefined;
}

/** What the buttons must be told. It follows from stored state alone, so a repeated request gets the same. */
export function buttonOrders(turn: Turn, stop: string | undefined): ButtonOrders | undefined {
  const { buttons } = turn.device;
  if (!buttons || !turn.context.deployment.buttons) return undefined;
  const current = dealt(turn);
  const inUse = turn.ending !== 'close' && !turn.device.setup && current?.saved.withButtons;
  const shown = (inUse && current.game.buttons?.lights(current.context)) || [];
  const lights = buttons.gadgets.map((gadget, index) => ({
    gadget,
    color: null,
    pressed: null,
    ...shown[index],
  }));
  const wasLit = buttons.lit;
  buttons.lit = lights.some(({ color }) => color !== null);
  return { stop, start: startOrder(buttons, turn.request.id), lights: buttons.lit || wasLit ? lights : [] };
}

function startOrder(buttons: ButtonState, requestId: string): ButtonOrders['start'] {
  const { listener, gadgets, asked, cutOff, speakingUntil = 0 } = buttons;
  if (listener?.id !== requestId) return undefined;
  const { kind, timeoutMs, startedAt } = listener;
  if (kind === 'roll-call') return { kind, timeoutMs, buttons: asked };
  const guarded = cutOff === true || speakingUntil > startedAt;
  return { kind, timeoutMs, gadgets, checksMs: guarded ? CHECKS_MS.filter((ms) => ms < timeoutMs) : [] };
}

export function sayAgainIfCutOff(turn: Turn): undefined {
  const { buttons } = turn.device;
  const current = dealt(turn);
  if (!buttons?.cutOff || !current) return;
  const reminder = current.game.buttons?.reminder(current.context) ?? [];
  turn.speech.push(...reminder);
  buttons.cutOff = false;
  guardSpeech(buttons, turn.request.at, reminder);
}

export function notePress(buttons: ButtonState, press: Press): void {
  buttons.activeAt = Math.max(buttons.activeAt, press.at);
  if (press.at < (buttons.speakingUntil ?? 0))
    Object.assign(buttons, { cutOff: true, speakingUntil: undefined });
}
