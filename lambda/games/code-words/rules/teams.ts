import type { Actor } from '../../../game';
import { LONGEST_NAME, newRota, nextTurn, regrouped, skipped, turnTo } from '../../../game/group';
import type { Group, Places, Player, Rota } from '../../../game/group';
import { nameFault } from '../../../words/safety';
import { alexaIs, otherTeam } from './options';
import { seatFault, seatOf, sit } from './seats';
import { TEAMS } from './types';
import type { Lineup, LineupView, Move, Played, Result, Seat, State, Team } from './types';

// A game night's players, in teams. Everyone is dealt a guesser's seat: the CodeMaster's is only offered,
// so the job can change hands before anybody has seen the key.

type InTeams = State & { lineup: Lineup };

export const hasLineup = (state: State): state is InTeams => state.lineup !== undefined;

/** The teams that people are on. A co-operative game has one. */
function openTeams({ options }: State): Team[] {
  if (options.mode !== 'teams') return [options.first];
  return TEAMS.filter((team) => !alexaIs(options, 'master', team) || !alexaIs(options, 'guesser', team));
}

function teamUp(state: State): Team {
  return state.options.mode === 'teams' ? state.team : state.options.first;
}

function teamOf({ rotas }: Lineup, seat: number): Team | undefined {
  return TEAMS.find((team) => rotas[team].some((player) => player.seat === seat));
}

/** Picks A, B, B, A, phones first and then by points, so that each team gets its share of both. */
function drafted({ players }: Group, teams: Team[]): Lineup['rotas'] {
  const ranked = players.toSorted((a, b) => Number(b.phone) - Number(a.phone) || b.points - a.points);
  const pickedBy = (team: Team): Rota =>
    newRota(ranked.filter((_, pick) => teams[((pick + 1) >> 1) % teams.length] === team));
  return { red: pickedBy('red'), blue: pickedBy('blue') };
}

/** The next to have joined after the last CodeMaster, among those who can be shown the key. */
function nextMaster(rota: Rota, last = -1): number | undefined {
  const withPhones = rota.filter(({ phone }) => phone);
  const seats = (withPhones.length > 0 ? withPhones : rota).map(({ seat }) => seat).sort((a, b) => a - b);
  return seats.find((seat) => seat > last) ?? seats[0];
}

/** Gives each newcomer a team and a guesser's seat, and each team someone to give its clues. */
export function withPlayers(state: InTeams, players: Player[], seated = state.seats): InTeams {
  const { options, lineup } = state;
  const rotas = { ...lineup.rotas };
  for (const team of TEAMS)
    rotas[team] = regrouped(
      rotas[team],
      players.filter(({ seat }) => teamOf(lineup, seat) === team),
    );
  for (const player of players.filter(({ seat }) => !teamOf(lineup, seat))) {
    const [smallest = 'red'] = openTeams(state).sort((a, b) => rotas[a].length - rotas[b].length);
    rotas[smallest] = [...rotas[smallest], ...newRota([player])];
  }

  const seats = seated.map((taken) => ({
    ...taken,
    name: players.find(({ seat }) => seat === taken.seat)?.name,
  }));
  const masters: Lineup['masters'] = {};
  for (const team of openTeams(state)) {
    const stays = rotas[team].some(({ seat }) => seat === lineup.masters[team]);
    if (options.mode !== 'two-way' && !alexaIs(options, 'master', team))
      masters[team] = stays ? lineup.masters[team] : nextMaster(rotas[team]);
    for (const { seat, name } of rotas[team]) {
      const wanted: Seat = { seat, name, team, role: 'guesser' };
      if (!seats.some((taken) => taken.seat === seat) && !seatFault(wanted, { ...state, seats }))
        seats.push({ ...wanted, name });
    }
  }
  return { ...state, seats, lineup: { ...lineup, rotas, masters } };
}

