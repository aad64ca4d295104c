import type { Offer, Pace, Speech } from '../game';
import type { Step } from './steps';

/** One item holds a whole account, so a solo turn, even a win, is one read and one write. */
export interface Account {
  devices: Partial<Record<string, Device>>;
  /** By game id. */
  profiles: Partial<Record<string, object>>;
  /** Each named list is an item of its own. */
  wordLists: string[];
  /** Every room that it has opened is `listed`. Accounts of format 1 lack this. */
  listsRooms?: true;
  speaking?: Speaking;
  /** Who played at the last game night. */
  group?: string[];
}

/** How the players have asked her to talk. */
export interface Speaking {
  pace?: Pace;
  brief?: boolean;
  noSounds?: boolean;
}

export interface Device {
  /** The game in front of the players. Others wait in `saved`, so switching loses nothing. */
  game?: string;
  saved: Partial<Record<string, SavedGame>>;
  /** Saved games that could not be read, kept as they were found. */
  damaged?: Device['saved'];
  /** The game that was in front before the menu. */
  left?: string;
  setup?: Setup;
  offer?: OpenOffer;
  buttons?: ButtonState;
  night?: NightPlace;
  /** Until when children are playing, if she was told so outside a game night. */
  kidsUntil?: number;
  /** How many are here and whether each has a phone, if she was told so outside a game night. It holds for one Alexa session. */
  company?: { session: string; size?: number; phones?: boolean };
  /** She has been asked to teach, and will explain what the next move brings. */
  teaching?: boolean;
  /** Its last known time zone, and the Alexa session in which Amazon was last asked for it. */
  timeZone?: { name?: string; session: string };
  /** Misses in a row. */
  misses: number;
  /** How many replies this device has had, and when the last was. */
  replies: number;
  usedAt: number;
  /** See `recent.ts`. */
  recent: string;
  /** The last spoken reply without its question, for "repeat" and for a request delivered twice. */
  last?: { request: string; speech: Speech; closed?: boolean };
}

export interface OpenOffer extends Offer<Step> {
  game: string;
  /** An offer that lasts, which this one interrupted. */
  behind?: OpenOffer;
}

export type SavedGame = {
  /** Tells this deal's screens from an earlier deal's. */
  serial: number;
  /** As last seen, so that a sentence can be routed without loading every room. */
  over: boolean;
  withButtons: boolean;
} & (SoloMatch | RoomPlace);

interface SoloMatch {
  settings: object;
  state: unknown;
}

interface RoomPlace {
  room: string;
  /** How many of the room's events this device has narrated. */
  told: number;
}

/** An Echo's place at a game night. */
interface NightPlace {
  room: string;
  /** How far the room had got when this Echo last spoke: its deals, its finished games and its arrivals. */
  round: number;
  played: number;
  nextSeat: number;
  /** The game that she last put forward, which is what a yes agrees to, whoever has joined since. */
  suggested?: string;
  /** The Echo's own games, which come back when the night ends. */
  aside: Device['saved'];
  /** It is kept until the next deal, for the final score. A turn no longer reads its room. */
  over?: boolean;
}

export interface Setup {
  game: string;
  draft: object;
  withButtons?: boolean;
}

/** Gadget ids are not promised to last, so all this belongs to one Alexa session. */
export interface ButtonState {
  session: string;
  /** In roll call order. */
  gadgets: string[];
  /** How many the roll call asked for, and whether it is still open. */
  asked: number;
  calling: boolean;
  /** The players agreed to manage with fewer than the game wants. */
  shared?: boolean;
  listener?: Listener;
  activeAt: number;
  /** A press before this time cuts off something that must be heard. */
  speakingUntil?: number;
  cutOff?: boolean;
  lit?: boolean;
}

/** The running GameEngine input handler. */
export interface Listener {
  /** The request whose reply started it. */
  id: string;
  kind: 'roll-call' | 'play';
  startedAt: number;
  timeoutMs: number;
  /** The presses already counted. */
  seen: number[];
}

/** Past this, the device unused for longest is forgotten, which keeps the item small. */
const MOST_DEVICES = 20;

export function newAccount(): Account {
  return { devices: {}, profiles: {}, wordLists: [], listsRooms: true };
}

export function deviceOf(account: Account, key: string): Device {
  const known = account.devices[key];
  if (known) return known;
  const device: Device = { saved: {}, misses: 0, replies: 0, usedAt: 0, recent: '' };
  const kept = Object.entries(account.devices)
    .sort(([, a], [, b]) => (b?.usedAt ?? 0) - (a?.usedAt ?? 0))
    .slice(0, MOST_DEVICES - 1);
  account.devices = { ...Object.fromEntries(kept), [key]: device };
  return device;
}
