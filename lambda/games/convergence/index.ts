import type { Playable } from '../../game/contract';
import { INTENTS, slotValues } from './voice/intents';
import { afterGame, question } from './voice/question';
import { rooms } from './rooms';
import { rules } from './rules';
import { setupStep } from './voice/setup';
import { explain, narrate, onRefusal, recap } from './voice/lines/narration';
import type { Types } from './rules/types';

export const convergence: Playable<Types> = {
  rules,
  voice: {
    intents: INTENTS,
    slotValues,
    setupStep,
    narrate,
    explain,
    onRefusal,
    afterDeal: ({ view }) =>
      ['phones', 'apart'].includes(view.way) && view.players.includes(null) ? [{ type: 'invite' }] : [],
    question,
    afterGame,
    recap,
    hasProgress: ({ rounds, players }) => rounds.length > 0 || players.some((player) => player?.ready),
  },
  rooms,
};
