import type { Playable } from '../../game/contract';
import { rules } from './rules';
import type { Types } from './rules/types';
import { afterBreaking, BREAKER_INTENTS, breakerQuestion, withBreakerReplies } from './voice/breaker';
import { buttons, touch } from './voice/buttons';
import { COACH_INTENTS } from './voice/coach';
import { INTENTS, slotValues } from './voice/intents';
import { explain, narrate, onRefusal, recap } from './voice/lines/play';
import { AFTER_DAILY } from './voice/lines/records';
import { question } from './voice/question';
import { DAILY_INTENTS } from './voice/records';
import { withScoreWords } from './voice/score-words';
import { setupStep } from './voice/setup';

export const colorCode: Playable<Types> = {
  rules,
  voice: {
    intents: [...withBreakerReplies([...INTENTS, ...COACH_INTENTS]), ...DAILY_INTENTS, ...BREAKER_INTENTS],
    slotValues: () => withScoreWords(slotValues()),
    setupStep,
    narrate,
    explain,
    onRefusal,
    question: (scene) => (scene.view.mode === 'breaker' ? breakerQuestion(scene) : question(scene)),
    afterGame: ({ view }) =>
      view.mode === 'breaker' ? afterBreaking(view) : view.day ? AFTER_DAILY : undefined,
    recap,
    hasProgress: (view) => view.turns.length > 0 || view.mode === 'daily',
    lossWarning: ({ day }) => (day ? 'That would end your only try at the daily code.' : undefined),
  },
  buttons,
  touch,
};
