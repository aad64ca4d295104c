import type { Actor } from '../../../game';
import { alexaIs, covers, MOST_SEATS, peopleNeedKey, teamsIn } from './options';
import type { Job, Options, Played, Refusal, Result, Seat, State, Team } from './types';

export function seatOf(state: State, seat: number): Seat | undefined {
  return state.seats.find((taken) => taken.seat === seat);
}

/** In the co-operative game everyone is on the one team, whichever they chose. */
export function playsFor(seat: Pick<Seat, 'team'>, team: Team, options: Options): boolean {
  return options.mode === 'together' || covers(seat.team, team);
}

/** Why this seat can't be taken, if it can't. */
export function seatFault(
  wanted: Pick<Seat, 'team' | 'role'>,
  { options, seats, keyOnCard }: Pick<State, 'options' | 'seats' | 'keyOnCard'>,
): Refusal | undefined {
  const teams = teamsIn(options).filter((team) => playsFor(wanted, team, options));
  if (teams.some((team) => alexaIs(options, wanted.role, team))) return { reason: 'alexas-seat' };
  if (seats.length >= MOST_SEATS) return { reason: 'table-full' };
  if (wanted.role === 'guesser') return undefined;
  if (keyOnCard) return { reason: 'key-on-card' };
  const team = teams.find((team) =>
    seats.some((seat) => seat.role === 'master' && playsFor(seat, team, options)),
  );
  return team && { reason: 'seat-taken', team };
}

/** The seats that carry over to a game with these options. */
export function keptSeats(seats: Seat[], options: Options): Seat[] {
  return seats.reduce<Seat[]>(
    (kept, seat) => (seatFault(seat, { options, seats: kept, keyOnCard: false }) ? kept : [...kept, seat]),
    [],
  );
}

export function sit(state: State, seat: Seat): Result {
  if (seatOf(state, seat.seat)) return { refused: { reason: 'seated' } };
  const refused = seatFault(seat, state);
  if (refused) return { refused };
  const events: Played['events'] = seat.role === 'master' ? [{ type: 'seated', seat }] : [];
  return { state: { ...state, seats: [...state.seats, seat] }, events };
}

export function vacate(state: State, number: number): Played {
  const seat = seatOf(state, number);
  const seats = state.seats.filter((other) => other !== seat);
  return { state: { ...state, seats }, events: seat ? [{ type: 'unseated', seat }] : [] };
}

/** The card goes to the asking Echo's account, so a guest's Echo must never get it. */
export function moveKeyToCard(state: State, actor: Actor): Result {
  if (!actor.host || actor.channel !== 'echo') return { refused: { reason: 'host-only' } };
  if (!peopleNeedKey(state.options)) return { refused: { reason: 'nobody-needs-key' } };
  const seats = state.seats.filter(({ role }) => role !== 'master');
  return { state: { ...state, seats, keyOnCard: true }, events: [{ type: 'key-sent' }] };
}

/** Why this actor can't do this job for this team, if it can't. An Echo acts for anyone. */
export function jobFault(state: State, actor: Actor, job: Job, team: Team): Refusal | undefined {
  if (actor.channel === 'echo') return undefined;
  const seat = seatOf(state, actor.seat);
  if (!seat) return { reason: 'no-seat' };
  if (seat.role !== job) return { reason: job === 'master' ? 'masters-only' : 'guessers-only' };
  return playsFor(seat, team, state.options) ? undefined : { reason: 'not-your-turn', team: state.team };
}