/** A rematch keeps its teams and their names, and offers the CodeMaster's job to the next in each. */
export function dealtTo(state: State, group: Group, previous: State | undefined): State {
  const teams = openTeams(state);
  const before = previous && openTeams(previous).join() === teams.join() ? previous.lineup : undefined;
  const rotas = before?.rotas ?? drafted(group, teams);
  const masters = {
    red: nextMaster(rotas.red, before?.masters.red),
    blue: nextMaster(rotas.blue, before?.masters.blue),
  };
  const lineup = { rotas, masters, names: before?.names ?? {}, fresh: !before };
  return withPlayers({ ...state, lineup }, group.players, []);
}

/** Changes the order in which a team's guessers speak for it. */
function withGuessers(
  state: InTeams,
  team: Team,
  change: (rota: Rota) => Rota | undefined,
): InTeams | undefined {
  const { rotas, masters } = state.lineup;
  const isMaster = ({ seat }: Player): boolean => seat === masters[team];
  const guessers = change(rotas[team].filter((player) => !isMaster(player)));
  if (!guessers) return undefined;
  return {
    ...state,
    lineup: { ...state.lineup, rotas: { ...rotas, [team]: [...guessers, ...rotas[team].filter(isMaster)] } },
  };
}

export function withTurnsTaken({ state, events }: Played): Played {
  const passedOn = events.reduce(
    (now, event) =>
      (event.type === 'turn-ended' &&
        hasLineup(now) &&
        withGuessers(now, teamUp({ ...now, team: event.team }), nextTurn)) ||
      now,
    state,
  );
  return { state: passedOn, events };
}

/** The CodeMaster until there is a clue, and then the guesser who speaks for the team this turn. */
export function playerUp(state: State): Player | undefined {
  if (!hasLineup(state) || state.ending) return undefined;
  const team = teamUp(state);
  const [rota, master] = [state.lineup.rotas[team], state.lineup.masters[team]];
  const needsClue = !state.clue && !state.options.houseRules && master !== undefined;
  return rota.find(({ seat }) => (seat === master) === needsClue) ?? rota[0];
}

/** Gives a player the turn, or takes it from them. While the key is unseen, the CodeMaster's job moves too. */
export function withTurn(state: State, seat: number, given: boolean): State | undefined {
  const team = hasLineup(state) && !state.ending && teamOf(state.lineup, seat);
  if (!team || (given && team !== teamUp(state))) return undefined;
  const { masters, rotas } = state.lineup;
  const isOnOffer =
    masters[team] !== undefined && seatOf(state, masters[team])?.role !== 'master' && !state.clue;
  if (isOnOffer && (given || seat === masters[team]))
    return withMaster(state, team, given ? seat : nextMaster(rotas[team], seat));
  return withGuessers(state, team, (rota) => (given ? turnTo : skipped)(rota, seat));
}

function withMaster(state: InTeams, team: Team, seat: number | undefined): InTeams {
  return { ...state, lineup: { ...state.lineup, masters: { ...state.lineup.masters, [team]: seat } } };
}

function onTeam(state: InTeams, seat: number, team: Team): InTeams {
  const { rotas } = state.lineup;
  const player = rotas[otherTeam(team)].find((other) => other.seat === seat);
  if (!player || !openTeams(state).includes(team)) return state;
  const moved = {
    ...rotas,
    [team]: [...rotas[team], player],
    [otherTeam(team)]: rotas[otherTeam(team)].filter((other) => other !== player),
  };
  return withPlayers({ ...state, lineup: { ...state.lineup, rotas: moved } }, [...moved.red, ...moved.blue]);
}

/** Changes or confirms the seat that a player was dealt. */
export function changeSeat(state: InTeams, wanted: Seat): Result {
  const held = seatOf(state, wanted.seat);
  if (held?.team === wanted.team && held.role === wanted.role) return { state, events: [] };
  const sat = sit({ ...state, seats: state.seats.filter((taken) => taken !== held) }, wanted);
  if ('refused' in sat) return sat;
  const seated = { ...state, seats: sat.state.seats };
  const team = state.options.mode === 'teams' ? wanted.team : state.options.first;
  if (team === 'both') return sat;
  const moved = onTeam(seated, wanted.seat, team);
  const isMaster = seatOf(moved, wanted.seat)?.role === 'master' && teamOf(moved.lineup, wanted.seat);
  return { ...sat, state: isMaster ? withMaster(moved, team, wanted.seat) : moved };
}

