import type { Change, GroupPlay } from '../../game/group';
import { hasLineup, placesIn, playerUp, withPlayers, withTurn } from './rules/teams';
import type { State, Types } from './rules/types';

const quietly = (state: State | undefined): Change<Types> | undefined => state && { state, events: [] };

export const group: GroupPlay<Types> = {
  suits: ({ size, phones, screen, echo }) => {
    if (!echo && phones === 0) return 0;
    // With nothing to show the board, players must hold it in their heads.
    return phones === 0 && !screen ? (size > 6 ? 2 : 1) : size >= 4 ? 3 : 2;
  },
  settings: ({ size, phones }) => ({ players: size, ...(phones > 0 && { phones: true }) }),
  forKids: { deck: 'kids', rows: 4, columns: 4, deaths: 0, difficulty: 'cautious' },
  result: placesIn,
  regroup: (state, players) => ({
    state: hasLineup(state) ? withPlayers(state, players) : state,
    events: [],
  }),
  up: (state) => playerUp(state)?.seat,
  giveTurn: (state, seat) => quietly(withTurn(state, seat, true)),
  skip: (state, seat) => quietly(withTurn(state, seat, false)),
};
