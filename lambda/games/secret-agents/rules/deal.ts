import { shuffled, type Random } from '../../../core/random';
import type { SetupContext } from '../../../game';
import { done, isActive, withClock } from './party';
import { wordsLeft } from './passwords';
import { admitted, newAgent, secretNumber, withFirstTeams } from './roster';
import type { Agent, PartyOutcome, Settings, State, Types } from './types';

/** With fewer unused words than this, a rematch starts the list afresh. */
const WORDS_FOR_A_GAME = 200;

/** A rematch of the same mode deals new teams and words to the same guests. In the other mode, they join anew. */
export function setup(settings: Settings, { now, random, previous }: SetupContext<Types>): PartyOutcome {
  const empty: State = {
    settings,
    changes: previous ? changesKept(previous, settings) : {},
    startedAt: now,
    over: false,
    teams: [],
    usedWords:
      previous && previous.settings.easy === settings.easy && wordsLeft(previous) >= WORDS_FOR_A_GAME
        ? previous.usedWords
        : [],
    agents: [],
    reports: 0,
    feed: [],
  };
  const state = withFirstTeams(withClock(empty, now), random);
  if (previous?.settings.mode !== settings.mode) return done(state, { type: 'opened' });

  const guests = returning(previous, random);
  const admit = (party: State, guest: Agent): State => admitted(party, guest, random);
  const players = shuffled(random, guests.filter(isActive));
  return done(players.reduce(admit, { ...state, agents: guests }), { type: 'redealt' });
}

/** What the host changed in mid-party stands, unless the rematch itself sets it. */
function changesKept({ changes, settings: dealt }: State, settings: Settings): State['changes'] {
  const isUntouched = (name: string): boolean =>
    settings[name as keyof Settings] === dealt[name as keyof Settings];
  return Object.fromEntries(Object.entries(changes).filter(([name]) => isUntouched(name)));
}

function returning(previous: State, random: Random): Agent[] {
  const guests: Agent[] = [];
  for (const { seat, name, number, status, notices, cover } of previous.agents) {
    if (seat === undefined) continue;
    const fresh = newAgent(cover ? secretNumber(guests, random) : number, cover?.name);
    guests.push({ ...fresh, seat, name, status, notices });
  }
  return guests;
}
