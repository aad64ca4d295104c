import { isDeepStrictEqual } from 'node:util';
import { shortHash } from '../core/hash';
import { miss, type Speech } from '../game';
import { gameById } from '../games/registry';
import { hasSeen, withSeen } from '../rooms/recent';
import type { Account } from './account';
import { sayAgainIfCutOff, settleListener } from './buttons';
import type { Heard, Input, Reply, Request } from './exchange';
import { hear } from './hearing';
import { leaveQueue, leaveRooms } from './in-room';
import { LINES } from './lines';
import { night } from './night/commands';
import { inputOf } from './phases';
import { PLAIN_STEPS } from './plain-steps';
import { replyOf } from './reply';
import { loadCurrentGame, narrateNews } from './saved-games';
import { tapSteps } from './screen';
import type { Run, Step } from './steps';
import { beginTurn, dealt, gameInFocus, lastingOffer, phaseOf, type Turn, type TurnContext } from './turn';

export interface Transition {
  /** Absent when there is nothing to save. */
  account?: Account;
  reply: Reply;
}

const SILENCE: Reply = { speech: [], ending: { kind: 'wait' } };

/**
 * The session machine: an account and a request in, the next account and the reply out. It leaves `stored` as it was.
 * A `notice` is said before anything that the request brings about.
 */
export async function transition(
  stored: Account,
  request: Request,
  context: TurnContext,
  notice: Speech = [],
): Promise<Transition> {
  const turn = beginTurn(stored, request, context);
  const { device } = turn;
  const { input } = request;
  const { buttons } = device;
  if (input.type === 'session-end') return leaveQueue(turn).then(() => ({ reply: SILENCE }));
  if (hasSeen(device.recent, request.id)) return { reply: await replay(turn) };
  if (input.type === 'presses' && buttons?.listener?.id !== input.listener) return { reply: SILENCE };

  device.offer = undefined;
  if (input.type !== 'presses' && buttons) {
    if (buttons.session === request.session) buttons.activeAt = request.at;
    else device.buttons = undefined;
  }
  turn.speech.push(...notice);
  await loadRooms(turn);
  const waitedIn = turn.room?.waitingUntil === undefined ? undefined : turn.room.code;

  if (input.type === 'launch') await launch(turn);
  else if (input.type === 'presses') await perform(turn, [input]);
  else {
    if (input.type !== 'tap' && !(input.type === 'command' && input.name === 'AMAZON.RepeatIntent'))
      sayAgainIfCutOff(turn);
    if (!device.setup) narrateNews(turn);
    await (input.type === 'tap' ? tap(turn, input) : perform(turn, stepsHeard(turn, input)));
  }
  device.offer ??= lastingOffer(turn);
  if (turn.night) night().announce(turn);
  await leaveRooms(turn, stored.devices[request.deviceKey], waitedIn);
  return endTurn(turn, stored);
}

function stepsHeard(turn: Turn, input: Heard): Step[] {
  const usual = (heard: Heard): Step[] => hear(turn, heard);
  if (turn.night) return night().hearAtNight(turn, turn.night, input, usual);
  const steps = usual(input);
  const isMissed = steps[0]?.type === 'miss' && phaseOf(turn) === 'menu';
  return (isMissed && night().hearCompany(turn)) || steps;
}

export async function loadRooms(turn: Turn): Promise<void> {
  const place = turn.device.night;
  if (place && !place.over) await night().attend(turn);
  await loadCurrentGame(turn);
}

/** Takes steps in order. The table of phases says what each does now; the others never change the phase. */
async function perform(turn: Turn, steps: Step[], game = gameInFocus(turn)): Promise<void> {
  for (const step of steps) {
    if (step.type === 'for-game') {
      await perform(turn, step.steps, gameById(step.game) ?? game);
      continue;
    }
    const run = inputOf(phaseOf(turn), step.type)?.run ?? PLAIN_STEPS[step.type];
    const next = run ? await (run as Run<Step['type']>)(turn, step, game) : { instead: [miss(LINES.noGame)] };
    if (next && 'instead' in next) return perform(turn, next.instead, game);
    if (next) await perform(turn, next, game);
  }
}

async function launch(turn: Turn): Promise<void> {
  const returning = Object.values(turn.account.devices).some((device) => device && device.replies > 0);
  turn.speech.unshift(...LINES.welcome(returning));
  if (!turn.device.setup) narrateNews(turn);
  const phase = phaseOf(turn);
  if (phase !== 'finished' && phase !== 'menu') await perform(turn, [{ type: 'recap' }]);
  else if (phase === 'finished' && !turn.narrated) await perform(turn, [{ type: 'menu' }]);
  turn.device.offer = undefined;
}

/** A tap on a screen that no longer shows how things stand changes nothing, and gets a fresh screen. */
async function tap(turn: Turn, input: Input & { type: 'tap' }): Promise<void> {
  const steps = tapSteps(turn, input);
  if (steps) await perform(turn, steps);
  else turn.device.offer = turn.offered;
  const answered = steps !== undefined && input.args[0] === 'answer';
  const asksAnew = turn.device.offer !== undefined && turn.device.offer !== turn.offered;
  if (turn.speech.length === 0 && !answered && !asksAnew && !turn.device.setup) turn.ending = 'quiet';
}

/** Alexa can deliver a request twice, and a write that timed out may have succeeded. */
async function replay(turn: Turn): Promise<Reply> {
  const { device, request } = turn;
  await loadRooms(turn);
  if (device.last?.request === shortHash(request.id, 8)) {
    turn.speech = device.last.speech;
    if (device.last.closed) turn.ending = 'close';
  } else if (request.input.type === 'presses' || request.input.type === 'tap') turn.ending = 'quiet';
  else await perform(turn, [{ type: 'recap' }]);
  return replyOf(turn);
}

function endTurn(turn: Turn, stored: Account): Transition {
  const { account, device, request } = turn;
  const current = dealt(turn);
  if (current) current.saved.over = current.context.view.over;
  if (turn.ending !== 'quiet' && !turn.aside) device.misses = turn.missed ? device.misses + 1 : 0;
  if (turn.ending === 'close') device.offer = undefined;
  const reply = replyOf(turn, settleListener(turn));
  if (turn.ending !== 'quiet') {
    const speech = turn.speech.filter((line) => typeof line === 'string' || 'pauseMs' in line);
    device.last = { request: shortHash(request.id, 8), speech, closed: turn.ending === 'close' || undefined };
    device.replies += 1;
    device.usedAt = turn.context.now;
  }
  const unchanged =
    turn.ending === 'quiet' &&
    isDeepStrictEqual(device, { offer: undefined, ...stored.devices[request.deviceKey] });
  if (turn.erased || unchanged) return { reply };
  device.recent = withSeen(device.recent, request.id);
  return { account, reply };
}
