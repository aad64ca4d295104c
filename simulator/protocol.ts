// What the simulator and its clients agree on. The page bundles this file, so it imports only types.
import type { RequestEnvelope, ResponseEnvelope } from 'ask-sdk-model';
import type { NightView } from '../lambda/rooms/scoreboard';

export const SKILL_ID = 'amzn1.ask.skill.local';
export const LOCALES = ['en-US', 'en-GB', 'en-CA', 'en-AU', 'en-IN'] as const;
export const BUTTON_COUNT = 4;
export const LONGEST_SENTENCE = 500;
export const LONGEST_WAIT_SECONDS = 604_800;

export type Locale = (typeof LOCALES)[number];

export interface EchoSettings {
  screen: boolean;
  locale: Locale;
  /** An IANA name. Without one, UTC. */
  timeZone?: string;
  /** Devices with the same account share best scores. Without one, a device has an account to itself. */
  account?: string;
}

/** `waiting` is an open session with the microphone shut. */
export type SessionState = 'listening' | 'waiting' | 'closed';

export interface Exchange {
  request: RequestEnvelope;
  response: ResponseEnvelope;
}

export interface Reply {
  speech: string;
  session: SessionState;
  lights: (string | null)[];
  exchanges: Exchange[];
  view: object | null;
  night: NightView | null;
}

/** The APL document that a screen shows. */
export interface Screen {
  token: string;
  document: object;
  datasources: object;
  /** The APL commands that the skill last sent to it, if it has sent any. */
  commands?: object[];
}

/** What `GET /sim/:echo` tells the page. */
export interface EchoStatus {
  settings: EchoSettings;
  session: SessionState;
  /** Whether an input handler is listening for presses. */
  hearsButtons: boolean;
  gadgetIds: string[];
  screen: Screen | null;
  /** Sentences that would work now. */
  suggestions: string[];
  room: { code: string; url: string } | null;
}
