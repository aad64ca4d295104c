import type { Action, Game, GameTypes, Offer, Slots } from '../game';
import type { RoomCommand } from '../rooms/commands';
import type { Device, Speaking } from './account';
import type { Presses } from './exchange';
import type { Turn } from './turn';

/** A game's actions, and those that only the session itself may take. An offer stores them. */
export type Step =
  | Exclude<Action<GameTypes>, { type: 'intent' }>
  | SessionOffer
  | { type: 'intent'; name: string; slots?: Slots }
  /** Steps are for the game in focus, unless they are inside one of these. */
  | { type: 'for-game'; game: string; steps: Step[] }
  | { type: 'menu' }
  /** Resumes that game, or sets one up. */
  | { type: 'choose'; game: string }
  /** Brings a game that was set aside back to the front. */
  | { type: 'resume'; game: string; then: Step[] }
  | { type: 'recap' }
  | { type: 'help' }
  /** `say`, for an answer to a question, after which an open offer is put again. */
  | { type: 'explain'; text: string }
  | { type: 'repeat' }
  /** `think` with no waiting sound, for an answer that is a moment away. */
  | { type: 'hesitate' }
  /** `configure` and `again`, once any loss of play is agreed to. */
  | { type: 'begin-setup'; draft: object; buttons?: boolean }
  | { type: 'redeal' }
  | { type: 'deal'; settings: object }
  | { type: 'cancel-setup' }
  | { type: 'end-roll-call' }
  | Presses
  | { type: 'press'; button: number }
  /** Says again what a press cut off. */
  | { type: 'remind' }
  | { type: 'join'; code: string; lossAgreed?: boolean }
  | { type: 'room'; command: RoomCommand; done?: string }
  | { type: 'speaking'; change: Speaking }
  | { type: 'teach' }
  | ({ type: 'night' } & (
      | { action: 'open' | 'add'; names: string[] }
      | { action: 'join'; code: string }
      | { action: 'send'; command: RoomCommand; done?: string }
      | { action: 'score' }
    ))
  | { type: 'company'; told: Pick<Device, 'kidsUntil' | 'company'> }
  | { type: 'link-phone' }
  | { type: 'erase' };

interface SessionOffer extends Offer<Step> {
  type: 'offer';
}

export type StepOf<Type extends Step['type']> = Extract<Step, { type: Type }>;

/** The steps that follow from one. Those given `instead` also take the place of any that were to come after it. */
export type Next = Step[] | { instead: Step[] } | undefined;

/** Takes one step, on behalf of one game. */
export type Run<Type extends Step['type']> = (
  turn: Turn,
  step: StepOf<Type>,
  game: Game,
) => Next | Promise<Next>;

export function forGame({ id }: Game, steps: Step[]): Step[] {
  return [{ type: 'for-game', game: id, steps }];
}

/** The steps themselves, whichever game each is for. */
export function unwrapped(steps: Step[]): Step[] {
  return steps.flatMap((step) => (step.type === 'for-game' ? unwrapped(step.steps) : step));
}

export const asksAgain = ({ offered }: Turn, [step]: Step[] = []): boolean =>
  step?.type === 'offer' && step.ask === offered?.ask;

export function hasStep(steps: Step[], ...types: Step['type'][]): boolean {
  return unwrapped(steps).some(({ type }) => types.includes(type));
}
