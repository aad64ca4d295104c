import type { LeftOut } from '../../../words/lists/types';
import type { Outcome } from '../../../game';
import type { Rota } from '../../../game/group';

export const TEAMS = ['red', 'blue'] as const;
export type Team = (typeof TEAMS)[number];
export type Role = Team | 'neutral' | 'death';
/** One phone can be passed between the teams, and Alexa can play for either or both. */
export type Side = Team | 'both';
export type Job = 'master' | 'guesser';
export type Count = number | 'unlimited';

/**
 * In the two-way game the key has two sides, and a guess is judged by the side that its clue came from. The people
 * guess as red, against each card's `role`, which only Alexa sees. She guesses as blue, against its `back`.
 */
export const PEOPLE: Team = 'red';
export const ALEXA: Team = 'blue';

export const MODES = ['teams', 'together', 'two-way'] as const;
export const DIFFICULTIES = ['cautious', 'normal', 'bold'] as const;

/** The settings that an account remembers. */
export interface Preferences {
  rows: number;
  columns: number;
  deaths: number;
  first: Team;
  extraWord: boolean;
  deck: string;
  houseRules: boolean;
  difficulty: (typeof DIFFICULTIES)[number];
}

/** The settings that can change in mid-game, since they leave the board as it is. */
export type Adjustment = Partial<Pick<Preferences, 'houseRules' | 'difficulty'>>;

export interface Options extends Preferences {
  /** Two are co-operative: in "together" only the first team plays, and in "two-way" Alexa and the people swap jobs. */
  mode: (typeof MODES)[number];
  alexaClues: Side | 'none';
  alexaGuesses: Side | 'none';
  /** Without phones, people who give clues get the key on a card in the Alexa app. */
  phones: boolean;
  /** The deck is `Settings.words`, and `deck` is only its name. */
  pasted: boolean;
  /** One phone is passed between CodeMasters and guessers, so holding the key bars nobody from guessing. */
  sharedPhone?: boolean;
  /** How long a clue may take, and then its guesses. Zero or absent for no timer. */
  turnSeconds?: number;
  /** It was made easy for children, so the account keeps its own preferences. */
  kids?: boolean;
}

export interface Settings extends Options {
  words?: string[];
  /** Asked during setup by voice, to choose what to offer. */
  players?: number;
}

/** Which of a deck's words have been dealt since it was last used up, one bit each. */
export interface DeckUse {
  deck: string;
  cycle: number;
  bits: string;
}

export interface Card {
  word: string;
  role: Role;
  revealed: boolean;
  /** In the two-way game, its role on the people's side of the key. */
  back?: Role;
  /** In the two-way game, who guessed it and found it neutral. The other may still guess it. */
  missedBy?: Team;
}

export interface Clue {
  word: string;
  count: Count;
}

/** Her clue when she knows none of the team's remaining cards. No person can give it. */
export const NO_CLUE = '?';

export interface GivenClue extends Clue {
  team: Team;
  /** The cards that Alexa meant. As secret as the key. */
  targets?: string[];
  /** In the two-way game, the cards guessed for it, since a neutral one is not turned over. */
  guessed?: { word: string; role: Role }[];
}

export interface Seat {
  seat: number;
  name?: string;
  team: Side;
  role: Job;
}

/** A game night's teams. */
export interface Lineup {
  rotas: Record<Team, Rota>;
  /** Who gives a team's clues, or has been offered the job. They see the key only from a CodeMaster's seat. */
  masters: Partial<Record<Team, number>>;
  names: Partial<Record<Team, string>>;
  /** The teams were drawn for this board. */
  fresh: boolean;
}

export interface LineupView {
  teams: {
    team: Team;
    name: string | null;
    players: { seat: number; name: string }[];
    master: string | null;
  }[];
  up: string | null;
  fresh: boolean;
}

export type Ending = 'found' | 'death' | 'out-of-turns' | 'ended';

/** What a co-operative game is played for, in turns. */
export interface Stakes {
  par: number;
  turnLimit?: number;
}

export interface State {
  options: Options;
  cards: Card[];
  team: Team;
  /** Counts from one. */
  turn: number;
  /** This turn's clue, and the cards turned over so far. */
  clue: Clue | null;
  guesses: number;
  clues: GivenClue[];
  /** A spoken clue that still needs its number. */
  unnumbered?: string;
  /** A refused clue that the other CodeMaster has been asked to allow. */
  appeal?: Clue;
  /** The last one that they refused. */
  denied?: { word: string; turn: number };
  /** Those who have left a CodeMaster's seat, with this board's key in their heads. */
  formerMasters?: Seat[];
  winner: Team | null;
  ending: Ending | null;
  seats: Seat[];
  lineup?: Lineup;
  keyOnCard: boolean;
  /** While the turn timer runs. `timeUps` counts the turns in a row that it has ended. */
  timer?: { endsAt: number; timeUps: number };
  /** House rules were on for part of this game, so it sets no best score. */
  unranked?: boolean;
  stakes?: Stakes;
  /** Counts the boards dealt in this room. */
  deal: number;
  /** Whether the jobs, or the way to see the key, differ from the game before. */
  newTable: boolean;
  used: DeckUse[];
}

/** Names one turn of one board, so that a late answer or tap cannot land on another. */
export type Stamp = string;

