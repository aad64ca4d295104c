import type { Action, Card } from './actions';
import type { Deployment } from './deployment';
import type { GameTypes } from './rules';
import type { Speech } from './speech';

/** What Alexa knows before any game is dealt. */
export interface Home<T extends GameTypes> {
  profile: T['profile'];
  screen: boolean;
  deployment: Deployment;
  /** The names of the account's own word lists. */
  wordLists: string[];
  now: number;
  /** Takes turns among wordings. It draws nothing from the random source, so chatter never changes a deal. */
  vary(...wordings: [string, ...string[]]): string;
}

/** What Alexa knows of a game. The speaker is public, so this is all public too. */
export interface Scene<T extends GameTypes> extends Home<T> {
  view: T['view'];
  seat: number;
  host: boolean;
  room?: { code: string; phones: number };
  /** What Alexa has narrated so far in this reply, and so the player had not heard when they spoke. */
  news: T['event'][];
  /** The sentence before this one was refused or not understood. */
  afterMiss: boolean;
  /** How many Echo Buttons are in play. */
  buttons: number;
  /** The buttons came into play during this very turn. */
  newToButtons: boolean;
}

/** Words that answer the open question, whichever intent's slots they landed in. */
export interface Answer {
  /** Lower case, as heard, with a space between slots. */
  text: string;
  /** False with a carrier such as "we guess", which shows that the words were meant for Alexa. */
  bare: boolean;
}

/** The one question now open, and how to read what comes back. `A` is the kind of action. */
export interface Prompt<A> {
  /** Said before the question, but left out of the reprompt. */
  lead?: Speech;
  /** Ends with a question mark, unless `waitForButtons` is set. */
  ask: string;
  /** Explains this moment. */
  help: string;
  /** Sentences that work now. The first is the example given after two misses. */
  examples: [string, ...string[]];
  /** Keeps the microphone shut: players press buttons, then start with the wake word. */
  waitForButtons?: boolean;
  yes?: A[];
  no?: A[];
  cancel?: A[];
  /** For "that's it" and "that's all", which otherwise end the session. */
  thatsIt?: A[];
  /** For a sentence that nothing else understood. */
  otherwise?: A[];
  hear?(answer: Answer): A[] | undefined;
}

export type Question<T extends GameTypes> = Prompt<Action<T>>;

/** Filled slots by name: lower case, as heard. */
export type Slots = Partial<Record<string, string>>;

export interface Phrases {
  /** Games that declare the same name share the intent, and the game in play answers it. */
  name: string;
  /** Templates: "(a|b)" is a choice, "[a]" is optional and "{slot}" is a slot. Two words or more. */
  samples: string[];
  /** Slot types by slot name, in spoken order. */
  slots?: Record<string, string>;
  /** Single words that mean this intent while its game is in play, and are free words elsewhere. */
  words?: string[];
  /** Its slots may hold the answer to another game's question, which then gets them first. */
  mayBeAnswer?: 'bare' | 'carried';
  /** It is only a longer way to give this answer to the open question. */
  means?: string;
}

export interface Intent<T extends GameTypes> extends Phrases {
  /** For when a game of this kind is dealt, even if it is over. */
  inGame?(slots: Slots, scene: Scene<T>): Action<T>[];
  /** Whether the sentence means this solo game, set aside, though `anytime` could answer it. */
  resumes?(scene: Scene<T>): boolean;
  /** For any other moment. */
  anytime?(slots: Slots, home: Home<T>): Action<T>[];
}

/** Values by slot type; in "red|read", the rest are synonyms. Games add to a type by naming it. */
export type SlotValues = Record<string, readonly string[]>;

/** The type of the one slot that takes any single word. */
export const WORD_TYPE = 'AnyWord';

export interface Voice<T extends GameTypes> {
  intents: Intent<T>[];
  /** Called only to generate the interaction models. */
  slotValues(): SlotValues;
  /** Words to listen for in this game, sent as dynamic entities. Alexa takes 100 in all. */
  listenFor?(scene: Scene<T>): SlotValues;
  /** The next thing to ask, or the settings once nothing is left to ask. */
  setupStep(draft: Partial<T['settings']>, home: Home<T>): Question<T> | { settings: T['settings'] };
  /** All that this Echo has not yet heard, oldest first. `scene.profile` is from before these events. */
  narrate(events: T['event'][], scene: Scene<T>): Speech;
  /** One sentence, fit for a phone too. */
  explain(refusal: T['refusal']): string;
  /** Replaces `explain` where a refusal calls for more than a sentence. */
  onRefusal?(refusal: T['refusal'], scene: Scene<T>): Action<T>[] | undefined;
  /** What follows the narration when this Echo has dealt a game, or made a move. */
  afterDeal?(scene: Scene<T>): Action<T>[];
  afterMove?(scene: Scene<T>): Action<T>[];
  question(scene: Scene<T>): Question<T>;
  /** Replaces the usual offer to play again. */
  afterGame?(scene: Scene<T>): Question<T> | undefined;
  /** Where the game stands, in one sentence. */
  recap(scene: Scene<T>): Speech;
  /** Whether a new game would throw play away. */
  hasProgress(view: T['view']): boolean;
  /** What a new game would cost, where that is more than the game itself. */
  lossWarning?(view: T['view']): string | undefined;
  secretCard?(view: T['view']): Card;
}
