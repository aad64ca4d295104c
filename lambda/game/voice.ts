import { miss, type Action, type AppCard } from './actions';
import type { Deployment } from './deployment';
import type { GameTypes } from './rules';
import type { Answer } from './sentence';
import type { Speech } from './speech';

/** What Alexa knows before any game is dealt. */
export interface VoiceContext<T extends GameTypes> {
  profile: T['profile'];
  screen: boolean;
  deployment: Deployment;
  /** The names of the account's own word lists. */
  wordLists: string[];
  now: number;
  /** This Echo's IANA zone. Learning it may take a call to Amazon, so ask only where the date matters. */
  timeZone(): string;
  /** This game as it stands on each of the account's Echoes, where no room holds it. */
  savedViews(): T['view'][];
  /** The players have asked her to talk less. */
  brief: boolean;
  /** Takes turns among wordings. It draws nothing from the random source, so chatter never changes a deal. */
  vary(...wordings: [string, ...string[]]): string;
}

/** What Alexa knows of a game. The speaker is public, so this is all public too. */
export interface GameContext<T extends GameTypes> extends VoiceContext<T> {
  view: T['view'];
  seat: number;
  host: boolean;
  room?: { code: string; phones: number; night: boolean };
  /** What Alexa has narrated so far in this reply, and so the player had not heard when they spoke. */
  news: T['event'][];
  /** The sentence before this one was refused or not understood. */
  afterMiss: boolean;
  /** How many Echo Buttons are in play. */
  buttons: number;
  /** The buttons came into play during this very turn. */
  newToButtons: boolean;
}

export type Examples = [string, ...string[]];

/** An answer that a screen shows as a button. */
export interface Choice {
  label: string;
  /** "yes", "no", "cancel", a game's id, or words for the question's `hear`. By default, the label in lower case. */
  answer?: string;
}

/** A choice for each whole number in a range. With a `unit`, it reads "2 right". */
export function numberChoices({ least, most }: { least: number; most: number }, unit = ''): Choice[] {
  return Array.from({ length: most - least + 1 }, (_, index) => ({
    label: `${least + index} ${unit}`.trim(),
  }));
}

/** How a question is worded. */
export interface Wording {
  /** Said before the question, but left out of the reprompt. */
  lead?: Speech;
  /** Ends with a question mark, unless `waitForButtons` is set. */
  ask: string;
  /** Explains this moment. */
  help: string;
  /** Sentences that work now. The first is the example given after two misses. */
  examples: Examples;
  /** The answers to tap. By default they are Yes and No, if the question takes both. */
  choices?: Choice[];
}

/** The part of a game's lines that words its questions. */
export type QuestionLines = Record<string, Wording | ((...args: never[]) => Wording)>;

/** The one question now open, and how to read what comes back. `A` is the kind of action. */
export interface Prompt<A> extends Wording {
  /** Keeps the microphone shut: players press buttons, then start with the wake word. */
  waitForButtons?: boolean;
  /** The answer takes thought, so after a silence she holds the session open, with music or quietly. */
  thinking?: 'music' | 'quiet';
  yes?: A[];
  no?: A[];
  /** For a no among other words, which may be one player's to another, where `no` would spend a turn. */
  doubtfulNo?: A[];
  cancel?: A[];
  /** For "you pick", where she has proposed an answer. Otherwise that starts a game at the normal level. */
  recommended?: A[];
  /** For "that's it" and "that's all", which otherwise end the session. */
  thatsIt?: A[];
  /** For a sentence that nothing else understood. */
  otherwise?: A[];
  hear?(answer: Answer): A[] | undefined;
}

export type Question<T extends GameTypes> = Prompt<Action<T>>;

/** Filled slots by name: lower case, as heard. */
export type Slots = Partial<Record<string, string>>;

/** How something is said. The interaction model is made from these. */
export interface Phrases {
  /** Templates: "(a|b)" is a choice, "[a]" is optional and "{slot}" is a slot. Two words or more. */
  samples: string[];
  /**
   * For a request that costs something, and whose everyday words a recogniser would hear in other sentences too.
   * Only these go in the model. Its other samples are left to the catch-all, so that the skill sees the words before it acts.
   */
  unmistakable?: string[];
  /** Slot types by slot name, in spoken order. */
  slots?: Record<string, string>;
  /** Its slots may hold the answer to another game's question, which then gets them first. */
  mayBeAnswer?: 'bare' | 'carried';
}

export type Handler<T extends GameTypes> = (slots: Slots, context: GameContext<T>) => Action<T>[];

/** What a game does about one of its own intents, or about a standard command. */
export interface Handlers<T extends GameTypes> {
  /** For when the game is in front of the players, even if it is over. */
  inGame?: Handler<T>;
  /** For any other moment. */
  anytime?(slots: Slots, context: VoiceContext<T>): Action<T>[];
  /** Whether the sentence means this solo game, set aside, though `anytime` could answer it. */
  resumes?(context: GameContext<T>): boolean;
  /** Single words that mean the same while this game is in play, and are free words elsewhere. */
  words?: string[];
  /** It plainly asks for this game, so she needn't ask before she leaves another for it. */
  starts?: boolean;
  /** It is only a longer way to give this answer to the open question. */
  means?: string;
}

