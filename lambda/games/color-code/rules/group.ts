import type { Actor, Outcome, SetupContext } from '../../../game';
import { newRota, nextTurn, regrouped, type Places, type Player } from '../../../game/group';
import { sameCode, score } from './code';
import type { State, Table, Types } from './types';

// Several players take turns at one code.

/** Undefined for a solo game. Phones with no game night share a code too, but take no turns. */
export function newTable({ group, actor }: SetupContext<Types>): Table | undefined {
  if (!group && actor.channel === 'echo') return undefined;
  return { rota: group ? newRota(group.players, group.played) : [], by: [] };
}

/** An Echo speaks for whoever is up. A phone speaks only for its own player. */
export function inTurn(table: Table, actor: Actor, outcome: Outcome<Types>): Outcome<Types> {
  const [up] = table.rota;
  if ('refused' in outcome && outcome.refused.reason === 'over') return outcome;
  if (up && up.seat !== actor.seat && actor.channel !== 'echo' && !actor.host)
    return { refused: { reason: 'not-your-turn', name: up.name } };
  if ('refused' in outcome) return outcome;
  const { seat, name } = up ?? actor;
  const played = { rota: nextTurn(table.rota), by: [...table.by, { seat, name }] };
  return { ...outcome, state: { ...(outcome.state as State), table: played } };
}

export function withPlayers({ rota, by }: Table, players: Player[]): Table {
  const renamed = by.map(({ seat, name }) => ({
    seat,
    name: players.find((now) => now.seat === seat)?.name ?? name,
  }));
  return { rota: regrouped(rota, players), by: renamed };
}

/** Whoever cracks it comes first. Second is whoever else had the most colors in the right slot. */
export function placesIn({ table, guesses, secret }: State): Places {
  const winner = table?.by.at(-1)?.seat;
  if (!table || winner === undefined || !sameCode(guesses.at(-1) ?? [], secret))
    return { first: [], second: [] };
  const others = table.by
    .map(({ seat }, turn) => ({ seat, exact: score(secret, guesses[turn] ?? []).exact }))
    .filter(({ seat }) => seat !== winner);
  const best = Math.max(1, ...others.map(({ exact }) => exact));
  return { first: [winner], second: others.filter(({ exact }) => exact === best).map(({ seat }) => seat) };
}
