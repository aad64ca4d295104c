import type { Group } from './group';
import type { Random } from '../core/random';

/** The plain data of one game. All of it but the view must survive JSON. */
export interface GameTypes {
  settings: object;
  state: unknown;
  move: unknown;
  /** Events are public: Alexa says them aloud. */
  event: unknown;
  refusal: { reason: string };
  view: { game: string; over: boolean };
  /** What an account remembers between games: best scores and preferences. */
  profile: object;
  /** The names of the game's intents that its own actions run. The compiler checks that each is declared. */
  intent?: string;
}

export interface Context {
  now: number;
  random: Random;
}

export interface Actor {
  /** Names one device or phone for the life of a room. A game without a room has only seat 0. */
  seat: number;
  host: boolean;
  channel: 'echo' | 'phone' | 'sms';
  /** The room has checked it, and nobody else there has it. */
  name?: string;
  /** The host's own phone took this seat. */
  byHost?: boolean;
  /** The other seats that this phone holds, or has held. */
  samePhone?: number[];
}

export type Viewer =
  | { kind: 'public' }
  | { kind: 'seat'; seat: number; host: boolean; samePhone?: number[] }
  /** A card in the Alexa app, which only the account's owner opens. */
  | { kind: 'app' };

export const PUBLIC: Viewer = { kind: 'public' };

/** Something stored outside the game that its setup needs. It arrives as `SetupContext.material`. */
export type MaterialRequest = { kind: 'daily-seed'; day: string } | { kind: 'word-list'; name: string };

export interface SetupContext<T extends GameTypes> extends Context {
  actor: Actor;
  profile: T['profile'];
  /** The game before this one in the same room. */
  previous?: T['state'];
  /** The players, at a game night. */
  group?: Group;
  /** A word list's words, or the day's seed alone. */
  material?: string[];
}

export type Outcome<T extends GameTypes> =
  { state: T['state']; events: T['event'][] } | { refused: T['refusal'] };

export interface Rules<T extends GameTypes> {
  setup(settings: T['settings'], context: SetupContext<T>): Outcome<T>;
  play(state: T['state'], actor: Actor, move: T['move'], context: Context): Outcome<T>;
  /** The only way out for state: it picks the fields that this viewer may see. */
  view(state: T['state'], viewer: Viewer, profile?: T['profile']): T['view'];
  newProfile?(): T['profile'];
  /** Folds an event into the account. Two Echoes of one account in one room each fold it, so rooms need this idempotent. */
  record?(profile: T['profile'], event: T['event']): T['profile'];
  needs?(settings: T['settings']): MaterialRequest | undefined;
}