export function arrange(
  state: State,
  actor: Actor,
  move: Extract<Move, { type: 'assign' | 'name-team' | 'offer-job' }>,
): Result {
  if (!hasLineup(state) || state.options.mode !== 'teams') return { refused: { reason: 'no-teams' } };
  const { team } = move;
  const isOwnTeam = move.type === 'name-team' && teamOf(state.lineup, actor.seat) === team;
  if (!actor.host && actor.channel !== 'echo' && !isOwnTeam) return { refused: { reason: 'not-your-team' } };
  if (move.type === 'name-team') {
    const { names } = state.lineup;
    const isTaken = [names[otherTeam(team)], otherTeam(team)].some(
      (name) => name?.toLowerCase() === move.name.toLowerCase(),
    );
    if (isTaken || nameFault(move.name) || move.name.length > LONGEST_NAME)
      return { refused: { reason: 'bad-team-name' } };
    return {
      state: { ...state, lineup: { ...state.lineup, names: { ...names, [team]: move.name } } },
      events: [],
    };
  }
  if (move.type === 'offer-job') {
    const refused = seatFault({ team, role: 'master' }, state);
    return refused ? { refused } : { state: withMaster(state, team, move.seat), events: [] };
  }
  const from = teamOf(state.lineup, move.seat);
  if (from === team) return { state, events: [] };
  if (!openTeams(state).includes(team)) return { refused: { reason: 'alexas-seat' } };
  if (!state.ending && seatOf(state, move.seat)?.role === 'master')
    return { refused: { reason: 'has-seen-key' } };
  return {
    state: onTeam({ ...state, seats: state.seats.filter(({ seat }) => seat !== move.seat) }, move.seat, team),
    events: [],
  };
}

/** Each CodeMaster, and the guesser of their team who sat down next, if there is one. */
export function successors(seats: Seat[]): [master: Seat, next: Seat][] {
  return seats
    .filter(({ role }) => role === 'master')
    .reduce<[Seat, Seat][]>((pairs, master) => {
      const free = seats.filter(
        (one) =>
          one.role === 'guesser' &&
          (one.team === master.team || [one.team, master.team].includes('both')) &&
          !pairs.some(([, next]) => next === one),
      );
      const next = free.find(({ seat }) => seat > master.seat) ?? free[0];
      return next ? [...pairs, [master, next]] : pairs;
    }, []);
}

/** Between games, each CodeMaster changes places with the next guesser. With none, the job is left open. */
export function passJobOn(state: State, actor: Actor): Result {
  if (!actor.host && actor.channel !== 'echo') return { refused: { reason: 'not-your-team' } };
  if (!state.ending) return { refused: { reason: 'has-seen-key' } };
  const pairs = successors(state.seats);
  const seats = state.seats.map((seat): Seat => {
    const other = pairs.find((pair) => pair.includes(seat))?.find((one) => one !== seat);
    return { ...seat, team: other?.team ?? seat.team, role: other?.role ?? 'guesser' };
  });
  return { state: { ...state, seats }, events: [] };
}

export function placesIn(state: State): Places {
  const { lineup, winner, ending, options } = state;
  const seatsOf = (team: Team): number[] => lineup?.rotas[team].map(({ seat }) => seat) ?? [];
  if (options.mode !== 'teams')
    return { first: ending === 'found' ? seatsOf(options.first) : [], second: [] };
  return winner ? { first: seatsOf(winner), second: seatsOf(otherTeam(winner)) } : { first: [], second: [] };
}

export function lineupView(state: State): LineupView | null {
  const { lineup } = state;
  if (!lineup) return null;
  const teams = openTeams(state).map((team) => ({
    team,
    name: lineup.names[team] ?? null,
    players: lineup.rotas[team].map(({ seat, name }) => ({ seat, name })).sort((a, b) => a.seat - b.seat),
    master: lineup.rotas[team].find(({ seat }) => seat === lineup.masters[team])?.name ?? null,
  }));
  return { teams, up: playerUp(state)?.name ?? null, fresh: lineup.fresh };
}
