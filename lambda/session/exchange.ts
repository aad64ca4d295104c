import type { Card } from '../game/actions';
import type { Light } from '../game/contract';
import type { GameTypes } from '../game/rules';
import type { Speech } from '../game/speech';
import type { Slots, SlotValues } from '../game/voice';

export interface Press {
  gadget: string;
  at: number;
}

export type Input =
  | { type: 'launch' }
  /** The session ended with no reply to give. */
  | { type: 'hang-up' }
  | { type: 'intent'; name: string; slots: Slots }
  | { type: 'tap'; token: string; args: unknown[] }
  /** `presses` holds every press since `listener` began. A check is a timed look at whether the players have paused. */
  | { type: 'buttons'; listener: string; presses: Press[]; cause: 'press' | 'check' | 'timeout' };

/** One request from an Echo, free of the platform's shapes. The keys are hashes of its ids. */
export interface Request {
  id: string;
  session: string;
  newSession: boolean;
  /** The device's time, which presses share. Stored expiry goes by the server's. */
  at: number;
  accountKey: string;
  deviceKey: string;
  screen: boolean;
  input: Input;
}

export interface Reply {
  /** What happened, then the question. */
  speech: Speech;
  /** "wait" keeps the session open with the microphone shut. */
  ending: { kind: 'listen'; reprompt: string } | { kind: 'wait' } | { kind: 'close' };
  card?: Card;
  display?: Display;
  listenFor?: SlotValues;
  buttons?: ButtonOrders;
}

/** What a screen may show. Without a view, that is the menu. */
export interface Display {
  /** Comes back with each tap. */
  token: string;
  question: string;
  view?: GameTypes['view'];
  room?: { code: string; url?: string };
  menu: { id: string; title: string; pitch: string }[];
}

export interface ButtonOrders {
  /** The id of a listener to stop. */
  stop?: string;
  start?:
    | { kind: 'roll-call'; timeoutMs: number; buttons: number }
    | { kind: 'play'; timeoutMs: number; gadgets: string[]; checksMs: number[] };
  lights: (Light & { gadget: string })[];
}
