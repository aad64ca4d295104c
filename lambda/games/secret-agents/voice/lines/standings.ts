import { capitalized, counted, listOf, ordinalWord, type Speech } from '../../../../game';
import type { PublicView, Result, Standing } from '../../rules/types';
import { amount, feedClause, nameOf, someOf, winnersText } from './notices';

const MOST_LEADERS_NAMED = 3;
const MOST_TEAMMATES_NAMED = 8;
const NEWS_ITEMS = 3;

const CLASSIFIED = "That's classified until the party ends.";

export function headcount({ playing }: PublicView): string {
  if (playing === 0) return 'No agents are in the field yet.';
  return `${capitalized(counted(playing, 'agent is', 'agents are'))} in the field.`;
}

function spokenScore(score: number): string {
  return `${score < 0 ? 'minus ' : ''}${amount(Math.abs(score), 'point')}`;
}

/** "agent 7", "agents 7 and 12". */
function agentsCalled(agents: Standing[], most: number): string {
  if (agents.some(({ name }) => name)) return someOf(agents.map(nameOf), most);
  const numbers = agents.map(({ number }) => String(number));
  return `${agents.length === 1 ? 'agent' : 'agents'} ${someOf(numbers, most)}`;
}

export function tellLeaders(view: PublicView): Speech {
  if (view.over) return [winnersText(view)];
  if (!view.agents) return [CLASSIFIED, headcount(view)];
  const [first] = view.agents;
  if (!first) return [headcount(view)];
  if (view.agents.every(({ score }) => score === 0)) return ['Nobody has scored yet.'];

  const leaders = view.agents.filter(({ score }) => score === first.score);
  const chasers = view.agents.slice(leaders.length, MOST_LEADERS_NAMED).filter(({ score }) => score > 0);
  const verb = leaders.length === 1 ? 'leads' : 'share the lead';
  const chase = listOf(chasers.map((agent) => `${nameOf(agent)} has ${agent.score}`));
  return [
    `${capitalized(agentsCalled(leaders, MOST_LEADERS_NAMED))} ${verb}, with ${spokenScore(first.score)}.`,
    ...(chase ? [`${capitalized(chase)}.`] : []),
  ];
}

export function tellAgent({ agents, over }: PublicView, number: number): Speech {
  if (!agents) return [CLASSIFIED];
  const agent = agents.find((standing) => standing.number === number);
  if (!agent) return [`Agent ${number} isn't at this party.`];
  const place = 1 + agents.filter(({ score }) => score > agent.score).length;
  const tied = agents.some((other) => other !== agent && other.score === agent.score);
  const rank = `${tied ? 'tied for ' : ''}${ordinalWord(place)} of ${agents.length}`;
  return [`Agent ${number} ${over ? 'finished with' : 'has'} ${spokenScore(agent.score)}, ${rank}.`];
}

export function tellNews(view: PublicView): Speech {
  if (!view.feed) return [CLASSIFIED, headcount(view)];
  if (view.feed.length === 0) return ['No reports yet.', headcount(view)];
  const latest = view.feed.slice(0, NEWS_ITEMS).reverse().map(feedClause);
  const times = (line: string): number => latest.filter((other) => other === line).length;
  const ending = ['.', ', twice.', ', three times.'];
  return [...new Set(latest)].map((line) => line + ending[times(line) - 1]);
}

function spokenTeam({ name, score, agents }: Result['teams'][number], undercover: boolean): string {
  if (!undercover)
    return `Team ${name}, with ${spokenScore(score)}: ${agentsCalled(agents, MOST_TEAMMATES_NAMED)}.`;
  const unmasked = (agent: Standing): string => `${nameOf(agent)} was agent ${agent.number}`;
  return `On side ${name}, ${someOf(agents.map(unmasked), MOST_TEAMMATES_NAMED)}.`;
}

export function tellTeams({ result, settings }: PublicView): Speech {
  if (!result) return [CLASSIFIED];
  if (result.teams.length === 0) return ['Nobody joined this party.'];
  const cutShort = result.teams.some(({ agents }) => agents.length > MOST_TEAMMATES_NAMED + 1);
  return [
    ...result.teams.map((team) => spokenTeam(team, settings.mode === 'undercover')),
    ...(cutShort ? ["The full list is on the party's page."] : []),
  ];
}
