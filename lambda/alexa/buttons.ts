import type { Directive, services } from 'ask-sdk-model';
import { BUTTON_HEX, type ColorName } from '../game/colors';
import type { ButtonOrders } from '../session/exchange';

type GameEvent = services.gameEngine.Event;
type Start = NonNullable<ButtonOrders['start']>;

const TIMEOUT = 'timeout';
const CHECK = 'check';
/** Alexa's ceiling. The default is 1. */
const EVERY_TIME = 2048;
/** Outlasts a listener, and then lets the lights go out: a session that dies of silence can't turn them off. */
const HOLD = { durationMs: 60_000, repeat: 3 };

// Every event reports the whole history, so a lost or repeated one does no harm.
const TIMED_OUT: GameEvent = { meets: ['timed out'], reports: 'history', shouldEndInputHandler: true };

export function causeOf(eventNames: (string | undefined)[]): 'press' | 'check' | 'timeout' {
  if (eventNames.includes(TIMEOUT)) return 'timeout';
  return eventNames.some((name) => name?.startsWith(CHECK)) ? 'check' : 'press';
}

export function buttonDirectives({ stop, start, lights }: ButtonOrders): Directive[] {
  const directives = lights.flatMap(({ gadget, color, pressed }) => [
    setLight(gadget, 'none', color),
    // Preloaded, because the round trip of a press takes half a second.
    setLight(gadget, 'buttonDown', pressed),
  ]);
  if (start) directives.unshift(start.kind === 'roll-call' ? rollCall(start) : listenForPresses(start));
  if (stop) directives.unshift({ type: 'GameEngine.StopInputHandler', originatingRequestId: stop });
  return directives;
}

/** Proxies stand for buttons whose ids are not yet known, and are handed out in press order. */
function rollCall({ buttons, timeoutMs }: Start & { kind: 'roll-call' }): Directive {
  const proxies = ['first', 'second', 'third', 'fourth'].slice(0, buttons);
  const recognizers: Record<string, services.gameEngine.Recognizer> = {};
  const events: Record<string, GameEvent> = { [TIMEOUT]: TIMED_OUT };
  proxies.forEach((proxy, index) => {
    const pattern = proxies.slice(0, index + 1).map((id) => ({ gadgetIds: [id], action: 'down' as const }));
    recognizers[proxy] = { type: 'match', anchor: 'start', fuzzy: true, pattern };
    events[proxy] = {
      meets: [proxy],
      reports: 'history',
      shouldEndInputHandler: index === buttons - 1,
      maximumInvocations: 1,
    };
  });
  return { type: 'GameEngine.StartInputHandler', timeout: timeoutMs, proxies, recognizers, events };
}

function listenForPresses({ gadgets, timeoutMs, checksMs }: Start & { kind: 'play' }): Directive {
  const pattern = [{ gadgetIds: gadgets, action: 'down' as const }];
  const ongoing = { reports: 'history', shouldEndInputHandler: false } as const;
  const checks = checksMs.map((ms): [string, GameEvent] => [
    `${CHECK}_${ms}`,
    { ...ongoing, meets: ['any_press'], triggerTimeMilliseconds: ms },
  ]);
  return {
    type: 'GameEngine.StartInputHandler',
    timeout: timeoutMs,
    recognizers: {
      press: { type: 'match', anchor: 'end', fuzzy: false, pattern },
      any_press: { type: 'match', anchor: 'anywhere', fuzzy: true, pattern },
    },
    events: {
      press: { ...ongoing, meets: ['press'], maximumInvocations: EVERY_TIME },
      ...Object.fromEntries(checks),
      [TIMEOUT]: TIMED_OUT,
    },
  };
}

function setLight(gadget: string, triggerEvent: 'none' | 'buttonDown', color: ColorName | null): Directive {
  const step = color
    ? { color: BUTTON_HEX[color], durationMs: HOLD.durationMs, blend: false }
    : { color: '000000', durationMs: 1, blend: false };
  return {
    type: 'GadgetController.SetLight',
    version: 1,
    targetGadgets: [gadget],
    parameters: {
      triggerEvent,
      triggerEventTimeMs: 0,
      animations: [{ repeat: color ? HOLD.repeat : 1, targetLights: ['1'], sequence: [step] }],
    },
  };
}
