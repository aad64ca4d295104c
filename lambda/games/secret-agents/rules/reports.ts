import { wordKey } from '../../../words/normalize';
import { entryFor, hasEntry, IDENTITY, textTopic, wordTopic } from './ledger';
import {
  afterHit,
  afterMiss,
  agentNumbered,
  done,
  isActive,
  onlyTold,
  settingsOf,
  told,
  withAgents,
  wordsOf,
} from './party';
import { wordMeant } from './passwords';
import type { Agent, AgentMove, FeedItem, Notice, PartyOutcome, State } from './types';

const FEED_LENGTH = 20;

/** The agent that a move is about, or why there is none. */
function targetOf(state: State, mover: Agent, number: number): Agent | Notice {
  if (number === mover.number) return { kind: 'self' };
  const target = agentNumbered(state, number);
  if (!target) return { kind: 'unknown', agent: number };
  return isActive(target) ? target : { kind: 'departed', agent: number };
}

/** The open game's one move: a number alone claims a friend, and with a word it accuses an enemy. */
export function report(
  state: State,
  reporter: Agent,
  { agent, word }: AgentMove & { type: 'report' },
  second: number,
): PartyOutcome {
  const target = targetOf(state, reporter, agent);
  if ('kind' in target) return onlyTold(state, reporter, target);
  return word === undefined
    ? claim(state, reporter, target, second)
    : accuse(state, reporter, target, word, second);
}

function claim(state: State, reporter: Agent, target: Agent, second: number): PartyOutcome {
  const entry = entryFor(target.number, IDENTITY);
  const allies = reporter.team === target.team;
  const claimedByAlly = allies && hasEntry(target.ledger, entryFor(reporter.number, IDENTITY));
  if (claimedByAlly || hasEntry(reporter.ledger, entry)) return onlyTold(state, reporter, { kind: 'repeat' });

  const { friendPoints: points, wrongClaimCost } = settingsOf(state);
  const noted = { ...reporter, ledger: reporter.ledger + entry };
  if (!allies) return wrong(state, afterMiss(noted, second), 'wrong-claim', target, wrongClaimCost);
  const friends = [
    told(afterHit(noted), { kind: 'friend', agent: target.number, points }),
    told(target, { kind: 'friend', agent: reporter.number, points }),
  ];
  return published(withAgents(state, ...friends), { n: state.reports, kind: 'friend' });
}

function accuse(state: State, reporter: Agent, target: Agent, typed: string, second: number): PartyOutcome {
  const ours = wordsOf(state, reporter);
  const theirs = wordsOf(state, target);
  const word = wordMeant(typed, [...ours, ...theirs]);
  if (word && ours.includes(word))
    return onlyTold(state, reporter, { kind: 'own-word', agent: target.number });
  const entry = entryFor(target.number, word ? wordTopic(theirs.indexOf(word)) : textTopic(wordKey(typed)));
  if (hasEntry(reporter.ledger, entry)) return onlyTold(state, reporter, { kind: 'repeat' });

  const { catchPoints, caughtCost, wrongAccusationCost } = settingsOf(state);
  const noted = { ...reporter, ledger: reporter.ledger + entry };
  if (!word) return wrong(state, afterMiss(noted, second), 'wrong-accusation', target, wrongAccusationCost);
  const both = [
    told(afterHit(noted), { kind: 'catch', agent: target.number, points: catchPoints }),
    told(target, { kind: 'caught', points: 0 - caughtCost }),
  ];
  return published(withAgents(state, ...both), { n: state.reports, kind: 'catch', agent: reporter.number });
}

function wrong(
  state: State,
  reporter: Agent,
  kind: 'wrong-claim' | 'wrong-accusation',
  target: Agent,
  cost: number,
): PartyOutcome {
  const fined = told(reporter, { kind, agent: target.number, points: 0 - cost });
  return published(withAgents(state, fined), { n: state.reports, kind, agent: reporter.number });
}

function published(state: State, item: FeedItem): PartyOutcome {
  return done({ ...state, feed: [item, ...state.feed].slice(0, FEED_LENGTH) }, { type: 'reported' });
}
