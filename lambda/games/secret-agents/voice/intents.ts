import { heardNumber, miss, move, say, type Intents, type Slots } from '../../../game';
import { MOST_POINTS } from '../rules/settings';
import type { Options, Points, Types } from '../rules/types';
import type { PartyAction, PartyContext } from '.';
import { LINES, spokenPoints } from './lines/narration';
import { explain } from './lines/refusals';
import { headcount, tellAgent, tellTeams } from './lines/standings';

const START = "[let's] (start|play|throw|host|begin)";
const AGENT_SLOT = { agentNumber: 'AMAZON.NUMBER' };

/** In the order that a heard phrase is tried: "wrong friend claim" also holds "friend". */
const POINT_KINDS: [keyof Points, RegExp, string][] = [
  [
    'wrongClaimCost',
    /(wrong|false) (friend|claim)/,
    'wrong friend claim|wrong claim|wrong friend|false claim',
  ],
  ['wrongAccusationCost', /wrong|false/, 'wrong accusation|false accusation|false alarm'],
  ['caughtCost', /caught/, 'being caught|getting caught'],
  ['friendPoints', /friend|all(y|ies)/, 'friend|friends|finding a friend|ally'],
  ['catchPoints', /enem|catch|accus/, 'enemy|enemies|catching an enemy|catch|accusation'],
];

export const slotValues = (): Record<string, string[]> => ({
  PointKind: POINT_KINDS.map(([, , values]) => values),
});

function change(changes: Partial<Options>): PartyAction[] {
  return [move({ type: 'configure', changes })];
}

function withAgent({ agentNumber }: Slots, then: (agent: number) => PartyAction): PartyAction[] {
  const agent = heardNumber(agentNumber);
  return [agent === undefined ? miss(LINES.whichAgent) : then(agent)];
}

function setPoints({ pointKind = '', points }: Slots, { view }: PartyContext): PartyAction[] {
  if (view.settings.mode !== 'open') return [miss(explain({ reason: 'open-only' }))];
  const [name] = POINT_KINDS.find(([, pattern]) => pattern.test(pointKind)) ?? [];
  const value = heardNumber(points);
  if (!name) {
    return [miss(LINES.pointKinds)];
  }
  if (value === undefined || value > MOST_POINTS) return [miss(LINES.pointRange)];
  return change({ [name]: value });
}

function tellPoints(_: Slots, { view: { settings } }: PartyContext): PartyAction[] {
  return [say(...(settings.mode === 'open' ? spokenPoints(settings) : [LINES.undercoverPoints]))];
}

function setMessages(messages: boolean, { view }: PartyContext): PartyAction[] {
  return view.settings.mode === 'open'
    ? [miss(explain({ reason: 'undercover-only' }))]
    : change({ messages });
}

export const INTENTS = {
  StartSpyPartyIntent: {
    starts: true,
    samples: [`${START} (a|the|our) [new|open] spy (party|game)`, `${START} (a party|an open game)`],
    unmistakable: ['(throw|host) a spy game'],
    anytime: () => [{ type: 'configure', draft: { mode: 'open' } }],
  },
  StartUndercoverIntent: {
    starts: true,
    samples: [
      `${START} (an|the|a new) undercover (game [of secret agents]|party|spy party|spy game)`,
      `${START} (secret agents|a spy party) undercover`,
      '(play|go|start) undercover',
      'undercover (game|mode)',
    ],
    unmistakable: ['undercover (game|mode)'],
    anytime: () => [{ type: 'configure', draft: { mode: 'undercover' } }],
  },
  AgentScoreIntent: {
    samples: [
      "(how's|how is) agent [number] {agentNumber} [doing]",
      'how agent {agentNumber} is doing',
      '(how many points does|what score does) agent {agentNumber} have',
      "(what's|what is) the score (for|of) agent {agentNumber}",
      "(what's|what is) agent {agentNumber} (score|on)",
      '(what about|how about|and) agent {agentNumber}',
    ],
    slots: AGENT_SLOT,
    inGame: (slots, { view }) => withAgent(slots, (agent) => say(...tellAgent(view, agent))),
  },
  HeadcountIntent: {
    samples: [
      'how many (agents|guests|spies|people) (are there|are playing|have joined)',
      'how many (are playing|have joined|phones are connected)',
      'how many (of us|agents|guests|spies|people) (are in|are in the game|have joined|have signed up|do we have|so far)',
      "(has everyone|who has|who's) joined",
      "(give me|what's) (a|the) (headcount|head count)",
    ],
    inGame: (_, { view }) => [say(headcount(view))],
  },
  RevealTeamsIntent: {
    samples: ['(reveal|what were|who were) the (teams|sides)', 'who was on (which|each) (team|side)'],
    inGame: (_, { view }) => [say(...tellTeams(view))],
  },
  PointsIntent: {
    samples: [
      '(what are|for|tell me) the points',
      'how does (scoring|the scoring) work',
      'how do (you|i|we) (get|earn|score|lose) points',
      'how (do the points|do points) work',
      'explain the (scoring|points)',
      'what do (you|i|we) get points for',
      'how is it scored',
      'how many points (is|for) (a catch|a friend|catching someone)',
    ],
    // Elsewhere, most of these ask how that game is scored.
    unmistakable: ['(what are|for|tell me) the points', 'how many points (is|for) (a catch|a friend)'],
    words: ['points'],
    inGame: tellPoints,
  },
  SetPointsIntent: {
    samples: [
      'make [a|an] {pointKind} (worth|cost) {points} [point|points]',
      '(set|change) the (points|penalty) for [a|an] {pointKind} to {points}',
      '(set|change) {pointKind} points to {points}',
      '(set|change) the points',
    ],
    slots: { pointKind: 'PointKind', points: 'AMAZON.NUMBER' },
    inGame: setPoints,
  },
  NewCodeWordsIntent: {
    samples: ['(send|send out|give everyone|hand out) (new|fresh) [code] words'],
    inGame: () => [move({ type: 'new-words' })],
  },
  RequireApprovalIntent: {
    samples: ['(require|turn on) approval [of new agents|for new agents]', 'turn approval on'],
    inGame: () => change({ approval: true }),
  },
  DropApprovalIntent: {
    samples: ["(stop requiring|turn off|don't require) approval", 'turn approval off', 'let anyone join'],
    inGame: () => change({ approval: false }),
  },
  ApproveAllIntent: {
    samples: [
      'let (everyone|everybody|them|them all) in',
      'approve (everyone|everybody|them|all|all agents)',
    ],
    inGame: () => [move({ type: 'approve' })],
  },
  ApproveAgentIntent: {
    samples: ['(approve|admit|let in) agent {agentNumber}', 'let agent {agentNumber} in'],
    slots: AGENT_SLOT,
    inGame: (slots) => withAgent(slots, (agent) => move({ type: 'approve', agent })),
  },
  AllowMessagesIntent: {
    samples: ['(allow|turn on) (messages|messaging)', 'turn (messages|messaging) on'],
    inGame: (_, context) => setMessages(true, context),
  },
  ForbidMessagesIntent: {
    samples: ["(don't allow|turn off|no more) (messages|messaging)", 'turn (messages|messaging) off'],
    inGame: (_, context) => setMessages(false, context),
  },
} satisfies Intents<Types>;
