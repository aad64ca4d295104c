import { capitalized, listOf } from '../../../../game/speech';
import { UNDERCOVER } from '../../rules/settings';
import type { AgentView, FeedItem, Notice, Points, PublicView, Unveiled } from '../../rules/types';

// Pages and texts share these sentences. They keep to the GSM-7 alphabet, in which a text is cheapest,
// and name no button or command.

const MOST_WINNERS_NAMED = 5;

export function amount(count: number, noun: string): string {
  return `${count.toLocaleString('en-US')} ${noun}${Math.abs(count) === 1 ? '' : 's'}`;
}

function signed(points: number): string {
  return points < 0 ? String(points) : `+${points}`;
}

export function nameOf({ name, number }: Unveiled): string {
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

export function winnersText({ settings, result }: PublicView): string {
  const winners = result?.winners ?? [];
  const names = someOf(winners.map(nameOf), MOST_WINNERS_NAMED);
  const [first] = winners;
  if (settings.mode === 'undercover')
    return first ? `The prize goes to ${names}.` : 'Nobody unmasked an enemy.';
  if (!first) return 'No agent in the field finished above zero, so there is no winner.';
  return `${capitalized(names)} ${winners.length > 1 ? 'share the win' : 'wins'}, with ${amount(first.score, 'point')}.`;
}

export function feedText(item: FeedItem): string {
  switch (item.kind) {
    case 'friend':
      return 'Two allies found each other.';
    case 'catch':
      return `Agent ${item.agent} caught an enemy.`;
    case 'wrong-claim':
      return `Agent ${item.agent} trusted the wrong spy.`;
    case 'wrong-accusation':
      return `Agent ${item.agent} raised a false alarm.`;
  }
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
export function noticeText(notice: Notice, view: AgentView): string {
  switch (notice.kind) {
    case 'welcome':
      return `${briefing(view)} ${rulesText(view)}`;
    case 'waiting':
      return 'The host must let you in. Your briefing will follow.';
    case 'approved':
      return 'The host has let you in.';
    case 'left':
      return 'You have left the party. Join again any time to get your team and score back.';
    case 'back':
      return `Welcome back. ${briefing(view)}`;
    case 'points-changed':
      return `New points. ${pointsText(view.settings)}`;
    case 'ended':
      return `The party is over. ${winnersText(view)} You scored ${view.score}.`;

    case 'friend':
      return `Agent ${notice.agent} is your friend! ${signed(notice.points)} each.`;
    case 'catch':
      return `You caught enemy agent ${notice.agent}! ${signed(notice.points)}.`;
    case 'caught':
      return `An enemy caught you using a code word. ${signed(notice.points)}.`;
    case 'wrong-claim':
      return `Agent ${notice.agent} is not your friend. ${signed(notice.points)}.`;
    case 'wrong-accusation':
      return `That is not one of agent ${notice.agent}'s words. ${signed(notice.points)}.`;
    case 'own-word':
      return `That is one of your own words, so no penalty. If agent ${notice.agent} said it, they may be a friend: report their number alone.`;
    case 'self':
      return 'That is your own number, so nothing changes.';
    case 'unknown':
      return `There is no agent ${notice.agent} at this party, so nothing changes.`;
    case 'departed':
      return `Agent ${notice.agent} has left the party, so nothing changes.`;
    case 'repeat':
      return 'That has already been reported, so nothing changes.';

    case 'new-word':
      return `Your new code word: ${notice.word}. The old one no longer counts.`;
    case 'intercept':
      return `You intercepted "${notice.word}". ${signed(UNDERCOVER.interceptPoints)}. Its owner now has your number.`;
    case 'intercepted':
      return `Your word "${notice.word}" was intercepted by ${notice.friendly ? 'friendly' : 'enemy'} agent ${notice.agent}. Who heard you say it?`;
    case 'no-such-word':
      return "That is nobody's code word right now.";
    case 'own-secret':
      return 'That is your own word. Say it, and see who intercepts it.';
    case 'no-such-name':
      return 'No one player goes by that name, so that try was free. Use the name they joined with.';
    case 'wrong-name':
      return `That is not an enemy's number and name. You can try again in ${UNDERCOVER.lieLowMinutes} minutes.`;
    case 'prize':
      return `You unmasked enemy agent ${notice.agent} and earned the prize! ${signed(notice.points)}. Play goes on.`;
    case 'unmasked':
      return 'An enemy has unmasked you. You can still earn the prize, so play on.';

    case 'message':
      return `Agent ${notice.agent}: ${notice.text}`;
    case 'sent':
      return `Message sent to agent ${notice.agent}.`;
    case 'blocked':
      return `You will get no messages from agent ${notice.agent}.`;
    case 'unblocked':
      return `Agent ${notice.agent} can message you again.`;
    case 'messages':
      return notice.allowed
        ? 'You can now message other agents by number.'
        : 'The host has turned messages off.';
  }
}
