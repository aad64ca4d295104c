import type { ColorName } from '../../../game';
import type { Rota } from '../../../game/group';
import type { Code, Score, Size, Turn } from './code';
import type { Fact } from './deduction';

export const SLOTS = { least: 1, most: 4 };
export const COLOR_COUNT = { least: 2, most: 9 };
/** From here on, Alexa offers to reveal the code. */
export const LONG_GAME_TURNS = 200;
export const MOST_TURNS = 1000;

/** In "breaker", the player holds the secret and Alexa guesses. */
export type Mode = 'classic' | 'daily' | 'breaker';

export interface Settings extends Size {
  mode?: Mode;
  /** The date of a daily code, and the zone whose date it is. */
  day?: string;
  timeZone?: string;
}

/** The code being put together, by voice, buttons or touch. */
export interface Workbench {
  code: Code;
  /** False until a player has touched the code that a game starts with. */
  composed: boolean;
  /** The first colors of a guess whose speaker paused. */
  partial: Code;
  /** The slot that a shared button changes. */
  cursor: number;
  /** The coach has objected to this code, so trying it again means to keep it. */
  questioned: boolean;
}

export interface Hints {
  /** The player agreed to do without a best score. */
  hinted: boolean;
  factsTold: Fact[];
  /** How many guesses had been made when the last fact was told. */
  factTurn: number | null;
}

/** Who shares a code. */
export interface Table {
  rota: Rota;
  /** Whose each guess was. */
  by: { seat: number; name?: string }[];
}

/** A game in which the player guesses. */
export interface State extends Size, Workbench, Hints {
  mode: 'classic' | 'daily';
  day: string | null;
  secret: Code;
  guesses: Code[];
  table?: Table;
  gaveUp: boolean;
}

export type Move =
  | { type: 'guess'; code: Code }
  | { type: 'compose'; code?: Code; partial?: Code; cursor?: number; questioned?: boolean }
  | { type: 'allow-hints' }
  | { type: 'sit' }
  | { type: 'tell-fact'; fact: Fact }
  | { type: 'give-up' };

export type Event =
  | { type: 'started'; day?: string; timeZone?: string; streak?: Profile['streak']; shared?: boolean }
  | { type: 'scored' }
  | ({ type: 'won'; turns: number; shared?: boolean; hinted?: boolean; day?: string } & Size)
  | { type: 'revealed'; day?: string };

export type Refusal =
  | { reason: 'over' }
  | { reason: 'not-a-code' }
  | { reason: 'not-your-turn'; name: string }
  | { reason: 'already-guessed'; turn: number }
  | { reason: 'too-many-turns' }
  | { reason: 'daily-spent' }
  | { reason: 'other-mode' };

export interface NamedTurn extends Score {
  guess: ColorName[];
  /** Whose guess it was, where players take turns. */
  by?: string;
}

export interface View extends Hints {
  game: 'color-code';
  mode: Mode;
  day: string | null;
  over: boolean;
  won: boolean;
  slots: number;
  colors: ColorName[];
  turns: NamedTurn[];
  /** Several players share this code, so it sets no best score. */
  shared?: boolean;
  up?: string;
  best: number | null;
  code: ColorName[];
  composed: boolean;
  partial: ColorName[];
  cursor: number;
  questioned: boolean;
  /** Null until the game is over. */
  secret: ColorName[] | null;
  /** Alexa's guess, while it waits for a score. `code` holds it too, so lights and screens show it. */
  proposal?: ColorName[];
  /** The part of a score that the player has given so far. */
  scoring?: Partial<Score>;
}

export interface Profile {
  /** Fewest turns, by "4x6". */
  bests: Partial<Record<string, number>>;
  started: number;
  won: number;
  /** Summed over the games won. */
  turnsToWin: number;
  coach: boolean;
  /** Games in which Alexa guessed. They count toward nothing else. */
  breakerGames: number;
  /** The latest daily code begun on any Echo. `turns` is set by a win. Without a zone, its day is UTC's. */
  daily: { day: string; over: boolean; turns?: number; timeZone?: string } | null;
  /** The run of daily codes cracked on consecutive days, and its last day. */
  streak: { day: string; length: number } | null;
}

export interface Types {
  settings: Settings;
  state: State | BreakerState;
  move: Move | BreakerMove;
  event: Event | BreakerEvent;
  refusal: Refusal | BreakerRefusal;
  view: View;
  profile: Profile;
  intent: 'GuessColorsIntent' | 'TryCodeIntent' | 'YouGotItIntent';
}

/** A game in which Alexa guesses. The secret is in the player's head. */
export interface BreakerState extends Size {
  mode: 'breaker';
  /** Her guesses, with the player's scores. */
  turns: Turn[];
  /** Null once she has won, or when no code fits the scores. */
  proposal: Code | null;
  scoring: Partial<Score> | null;
  /** The player's code, or its first colors, told after the scores contradicted each other. */
  disclosed: Code;
  gaveUp: boolean;
}

export type BreakerMove =
  | ({ type: 'score' } & Score)
  /** Holds the first part of a score while Alexa asks for the rest. Null clears it. */
  | { type: 'begin-score'; scoring: Partial<Score> | null }
  | { type: 'disclose'; code: Code }
  | { type: 'undo' };

export type BreakerEvent = {
  type: 'breaker-started' | 'answered' | 'contradicted' | 'broken' | 'disclosed' | 'undone' | 'called-off';
};

export type BreakerRefusal =
  | { reason: 'impossible-score'; guess: Code; score: Score }
  | { reason: 'nothing-to-score' }
  | { reason: 'nothing-to-undo' };
