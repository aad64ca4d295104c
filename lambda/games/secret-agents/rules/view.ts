import type { Viewer } from '../../../game';
import { agentAt, isActive, settingsOf, wordsOf } from './party';
import { TEAM_NAMES } from './settings';
import type { Agent, Dossier, Guest, Result, Standing, State, View } from './types';

export function view(state: State, viewer: Viewer): View {
  const active = state.agents.filter(isActive);
  const hushed = state.settings.mode === 'undercover' && !state.over;
  const agent = viewer.kind === 'seat' ? agentAt(state, viewer.seat) : undefined;
  return {
    game: 'secret-agents',
    over: state.over,
    settings: settingsOf(state),
    endsAt: state.endsAt,
    playing: active.length,
    waiting: state.agents.filter(({ status }) => status === 'waiting').length,
    ...(!hushed && {
      agents: active
        .map(({ number, score, name }) => ({ number, score, ...(name && { name }) }))
        .sort(bestFirst),
      feed: state.feed,
      reports: state.reports,
    }),
    ...(state.over && { result: resultOf(state) }),
    ...(viewer.kind === 'seat' && viewer.host && { guests: guestsOf(state) }),
    ...(agent && dossierOf(state, agent)),
  };
}

/** Ties go by number, since the order of arrival hints at teams. */
function bestFirst(a: Standing, b: Standing): number {
  return b.score - a.score || a.number - b.number;
}

function dossierOf(state: State, agent: Agent): Dossier {
  const { number, name, status, score, team, cover, inbox, notices } = agent;
  const active = isActive(agent);
  const others = cover && active ? state.agents.filter((other) => other !== agent && isActive(other)) : [];
  return {
    number,
    name,
    status,
    score,
    ...(active && team !== undefined && { team: TEAM_NAMES[team] }),
    words: active ? wordsOf(state, agent) : [],
    inbox: inbox.map((notice, index) => ({ n: notices - inbox.length + index + 1, ...notice })),
    ...(cover && {
      name: cover.name,
      suspects: others.flatMap((other) => other.cover?.name ?? []).sort(),
      blocked: cover.blocked,
    }),
  };
}

function guestsOf(state: State): Guest[] {
  const order = ({ number, cover }: Agent): string =>
    cover?.name.toLowerCase() ?? String(number).padStart(3, '0');
  return [...state.agents]
    .sort((a, b) => (order(a) < order(b) ? -1 : 1))
    .flatMap(({ seat, number, status, cover }) =>
      seat === undefined ? [] : { seat, label: cover?.name ?? `agent ${number}`, status },
    );
}

function unveiled(agents: Agent[]): Standing[] {
  return agents
    .map(({ number, score, status, cover, name = cover?.name }) => ({
      number,
      score,
      ...(name && { name }),
      ...(status !== 'active' && { left: true as const }),
    }))
    .sort(bestFirst);
}

export function winnersOf(state: State): Agent[] {
  const active = state.agents.filter(isActive);
  const best = Math.max(1, ...active.map(({ score }) => score));
  return state.settings.mode === 'open'
    ? active.filter(({ score }) => score === best)
    : state.agents.filter(({ cover }) => cover?.prize);
}

function resultOf(state: State): Result {
  const teams = TEAM_NAMES.map((name, team) => {
    const agents = unveiled(state.agents.filter((agent) => agent.team === team));
    const score = agents.reduce((sum, agent) => sum + agent.score, 0);
    return { name, score, words: state.teams[team] ?? [], agents };
  });
  return {
    winners: unveiled(winnersOf(state)),
    teams: teams.filter(({ agents }) => agents.length > 0).sort((a, b) => b.score - a.score),
  };
}
