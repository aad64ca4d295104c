import { HIGHEST_NUMBER, UNDERCOVER } from '../rules/settings';
import type { AgentView, Notice, View } from '../rules/types';
import { amount, briefing, leaversWarning, noticeText, someOf } from '../voice/lines/notices';

// The sentences that name what to text. Each paragraph fits one segment.

export type RoomView = View & { room: string };

const NOTICES_REPEATED = 3;
const MOST_NAMES = 20;
const HOW_TO_RETURN = 'You have left the party. Text BACK any time to get your team and score back.';
const HOW_TO_MESSAGE = 'To write to agent 12, text MESSAGE 12 and your message. BLOCK 12 silences them.';
/** US carriers require the sender's name, the frequency, rates, help and the way out in the reply to a keyword. */
const ENROLMENT =
  'You joined Color Code party texts. Msg frequency varies. Msg & data rates may apply. Text HELP for help, STOP to opt out.';

export function joinPrompt({ settings, room, over }: RoomView): string {
  if (over) return 'This party is over.';
  return settings.mode === 'open'
    ? `Pick an agent number from 1 to ${HIGHEST_NUMBER} and wear it. Text it like this: JOIN ${room} 16`
    : `This game is undercover. Text your name like this: JOIN ${room} Sam`;
}

export function hint({ settings }: View): string {
  return settings.mode === 'open'
    ? 'Nothing was reported. For a friend, text their number: 32. For an enemy, their number and one word: 32 pickle. Or text SCORE, WORDS, RULES or LEAVE.'
    : 'Nothing was reported. Text one word to intercept it, or UNMASK 12 Sam to name an enemy. Or text SCORE, WORD, NAMES, RULES or LEAVE.';
}

export function friendOrEnemy(agent: number): string {
  return `Nothing was reported. Is agent ${agent} a friend? Text ${agent} alone. An enemy? Text ${agent} and the code word that you heard.`;
}

/** Somebody who has left, as by texting STOP, is sent nothing. */
export function farewell({ status, over }: View, why: 'removed' | 'replaced'): string[] {
  if (over || status === undefined || status === 'left') return [];
  if (why === 'replaced') return ['The party is over: the host has started another game.'];
  return [
    status === 'waiting'
      ? 'Sorry, the host did not let you in to this party.'
      : 'The host has removed you from the party.',
  ];
}

export function rulesParagraphs({ settings }: View): string[] {
  if (settings.mode === 'open') {
    return [
      'Slip your words into conversation. Text SCORE, WORDS, RULES or LEAVE any time.',
      `Hear your words? Text that agent's number: +${settings.friendPoints} each, -${settings.wrongClaimCost} if wrong. ` +
        `Hear an enemy's? Text number and word, like 32 pickle: +${settings.catchPoints}, -${settings.wrongAccusationCost} if wrong.`,
    ];
  }
  return [
    'Slip your word into conversation.',
    'Hear an odd word? Text it to intercept it. Its owner learns your number, and if you are friend or enemy. Text SCORE, WORD, NAMES, RULES or LEAVE any time.',
    `Match an enemy's number to their name to win the prize: text UNMASK 12 Sam. A wrong try means a ${UNDERCOVER.lieLowMinutes} minute wait.`,
    ...(settings.messages ? [HOW_TO_MESSAGE] : []),
  ];
}

export function noticeParagraphs(notice: Notice, view: AgentView): string[] {
  switch (notice.kind) {
    case 'welcome':
      return [briefing(view), ...rulesParagraphs(view), ENROLMENT];
    case 'waiting':
      return [noticeText(notice, view), ENROLMENT];
    case 'left':
      return [HOW_TO_RETURN + leaversWarning(view)];
    case 'messages':
      return [noticeText(notice, view), ...(notice.allowed ? [HOW_TO_MESSAGE] : [])];
    default:
      return [noticeText(notice, view), ...('points' in notice ? [`Your score: ${view.score}.`] : [])];
  }
}

export function statusParagraphs(view: RoomView): string[] {
  if (!view.inbox) return [joinPrompt(view)];
  const agent = view as AgentView;
  if (view.over) return [noticeText({ kind: 'ended' }, agent)];
  if (view.status === 'left') return [HOW_TO_RETURN + leaversWarning(view)];
  if (view.status === 'waiting') return [noticeText({ kind: 'waiting' }, agent)];
  const ahead = view.agents?.filter(({ score }) => score > agent.score).length;
  const place = ahead === undefined ? '' : `, in place ${ahead + 1} of ${view.playing}`;
  return [`${briefing(agent)} You have ${amount(agent.score, 'point')}${place}.`];
}

/** For a guest whose texts went astray. */
export function latestParagraphs(view: AgentView): string[] {
  return view.inbox.slice(-NOTICES_REPEATED).flatMap((notice) => {
    const [paragraph] = noticeParagraphs(notice, view);
    return paragraph ?? [];
  });
}

export function namesParagraph({ suspects = [] }: View): string {
  return suspects.length > 0
    ? `Also playing: ${someOf(suspects, MOST_NAMES)}.`
    : 'Nobody else is playing yet.';
}
