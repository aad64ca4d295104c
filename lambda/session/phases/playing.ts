import { GAME_OVER, miss, offer, SAME_AGAIN, say, shortChoice, type Game, type Prompt } from '../../game';
import { notePress, THINKING_TIME_MS } from '../buttons';
import type { Presses } from '../exchange';
import { LINES, QUESTIONS } from '../lines';
import { sendCommand } from '../saved-games';
import type { Next, Step, StepOf } from '../steps';
import { dealt, mustBeDealt, type Dealt, type Turn } from '../turn';
import { gameChoice } from './menu';

/** So long after the last press, the players are listening again. */
const PAUSE_MS = 2000;

/** A handler's timer and a request's timestamp differ a little. */
const SLACK_MS = 1500;

export function gameQuestion(turn: Turn): Prompt<Step> {
  const { game, context } = mustBeDealt(turn);
  return game.voice.question(context);
}

export function afterGameQuestion(turn: Turn): Prompt<Step> {
  const { game, context } = mustBeDealt(turn);
  const again: Step[] = [{ type: 'again' }];
  const fresh: Step[] = [{ type: 'configure', draft: {} }];
  const hear: Prompt<Step>['hear'] = (answer) =>
    gameChoice(answer.text) ??
    shortChoice(answer, [
      [/\b(new|different|change)\b/, fresh],
      [SAME_AGAIN, again],
    ]);
  const stop: Step[] = [{ type: 'stop' }];
  const question = game.voice.afterGame?.(context) ?? { ...QUESTIONS.playAgain, yes: again, no: stop, hear };
  return {
    ...question,
    hear: (answer) => question.hear?.(answer) ?? shortChoice(answer, [[/\b(done|finished|enough)\b/, stop]]),
  };
}

/** A refused move drops the steps after it. */
export async function makeMove(turn: Turn, step: StepOf<'move'>, game: Game): Promise<Next> {
  // An offer can outlast its game, when another Echo or a phone deals the next.
  if (dealt(turn)?.game !== game) return { instead: [miss(GAME_OVER)] };
  const refused = await sendCommand(turn, step);
  const current = dealt(turn);
  if (!refused)
    return (
      current && [
        ...lessonAfterMove(turn, current),
        ...(current.game.voice.afterMove?.(current.context) ?? []),
      ]
    );
  const own = refused.detail && current?.game.voice.onRefusal?.(refused.detail, current.context);
  return { instead: own ?? [miss(refused.message)] };
}

function lessonAfterMove({ device, narrated }: Turn, { game, context }: Dealt): Step[] {
  if (!device.teaching || !narrated) return [];
  device.teaching = undefined;
  return context.view.over ? [] : [say(game.voice.guide?.lesson?.after(context) ?? '')];
}

export function press(turn: Turn, { button }: StepOf<'press'>): Next {
  const { game, context } = mustBeDealt(turn);
  return game.buttons?.press(button, context);
}

/** Each event carries the listener's whole history, so events may overlap, repeat or come in any order. */
export function countPresses(turn: Turn, { presses, cause }: Presses): Step[] {
  const { buttons } = turn.device;
  if (!buttons?.listener) return [];
  const { listener } = buttons;
  if (cause === 'timeout') listener.timeoutMs = 0;
  const steps: Step[] = [];
  for (const pressed of presses) {
    const button = buttons.gadgets.indexOf(pressed.gadget);
    const key = (pressed.at - listener.startedAt) * 4 + button;
    if (button < 0 || listener.seen.includes(key)) continue;
    listener.seen.push(key);
    notePress(buttons, pressed);
    steps.push({ type: 'press', button });
  }
  if (steps.length === 0) turn.device.offer = turn.offered;

  const idleMs = turn.request.at - buttons.activeAt;
  if (cause !== 'press' && idleMs >= PAUSE_MS) steps.push({ type: 'remind' });
  if (cause === 'timeout' && idleMs >= THINKING_TIME_MS - SLACK_MS)
    return [...steps, askIfStillThere(idleMs)];
  turn.ending = 'quiet';
  return steps;
}

function askIfStillThere(idleMs: number): Step {
  const askedAlready = idleMs > THINKING_TIME_MS + 30_000;
  return askedAlready
    ? { type: 'stop' }
    : offer(LINES.moreTime, [say(LINES.patience[0])], [{ type: 'stop' }]);
}
