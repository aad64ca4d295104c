import { shortHash } from '../core/hash';
import type { GameTypes } from '../game/rules';
import { GAMES } from '../games/registry';
import { deviceOf, type Account } from './account';
import { settleListener } from './buttons';
import { hearTap } from './display';
import type { Flow } from './errands';
import type { Reply, Request } from './exchange';
import { hear } from './hearing';
import { hangUp, partFromRooms } from './parting';
import { perform } from './perform';
import { hearButtons, sayAgainIfCutOff } from './presses';
import { openPrompt } from './prompts';
import { hasSeen, withSeen } from '../rooms/recent';
import { replyOf } from './reply';
import { loadCurrentGame, narrateNews } from './saved-games';
import { bringToFront, dealt, gameInFocus, phaseOf, type Turn, type TurnContext } from './turn';

export interface Transition {
  /** Absent when there is nothing to save. */
  account?: Account;
  reply: Reply;
}

const SILENCE: Reply = { speech: [], ending: { kind: 'wait' } };

/**
 * The session machine: menu → setup → roll call → playing → finished.
 * It is pure. What it needs from storage, it asks for as errands, and it leaves `stored` as it was.
 */
export function* transition(stored: Account, request: Request, context: TurnContext): Flow<Transition> {
  const turn = beginTurn(stored, request, context);
  const { device } = turn;
  const { input } = request;
  if (input.type === 'hang-up') {
    yield* hangUp(device);
    return { reply: SILENCE };
  }
  if (hasSeen(device.recent, request.id)) return { reply: yield* replay(turn) };
  const { buttons } = device;
  if (input.type === 'buttons' && buttons?.listener?.id !== input.listener) return { reply: SILENCE };

  device.offer = undefined;
  if (input.type !== 'buttons' && buttons) {
    if (buttons.session === request.session) buttons.activeAt = request.at;
    else device.buttons = undefined;
  }
  yield* loadCurrentGame(turn);
  const waitedIn = turn.room?.waitingUntil === undefined ? undefined : turn.room.code;
  if (input.type === 'launch') {
    yield* launch(turn);
  } else if (input.type === 'buttons') {
    if (buttons?.listener) yield* hearButtons(turn, buttons, buttons.listener, input);
  } else {
    if (input.type === 'intent' && input.name !== 'AMAZON.RepeatIntent') sayAgainIfCutOff(turn);
    if (!device.setup) narrateNews(turn);
    yield* input.type === 'tap' ? hearTap(turn, input) : hear(turn, input.name, input.slots);
  }
  yield* partFromRooms(turn, stored.devices[request.deviceKey], waitedIn);
  return endTurn(turn, stored);
}

export interface Glance {
  view?: GameTypes['view'];
  examples: string[];
}

/** How things stand on a device between turns. */
export function* glance(stored: Account, request: Request, context: TurnContext): Flow<Glance> {
  const turn = beginTurn(stored, request, context);
  yield* loadCurrentGame(turn);
  return { view: dealt(turn)?.scene.view, examples: openPrompt(turn).examples };
}

function beginTurn(stored: Account, request: Request, context: TurnContext): Turn {
  const account = structuredClone(stored);
  const device = deviceOf(account, request.deviceKey);
  return { request, context, account, device, offered: device.offer, speech: [] };
}

function* launch(turn: Turn): Flow {
  const returning = Object.values(turn.account.devices).some((device) => device && device.replies > 0);
  turn.speech.unshift(
    ...(returning ? ['Welcome back.'] : [{ sound: 'intro' } as const, `Welcome to ${GAMES[0].title}!`]),
  );
  if (!turn.device.setup) narrateNews(turn);
  const phase = phaseOf(turn);
  if (phase === 'finished' && !turn.narrated) bringToFront(turn, undefined);
  if (phase === 'finished' || phase === 'menu') return;
  yield* perform(turn, gameInFocus(turn), [{ type: 'recap' }]);
  turn.device.offer = undefined;
}

/** Alexa can deliver a request twice, and a write that timed out may have succeeded. */
function* replay(turn: Turn): Flow<Reply> {
  const { device, request } = turn;
  yield* loadCurrentGame(turn);
  if (device.last?.request === shortHash(request.id, 8)) {
    turn.speech = device.last.speech;
    if (device.last.closed) turn.ending = 'close';
  } else if (request.input.type === 'buttons' || request.input.type === 'tap') {
    turn.ending = 'quiet';
  } else {
    yield* perform(turn, gameInFocus(turn), [{ type: 'recap' }]);
  }
  return replyOf(turn);
}

function endTurn(turn: Turn, stored: Account): Transition {
  const { account, device, request } = turn;
  const current = dealt(turn);
  if (current) current.saved.over = current.scene.view.over;
  if (turn.ending !== 'quiet' && !turn.aside) device.misses = turn.missed ? device.misses + 1 : 0;
  if (turn.ending === 'close') device.offer = undefined;
  const reply = replyOf(turn, settleListener(turn));
  if (turn.ending !== 'quiet') {
    const speech = turn.speech.filter((line) => typeof line === 'string' || 'pauseMs' in line);
    device.last = { request: shortHash(request.id, 8), speech, closed: turn.ending === 'close' || undefined };
    device.replies += 1;
    device.usedAt = turn.context.now;
  }
  const unchanged = turn.ending === 'quiet' && JSON.stringify(account) === JSON.stringify(stored);
  if (turn.erased || unchanged) return { reply };
  device.recent = withSeen(device.recent, request.id);
  return { account, reply };
}
