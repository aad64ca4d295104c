import { choiceIn, type Prompt } from '../../game';
import { notePress, sayAgainIfCutOff } from '../buttons';
import type { Presses } from '../exchange';
import { LINES, QUESTIONS } from '../lines';
import type { Step, StepOf } from '../steps';
import { dealt, mustBeDealt, type Turn } from '../turn';

const BY_VOICE: Step[] = [{ type: 'buttons', use: 'none' }];
const AGAIN: Step[] = [{ type: 'buttons', use: 'each' }];

export function rollCallQuestion(turn: Turn): Prompt<Step> {
  const { game, context, buttons: stage } = mustBeDealt(turn);
  const { buttons } = turn.device;
  const found = buttons?.gadgets.length ?? 0;
  const hear: Prompt<Step>['hear'] = (answer) => {
    return (
      game.buttons?.hearEarly?.(answer, context) ??
      choiceIn(answer, [
        [/voice/, BY_VOICE],
        [/again|retry|button/, AGAIN],
      ])
    );
  };
  if (stage === 'calling') {
    return {
      ...QUESTIONS.pressButtons(
        game.buttons?.wanted(context.view) ?? 0,
        buttons?.calling === true && found > 0,
      ),
      waitForButtons: true,
      cancel: BY_VOICE,
      thatsIt: [{ type: 'end-roll-call' }],
      hear: (answer) => (/done|finished/.test(answer.text) ? [{ type: 'end-roll-call' }] : hear(answer)),
    };
  }
  const shortfall = found > 0 && game.buttons?.shortfall(context, found);
  const asked = shortfall || { ...QUESTIONS.noButtons, yes: AGAIN, no: BY_VOICE, hear: undefined };
  return { ...asked, cancel: BY_VOICE, thatsIt: [], hear: (answer) => asked.hear?.(answer) ?? hear(answer) };
}

export function answerRollCall(turn: Turn, { presses, cause }: Presses): undefined {
  const { buttons } = turn.device;
  if (!buttons?.listener) return;
  const known = buttons.gadgets.length;
  buttons.gadgets = [...new Set([...buttons.gadgets, ...presses.map(({ gadget }) => gadget)])].slice(
    0,
    buttons.asked,
  );
  if (buttons.gadgets.length > known) {
    presses.forEach((press) => notePress(buttons, press));
    turn.speech.push(LINES.buttonFound(buttons.gadgets.length));
  }
  if (cause === 'timeout') buttons.listener.timeoutMs = 0;
  else if (buttons.gadgets.length < buttons.asked) return void (turn.ending = 'quiet');
  buttons.activeAt = turn.request.at;
  endRollCall(turn);
  sayAgainIfCutOff(turn);
}

export function endRollCall(turn: Turn): undefined {
  const { buttons } = turn.device;
  if (!buttons?.calling) return;
  buttons.calling = false;
  turn.newToButtons = true;
  if (dealt(turn)?.buttons === 'ready') turn.speech.push(LINES.allSet);
}

export function chooseButtons(turn: Turn, { use }: StepOf<'buttons'>): undefined {
  const { buttons } = turn.device;
  const { saved } = mustBeDealt(turn);
  const wasInUse = saved.withButtons;
  saved.withButtons = use !== 'none';
  if (use === 'none') turn.speech.push(LINES.byVoice);
  if (!buttons) return;
  turn.newToButtons = true;
  buttons.shared = use === 'shared';
  buttons.calling = use === 'each' && wasInUse;
  if (buttons.calling && buttons.listener) buttons.listener.timeoutMs = 0;
}
