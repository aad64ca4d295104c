import type { Actor } from '../../../game';
import { alexaIs, covers, MOST_SEATS, peopleNeedKey, teamsIn } from './options';
import type { Job, Options, Played, Refusal, Result, Seat, State, Team } from './types';

export function seatOf(state: State, seat: number): Seat | undefined {
  return state.seats.find((taken) => taken.seat === seat);
}

/** In the co-operative game everyone is on the one team, whichever they chose. */
export function playsFor(seat: Pick<Seat, 'team'>, team: Team, options: Options): boolean {
  return options.mode !== 'teams' || covers(seat.team, team);
}

/** In the two-way game, every seat sees the people's side. */
export function seesKey({ role }: Pick<Seat, 'role'>, { mode }: Options): boolean {
  return role === 'master' || mode === 'two-way';
}

/** The two-way game has one kind of seat. It is kept as a guesser's, which any next game has room for. */
function asTaken(seat: Seat, { mode }: Options): Seat {
  return mode === 'two-way' ? { ...seat, role: 'guesser' } : seat;
}

/** Why this seat can't be taken, if it can't. */
export function seatFault(
  wanted: Pick<Seat, 'team' | 'role'>,
  { options, seats, keyOnCard }: Pick<State, 'options' | 'seats' | 'keyOnCard'>,
): Refusal | undefined {
  const teams = (options.mode === 'two-way' ? [] : teamsIn(options)).filter((team) =>
    playsFor(wanted, team, options),
  );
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
  return seats
    .map((seat) => asTaken(seat, options))
    .reduce<Seat[]>(
      (kept, seat) => (seatFault(seat, { options, seats: kept, keyOnCard: false }) ? kept : [...kept, seat]),
      [],
    );
}

export function sit(state: State, wanted: Seat): Result {
  const seat = asTaken(wanted, state.options);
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
  if (state.options.mode === 'two-way') return undefined;
  if (seat.role !== job) return { reason: job === 'master' ? 'masters-only' : 'guessers-only' };
  return playsFor(seat, team, state.options) ? undefined : { reason: 'not-your-turn', team: state.team };
}
