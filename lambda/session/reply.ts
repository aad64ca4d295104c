import type { Speech } from '../game/speech';
import { buttonOrders } from './buttons';
import { displayOf } from './display';
import type { Reply } from './exchange';
import { openPrompt } from './prompts';
import { dealt, phaseOf, type Turn } from './turn';

/** What happened, then one question, last. */
export function replyOf(turn: Turn, stopListener?: string): Reply {
  const prompt = openPrompt(turn);
  const common = {
    card: turn.card,
    buttons: buttonOrders(turn, stopListener),
    display: turn.request.screen && turn.ending !== 'close' ? displayOf(turn, prompt.ask) : undefined,
  };
  if (turn.ending)
    return { ...common, speech: turn.speech, ending: { kind: turn.ending === 'close' ? 'close' : 'wait' } };

  const example: Speech =
    turn.missed && turn.device.misses > 1 ? [`You could say: ${prompt.examples[0]}.`] : [];
  const current = phaseOf(turn) === 'playing' ? dealt(turn) : undefined;
  return {
    ...common,
    speech: [...turn.speech, ...example, ...(prompt.lead ?? []), prompt.ask],
    ending: prompt.waitForButtons ? { kind: 'wait' } : { kind: 'listen', reprompt: prompt.ask },
    listenFor: current?.game.voice.listenFor?.(current.scene),
  };
}
