import type { NightView } from '../rooms/scoreboard';
import type {
  AppCard,
  GameTypes,
  Light,
  MaterialRequest,
  Pace,
  Slots,
  SlotValues,
  Speech,
  StandardCommand,
} from '../game';
import type { RoomLink, ScreenButton } from '../game/screen/parts';
import type { RoomCommand } from '../rooms/commands';
import type { Deal } from '../rooms/match';
import type { Room, RoomStep } from '../rooms/room';
import type { SessionCommand } from './commands';

export interface Press {
  gadget: string;
  at: number;
}

export type Input =
  | { type: 'launch' }
  /** The session ended with no reply to give. */
  | { type: 'session-end' }
  | Heard
  | { type: 'tap'; token: string; args: unknown[] }
  | Presses;

/** What Alexa made of a sentence. */
export type Heard =
  | { type: 'answer'; text: string; bare: boolean }
  | { type: 'command'; name: SessionCommand; slots: Slots }
  | { type: 'standard-command'; name: StandardCommand; slots: Slots }
  | { type: 'game-intent'; game: string; name: string; slots: Slots }
  | { type: 'unrecognised' };

export interface Presses {
  type: 'presses';
  listener: string;
  /** Every press since the listener began, oldest first. */
  presses: Press[];
  /** A check is a timed look at whether the players have paused. */
  cause: 'press' | 'check' | 'timeout';
}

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
  ending: { kind: 'listen'; reprompt: Speech } | { kind: 'wait' } | { kind: 'close' };
  pace?: Pace;
  card?: AppCard;
  display?: Display;
  listenFor?: SlotValues;
  buttons?: ButtonOrders;
}

/** What a screen may show. Without a view, that is the menu. */
export interface Display {
  /** Comes back with each tap. */
  token: string;
  question: string;
  /** The question's answers. */
  choices?: ScreenButton[];
  /** While an offer is open, the moves that "yes" would make. */
  proposed?: GameTypes['move'][];
  /** The title of a game that is being set up. */
  settingUp?: string;
  view?: GameTypes['view'];
  room?: RoomLink;
  /** A game night's scoreboard, to show in place of the game or the menu. */
  board?: NightView;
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

/** What the machine cannot do itself, since it has no I/O. A room is undefined when there is none, or it has expired. */
export interface Effects {
  loadRoom(code: string): Promise<Room | undefined>;
  openRoom(deal: Deal): Promise<Partial<RoomStep>>;
  sendToRoom(code: string, command: RoomCommand): Promise<RoomStep | undefined>;
  /** A seat opposite whoever waits in the match queue, or a room in which to wait. */
  findMatch(deal: Deal): Promise<Room>;
  /** These tell a matched room that this member is still there, or has stopped waiting for a partner. */
  attend(code: string): Promise<Room | undefined>;
  withdraw(code: string): Promise<Room | undefined>;
  /** This Echo has turned to another game. A friend sees it as away, and a stranger's game ends. */
  turnAway(code: string): Promise<Room | undefined>;
  material(request: MaterialRequest): Promise<string[] | undefined>;
  newPin(): Promise<string>;
  /** Whether a room came back undefined because it could not be read. */
  isDamaged(code: string): boolean;
  erase(): Promise<void>;
}
