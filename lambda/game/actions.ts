import type { GameTypes } from './rules';
import type { Speech } from './speech';
import type { Choice, Examples, IntentName, Slots, StandardCommand } from './voice';

export interface AppCard {
  title: string;
  text: string;
  imageUrl?: string;
}

/** A yes-or-no question that stays open for one reply. Any other understood sentence sets it aside. */
export interface Offer<A> {
  ask: string;
  yes: A[];
  no?: A[];
  /** It is put again after any reply that makes no move, until it is answered or closed. */
  lasts?: boolean;
  /** She only suspects that this was wanted, so a second miss in a row closes it. */
  isHunch?: boolean;
  /** Single words that mean yes to this question, such as "next". */
  alsoYes?: string[];
  /** Sentences that answer it, where "yes" and "no" don't. */
  examples?: Examples;
  /** Replaces Yes and No on a screen. */
  choices?: Choice[];
}

/** What a game asks the session to do. Plain data, because an offer stores it. */
export type Action<T extends GameTypes> =
  | { type: 'move'; move: T['move'] }
  | { type: 'say'; speech: Speech }
  /** Says what was wrong with a sentence. The second in a row gets an example. */
  | { type: 'miss'; text: string }
  | ({ type: 'offer' } & Offer<Action<T>>)
  /** The open offer has been answered, so nothing keeps it open. */
  | { type: 'close-offer' }
  /** Answers setup questions, or begins a new game with these answers, asking first if play would be lost. */
  | { type: 'configure'; draft: Partial<T['settings']>; buttons?: boolean }
  /** With `asked`, the game's `beforeRematch` has had its say. */
  | { type: 'again'; asked?: boolean }
  /** These run one of the game's own handlers as things then stand, which keeps a stored offer small. */
  | { type: 'intent'; name: IntentName<T>; slots?: Slots }
  | { type: 'command'; name: StandardCommand; slots?: Slots }
  | { type: 'remember'; profile: Partial<T['profile']> }
  | { type: 'card'; card: AppCard }
  /** Sends `Voice.secretCard`, unless the device has a screen that would show it to the room. */
  | { type: 'secret-card' }
  /** Says how phones join this room, and sends its card. With `address`, she says the site's address however long it is. */
  | { type: 'invite'; address?: boolean }
  | { type: 'buttons'; use: 'each' | 'shared' | 'none' }
  | { type: 'think' }
  | { type: 'stop' };

export function say(...speech: Speech): { type: 'say'; speech: Speech } {
  return { type: 'say', speech };
}

export function miss(text: string): { type: 'miss'; text: string } {
  return { type: 'miss', text };
}

export function move<M>(made: M): { type: 'move'; move: M } {
  return { type: 'move', move: made };
}

export function offer<Yes, No = never>(
  ask: string,
  yes: Yes[],
  no?: No[],
): { type: 'offer' } & Offer<Yes | No> {
  return { type: 'offer', ask, yes, no };
}
