import type { MaterialRequest } from '../game/rules';
import type { Deal, Room } from '../rooms/room';
import type { RoomCommand, RoomStep } from '../rooms/commands';

/** What the machine cannot do itself, being pure: each kind's order, and what comes back. */
export interface Errands {
  /** Undefined when there is no such room, or it has expired. */
  'load-room': { order: { code: string }; result: Room | undefined };
  'open-room': { order: Deal; result: Partial<RoomStep> };
  'command-room': { order: { code: string; command: RoomCommand }; result: RoomStep | undefined };
  /** A seat opposite whoever waits in the match queue, or a room in which to wait. */
  'find-match': { order: Deal; result: Room };
  /** Tells a matched room that this member is still there, or has stopped waiting for a partner. */
  attend: { order: { code: string }; result: Room | undefined };
  withdraw: { order: { code: string }; result: Room | undefined };
  material: { order: MaterialRequest; result: string[] | undefined };
  'new-pin': { order: null; result: string };
  erase: { order: { rooms: string[]; wordLists: string[] }; result: undefined };
}

export type Errand<K extends keyof Errands = keyof Errands> = {
  [Kind in K]: { kind: Kind; order: Errands[Kind]['order'] };
}[K];

/** A computation that hands out errands and is resumed with their results. It does no I/O itself. */
export type Flow<Result = void> = Generator<Errand, Result, unknown>;

export function* errand<K extends keyof Errands>(
  kind: K,
  order: Errands[K]['order'],
): Flow<Errands[K]['result']> {
  return (yield { kind, order } as Errand) as Errands[K]['result'];
}
