import type { Playable } from '../../game/contract';
import { afterDeal, afterMove, secretCard } from './voice/board';
import { INTENTS, listenFor, slotValues } from './voice/intents';
import { narrate, recap } from './voice/lines/narration';
import { alexaIs } from './rules/options';
import { question } from './voice/question';
import { explain, onRefusal } from './voice/lines/refusals';
import { rooms } from './rooms';
import { rules } from './rules';
import { setupStep } from './voice/setup';
import { touch } from './screen';
import type { Types } from './rules/types';

export const codeWords: Playable<Types> = {
  rules,
  voice: {
    intents: INTENTS,
    slotValues,
    listenFor,
    setupStep,
    narrate,
    explain,
    onRefusal,
    afterDeal,
    afterMove,
    question,
    recap,
    hasProgress: ({ cards, clues, settings }) =>
      cards.some(({ revealed }) => revealed) || clues.some(({ team }) => !alexaIs(settings, 'master', team)),
    secretCard,
  },
  touch,
  rooms,
};
