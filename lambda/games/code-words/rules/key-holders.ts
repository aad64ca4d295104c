import type { Actor } from '../../../game';
import type { Move, Refusal, Result, Seat, State } from './types';

// Whoever has held a board's key can't guess on it, unless the host has said that one phone is passed round.

type Who = Pick<Actor, 'seat' | 'samePhone'>;

/** None can be forgotten, so past this many the CodeMasters' seats close. */
const MOST_HOLDERS = 50;

const mastersOf = ({ seats }: State): Seat[] => seats.filter(({ role }) => role === 'master');

function holders(state: State): Seat[] {
  if (state.ending || state.options.sharedPhone) return [];
  return [...mastersOf(state), ...(state.formerMasters ?? [])];
}

/** Whether this seat, or another on its phone, has been a CodeMaster on this board. */
export function hasHeldKey(state: State, { seat, samePhone = [] }: Who): boolean {
  return holders(state).some((holder) => holder.seat === seat || samePhone.includes(holder.seat));
}

/** Another player may sit down on a key holder's phone, ready for the next board, but can't guess on this one. */
function keyFault(state: State, actor: Actor, move: Move): Refusal | undefined {
  if (actor.channel === 'echo') return undefined;
  if (move.type === 'sit' && move.role === 'master')
    return (state.formerMasters?.length ?? 0) >= MOST_HOLDERS ? { reason: 'key-worn-out' } : undefined;
  const isHolder = ({ seat, name }: Seat): boolean =>
    seat === actor.seat || (name !== undefined && name.toLowerCase() === actor.name?.toLowerCase());
  const isGuesser = state.seats.some(({ seat, role }) => seat === actor.seat && role === 'guesser');
  const barred =
    move.type === 'sit'
      ? holders(state).some(isHolder)
      : ['guess', 'pass', 'different-clue'].includes(move.type) && isGuesser && hasHeldKey(state, actor);
  return barred ? { reason: 'held-key' } : undefined;
}

/** Stands round every move, so that no way out of a CodeMaster's seat goes unrecorded. */
export function guardingKey(before: State, actor: Actor, move: Move, play: () => Result): Result {
  const refused = keyFault(before, actor, move);
  const result = refused ? { refused } : play();
  if ('refused' in result || before.ending) return result;
  const known = [...mastersOf(result.state), ...(before.formerMasters ?? [])];
  const gone = mastersOf(before).filter(({ seat }) => !known.some((holder) => holder.seat === seat));
  if (gone.length === 0) return result;
  return { ...result, state: { ...result.state, formerMasters: [...(before.formerMasters ?? []), ...gone] } };
}

export function sharePhone(state: State, actor: Actor, on: boolean): Result {
  if (!actor.host) return { refused: { reason: 'host-shares' } };
  const options = { ...state.options, sharedPhone: on };
  return { state: { ...state, options }, events: [{ type: 'phone-shared', on }] };
}
