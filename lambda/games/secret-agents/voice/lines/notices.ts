import { capitalized, listOf, withCommas, wordedBy } from '../../../../game';
import { UNDERCOVER } from '../../rules/settings';
import type { AgentView, FeedItem, Notice, Points, PublicView, Standing } from '../../rules/types';

// Pages and texts share these sentences. They keep to the GSM-7 alphabet, in which a text is cheapest,
// and name no button or command.

const MOST_WINNERS_NAMED = 5;

export function amount(count: number, noun: string): string {
  return `${withCommas(count)} ${noun}${Math.abs(count) === 1 ? '' : 's'}`;
}

function signed(points: number): string {
  return points < 0 ? String(points) : `+${points}`;
}

export function nameOf({ name, number }: Standing): string {
  return name ?? `agent ${number}`;
}

/** "a, b and 3 more". */
export function someOf(names: string[], most: number): string {
  return listOf(names.length > most + 1 ? [...names.slice(0, most), `${names.length - most} more`] : names);
}

function pointsText(points: Points): string {
  return (
    `Hear your words? Report that agent's number alone: +${points.friendPoints} each, -${points.wrongClaimCost} if wrong. ` +
    `Hear an enemy's? Report number and word: +${points.catchPoints}, -${points.wrongAccusationCost} if wrong.`
  );
}

export function rulesText({ settings }: PublicView): string {
  if (settings.mode === 'open') return `Slip your words into conversation. ${pointsText(settings)}`;
  return (
    'Slip your word into conversation. Intercept any odd word you hear: its owner learns your number and if you are friend or enemy. ' +
    `Unmask an enemy by number and name to win the prize. A wrong try means a ${UNDERCOVER.lieLowMinutes} minute wait.` +
    (settings.messages ? ' You can message agents by number.' : '')
  );
}

/** The undercover prize, once earned, is kept. */
export function leaversWarning({ settings }: Pick<PublicView, 'settings'>): string {
  return settings.mode === 'open' ? " Until then, you can't win." : '';
}

/** Explains a higher score than the winner's. */
function outscoredBy({ result }: PublicView, winning: number): string {
  const ahead = result?.teams.flatMap(({ agents }) =>
    agents.filter(({ left, score }) => left && score > winning),
  );
  const [best] = (ahead ?? []).sort((a, b) => b.score - a.score);
  return best ? ` ${capitalized(nameOf(best))} had ${best.score} but left, and leavers can't win.` : '';
}

export function winnersText(view: PublicView): string {
  const { settings, result } = view;
  const winners = result?.winners ?? [];
  const names = someOf(winners.map(nameOf), MOST_WINNERS_NAMED);
  const [first] = winners;
  if (settings.mode === 'undercover')
    return first ? `The prize goes to ${names}.` : 'Nobody unmasked an enemy.';
  if (!first)
    return `No agent in the field finished above zero, so there is no winner.${outscoredBy(view, 0)}`;
  return `${capitalized(names)} ${winners.length > 1 ? 'share the win' : 'wins'}, with ${amount(first.score, 'point')}.${outscoredBy(view, first.score)}`;
}

export function briefing({ number, words, team, settings }: AgentView): string {
  const who =
    settings.mode === 'open'
      ? `You are agent ${number}.`
      : `You are secret agent ${number}, on side ${team}. Tell nobody.`;
  if (words.length === 0) return `You are agent ${number}.`;
  return `${who} Your ${words.length > 1 ? 'words' : 'word'}: ${words.join(', ')}.`;
}

/** One notice, worded for the agent whose view this is. */
export const noticeText = wordedBy<Notice, 'kind', [view: AgentView]>('kind', {
  welcome: (_, view) => `${briefing(view)} ${rulesText(view)}`,
  waiting: 'The host must let you in. Your briefing will follow.',
  approved: 'The host has let you in.',
  left: (_, view) =>
    `You have left the party. Join again any time to get your team and score back.${leaversWarning(view)}`,
  back: (_, view) => `Welcome back. ${briefing(view)}`,
  'points-changed': (_, view) => `New points. ${pointsText(view.settings)}`,
  ended: (_, view) =>
    view.status === 'waiting'
      ? 'The party ended before the host let you in.'
      : `The party is over. ${winnersText(view)} You scored ${view.score}.`,
  friend: ({ agent, points }) => `Agent ${agent} is your friend! ${signed(points)} each.`,
  catch: ({ agent, points }) => `You caught enemy agent ${agent}! ${signed(points)}.`,
  caught: ({ points }) => `An enemy caught you using a code word. ${signed(points)}.`,
  'wrong-claim': ({ agent, points }) => `Agent ${agent} is not your friend. ${signed(points)}.`,
  'wrong-accusation': ({ agent, points }) => `That is not one of agent ${agent}'s words. ${signed(points)}.`,
  'own-word': ({ agent }) =>
    `That is one of your own words, so no penalty. If agent ${agent} said it, they may be a friend: report their number alone.`,
  self: 'That is your own number, so nothing changes.',
  unknown: ({ agent }) => `There is no agent ${agent} at this party, so nothing changes.`,
  departed: ({ agent }) => `Agent ${agent} has left the party, so nothing changes.`,
  'name-left': ({ name }) => `${name} has left the party, so that try was free.`,
  repeat: 'That has already been reported, so nothing changes.',
  'new-word': ({ word }) => `Your new code word: ${word}. The old one no longer counts.`,
  intercept: ({ word }) =>
    `You intercepted "${word}". ${signed(UNDERCOVER.interceptPoints)}. Its owner now has your number.`,
  intercepted: ({ agent, word, friendly }) =>
    `Your word "${word}" was intercepted by ${friendly ? 'friendly' : 'enemy'} agent ${agent}. Who heard you say it?`,
  'no-such-word': "That is nobody's code word right now.",
  'own-secret': 'That is your own word. Say it, and see who intercepts it.',
  'no-such-name': 'No one player goes by that name, so that try was free. Use the name they joined with.',
  'wrong-name': `That is not an enemy's number and name. You can try again in ${UNDERCOVER.lieLowMinutes} minutes.`,
  prize: ({ agent, points }) =>
    `You unmasked enemy agent ${agent} and earned the prize! ${signed(points)}. Play goes on.`,
  unmasked: 'An enemy has unmasked you. You can still earn the prize, so play on.',
  message: ({ agent, text }) => `Agent ${agent}: ${text}`,
  sent: ({ agent }) => `Message sent to agent ${agent}.`,
  blocked: ({ agent }) => `You will get no messages from agent ${agent}.`,
  unblocked: ({ agent }) => `Agent ${agent} can message you again.`,
  messages: ({ allowed }) =>
    allowed ? 'You can now message other agents by number.' : 'The host has turned messages off.',
});

export const POINT_LABELS: Record<keyof Points, string> = {
  friendPoints: 'Finding a friend earns',
  catchPoints: 'Catching an enemy earns',
  caughtCost: 'Being caught costs',
  wrongAccusationCost: 'A wrong accusation costs',
  wrongClaimCost: 'A wrong friend claim costs',
};

export const feedClause = wordedBy<FeedItem, 'kind'>('kind', {
  friend: 'Two allies found each other',
  catch: ({ agent }) => `Agent ${agent} caught an enemy`,
  'wrong-claim': ({ agent }) => `Agent ${agent} trusted the wrong spy`,
  'wrong-accusation': ({ agent }) => `Agent ${agent} raised a false alarm`,
});

export const feedText = (item: FeedItem): string => `${feedClause(item)}.`;
