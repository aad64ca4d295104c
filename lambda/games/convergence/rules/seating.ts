import type { Actor, Outcome } from '../../../game';
import { ended } from './rounds';
import { sideOf, withSide, type Pair, type Player, type State, type Types, type Way } from './types';

/** Whoever starts a game plays in it, except a phone that hosts and an Echo that only reveals. */
export function firstPlayers(way: Way, { seat, channel }: Actor): Pair<Player | null> {
  const plays = way === 'stranger' || (channel === 'echo' && way !== 'phones');
  return [plays ? { seat, name: null } : null, null];
}

export function sit(state: State, { seat, name }: Actor): Outcome<Types> {
  const { players, way } = state;
  if (sideOf(players, seat) !== null) return { refused: { reason: 'seated' } };
  if (players[0] && players[1]) return { refused: { reason: 'full' } };
  if (way === 'stranger' && state.ending) return { refused: { reason: 'over' } };

  const player = { seat, name: name ?? null };
  return {
    state: { ...state, players: withSide(players, players[0] ? 1 : 0, player) },
    events: [{ type: 'joined', ...player }],
  };
}

/** The game goes on, and the next to come takes this side. */
export function vacate(state: State, seat: number): { state: State; events: Types['event'][] } {
  const side = sideOf(state.players, seat);
  if (side === null) return { state, events: [] };
  return {
    state: {
      ...state,
      players: withSide(state.players, side, null),
      hidden: withSide(state.hidden, side, null),
      votes: withSide(state.votes, side, null),
    },
    events: [{ type: 'left', seat }],
  };
}

export function leave(state: State, { seat }: Actor): Outcome<Types> {
  const vacated = vacate(state, seat);
  const endsGame = vacated.events.length > 0 && !state.ending;
  return endsGame ? { ...vacated, state: ended(vacated.state, 'left') } : vacated;
}
