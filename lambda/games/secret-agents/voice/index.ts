import { move, say, type Action, type GameContext, type Question, type Voice } from '../../../game';
import { DEFAULT_SETTINGS } from '../rules/settings';
import type { Types } from '../rules/types';
import { INTENTS, slotValues } from './intents';
import { GUIDE } from './lines/guide';
import { LINES, narrate, QUESTIONS, recap } from './lines/narration';
import { explain } from './lines/refusals';
import { tellLeaders, tellNews } from './lines/standings';

export type PartyAction = Action<Types>;
type PartyQuestion = Question<Types>;
export type PartyContext = GameContext<Types>;

/** The party needs nothing from Alexa, so she only offers to help, unless guests are waiting at the door. */
function question({ view, host }: PartyContext): PartyQuestion {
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
  };
}

export const voice: Voice<Types> = {
  question,
  narrate,
  explain,
  recap,
  commands: {
    score: {
      words: ['leaderboard', 'score', 'scores'],
      inGame: (_, { view }) => [say(...tellLeaders(view))],
    },
    news: { words: ['news'], inGame: (_, { view }) => [say(...tellNews(view))] },
  },
  intents: INTENTS,
  slotValues,
  guide: GUIDE,
  setupStep: (draft) => ({ settings: { ...DEFAULT_SETTINGS, ...draft } }),
  afterDeal: ({ view }) => (view.playing + view.waiting === 0 ? [{ type: 'invite' }] : []),
  hasProgress: (view) => view.playing + view.waiting > 0,
};
