import { skipped, turnTo, type GroupPlay, type Rota } from '../../game/group';
import { isAtParty, playersNow, whenAllAreIn, withPlayers, type AtParty } from './rules/party';
import { MOST_PLAYERS, type Types } from './rules/types';

const withRota = (state: AtParty, rota: Rota): AtParty => ({ ...state, party: { ...state.party, rota } });

export const group: GroupPlay<Types> = {
  suits: ({ size, phones, echo }) => (size < 2 || (!echo && phones < 2) ? 0 : size <= MOST_PLAYERS ? 2 : 1),
  // Phones would leave out anyone who has none.
  settings: ({ size, phones, echo }) => ({
    way: echo && phones < Math.max(size, 2) ? 'aloud' : 'phones',
    players: Math.min(size, MOST_PLAYERS),
  }),
  forKids: { easy: true },
  takes: ({ way }) => way === 'aloud' || way === 'phones',
  result: ({ party }) => ({ first: party?.winners.map(({ seat }) => seat) ?? [], second: [] }),
  regroup: (state, players, { random }) =>
    isAtParty(state) ? withPlayers(state, players, random) : { state, events: [] },
  up: (state) =>
    isAtParty(state) && state.way === 'aloud' && !state.ending ? playersNow(state)[0]?.seat : undefined,
  giveTurn(state, seat) {
    if (!isAtParty(state) || state.way !== 'aloud' || state.ending) return undefined;
    const rota = turnTo(state.party.rota, seat);
    return rota && { state: withRota(state, rota), events: [] };
  },
  skip(state, seat, { random }) {
    if (!isAtParty(state) || state.ending) return undefined;
    const { rota } = state.party;
    const rested =
      state.way === 'aloud'
        ? skipped(rota, seat)
        : rota.map((player) => (player.seat === seat ? { ...player, resting: true } : player));
    const next = rested && withRota(state, rested);
    return next && playersNow(next).length >= 2 ? whenAllAreIn(next, random) : undefined;
  },
};
