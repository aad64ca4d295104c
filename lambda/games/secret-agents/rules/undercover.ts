import { isOffensive } from '../../../words/safety';
import { entryFor, hasEntry, IDENTITY, wordTopic } from './ledger';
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
import { nameKey } from '../../../words/normalize';
import { MOST_MESSAGES_EACH, UNDERCOVER } from './settings';
import type { Agent, AgentMove, Cover, PartyOutcome, State } from './types';

// Nothing here makes an event or a feed item: the undercover game is silent in public.

export type Spy = Agent & { cover: Cover };

const LINK = /https?:|www\.|\w\.(com|net|org|io|ly|co|me|app)\b/i;

/** There are 90 secret numbers. */
const MOST_BLOCKED = 90;
/** Enough for typing slips, and too few to find a newcomer's number by trying them all. */
const MOST_STRAYS = 3;

/**
 * The reply to a number that is the mover's own, or nobody's. A leaver's number gets the same replies as a
 * player's, since everyone can see who has gone. So does nobody's, once the mover seems to be searching.
 */
function misdialled(state: State, spy: Spy, number: number): PartyOutcome | undefined {
  if (number === spy.number) return onlyTold(state, spy, { kind: 'self' });
  const { strays = 0 } = spy.cover;
  if (agentNumbered(state, number) || strays >= MOST_STRAYS) return undefined;
  const counted = { ...spy, cover: { ...spy.cover, strays: strays + 1 } };
  return onlyTold(state, counted, { kind: 'unknown', agent: number });
}

/** The owner learns the reporter's number. The reporter, who knows who spoke, must not learn the owner's. */
export function intercept(state: State, spy: Spy, typed: string, second: number): PartyOutcome {
  const active = state.agents.filter(isActive);
  const live = active.flatMap((agent) => wordsOf(state, agent));
  const word = wordMeant(typed, live);
  const owner = active.find(({ cover }) => cover?.word === word);
  if (!word || !owner) return onlyTold(state, afterMiss(spy, second), { kind: 'no-such-word' });
  if (owner.number === spy.number) return onlyTold(state, spy, { kind: 'own-secret' });
  const entry = entryFor(owner.number, wordTopic(state.usedWords.indexOf(word)));
  if (hasEntry(spy.ledger, entry)) return onlyTold(state, spy, { kind: 'repeat' });

  const noted = {
    ...afterHit(spy),
    ledger: spy.ledger + entry,
    score: spy.score + UNDERCOVER.interceptPoints,
  };
  const both = [
    told(noted, { kind: 'intercept', word }),
    told(owner, { kind: 'intercepted', agent: spy.number, friendly: owner.team === spy.team, word }),
  ];
  return done(withAgents(state, ...both));
}

/** A full name, or a first name that only one player has. */
function playerNamed(state: State, name: string): Agent | undefined {
  const players = state.agents.filter(({ team }) => team !== undefined);
  const called = (part: (full: string) => string): Agent[] =>
    players.filter(({ cover }) => cover && nameKey(part(cover.name)) === nameKey(name));
  const byFirstName = called((full) => full.replace(/ .*/, ''));
  return called((full) => full)[0] ?? (byFirstName.length === 1 ? byFirstName[0] : undefined);
}

export function unmask(
  state: State,
  spy: Spy,
  { agent, name }: AgentMove & { type: 'unmask' },
  second: number,
): PartyOutcome {
  const { failedAt = -Infinity } = spy.cover;
  const minutes = Math.ceil(UNDERCOVER.lieLowMinutes - (second - failedAt) / 60);
  if (minutes > 0) return { refused: { reason: 'lying-low', minutes } };
  const slip = misdialled(state, spy, agent);
  if (slip) return slip;
  const target = agentNumbered(state, agent);
  const entry = target ? entryFor(target.number, IDENTITY) : '';
  if (target && hasEntry(spy.ledger, entry)) return onlyTold(state, spy, { kind: 'repeat' });
  const named = playerNamed(state, name);
  if (!named) return onlyTold(state, spy, { kind: 'no-such-name' });
  if (!isActive(named)) return onlyTold(state, spy, { kind: 'name-left', name: named.cover?.name ?? name });
  if (named !== target || target.team === spy.team)
    return onlyTold(state, { ...spy, cover: { ...spy.cover, failedAt: second } }, { kind: 'wrong-name' });

  const winner = { ...spy, ledger: spy.ledger + entry, cover: { ...spy.cover, prize: true } };
  const both = [
    told(winner, { kind: 'prize', agent, points: UNDERCOVER.unmaskPoints }),
    told(target, { kind: 'unmasked' }),
  ];
  return done(withAgents(state, ...both));
}

export function message(
  state: State,
  spy: Spy,
  { agent, text }: AgentMove & { type: 'message' },
): PartyOutcome {
  if (!settingsOf(state).messages) return { refused: { reason: 'messages-off' } };
  if (spy.cover.sent >= MOST_MESSAGES_EACH)
    return { refused: { reason: 'too-many-messages', most: MOST_MESSAGES_EACH } };
  if (isOffensive(text) || LINK.test(text)) return { refused: { reason: 'filtered' } };
  const slip = misdialled(state, spy, agent);
  if (slip) return slip;
  const target = agentNumbered(state, agent);

  const sender = told({ ...spy, cover: { ...spy.cover, sent: spy.cover.sent + 1 } }, { kind: 'sent', agent });
  // The sender can't tell that they are blocked, or that nobody is there.
  if (!target || !isActive(target) || target.cover?.blocked.includes(spy.number))
    return done(withAgents(state, sender));
  return done(withAgents(state, sender, told(target, { kind: 'message', agent: spy.number, text })));
}

export function block(
  state: State,
  spy: Spy,
  { type, agent }: AgentMove & { type: 'block' | 'unblock' },
): PartyOutcome {
  const slip = misdialled(state, spy, agent);
  if (slip) return slip;
  const others = spy.cover.blocked.filter((number) => number !== agent);
  const cover = {
    ...spy.cover,
    blocked: type === 'block' ? [...others, agent].slice(-MOST_BLOCKED) : others,
  };
  return onlyTold(state, { ...spy, cover }, { kind: `${type}ed`, agent });
}
