import { pick, type Random } from '../../../core/random';
import type { Actor } from '../../../game';
import { nameKey } from '../../../words/normalize';
import { agentAt, done, isActive, onlyTold, settingsOf, told, withAgents } from './party';
import { freshWords, wordsLeft } from './passwords';
import { MOST_AGENTS, TEAM_NAMES } from './settings';
import type { Agent, Move, PartyOutcome, Refusal, State } from './types';

const FIRST_TEAMS = 2;
const FULL_TEAM = 3;
const WORDS_PER_TEAM = 4;
const SECRET_NUMBERS = Array.from({ length: 90 }, (_, index) => index + 10);

type Join = Move & { type: 'join' };

export function newAgent(number: number, name: string | undefined): Agent {
  const cover = name === undefined ? undefined : { name, blocked: [], sent: 0 };
  return { number, status: 'waiting', score: 0, ledger: '', notices: 0, inbox: [], cover };
}

export function renamed(agent: Agent, name: string | undefined): Agent {
  if (name === undefined) return agent;
  return agent.cover ? { ...agent, cover: { ...agent.cover, name } } : { ...agent, name };
}

function lowestFreeNumber({ agents }: State): number {
  let number = 1;
  while (agents.some((agent) => agent.number === number)) number++;
  return number;
}

export function secretNumber(taken: Agent[], random: Random): number {
  const free = SECRET_NUMBERS.filter((number) => !taken.some((agent) => agent.number === number));
  return pick(random, free);
}

export function withFirstTeams(state: State, random: Random): State {
  return state.teams.length < FIRST_TEAMS ? withFirstTeams(withNewTeam(state, random), random) : state;
}

function withNewTeam(state: State, random: Random): State {
  const words = state.settings.mode === 'open' ? freshWords(state, WORDS_PER_TEAM, random) : [];
  return { ...state, teams: [...state.teams, words], usedWords: [...state.usedWords, ...words] };
}

/** Puts an agent on one of the smallest teams, opening another first if every team is full. */
function withPlaceFor(state: State, agent: Agent, random: Random): State {
  const sizes = state.teams.map(
    (_, team) => state.agents.filter((other) => other.team === team && isActive(other)).length,
  );
  const least = Math.min(...sizes);
  if (!agent.cover && least >= FULL_TEAM && sizes.length < TEAM_NAMES.length)
    return withPlaceFor(withNewTeam(state, random), agent, random);
  const smallest = sizes.flatMap((size, team) => (size === least ? [team] : []));
  const words = agent.cover ? freshWords(state, 1, random) : [];
  const cover = agent.cover && { ...agent.cover, word: words[0] };
  const placed = withAgents(state, { ...agent, team: pick(random, smallest), cover });
  const gap = state.usedWords.indexOf('');
  const usedWords = gap < 0 ? [...state.usedWords, ...words] : state.usedWords.with(gap, words[0] ?? '');
  return { ...placed, usedWords };
}

/** Makes a guest an active agent, and welcomes them. One who has had a team keeps it. */
export function admitted(state: State, guest: Agent, random: Random): State {
  const agent = told({ ...guest, status: 'active' }, { kind: 'welcome' });
  return agent.team === undefined ? withPlaceFor(state, agent, random) : withAgents(state, agent);
}

/** Whether admitting them takes a word of their own. */
export function needsWord({ cover }: Agent): boolean {
  return cover !== undefined && cover.word === undefined;
}

function arrive(state: State, guest: Agent, actor: Actor, random: Random): PartyOutcome {
  if (needsWord(guest) && wordsLeft(state) <= 0) return { refused: { reason: 'out-of-words' } };
  if (settingsOf(state).approval && !actor.host && !actor.byHost)
    return onlyTold(state, { ...guest, status: 'waiting' }, { kind: 'waiting' });
  return done(admitted(state, guest, random));
}

/** The agent that a new seat asks to be: a new one, or one whose seat the host has freed. */
function identify(state: State, { number }: Join, { name }: Actor, random: Random): Agent | Refusal {
  if (state.settings.mode === 'open') {
    if (number === undefined)
      return state.atNight ? newAgent(lowestFreeNumber(state), undefined) : { reason: 'needs-number' };
    const holder = state.agents.find((agent) => agent.number === number);
    if (holder?.seat !== undefined) return { reason: 'number-taken', number };
    return holder ?? newAgent(number, undefined);
  }
  if (name === undefined) return { reason: 'needs-name' };

  const holder = state.agents.find(
    ({ seat, cover }) => seat === undefined && cover && nameKey(cover.name) === nameKey(name),
  );
  return holder ?? newAgent(secretNumber(state.agents, random), name);
}

function isCorrection({ number, cover }: Agent, move: Join, { name }: Actor): boolean {
  return cover ? name !== undefined && name !== cover.name : (move.number ?? number) !== number;
}

/** `notices` carries on the count of a guest who corrects themself, since texts go by it. */
export function join(state: State, actor: Actor, move: Join, random: Random, notices = 0): PartyOutcome {
  const own = agentAt(state, actor.seat);
  if (own?.team !== undefined && own.status !== 'waiting')
    return onlyTold(state, { ...renamed(own, actor.name), status: 'active' }, { kind: 'back' });
  if (own && isCorrection(own, move, actor)) {
    const step = vacate(state, own);
    return 'refused' in step ? step : join(step.state, actor, move, random, own.notices);
  }
  if (own) return arrive(state, own, actor, random);

  const found = identify(state, move, actor, random);
  if ('reason' in found) return { refused: found };
  const guest = renamed({ ...found, seat: actor.seat, notices }, actor.name);
  if (state.agents.includes(found)) return arrive(state, guest, actor, random);
  const most = MOST_AGENTS[state.settings.mode];
  const isShort = state.agents.length >= most || (needsWord(guest) && wordsLeft(state) <= 0);
  const party = isShort ? withoutLeaver(state) : state;
  if (party.agents.length >= most) return { refused: { reason: 'full', most } };
  return arrive({ ...party, agents: [...party.agents, guest] }, guest, actor, random);
}

/**
 * Forgets one agent who has gone, so that coming and going can't use up the party's places or its words.
 * It is the latest who never scored, or else the latest whom the host has removed.
 */
function withoutLeaver(state: State): State {
  const leavers = state.agents.filter(({ status }) => status === 'left');
  const gone =
    leavers.findLast(({ score, cover }) => score <= 0 && !cover?.prize) ??
    leavers.findLast(({ seat }) => seat === undefined);
  return {
    ...state,
    agents: state.agents.filter((agent) => agent !== gone),
    usedWords: state.usedWords.map((word) => (word === gone?.cover?.word ? '' : word)),
  };
}

export function leave(state: State, agent: Agent): PartyOutcome {
  // Someone waiting to take over a freed agent must not come back as that agent, unapproved.
  if (agent.status === 'waiting' && agent.team !== undefined) return vacate(state, agent);
  return onlyTold(state, { ...agent, status: 'left' }, { kind: 'left' });
}

export function vacate(state: State, agent: Agent): PartyOutcome {
  if (agent.team === undefined)
    return done({ ...state, agents: state.agents.filter((other) => other !== agent) });
  return done(withAgents(state, { ...agent, seat: undefined, status: 'left', notices: 0, inbox: [] }));
}
