import { capitalized, counted, type QuestionLines, type Speech } from '../../../../game';
import { MOST_MINUTES, MOST_POINTS, POINT_NAMES, UNDERCOVER } from '../../rules/settings';
import type { Options, PartyEvent, Points, PublicView } from '../../rules/types';
import type { PartyContext } from '..';
import { amount, POINT_LABELS, winnersText } from './notices';
import { headcount, tellTeams } from './standings';

/** A room keeps only its latest events, so a count near that many may fall short. */
const MANY = 20;

/** The first thing to do. The mission follows once the clock is settled. */
function welcome({ settings }: PublicView, havePhones: boolean): string {
  if (settings.mode === 'open')
    return `The spy party is on! ${havePhones ? 'Get your number and your code words on your phone.' : 'Everyone needs a phone. Pick an agent number to wear.'}`;
  return `You're going undercover! ${havePhones ? 'Your secret orders are on your phones.' : 'Join by name, for your secret orders.'}`;
}

function premise({ settings }: PublicView): string {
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

function spokenChanges({ approval, messages, minutes, ...points }: Partial<Options>): string[] {
  const lines = spokenPoints(points);
  if (minutes !== undefined)
    lines.push(
      minutes > 0 ? `You have ${counted(minutes, 'minute')}, starting now.` : 'There is no time limit.',
    );
  if (approval !== undefined)
    lines.push(approval ? 'New agents now need approval.' : 'Anyone with the code can now join.');
  if (messages !== undefined)
    lines.push(messages ? 'Agents can now message each other.' : 'Messages are off.');
  return lines;
}

export function narrate(events: PartyEvent[], { view, room }: PartyContext): Speech {
  const count = (type: PartyEvent['type']): number => events.filter((event) => event.type === type).length;
  if (view.over) return count('ended') > 0 ? finale(view) : [];
  const approved = events.reduce((sum, event) => sum + (event.type === 'approved' ? event.count : 0), 0);
  const changes = events.reduce<Partial<Options>>(
    (all, event) => (event.type === 'configured' ? { ...all, ...event.changes } : all),
    {},
  );
  const reports = count('reported');
  return [
    count('opened') > 0 && welcome(view, room?.night === true && room.phones > 0),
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

export function timeLeft({ view: { endsAt, over }, now }: PartyContext): string {
  if (over) return 'The party is over.';
  if (endsAt === undefined) return 'There is no time limit. To set one, say: give us thirty minutes.';
  return `You have ${counted(Math.ceil((endsAt - now) / 60_000), 'minute')} left.`;
}

export function recap(context: PartyContext): Speech {
  const { view } = context;
  return view.over
    ? ['The party is over.', winnersText(view)]
    : [headcount(view), view.endsAt ? timeLeft(context) : ''];
}

export const LINES = {
  undercoverPoints: `An interception earns ${amount(UNDERCOVER.interceptPoints, 'point')}. Unmasking an enemy earns ${UNDERCOVER.unmaskPoints}, and the prize.`,
  whichAgent: "I didn't catch the agent's number.",
  pointKinds: `I can set the points for a friend, an enemy, being caught, a wrong accusation, or a wrong friend claim. Try: make a friend worth twenty points.`,
  pointRange: `Points go from zero to ${MOST_POINTS}.`,
  commands: ({ settings }: PublicView) =>
    settings.mode === 'open'
      ? "Ask me who's winning, how an agent is doing, for any news, or for the points."
      : 'The host can say send new code words, or allow messages.',
  endParty: 'Shall I end the party for everyone?',
  hostEnds: 'Only the host can end the party.',
  minuteRange: `A party can last from one to ${MOST_MINUTES} minutes.`,
  offerClock: (minutes: number) => `Shall I call time in ${counted(minutes, 'minute')}?`,
  noClock: 'Then tell me when to end it.',
  mission: ({ settings }: PublicView) =>
    settings.mode === 'open'
      ? 'Slip your words into conversation, report those you hear, and trust no one!'
      : 'I say nothing until the end. Start mingling, and trust no one!',
  anyQuestions: 'Any questions, agents?',
  aQuestion: 'how do we win',
  ready: 'Agents, are you ready?',
  theyWait: "They'll wait.",
  enjoy: 'Enjoy the party.',
};

const helpOf = (view: PublicView): string =>
  `${premise(view)} ${LINES.commands(view)} You can also say room code, require approval, or end the party.`;

export const QUESTIONS = {
  letIn: (view: PublicView) => ({
    lead: [`${capitalized(counted(view.waiting, 'guest is', 'guests are'))} waiting for approval.`],
    ask: 'Shall I let them in?',
    help: `Say yes to let everyone in, or choose on a linked phone. ${helpOf(view)}`,
    examples: [
      'let everyone in',
      ...(view.settings.mode === 'open' ? ['approve agent sixteen'] : []),
      'link my phone',
    ],
  }),
  anything: (view: PublicView) => ({
    ask: 'Anything else?',
    help: helpOf(view),
    choices: [],
    examples:
      view.settings.mode === 'open'
        ? ["who's winning?", 'any news?', 'how is agent sixteen doing?', 'end the party']
        : ['send new code words', 'allow messages', 'room code', 'end the party'],
  }),
} satisfies QuestionLines;