export type Intent<T extends GameTypes> = Phrases & Handlers<T>;

/** By the intent's name in the interaction model, which no other game may use. */
export type Intents<T extends GameTypes> = Record<string, Intent<T>>;

export type IntentName<T extends GameTypes> = T extends { intent: string } ? T['intent'] : never;

/** What players say in any game. `session/commands/standard.ts` has the phrases and slots. */
export type StandardCommand =
  | 'score'
  | 'bestScore'
  | 'bestScores'
  | 'review'
  | 'howManyLeft'
  | 'whatsLeft'
  | 'whoseTurn'
  | 'whoIsPlaying'
  | 'news'
  | 'history'
  | 'readBoard'
  | 'hint'
  | 'why'
  | 'undo'
  | 'giveUp'
  | 'next'
  | 'ready'
  | 'size'
  | 'youGuess'
  | 'withAlexa'
  | 'twoHere';

export type Commands<T extends GameTypes> = Partial<Record<StandardCommand, Handlers<T>>>;

export const GAME_OVER = 'That game is over.';

/** For a handler that makes no sense once the game is over. */
export function whilePlaying<T extends GameTypes>(handler: Handler<T>): Handler<T> {
  return (slots, context) => (context.view.over ? [miss(GAME_OVER)] : handler(slots, context));
}

/** The words of an intent's filled slots, in spoken order. */
export function slotWords({ slots: declared = {} }: Pick<Phrases, 'slots'>, slots: Slots): string {
  return Object.keys(declared)
    .flatMap((name) => slots[name] ?? [])
    .join(' ');
}

/** Values by slot type; in "red|read", the rest are synonyms. Games add to a type by naming it. */
export type SlotValues = Record<string, readonly string[]>;

/** The type of the one slot that takes any single word. */
export const WORD_TYPE = 'AnyWord';

export const TWO_NUMBERS = { firstNumber: 'AMAZON.NUMBER', secondNumber: 'AMAZON.NUMBER' };

/** The type that holds what seats are called, such as "red guesser". */
export const SEAT_TYPE = 'SeatTitle';

export type Level = 'easy' | 'normal' | 'hard' | 'easier' | 'harder' | 'same';

/** Ways to ask a question that every game's guide answers. */
export const HOW_IS_IT_SCORED = '(how does [the] scoring work|how is it scored|explain the scoring)';

export interface Guide<T extends GameTypes> {
  rules: string;
  /** By the term's names, as in "slot|position". */
  terms?: Record<string, string>;
  /** Answers to common questions, by a template of the ways to ask. */
  questions?: Record<string, string>;
  /** For "teach me": what she says before a turn, and after it. */
  lesson?: Record<'before' | 'after', (context: GameContext<T>) => string>;
}

export interface Voice<T extends GameTypes> {
  /** The one question now open. */
  question(context: GameContext<T>): Question<T>;
  /** All that this Echo has not yet heard, oldest first. `context.profile` is from before these events. */
  narrate(events: T['event'][], context: GameContext<T>): Speech;
  /** One sentence, fit for a phone too. */
  explain(refusal: T['refusal']): string;
  /** Where the game stands, in one sentence. */
  recap(context: GameContext<T>): Speech;

  /** The standard commands that apply to this game. Alexa says that any other is no part of it. */
  commands?: Commands<T>;
  intents?: Intents<T> & Record<IntentName<T>, unknown>;
  /** The values of the game's own slot types. */
  slotValues?(): SlotValues;
  /** Single words that Alexa's recogniser should expect. Called only to generate the interaction models. */
  vocabulary?(): string[];
  /** What she can explain about the game. */
  guide?: Guide<T>;
  /** Settings for a start with no questions. `last` holds those of the game before, if there was one. */
  preset?(level: Level, last?: T['settings']): Partial<T['settings']>;
  /** The word that "spell that" means just now. */
  wordToSpell?(view: T['view']): string | undefined;
  /** Words to listen for in this game, sent as dynamic entities. Alexa takes 100 in all. */
  listenFor?(context: GameContext<T>): SlotValues;
  /** The next thing to ask, or the settings once nothing is left to ask. By default, nothing is asked. */
  setupStep?(
    draft: Partial<T['settings']>,
    context: VoiceContext<T>,
  ): Question<T> | { settings: T['settings'] };
  /** Replaces `explain` where a refusal calls for more than a sentence. */
  onRefusal?(refusal: T['refusal'], context: GameContext<T>): Action<T>[] | undefined;
  /** What follows the narration when this Echo has dealt a game. By default, a room's invitation. */
  afterDeal?(context: GameContext<T>): Action<T>[];
  afterMove?(context: GameContext<T>): Action<T>[];
  /** A question that must come before the same players are dealt another game. */
  beforeRematch?(context: GameContext<T>): Action<T>[] | undefined;
  /** Replaces the usual offer to play again. */
  afterGame?(context: GameContext<T>): Question<T> | undefined;
  /** Whether a new game would throw play away. By default, it would. */
  hasProgress?(view: T['view']): boolean;
  /** What a new game would cost, where that is more than the game itself. */
  lossWarning?(view: T['view']): string | undefined;
  secretCard?(view: T['view']): AppCard;
}
