import type { Action, Offer } from '../game/actions';
import type { GameTypes } from '../game/rules';
import type { RoomCommand } from '../rooms/commands';

/** A game's actions, and those that only the session itself may take. */
export type Step =
  | Action<GameTypes>
  | SessionOffer
  | { type: 'menu' }
  /** Resumes that game, or sets one up. */
  | { type: 'choose'; game: string }
  | { type: 'recap' }
  | { type: 'help' }
  | { type: 'repeat' }
  /** `think` with no waiting sound, for an answer that is a moment away. */
  | { type: 'hesitate' }
  /** `configure` and `again`, once any loss of play is agreed to. */
  | { type: 'begin-setup'; draft: object; buttons?: boolean }
  | { type: 'redeal' }
  | { type: 'cancel-setup' }
  | { type: 'end-roll-call' }
  | { type: 'join'; code: string; lossAgreed?: boolean }
  | { type: 'room'; command: RoomCommand; done?: string }
  | { type: 'link-phone' }
  | { type: 'erase' };

interface SessionOffer extends Offer<Step> {
  type: 'offer';
}
