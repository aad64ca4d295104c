import type { Rota } from '../../../game/group';

export const LONGEST_WORD = 40;

/** Room for "hot air balloon", but not for a sentence. */
export const MOST_WORD_PARTS = 3;
export const FRESH_START_ROUNDS = 10;
export const MOST_ROUNDS = 200;
/** Outside a game night, which has a limit of its own. */
export const MOST_PLAYERS = 8;

export type Way =
  | 'alexa'
  /** Two people say their words aloud at one Echo, and one reports them. */
  | 'aloud'
  /** Two people type on phones, and the Echo that opened the room only reveals. */
  | 'phones'
  | 'apart'
  | 'stranger';

export interface Settings {
  way: Way;
  /** Above two, it is the game for a group. On phones, any number up to the limit may then sit down. */
  players?: number;
  /** For children: near misses count, and Alexa keeps to easy words. */
  easy?: boolean;
  /** The player has heard that the partner will be a stranger, and agreed. */
  consented?: boolean;
}

/** A place in every pair. Alexa plays side 1. */
export type Side = 0 | 1;
export type Pair<V> = [V, V];

export interface Said {
  word: string;
  /** A spoken word has no certain spelling, so its homophones count as the same word. */
  spoken: boolean;
}

export interface Player {
  seat: number;
  name: string | null;
}

export type Ending = 'won' | 'ended' | 'left' | 'lapsed';

/** A group, who share one chain. */
export interface Party {
  /** Players take seats and leave them. Otherwise they are a game night's, or were counted aloud. */
  open?: boolean;
  rota: Rota;
  /** Aloud, the two who spoke last. */
  lastPair: Rota;
  /** On phones: this round's words, secret until all are in, and those of the last round. */
  words: (Rota[number] & { word: string })[];
  said: Party['words'];
  winners: Rota;
}

export interface PartyView {
  /** Those whose words this round waits for. */
  players: { seat: number; name: string; ready: boolean }[];
  lastPair: string[];
  said: { name: string; word: string }[];
  winners: string[];
  open: boolean;
  /** Whether the viewer is one of the group. */
  plays: boolean;
}

export interface State {
  way: Way;
  easy?: boolean;
  party?: Party;
  players: Pair<Player | null>;
  rounds: Pair<Said>[];
  /** This round's words, secret until both are in. */
  hidden: Pair<Said | null>;
  /** Whether each side would count the last pair as a match. */
  votes: Pair<boolean | null>;
  /** Whether the last pair are close synonyms. */
  close: boolean;
  /** Alexa has counted down, and waits to be told the words. */
  counted: boolean;
  alexasWord?: string;
  /** False once a word was known to the other side before it was final. */
  fair: boolean;
  ending: Ending | null;
  /** How many rounds a win took. */
  score: number | null;
}

export type Move =
  | { type: 'sit'; name?: string }
  /** With `round`, the move is refused once that round has passed. */
  | { type: 'word'; word: string; round?: number }
  | { type: 'correct'; word: string }
  | { type: 'vote'; counts: boolean; round?: number }
  | { type: 'count-down' }
  | { type: 'pair'; words: Pair<string>; correcting?: boolean }
  | { type: 'matched' }
  | { type: 'fresh-start' }
  | { type: 'vacate'; seat: number }
  | { type: 'leave' }
  | { type: 'end' }
  | { type: 'lapse' };

export interface Win {
  type: 'won';
  chain: Pair<string>[];
  score: number;
  by: 'match' | 'agreement' | 'report';
  setsRecord: boolean;
}

export type Event =
  | { type: 'started' }
  | { type: 'joined'; seat: number; name: string | null }
  | { type: 'locked'; side: Side }
  | { type: 'revealed'; words: Pair<string>; corrected: boolean }
  | { type: 'voted'; side: Side; counts: boolean }
  | Win
  | { type: 'left'; seat: number }
  | { type: 'ended'; alexasWord?: string }
  | { type: 'lapsed'; paired: boolean };

export type Refusal = { correcting?: boolean } & (
  | { reason: 'played' | 'unknown-word'; word: string }
  | {
      reason:
        | 'over'
        | 'full'
        | 'group-full'
        | 'seated'
        | 'no-seat'
        | 'locked'
        | 'stale'
        | 'not-a-word'
        | 'offensive'
        | 'not-in-dictionary'
        | 'nothing-to-correct'
        | 'nothing-to-count'
        | 'not-close'
        | 'too-soon'
        | 'too-many-rounds'
        | 'said-aloud'
        | 'on-phones'
        | 'wrong-way';
    }
);

export interface PlayerView extends Player {
  /** This round's word is in. */
  ready: boolean;
  vote: boolean | null;
}

export interface View {
  game: 'convergence';
  over: boolean;
  won: boolean;
  way: Way;
  easy?: boolean;
  /** Revealed rounds only. */
  rounds: Pair<string>[];
  players: Pair<PlayerView | null>;
  /** The viewer's own side, and the word that it has locked in. */
  side: Side | null;
  word: string | null;
  /** The first word of a pair that was said aloud, when the second is yet to be reported. */
  half: string | null;
  party: PartyView | null;
  /** The word that Alexa held when the game was given up. */
  alexasWord?: string;
  close: boolean;
  counted: boolean;
  ending: Ending | null;
  score: number | null;
  best: number | null;
}

export interface Profile {
  /** Fewest rounds. */
  best: number | null;
  knowsRules: boolean;
}

export interface Types {
  settings: Settings;
  state: State;
  move: Move;
  event: Event;
  refusal: Refusal;
  view: View;
  profile: Profile;
  intent: 'LastWordsIntent' | 'ConvergeWithAlexaIntent';
}

export function otherSide(side: Side): Side {
  return side === 0 ? 1 : 0;
}

export function withSide<V>(pair: Pair<V>, side: Side, value: V): Pair<V> {
  return side === 0 ? [value, pair[1]] : [pair[0], value];
}

export function sideOf(players: Pair<{ seat: number } | null>, seat: number): Side | null {
  if (players[0]?.seat === seat) return 0;
  return players[1]?.seat === seat ? 1 : null;
}

export function isInRoom(way: Way): boolean {
  return way !== 'alexa' && way !== 'aloud';
}
