import { counted } from '../../../../core/numbers';
import { capitalized, type Speech } from '../../../../game/speech';
import { POINT_LABELS, POINT_NAMES } from '../../rules/settings';
import { headcount, tellTeams } from './standings';
import type { Options, PartyEvent, PartyScene, Points, PublicView } from '../../rules/types';
import { amount, winnersText } from './notices';

/** A room keeps only its latest events, so a count near that many may fall short. */
const MANY = 20;

export function premise({ settings }: PublicView): string {
  return settings.mode === 'open'
    ? "Everyone needs a phone. Pick an agent number, wear it, and join to get your team's code words. Slip them into conversation, and report the ones you hear."
    : 'Everyone needs a phone. Join with your name, and your secret orders will tell you the rest. I say nothing until the end.';
}

export function spokenPoints(points: Partial<Points>): string[] {
  return POINT_NAMES.flatMap((name) => {
    const value = points[name];
    return value === undefined ? [] : `${POINT_LABELS[name]} ${amount(value, 'point')}.`;
  });
}

function spokenChanges({ approval, messages, ...points }: Partial<Options>): string[] {
  const lines = spokenPoints(points);
  if (approval !== undefined)
    lines.push(approval ? 'New agents now need approval.' : 'Anyone with the code can now join.');
  if (messages !== undefined)
    lines.push(messages ? 'Agents can now message each other.' : 'Messages are off.');
  return lines;
}

export function narrate(events: PartyEvent[], { view }: PartyScene): Speech {
  const count = (type: PartyEvent['type']): number => events.filter((event) => event.type === type).length;
  if (view.over) return count('ended') > 0 ? finale(view) : [];
  const approved = events.reduce((sum, event) => sum + (event.type === 'approved' ? event.count : 0), 0);
  const changes = events.reduce<Partial<Options>>(
    (all, event) => (event.type === 'configured' ? { ...all, ...event.changes } : all),
    {},
  );
  const title = view.settings.mode === 'open' ? 'The spy party is on!' : "You're going undercover!";
  const reports = count('reported');
  return [
    count('opened') > 0 && `${title} ${premise(view)}`,
    count('redealt') > 0 && 'New game! Check your phones for new teams and words.',
    ...spokenChanges(changes),
    approved > 0 && `${capitalized(counted(approved, 'new agent is', 'new agents are'))} in.`,
    count('new-words') > 0 && 'Every agent has a new code word.',
    reports > 0 &&
      `${reports > MANY ? 'Lots of new reports' : capitalized(counted(reports, 'new report'))} came in.`,
  ].filter((line) => line !== false);
}

function finale(view: PublicView): Speech {
  if (view.result?.teams.length === 0) return ['The party is over.'];
  return [{ sound: 'win' }, 'The party is over!', winnersText(view), { pauseMs: 600 }, ...tellTeams(view)];
}

export function recap({ view }: PartyScene): Speech {
  return view.over ? ['The party is over.', winnersText(view)] : [headcount(view)];
}
