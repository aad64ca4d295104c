import { heardNumber, miss, move, say, type Handlers, type Intents, type Slots } from '../../../game';
import { TIMER_SECONDS } from '../rules/timer';
import type { Types } from '../rules/types';
import { TIMER_LINES } from './lines/timer';
import { PLAY, setting } from './settings';

const USUAL_SECONDS = 90;

/** The game in progress takes it on, with the same board. */
function timer(secondsIn: (slots: Slots) => number | undefined): Handlers<Types> {
  const heard = (slots: Slots): number | undefined => {
    const seconds = secondsIn(slots) ?? NaN;
    return seconds === 0 || (seconds >= TIMER_SECONDS.least && seconds <= TIMER_SECONDS.most)
      ? seconds
      : undefined;
  };
  const dealing = setting((slots) => {
    const turnSeconds = heard(slots);
    return turnSeconds === undefined ? TIMER_LINES.range : { turnSeconds };
  });
  return {
    ...dealing,
    inGame(slots, context) {
      if (context.view.over || !context.host) return dealing.inGame(slots, context);
      const seconds = heard(slots);
      return [seconds === undefined ? miss(TIMER_LINES.range) : move({ type: 'timer', seconds } as const)];
    },
  };
}

const LENGTH = '{turnLength} {timeUnit}';

export const TIMER_INTENTS = {
  // A bare "set a timer" belongs to Alexa herself, so these name the turn.
  TurnTimerIntent: {
    samples: [
      `(set|start|change) (the|a) turn timer (to|for) ${LENGTH}`,
      `(use|play with|with|${PLAY} with) a ${LENGTH} [turn] timer`,
      `[give us|give each team] ${LENGTH} (a|per|each) turn`,
      `turn timer ${LENGTH}`,
      `limit (turns|each turn) to ${LENGTH}`,
    ],
    slots: { turnLength: 'AMAZON.NUMBER', timeUnit: 'TimeUnit' },
    ...timer(({ turnLength, timeUnit }) => {
      const length = heardNumber(turnLength) ?? NaN;
      const inMinutes = timeUnit ? timeUnit.startsWith('min') : length < TIMER_SECONDS.least;
      return inMinutes ? length * 60 : length;
    }),
  },
  TurnTimerOnIntent: {
    samples: ['(use|play with|start|turn on) (a|the) turn timer', 'turn timer on', 'time (our|the) turns'],
    ...timer(() => USUAL_SECONDS),
  },
  TurnTimerOffIntent: {
    samples: [
      '(turn off|remove) the [turn] timer',
      'no [more] [turn] timer',
      '[turn] timer off',
      'play without a timer',
    ],
    ...timer(() => 0),
  },
  TurnTimeLeftIntent: {
    samples: [
      'how (long|much time) is left [on|in|for] (this|the|our) turn',
      'how (long|much time) do we have (to guess|for a clue|this turn)',
      '(check|what is on|how long is on) the turn timer',
    ],
    inGame: (_, { view, now }) => [say(TIMER_LINES.left(view, now))],
  },
} satisfies Intents<Types>;