export type Move = { stamp?: Stamp } & (
  | ({ type: 'clue'; allowed?: boolean; correction?: boolean } & Clue)
  | { type: 'clue-word'; word?: string }
  | ({ type: 'appeal' } & Clue)
  | { type: 'allow' | 'deny' }
  | { type: 'guess'; word: string }
  | { type: 'pass' }
  | { type: 'different-clue' }
  | ({ type: 'sit' } & Omit<Seat, 'seat'>)
  | { type: 'leave' }
  | { type: 'assign'; seat: number; team: Team }
  /** Offers the CodeMaster's job to another of that player's team. */
  | { type: 'offer-job'; seat: number; team: Team }
  | { type: 'name-team'; team: Team; name: string }
  | { type: 'pass-job' }
  | { type: 'vacate'; seat: number }
  | { type: 'key-to-card' }
  | { type: 'share-phone'; on: boolean }
  | { type: 'adjust'; adjustment: Adjustment }
  | { type: 'timer'; seconds: number }
  | { type: 'time-up' }
  | { type: 'end' }
);

export type Event =
  | { type: 'dealt'; options: Options; use: DeckUse; unknown: string[] }
  | { type: 'seated'; seat: Seat }
  | { type: 'unseated'; seat: Seat }
  | { type: 'key-sent' }
  | { type: 'phone-shared'; on: boolean }
  | { type: 'timer-set'; seconds: number }
  | { type: 'adjusted'; adjustment: Adjustment }
  | ({ type: 'clue'; team: Team } & Clue)
  | { type: 'revealed'; team: Team; word: string; role: Role; left: number }
  | {
      type: 'turn-ended';
      team: Team;
      why: 'passed' | 'wrong' | 'limit' | 'time' | 'different-clue' | 'side-done';
      turnsLeft?: number;
    }
  /** `score` is set when a co-operative win counts towards the best for its board. */
  | { type: 'over'; score?: { board: string; turns: number } };

export type Refusal =
  | {
      reason:
        | 'over'
        | 'stale'
        | 'no-seat'
        | 'seated'
        | 'masters-only'
        | 'guessers-only'
        | 'host-only'
        | 'clue-given'
        | 'guess-first'
        | 'not-one-word'
        | 'offensive'
        | 'no-appeal'
        | 'alexas-seat'
        | 'key-on-card'
        | 'held-key'
        | 'key-worn-out'
        | 'host-shares'
        | 'nobody-needs-key'
        | 'nobody-plays'
        | 'not-her-clue'
        | 'last-turn'
        | 'your-clue'
        | 'no-house-rules'
        | 'no-teams'
        | 'not-your-team'
        | 'has-seen-key'
        | 'bad-team-name'
        | 'table-full';
    }
  | { reason: 'not-your-turn' | 'no-clue' | 'seat-taken'; team: Team }
  | { reason: 'clue-on-board'; word: string; count?: Count; card: string }
  | { reason: 'two-words'; word: string; count?: Count }
  | { reason: 'unknown-word' | 'no-such-card'; word: string }
  | { reason: 'already-revealed'; word: string; role: Role; mode?: Options['mode'] }
  | { reason: 'no-such-deck'; deck: string }
  | { reason: 'too-many-deaths'; rows: number; columns: number; most: number }
  | { reason: 'deck-too-small'; rows: number; columns: number; usable: number; dropped: LeftOut[] };

export interface CardView extends Omit<Card, 'role' | 'back'> {
  role: Role | null;
}

export interface View {
  game: 'code-words';
  over: boolean;
  rows: number;
  columns: number;
  cards: CardView[];
  team: Team;
  clue: Clue | null;
  winner: Team | null;
  ending: Ending | null;
  settings: Options;
  stamp: Stamp;
  turn: number;
  guesses: number;
  /** Null without a clue, or without a limit. */
  guessesLeft: number | null;
  /** When the turn timer runs out, by the server's clock. Absent unless it is running. */
  endsAt?: number;
  left: Record<Team, number>;
  /** Both teams' hidden cards. In the two-way game, a card on both sides of the key counts once. */
  toFind: number;
  par: number | null;
  turnLimit: number | null;
  /** The rating of a co-operative game that was played to its end. */
  stars: number | null;
  clues: GivenClue[];
  unnumbered: string | null;
  appeal: Clue | null;
  /** For CodeMasters: the word that was asked for this turn, and refused. */
  denied: string | null;
  formerMasters: Seat[];
  /** This phone has held the key, so it can't guess on this board. */
  heldKey: boolean;
  seats: Seat[];
  you: Seat | null;
  lineup: LineupView | null;
  keyOnCard: boolean;
  newTable: boolean;
  best: number | null;
}

export interface Profile {
  preferences?: Preferences;
  used: DeckUse[];
  /** The fewest turns, by board size. */
  bests: Partial<Record<string, number>>;
  /** The kinds of game that Alexa has explained. */
  explained: Options['mode'][];
  music: boolean;
  /** Unless told, she reads what is left only when nothing shows the board. */
  readsBoard?: boolean;
}

export interface Types {
  settings: Settings;
  state: State;
  move: Move;
  event: Event;
  refusal: Refusal;
  view: View;
  profile: Profile;
  intent: 'DictateIntent' | 'OnBoardIntent' | 'ReadRowIntent' | 'StopDictatingIntent';
}

export type Result = Outcome<Types>;
export type Played = Extract<Result, { state: State }>;
