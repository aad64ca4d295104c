import type { Actor, Context, Rules } from '../../../game';
import { setup } from './deal';
import { playHost } from './hosting';
import { entriesIn } from './ledger';
import { withPlayers } from './night';
import { agentAt, agentNumbered, secondOf, secondsToWait, withAgents, withClock } from './party';
import { report } from './reports';
import { join, leave } from './roster';
import { MOST_REPORTS, MOST_REPORTS_EACH } from './settings';
import type { Agent, AgentMove, Move, PartyOutcome, State, Types } from './types';
import { block, intercept, message, unmask } from './undercover';
import { view } from './view';

export const rules: Rules<Types> = {
  setup(settings, context) {
    const dealt = setup(settings, context);
    const { group, random } = context;
    return group && 'state' in dealt
      ? { ...dealt, state: withPlayers(dealt.state, group.players, random) }
      : dealt;
  },
  play,
  view,
};

function play(state: State, actor: Actor, move: Move, { now, random }: Context): PartyOutcome {
  if (state.over && move.type !== 'leave' && move.type !== 'vacate') return { refused: { reason: 'over' } };
  switch (move.type) {
    case 'join':
      return join(state, actor, move, random);
    case 'approve':
    case 'configure':
    case 'new-words':
    case 'vacate':
    case 'end': {
      if (!actor.host) return { refused: { reason: 'not-host' } };
      const outcome = playHost(state, move, random);
      const setsLength = move.type === 'configure' && move.changes.minutes !== undefined;
      return setsLength && 'state' in outcome
        ? { ...outcome, state: withClock(outcome.state, now) }
        : outcome;
    }
    default: {
      const agent = agentAt(state, actor.seat);
      if (!agent) return { refused: { reason: 'no-agent' } };
      if (agent.status === 'left') return { refused: { reason: 'has-left' } };
      if (move.type === 'leave') return leave(state, agent);
      if (agent.status === 'waiting') return { refused: { reason: 'not-approved' } };

      return playAgent(state, agent, move, secondOf(state, now));
    }
  }
}

function playAgent(state: State, agent: Agent, move: AgentMove, second: number): PartyOutcome {
  const { cover } = agent;
  if (move.type === 'report') {
    if (cover) return { refused: { reason: 'open-only' } };
    return asReport(state, agent, second, secondsToWait(agent, second), (party) =>
      report(party, agent, move, second),
    );
  }
  if (!cover) return { refused: { reason: 'undercover-only' } };
  const spy = { ...agent, cover };
  switch (move.type) {
    case 'intercept':
      return asReport(state, agent, second, secondsToWait(agent, second), (party) =>
        intercept(party, spy, move.word, second),
      );
    case 'unmask':
      return asReport(state, agent, second, 0, (party) => unmask(party, spy, move, second));
    case 'message':
      return message(state, spy, move);
    default:
      return block(state, spy, move);
  }
}

/** A report of oneself, of nobody or for a second time costs nothing, so it is paced instead. */
const IDLE_REPORTS = { most: 30, seconds: 60 };

/** Only a report that the ledger keeps counts toward a limit, since the limits are there to bound the ledgers. */
function asReport(
  state: State,
  agent: Agent,
  second: number,
  pause: number,
  judge: (counted: State) => PartyOutcome,
): PartyOutcome {
  if (state.reports >= MOST_REPORTS) return { refused: { reason: 'too-many-reports', most: MOST_REPORTS } };
  if (entriesIn(agent.ledger) >= MOST_REPORTS_EACH)
    return { refused: { reason: 'too-many-own-reports', most: MOST_REPORTS_EACH } };
  const [count, since] =
    agent.idle && second - agent.idle[1] < IDLE_REPORTS.seconds ? agent.idle : [0, second];
  const seconds = Math.max(pause, count >= IDLE_REPORTS.most ? since + IDLE_REPORTS.seconds - second : 0);
  if (seconds > 0) return { refused: { reason: 'slow-down', seconds } };

  const outcome = judge({ ...state, reports: state.reports + 1 });
  if ('refused' in outcome) return outcome;
  const judged = agentNumbered(outcome.state, agent.number);
  if (judged?.ledger !== agent.ledger) return outcome;
  const paced = withAgents(outcome.state, { ...judged, idle: [count + 1, since] });
  return { ...outcome, state: { ...paced, reports: state.reports } };
}
