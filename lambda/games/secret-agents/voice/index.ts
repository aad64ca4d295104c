import { move, offer, say, type Action, type GameContext, type Question, type Voice } from '../../../game';
import { DEFAULT_SETTINGS } from '../rules/settings';
import type { Types } from '../rules/types';
import { CLOCK_INTENTS, hearLength, sendOff } from './clock';
import { INTENTS, slotValues } from './intents';
import { GUIDE } from './lines/guide';
import { LINES, narrate, QUESTIONS, recap, timeLeft } from './lines/narration';
import { explain } from './lines/refusals';
import { headcount, tellLeaders, tellNews } from './lines/standings';

export type PartyAction = Action<Types>;
type PartyQuestion = Question<Types>;
export type PartyContext = GameContext<Types>;

/** The party needs nothing from Alexa, so she only offers to help, unless guests are waiting at the door. */
function question(context: PartyContext): PartyQuestion {
  const { view, host } = context;
  if (host && view.waiting > 0)
    return {
      ...QUESTIONS.letIn(view),
      yes: [move({ type: 'approve' })],
      no: [say(LINES.theyWait), { type: 'stop' }],
    };
  return {
    ...QUESTIONS.anything(view),
    yes: [say(LINES.commands(view))],
    no: [say(LINES.enjoy), { type: 'stop' }],
    hear: (answer) => hearLength(answer, context),
  };
}

const USUAL_MINUTES = 30;

/** She sees the guests in, settles how long they have, and sends them off. */
function afterDeal(context: PartyContext): PartyAction[] {
  const { view, room, host } = context;
  const needsCode = view.playing + view.waiting === 0 && !(room?.night && room.phones > 0);
  const invite: PartyAction[] = needsCode ? [{ type: 'invite' }] : [];
  if (view.endsAt !== undefined || !host)
    return [...invite, say(view.endsAt ? timeLeft(context) : ''), offer(LINES.ready, sendOff(view))];
  const timed = [move({ type: 'configure', changes: { minutes: USUAL_MINUTES } } as const), ...sendOff(view)];
  return [...invite, offer(LINES.offerClock(USUAL_MINUTES), timed, [say(LINES.noClock), ...sendOff(view)])];
}

export const voice: Voice<Types> = {
  question,
  narrate,
  explain,
  recap,
  commands: {
    whoIsPlaying: { inGame: (_, { view }) => [say(headcount(view))] },
    score: {
      words: ['leaderboard', 'score', 'scores'],
      inGame: (_, { view }) => [say(...tellLeaders(view))],
    },
    news: { words: ['news'], inGame: (_, { view }) => [say(...tellNews(view))] },
  },
  intents: { ...INTENTS, ...CLOCK_INTENTS },
  slotValues,
  guide: GUIDE,
  setupStep: (draft) => ({ settings: { ...DEFAULT_SETTINGS, ...draft } }),
  afterDeal,
  hasProgress: (view) => view.playing + view.waiting > 0,
};
