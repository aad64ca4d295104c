import { say } from '../game/actions';
import type { ButtonState, Listener } from './account';
import { acknowledgement, endRollCall, guardSpeech, THINKING_TIME_MS } from './buttons';
import type { Flow } from './errands';
import type { Input, Press } from './exchange';
import { perform } from './perform';
import { dealt, gameInFocus, type Turn } from './turn';

type ButtonInput = Input & { type: 'buttons' };

/** So long after the last press, the players are listening again. */
const PAUSE_MS = 2000;
/** A handler's timer and a request's timestamp differ a little. */
const SLACK_MS = 1500;

/** Each event carries the listener's whole history, so events may overlap, repeat or come in any order. */
export function* hearButtons(turn: Turn, buttons: ButtonState, listener: Listener, input: ButtonInput): Flow {
  const presses = [...input.presses].sort((a, b) => a.at - b.at);
  if (input.cause === 'timeout') listener.timeoutMs = 0;
  turn.ending = 'quiet';
  if (listener.kind === 'roll-call') return answerRollCall(turn, buttons, presses, input.cause === 'timeout');

  const countedBefore = listener.seen.length;
  for (const press of presses) yield* count(turn, buttons, listener, press);
  if (listener.seen.length === countedBefore) turn.device.offer = turn.offered;
  if (input.cause === 'press') return;

  const idleMs = turn.request.at - buttons.activeAt;
  if (idleMs >= PAUSE_MS) sayAgainIfCutOff(turn);
  if (input.cause === 'timeout' && idleMs >= THINKING_TIME_MS - SLACK_MS)
    yield* askIfStillThere(turn, idleMs);
}

export function sayAgainIfCutOff(turn: Turn): void {
  const { buttons } = turn.device;
  const current = dealt(turn);
  if (!buttons?.cutOff || !current) return;
  const reminder = current.game.buttons?.reminder(current.scene) ?? [];
  turn.speech.push(...reminder);
  buttons.cutOff = false;
  guardSpeech(buttons, turn.request.at, reminder);
}

function notePress(buttons: ButtonState, press: Press): void {
  buttons.activeAt = Math.max(buttons.activeAt, press.at);
  if (press.at < (buttons.speakingUntil ?? 0))
    Object.assign(buttons, { cutOff: true, speakingUntil: undefined });
}

function answerRollCall(turn: Turn, buttons: ButtonState, presses: Press[], timedOut: boolean): void {
  const inOrder = [...new Set(presses.map(({ gadget }) => gadget))];
  const known = buttons.gadgets.length;
  buttons.gadgets = [...new Set([...buttons.gadgets, ...inOrder])].slice(0, buttons.asked);
  if (buttons.gadgets.length > known) {
    presses.forEach((press) => notePress(buttons, press));
    turn.speech.push(acknowledgement(buttons.gadgets.length));
  }
  if (!timedOut && buttons.gadgets.length < buttons.asked) return;
  turn.ending = undefined;
  buttons.activeAt = turn.request.at;
  endRollCall(turn);
  sayAgainIfCutOff(turn);
}

function* count(turn: Turn, buttons: ButtonState, listener: Listener, press: Press): Flow {
  const button = buttons.gadgets.indexOf(press.gadget);
  const key = (press.at - listener.startedAt) * 4 + button;
  const current = button >= 0 && !listener.seen.includes(key) && dealt(turn);
  if (!current) return;
  listener.seen.push(key);
  notePress(buttons, press);
  yield* perform(turn, current.game, current.game.buttons?.press(button, current.scene) ?? []);
}

function* askIfStillThere(turn: Turn, idleMs: number): Flow {
  turn.ending = undefined;
  const askedAlready = idleMs > THINKING_TIME_MS + 30_000;
  const stop = { type: 'stop' } as const;
  const ask = {
    type: 'offer',
    ask: 'Still thinking? Would you like more time?',
    yes: [say('Take your time.')],
    no: [stop],
  };
  yield* perform(turn, gameInFocus(turn), [askedAlready ? stop : { ...ask, type: 'offer' }]);
}
