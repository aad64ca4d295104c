import { lazy } from '../../core/lazy';
import type { Rooms } from '../../game';
import { skipped, turnTo, type Change, type GroupPlay, type Rota } from '../../game/group';
import type * as Phones from './phones';
import { isOver } from './rules';
import { placesIn, withPlayers } from './rules/group';
import type { State, Types } from './rules/types';

/** A solo game has no use for the schemas. */
const phones = lazy(() => require('./phones') as typeof Phones);

export const rooms: Rooms<Types> = {
  followsOnly: true,
  needsRoom: () => false,
  parseSettings: (json, current) => phones().parseSettings(json, current),
  parseSeat: () => ({ value: { type: 'sit' } }),
  parseMove: (json) => phones().parseMove(json),
  end: { type: 'give-up' },
  seats: () => [],
  isSeated: () => true,
};

const inPlay = (state: Types['state']): State | undefined =>
  state.mode === 'breaker' || isOver(state) ? undefined : state;

function withRota(
  state: Types['state'],
  change: (rota: Rota) => Rota | undefined,
): Change<Types> | undefined {
  const game = inPlay(state);
  const rota = game?.table && change(game.table.rota);
  // Half a guess belongs to whoever was up before.
  return (
    game?.table && rota && { state: { ...game, partial: [], table: { ...game.table, rota } }, events: [] }
  );
}

export const group: GroupPlay<Types> = {
  suits: ({ size, kids }) => (size <= (kids ? 5 : 4) ? 3 : size <= 6 ? 2 : 1),
  forKids: { slots: 3, colors: 4 },
  takes: ({ mode = 'classic' }) => mode === 'classic',
  result: (state) => (state.mode === 'breaker' ? { first: [], second: [] } : placesIn(state)),
  regroup: (state, players) => ({
    state:
      state.mode !== 'breaker' && state.table
        ? { ...state, table: withPlayers(state.table, players) }
        : state,
    events: [],
  }),
  up: (state) => inPlay(state)?.table?.rota[0]?.seat,
  giveTurn: (state, seat) => withRota(state, (rota) => turnTo(rota, seat)),
  skip: (state, seat) => withRota(state, (rota) => skipped(rota, seat)),
};
