import type { Outcome } from '../../../game';

export type Mode = 'open' | 'undercover';

/** The open game's points. A cost is taken away. */
export interface Points {
  friendPoints: number;
  catchPoints: number;
  caughtCost: number;
  wrongAccusationCost: number;
  wrongClaimCost: number;
}

/** What the host may change in mid-party. */
export interface Options extends Points {
  approval: boolean;
  messages: boolean;
  /** How long the party lasts, from when this is set. With none, or zero, it lasts until the host ends it. */
  minutes?: number;
}

export interface Settings extends Options {
  mode: Mode;
  /** Code words that a child knows. */
  easy?: boolean;
}

/** Something private that happened to one agent. `points` is the change to their score. */
export type Notice =
  | { kind: 'welcome' | 'waiting' | 'approved' | 'left' | 'back' | 'points-changed' | 'ended' }
  | { kind: 'self' | 'repeat' | 'no-such-word' | 'own-secret' | 'no-such-name' | 'wrong-name' | 'unmasked' }
  | { kind: 'unknown' | 'departed' | 'own-word' | 'sent' | 'blocked' | 'unblocked'; agent: number }
  | { kind: 'friend' | 'catch' | 'wrong-claim' | 'wrong-accusation' | 'prize'; agent: number; points: number }
  | { kind: 'name-left'; name: string }
  | { kind: 'caught'; points: number }
  | { kind: 'new-word' | 'intercept'; word: string }
  | { kind: 'intercepted'; agent: number; friendly: boolean; word: string }
  | { kind: 'message'; agent: number; text: string }
  | { kind: 'messages'; allowed: boolean };

/** `n` counts one agent's notices from 1, and goes on counting through a rematch. */
export type NumberedNotice = Notice & { n: number };

export type Status = 'waiting' | 'active' | 'left';

export interface Agent {
  /** Absent once the host has freed it: whoever then gives this number or name takes over. */
  seat?: number;
  number: number;
  /** In the open game, where it is no secret. */
  name?: string;
  status: Status;
  /** Absent until first admitted. */
  team?: number;
  score: number;
  /** Every report of theirs that was judged, packed by ledger.ts. */
  ledger: string;
  /** A run of wrong reports: its length, and the party's second at the last. */
  misses?: [count: number, at: number];
  /** Their reports that added nothing to the ledger, and the party's second at the first of them. */
  idle?: [count: number, since: number];
  /** How many notices they have ever had. The inbox holds the last few. */
  notices: number;
  inbox: Notice[];
  cover?: Cover;
}

/** What only the undercover game knows of an agent. */
export interface Cover {
  name: string;
  word?: string;
  prize?: boolean;
  /** The party's second at their last wrong try at unmasking. */
  failedAt?: number;
  blocked: number[];
  sent: number;
  /** How often they have been told that a number is nobody's. */
  strays?: number;
}

/** It names the reporter at most, and for allies nobody: their two scores rise together. */
export type FeedItem = { n: number } & (
  { kind: 'friend' } | { kind: 'catch' | 'wrong-claim' | 'wrong-accusation'; agent: number }
);

export interface State {
  /** As dealt. */
  settings: Settings;
  /** What the host has changed since. */
  changes: Partial<Options>;
  startedAt: number;
  endsAt?: number;
  /** At a game night, a guest who picks no number is given one. */
  atNight?: boolean;
  over: boolean;
  /** Each team's code words. Undercover sides have none. */
  teams: string[][];
  /** Every word dealt in this room, so that none is dealt twice. Ledgers go by place, so a word that is given back leaves an empty one. */
  usedWords: string[];
  agents: Agent[];
  reports: number;
  feed: FeedItem[];
}

export type AgentMove =
  | { type: 'report'; agent: number; word?: string }
  | { type: 'intercept'; word: string }
  | { type: 'unmask'; agent: number; name: string }
  | { type: 'message'; agent: number; text: string }
  | { type: 'block' | 'unblock'; agent: number };

export type HostMove =
  /** Everyone who waits, unless it names a seat or an open game's agent. */
  | { type: 'approve'; seat?: number; agent?: number }
  | { type: 'configure'; changes: Partial<Options> }
  | { type: 'new-words' }
  | { type: 'vacate'; seat: number }
  | { type: 'end' };

/** From a seat that already has an agent, `join` is a return, and needs neither field. A waiting guest's corrects them. */
export type Move =
  { type: 'join'; number?: number; name?: string } | { type: 'leave' } | AgentMove | HostMove;

export type PartyEvent =
  | { type: 'opened' | 'redealt' | 'reported' | 'new-words' | 'ended' }
  | { type: 'approved'; count: number }
  | { type: 'configured'; changes: Partial<Options> };

export type Refusal =
  | {
      reason: 'over' | 'not-host' | 'no-agent' | 'not-approved' | 'has-left' | 'nobody-waiting' | 'no-agents';
    }
  | { reason: 'needs-number' | 'needs-name' | 'out-of-words' }
  | { reason: 'open-only' | 'undercover-only' | 'messages-off' | 'filtered' }
  | { reason: 'number-taken' | 'not-waiting'; number: number }
  | { reason: 'full' | 'too-many-reports' | 'too-many-own-reports' | 'too-many-messages'; most: number }
  | { reason: 'slow-down'; seconds: number }
  | { reason: 'lying-low'; minutes: number };

export interface Standing {
  number: number;
  name?: string;
  score: number;
  left?: true;
}

export interface Result {
  /** The open game's top scorers, or everyone who earned the undercover prize. */
  winners: Standing[];
  /** Best first, with those who left. */
  teams: { name: string; score: number; words: string[]; agents: Standing[] }[];
}

/** What an agent's own view adds. */
export interface Dossier {
  number: number;
  name?: string;
  status: Status;
  team?: string;
  score: number;
  /** Empty unless active. */
  words: string[];
  inbox: NumberedNotice[];
  /** Undercover: the other players' names, and the numbers that this agent has blocked. */
  suspects?: string[];
  blocked?: number[];
}

export interface Guest {
  seat: number;
  /** "agent 16", or an undercover player's name. */
  label: string;
  status: Status;
}

export interface PublicView {
  game: 'secret-agents';
  over: boolean;
  settings: Settings;
  /** When a party with a length is over, in milliseconds since 1970. */
  endsAt?: number;
  playing: number;
  waiting: number;
  /** Best first. These three are absent while an undercover game lasts. */
  agents?: Standing[];
  /** Newest first. */
  feed?: FeedItem[];
  reports?: number;
  result?: Result;
  /** For the host alone: seats give away the order of arrival, which hints at teams. */
  guests?: Guest[];
}

export type AgentView = PublicView & Dossier;
export type View = PublicView & Partial<Dossier>;

export interface Types {
  settings: Settings;
  state: State;
  move: Move;
  event: PartyEvent;
  refusal: Refusal;
  view: View;
  profile: object;
}

export type PartyOutcome = Outcome<Types>;
