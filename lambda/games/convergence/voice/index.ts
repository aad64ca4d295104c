import type { Action, GameContext, Question, Voice, VoiceContext } from '../../../game';
import type { Types } from '../rules/types';
import { onRefusal } from './hearing';
import { COMMANDS, INTENTS, vocabulary } from './intents';
import { GUIDE } from './lines/guide';
import { explain, narrate, recap } from './lines/narration';
import { nearMiss } from './lines/thinking';
import { afterGame, question } from './question';
import { setupStep } from './setup';

export type PairAction = Action<Types>;
export type PairVoiceContext = VoiceContext<Types>;
export type PairQuestion = Question<Types>;
export type PairContext = GameContext<Types>;

export const voice: Voice<Types> = {
  question,
  narrate: (events, context) => [...narrate(events, context), nearMiss(events, context)],
  explain,
  recap,
  commands: COMMANDS,
  intents: INTENTS,
  vocabulary,
  guide: GUIDE,
  // A stranger is never chosen without asking.
  preset: (_, last) => ({ way: last && last.way !== 'stranger' ? last.way : 'alexa' }),
  wordToSpell: ({ rounds }) => rounds.at(-1)?.[1],
  setupStep,
  onRefusal,
  afterDeal: ({ view }) =>
    ['phones', 'apart'].includes(view.way) && view.players.includes(null) ? [{ type: 'invite' }] : [],
  afterGame,
  hasProgress: ({ rounds, players }) => rounds.length > 0 || players.some((player) => player?.ready),
};
