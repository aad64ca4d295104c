import type { Playable } from '../../game/contract';
import { INTENTS, slotValues } from './voice/intents';
import { question } from './question';
import { explain } from './voice/lines/refusals';
import { rooms } from './rooms';
import { rules } from './rules';
import { DEFAULT_SETTINGS } from './rules/settings';
import { narrate, recap } from './voice/lines/narration';
import { texts } from './texts';
import type { Types } from './rules/types';

export const secretAgents: Playable<Types> = {
  rules,
  rooms,
  texts,
  voice: {
    intents: INTENTS,
    slotValues,
    setupStep: (draft) => ({ settings: { ...DEFAULT_SETTINGS, ...draft } }),
    narrate,
    explain,
    afterDeal: ({ view }) => (view.playing + view.waiting === 0 ? [{ type: 'invite' }] : []),
    question,
    recap,
    hasProgress: (view) => view.playing + view.waiting > 0,
  },
};
