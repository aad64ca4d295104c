import type { Random } from '../../../core/random';
import { freshWords, wordsLeft } from './passwords';
import { agentAt, done, isActive, settingsOf, told, toldToAll, withAgents } from './party';
import { admitted, needsWord, vacate } from './roster';
import { POINT_NAMES } from './settings';
import type { Agent, HostMove, Options, PartyEvent, PartyOutcome, State } from './types';

export function playHost(state: State, move: HostMove, random: Random): PartyOutcome {
  switch (move.type) {
    case 'approve':
      return approve(state, move, random);
    case 'configure':
      return configure(state, move.changes, random);
    case 'new-words':
      return sendNewWords(state, random);
    case 'vacate': {
      const agent = agentAt(state, move.seat);
      return agent ? vacate(state, agent) : done(state);
    }
    case 'end': {
      const waiting = waitingIn(state).map((guest) => told(guest, { kind: 'ended' }));
      const party = withAgents(toldToAll(state, { kind: 'ended' }), ...waiting);
      return done({ ...party, over: true }, { type: 'ended' });
    }
  }
}

function waitingIn(state: State): Agent[] {
  return state.agents.filter(({ status }) => status === 'waiting');
}

function approve(
  state: State,
  { seat, agent }: HostMove & { type: 'approve' },
  random: Random,
): PartyOutcome {
  if (agent !== undefined && state.settings.mode !== 'open') return { refused: { reason: 'open-only' } };
  const guests = waitingIn(state).filter(
    (guest) => (seat ?? guest.seat) === guest.seat && (agent ?? guest.number) === guest.number,
  );
  if (guests.length > 0) return letIn(state, guests, random, { type: 'approved', count: guests.length });
  return {
    refused: agent === undefined ? { reason: 'nobody-waiting' } : { reason: 'not-waiting', number: agent },
  };
}

function letIn(state: State, guests: Agent[], random: Random, event: PartyEvent): PartyOutcome {
  if (guests.filter(needsWord).length > wordsLeft(state)) return { refused: { reason: 'out-of-words' } };
  const admit = (party: State, guest: Agent): State =>
    admitted(party, told(guest, { kind: 'approved' }), random);
  return done(guests.reduce(admit, state), event);
}

function configure(state: State, changes: Partial<Options>, random: Random): PartyOutcome {
  const before = settingsOf(state);
  let party: State = { ...state, changes: { ...state.changes, ...changes } };
  const after = settingsOf(party);
  if (after.mode === 'open' && POINT_NAMES.some((name) => after[name] !== before[name]))
    party = toldToAll(party, { kind: 'points-changed' });
  if (after.mode === 'undercover' && after.messages !== before.messages)
    party = toldToAll(party, { kind: 'messages', allowed: after.messages });
  return letIn(party, after.approval ? [] : waitingIn(party), random, { type: 'configured', changes });
}

function sendNewWords(state: State, random: Random): PartyOutcome {
  if (state.settings.mode === 'open') return { refused: { reason: 'undercover-only' } };
  const spies = state.agents.filter(isActive);
  if (spies.length === 0) return { refused: { reason: 'no-agents' } };
  const words = freshWords(state, spies.length, random);
  if (words.length < spies.length) return { refused: { reason: 'out-of-words' } };
  const briefed = words.flatMap((word, index) => {
    const spy = spies[index];
    return spy?.cover ? told({ ...spy, cover: { ...spy.cover, word } }, { kind: 'new-word', word }) : [];
  });
  const party = { ...withAgents(state, ...briefed), usedWords: [...state.usedWords, ...words] };
  return done(party, { type: 'new-words' });
}
