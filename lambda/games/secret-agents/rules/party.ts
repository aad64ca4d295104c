import type { Agent, Notice, PartyEvent, PartyOutcome, Settings, State } from './types';

/** The whole party's notices share one stored item, so inboxes shrink as it grows. */
const INBOX = { longest: 12, shortest: 2, shared: 600 };

export function settingsOf(state: State): Settings {
  return { ...state.settings, ...state.changes };
}

export function isActive(agent: Agent): boolean {
  return agent.status === 'active';
}

export function agentAt(state: State, seat: number): Agent | undefined {
  return state.agents.find((agent) => agent.seat === seat);
}

/** A guest who was never admitted is not yet an agent to anyone else. */
export function agentNumbered(state: State, number: number): Agent | undefined {
  return state.agents.find((agent) => agent.number === number && agent.team !== undefined);
}

export function wordsOf(state: State, { team, cover }: Agent): string[] {
  if (cover) return cover.word ? [cover.word] : [];
  return team === undefined ? [] : (state.teams[team] ?? []);
}

export function secondOf(state: State, now: number): number {
  return Math.floor((now - state.startedAt) / 1000);
}

export function told(agent: Agent, notice: Notice): Agent {
  const score = agent.score + ('points' in notice ? notice.points : 0);
  return { ...agent, score, notices: agent.notices + 1, inbox: [...agent.inbox, notice] };
}

/** Replaces agents by number. */
export function withAgents(state: State, ...changed: Agent[]): State {
  const byNumber = new Map(changed.map((agent) => [agent.number, agent]));
  return { ...state, agents: state.agents.map((agent) => byNumber.get(agent.number) ?? agent) };
}

export function toldToAll(state: State, notice: Notice): State {
  return { ...state, agents: state.agents.map((agent) => (isActive(agent) ? told(agent, notice) : agent)) };
}

/** Every move ends here, which is what keeps the inboxes bounded. */
export function done(state: State, ...events: PartyEvent[]): PartyOutcome {
  const share = Math.floor(INBOX.shared / state.agents.length);
  const kept = Math.max(INBOX.shortest, Math.min(INBOX.longest, share));
  const agents = state.agents.map((agent) =>
    agent.inbox.length > kept ? { ...agent, inbox: agent.inbox.slice(-kept) } : agent,
  );
  return { state: { ...state, agents }, events };
}

/** A legal move that changes nothing but the mover's inbox. */
export function onlyTold(state: State, agent: Agent, notice: Notice): PartyOutcome {
  return done(withAgents(state, told(agent, notice)));
}

const FREE_MISSES = 5;
const PAUSE_SECONDS = 60;
/** Longer than the pause, so that someone who goes on guessing gets one try a minute. */
const RUN_GAP_SECONDS = 90;

/** No report is judged in a pause: letting the right ones through would make guessing free. */
export function secondsToWait({ misses }: Agent, second: number): number {
  return misses && misses[0] >= FREE_MISSES ? Math.max(0, misses[1] + PAUSE_SECONDS - second) : 0;
}

export function afterMiss(agent: Agent, second: number): Agent {
  const [count, at] = agent.misses ?? [0, second];
  return { ...agent, misses: [second - at <= RUN_GAP_SECONDS ? count + 1 : 1, second] };
}

export function afterHit(agent: Agent): Agent {
  return { ...agent, misses: undefined };
}

/** Starts the party's length from now. */
export function withClock(state: State, now: number): State {
  const { minutes } = settingsOf(state);
  return { ...state, endsAt: minutes ? now + minutes * 60_000 : undefined };
}
