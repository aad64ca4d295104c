import type { Actor } from '../../../game';
import { endTurn } from './turns';
import type { Move, Result, State } from './types';

export const TIMER_SECONDS = { least: 10, most: 600 };
/** After this many in a row, everyone has walked off, and the game waits for them. */
const MOST_TIME_UPS = 2;

const PLAY: Move['type'][] = ['clue', 'allow', 'guess', 'pass', 'different-clue', 'timer', 'time-up'];

export function setTimer(state: State, { host }: Actor, seconds: number): Result {
  if (!host) return { refused: { reason: 'host-only' } };
  return {
    state: { ...state, options: { ...state.options, turnSeconds: seconds } },
    events: [{ type: 'timer-set', seconds }],
  };
}

/** Only the room makes this move, when the server's clock says so. */
export function timeUp(state: State, now: number): Result {
  return now >= (state.timer?.endsAt ?? Infinity) ? endTurn(state, 'time') : { refused: { reason: 'stale' } };
}

/**
 * Runs the timer after a move. A clue gets the whole time, and so do the guesses that follow it.
 * It first starts with a move, and not with the deal, when people are still finding their seats.
 */
export function timed(before: State, move: Move, result: Result, now: number): Result {
  if ('refused' in result) return result;
  const { state } = result;
  const { turnSeconds } = state.options;
  const timeUps = move.type === 'time-up' ? (before.timer?.timeUps ?? 0) + 1 : 0;
  if (!turnSeconds || state.ending || timeUps >= MOST_TIME_UPS)
    return state.timer ? { ...result, state: { ...state, timer: undefined } } : result;
  const isUnderWay = state.clues.length > 0 || state.turn > 1 || state.guesses > 0;
  if (!isUnderWay || !PLAY.includes(move.type)) return result;
  const goesOn =
    state.turn === before.turn && !state.clue === !before.clue && turnSeconds === before.options.turnSeconds;
  const endsAt = (goesOn && before.timer?.endsAt) || now + turnSeconds * 1000;
  return { ...result, state: { ...state, timer: { endsAt, timeUps } } };
}
