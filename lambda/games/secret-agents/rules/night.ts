import { shuffled, type Random } from '../../../core/random';
import type { Places, Player } from '../../../game/group';
import { agentAt, isActive } from './party';
import { join, renamed } from './roster';
import type { Agent, State } from './types';
import { winnersOf } from './view';

/**
 * Undercover, a game night's phones are agents at once. They are dealt in shuffled,
 * since the night shows the order of joining, and that order would hint at sides.
 */
export function withPlayers(before: State, players: Player[], random: Random): State {
  const nameAt = (seat: number | undefined): string | undefined =>
    players.find((player) => player.seat === seat)?.name;
  const state = {
    ...before,
    atNight: true,
    agents: before.agents.map((agent) => renamed(agent, nameAt(agent.seat))),
  };
  if (state.settings.mode === 'open' || state.over) return state;
  const newcomers = players.filter(({ seat, phone }) => phone && !agentAt(state, seat));
  return shuffled(random, newcomers).reduce<State>((party, { seat, name }) => {
    const joined = join(party, { seat, name, host: true, channel: 'phone' }, { type: 'join' }, random);
    return 'refused' in joined ? party : joined.state;
  }, state);
}

/** The party's winners come first, and the best score among the rest is second. */
export function placesIn(state: State): Places {
  const winners = winnersOf(state);
  const rest = state.agents.filter((agent) => isActive(agent) && !winners.includes(agent));
  const best = Math.max(1, ...rest.map(({ score }) => score));
  const seatsOf = (agents: Agent[]): number[] => agents.flatMap(({ seat }) => seat ?? []);
  return { first: seatsOf(winners), second: seatsOf(rest.filter(({ score }) => score === best)) };
}
