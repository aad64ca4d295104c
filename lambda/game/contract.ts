import type { GroupPlay } from './group';
import type { Action } from './actions';
import type { ColorName } from './colors';
import type { Parsed } from './fields';
import type { GameTypes, Rules } from './rules';
import type { Drawing, RoomLink, Spell } from './screen/parts';
import type { Answer } from './sentence';
import type { Speech } from './speech';
import type { GameContext, Question, Voice } from './voice';

/** A game needs its names, its rules and its voice. Each other part adds a kind of device. */
export interface GameDefinition<T extends GameTypes> {
  /** Its folder, its key in the registry, and the `game` of its views. */
  id: T['view']['game'];
  title: string;
  /** Other ways to say the title, in lower case. */
  aliases?: string[];
  /** Finishes the sentence "In TITLE, …". */
  pitch: string;
  rules: Rules<T>;
  voice: Voice<T>;
  /** Without one, a screen shows the title, the question and any room's code. */
  screen?: GameScreen<T>;
  buttons?: Buttons<T>;
  rooms?: Rooms<T>;
  texts?: Texts<T>;
  /** Without one, the game is played aside at a game night, for no points. */
  group?: GroupPlay<T>;
}

type WithDefaults<Part, Names extends keyof Part> = Part & Required<Pick<Part, Names>>;

/** All that shared code knows of a game. */
export interface Game extends GameDefinition<GameTypes> {
  aliases: string[];
  rules: WithDefaults<Rules<GameTypes>, 'newProfile' | 'record'>;
  voice: WithDefaults<Voice<GameTypes>, 'commands' | 'intents' | 'setupStep' | 'afterDeal' | 'hasProgress'>;
}

/** Checks that all the parts are one game's, and fills in the defaults. */
export function defineGame<T extends GameTypes>(definition: GameDefinition<T>): Game {
  // Shared code only ever hands a game its own data back, so it has no need of these types.
  const game = definition as unknown as GameDefinition<GameTypes>;
  return {
    aliases: [],
    ...game,
    rules: { newProfile: () => ({}), record: (profile) => profile, ...game.rules },
    voice: {
      commands: {},
      intents: {},
      setupStep: (draft) => ({ settings: draft }),
      afterDeal: ({ room }) => (room?.phones === 0 ? [{ type: 'invite' }] : []),
      hasProgress: () => true,
      ...game.voice,
    },
  };
}

export interface GameScreen<T extends GameTypes> {
  /** `proposed` are the moves that a "yes" would now make, for the screen to mark. */
  draw(view: T['view'], spell: Spell, room: RoomLink | undefined, proposed: T['move'][]): Drawing;
  /** Changes whenever a tap on the screen as last drawn would no longer mean the same. */
  stamp?(view: T['view']): string;
  /** `args` come from the device unchecked. */
  tap?(args: unknown[], context: GameContext<T>): Action<T>[];
}

/** What a button shows, and what it changes to the instant it is pressed. */
export interface Light {
  color: ColorName | null;
  pressed: ColorName | null;
}

export interface Buttons<T extends GameTypes> {
  wanted(view: T['view']): number;
  /** For when roll call found some buttons, but fewer than wanted. */
  shortfall(context: GameContext<T>, found: number): Question<T>;
  /** Reads a move that is said in place of choosing buttons or voice, for once the game is dealt. */
  hearBeforeDeal?(answer: Answer): Action<T>[] | undefined;
  /** Reads a word that is a move even while roll call is under way. */
  hearEarly?(answer: Answer, context: GameContext<T>): Action<T>[] | undefined;
  press(button: number, context: GameContext<T>): Action<T>[];
  lights(context: GameContext<T>): Light[];
  /** What to say again after an eager press cut Alexa off. */
  reminder(context: GameContext<T>): Speech;
}

/** For a game that the match queue deals to two strangers. Its setup seats the first of them. */
export interface Matching<T extends GameTypes> {
  /** What a phone's match is dealt with. */
  settings: T['settings'];
  /** Whether a game started by voice with these settings is a match. */
  wanted(settings: T['settings']): boolean;
  /** The second player's first move. */
  seat: T['move'];
  /** Ends a search that was given up, or a game that went quiet. */
  lapse: T['move'];
}

