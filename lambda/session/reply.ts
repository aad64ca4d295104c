import type { Line, Prompt, Speech } from '../game';
import { buttonOrders } from './buttons';
import type { Reply } from './exchange';
import { LINES } from './lines';
import { phaseQuestion } from './phases';
import { displayOf } from './screen';
import type { Step } from './steps';
import { dealt, phaseOf, type Turn } from './turn';

/** The phase's own question, or an offer that stands in front of it. */
export function openQuestion(turn: Turn): Prompt<Step> {
  const { offer } = turn.device;
  const question = phaseQuestion(turn);
  return offer
    ? { ask: offer.ask, help: question.help, examples: offer.examples ?? LINES.yesOrNo }
    : question;
}

/** As long as the waiting sound, in the longest breaks that Alexa allows. */
const QUIET_WAIT: Speech = Array<Line>(3).fill({ pauseMs: 10_000 });

/** With sounds off, silence still holds the session open. */
function withSounds(speech: Speech, wanted: boolean): Speech {
  if (wanted) return speech;
  return speech.flatMap((line) =>
    typeof line === 'string' || !('sound' in line) ? line : line.sound === 'waiting' ? QUIET_WAIT : [],
  );
}

/** The session closes if this goes unanswered too, so it says the way back in. A reprompt may last 90 seconds. */
function repromptOf(turn: Turn, { ask, thinking }: Prompt<Step>): Speech {
  const wait: Speech = thinking ? [LINES.holding, { sound: 'waiting' }, { sound: 'waiting' }] : [];
  const wayBack = phaseOf(turn) === 'menu' || phaseOf(turn) === 'finished' ? [] : [LINES.saved];
  return withSounds([...wait, ...wayBack, ask], thinking === 'music' && !turn.account.speaking?.noSounds);
}

/** What happened, then one question, last. */
export function replyOf(turn: Turn, stopListener?: string): Reply {
  const prompt = openQuestion(turn);
  const { pace, noSounds } = turn.account.speaking ?? {};
  const common = {
    pace,
    card: turn.card,
    buttons: buttonOrders(turn, stopListener),
    display: turn.request.screen && turn.ending !== 'close' ? displayOf(turn, prompt.ask) : undefined,
  };
  if (turn.ending)
    return {
      ...common,
      speech: withSounds(turn.speech, !noSounds),
      ending: { kind: turn.ending === 'close' ? 'close' : 'wait' },
    };

  const example = turn.missed && turn.device.misses > 1 ? [LINES.example(prompt.examples[0])] : [];
  const current = phaseOf(turn) === 'playing' ? dealt(turn) : undefined;
  return {
    ...common,
    speech: withSounds([...turn.speech, ...example, ...(prompt.lead ?? []), prompt.ask], !noSounds),
    ending: prompt.waitForButtons ? { kind: 'wait' } : { kind: 'listen', reprompt: repromptOf(turn, prompt) },
    listenFor: current?.game.voice.listenFor?.(current.context),
  };
}