export interface Rooms<T extends GameTypes> {
  /** `current` holds the room's settings when a rematch changes some. */
  parseSettings(json: unknown, current?: T['settings']): Parsed<T['settings']>;
  /** Taking a seat is the first move of a new actor. */
  parseSeat(json: unknown): Parsed<T['move']>;
  parseMove(json: unknown): Parsed<T['move']>;
  /** The host's moves to empty a seat, and to end the game. */
  vacate?(seat: number): T['move'];
  end: T['move'];
  /** What the host calls each taken seat, from the host's view. The first name is the one shown and spoken. */
  seats(view: T['view']): { seat: number; names: [string, ...string[]]; role?: string }[];
  /** Whether a seat's own view shows it playing. Only a game that keeps its seats from players needs this. */
  isSeated?(view: T['view']): boolean;
  /** The name that a move asks to go by. The room checks and keeps it, and the rules get it as `actor.name`. */
  nameIn?(move: T['move']): string | undefined;
  /** The phone API's `error` for a rude name in such a move, where it has never been `offensive-name`. */
  rudeNameError?: string;

  /** Phones can't open a room with it: it comes to them only as a room's next game. */
  followsOnly?: boolean;
  /** Whether a game started by voice with these settings is played in a room. By default, it is. */
  needsRoom?(settings: T['settings']): boolean;
  /** Whether the host's next game, with these settings, is dealt in the same room to the same seats. By default, it is. */
  keepsRoom?(view: T['view'], settings: T['settings']): boolean;
  /** For a game whose settings can change in mid-play: those that its rematch is dealt with. */
  settingsNow?(state: T['state'], dealtWith: T['settings']): T['settings'];
  /** Players can leave and come back: asking for a seat with a seat's token is then that seat's own move. */
  playersReturn?: boolean;
  /** The first move of an Echo that joins by code. Without one it takes no place in the game. */
  echoSeat?: T['move'];
  /** The last move of an Echo that gives up its seat for another game, so that the others are told. */
  leave?: T['move'];
  matching?: Matching<T>;
  /** What just happened, for the pages, from the room's last 40 events. All may read it, so no hidden move may change it. */
  latest?(events: T['event'][], view: T['view']): string | undefined;
  /** A clock that is running: when it runs out by the server's time, and the move that the room then makes. */
  alarm?(state: T['state']): { at: number; move: T['move'] } | undefined;
}

/** A move to play, or an answer that changes nothing. Unless it was `asked` for, an answer is to an unreadable text. */
export type TextReading<T extends GameTypes> = { move: T['move'] } | { answer: string[]; asked?: boolean };

/**
 * How a game with rooms is played by SMS. A text arrives trimmed and on one line, and is never one of the
 * carriers' reserved words. What goes back is paragraphs, each of which should fit one segment.
 */
export interface Texts<T extends GameTypes> {
  /** What follows "join CODE", which may be nothing. The view is the sender's if they have a seat already. */
  readJoin(text: string, view: T['view'] & { room: string }): TextReading<T>;
  /** What follows `firstLine` in the text may be a signature that bears no mark of one. */
  read(text: string, view: T['view'] & { room: string }, firstLine?: string): TextReading<T>;
  /** The move of someone who opts out, or joins another room. They must get no news after it. */
  leave: T['move'];
  /** The seats that may have news, so that a move in a crowd need not make everyone's view. */
  touched(before: T['state'], after: T['state']): number[];
  /** What one seat should be told of a change. */
  news(before: T['view'], after: T['view'] & { room: string }): string[];
  /** The last text to a seat that the host has freed, or whose game has given way to another. */
  farewell(view: T['view'], why: 'removed' | 'replaced'): string[];
  /** The answer to a move that brought its own seat no news. */
  status(view: T['view'] & { room: string }): string[];
}
