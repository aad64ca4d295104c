import type { Outcome } from '../../../game';
import { colorName, COLORS, inPlay, type Code, type Score, type Size, type Turn } from './code';
import { isPossibleScore } from './deduction';
import { nextGuess } from './strategy';
import type { BreakerState, Types, View } from './types';

export function setUpBreaker(size: Size): Outcome<Types> {
  return { state: after(size, []), events: [{ type: 'breaker-started' }] };
}

export function playBreaker(state: BreakerState, move: Types['move']): Outcome<Types> {
  // Undo works after the end too, since a misheard answer can end the game.
  if (move.type === 'undo') return undo(state);
  if (isOver(state)) return { refused: { reason: 'over' } };
  switch (move.type) {
    case 'score':
      return takeScore(state, { exact: move.exact, misplaced: move.misplaced });
    case 'begin-score':
      if (!state.proposal) return { refused: { reason: 'nothing-to-score' } };
      return { state: { ...state, scoring: move.scoring }, events: [] };
    case 'disclose':
      return disclose(state, move.code);
    case 'give-up':
      return { state: { ...state, gaveUp: true }, events: [{ type: 'called-off' }] };
    default:
      return { refused: { reason: 'other-mode' } };
  }
}

export function breakerView(state: BreakerState): View {
  const { slots, turns, proposal, scoring, disclosed } = state;
  const over = isOver(state);
  const latest = proposal ?? turns.at(-1)?.guess ?? [];
  const secret = isSolved(state) ? latest : disclosed.length === slots ? disclosed : null;
  return {
    game: 'color-code',
    mode: 'breaker',
    day: null,
    over,
    won: isSolved(state),
    slots,
    colors: COLORS.slice(0, state.colors),
    turns: turns.map((turn) => ({ ...turn, guess: turn.guess.map(colorName) })),
    best: null,
    code: (secret ?? latest).map(colorName),
    composed: true,
    partial: over ? [] : disclosed.map(colorName),
    cursor: 0,
    questioned: false,
    hinted: false,
    factsTold: [],
    factTurn: null,
    secret: secret && secret.map(colorName),
    ...(proposal && !over && { proposal: proposal.map(colorName) }),
    ...(scoring && !over && { scoring }),
  };
}

function isSolved({ turns, slots }: { turns: Turn[]; slots: number }): boolean {
  return turns.at(-1)?.exact === slots;
}

function isOver(state: BreakerState): boolean {
  return state.gaveUp || isSolved(state) || state.disclosed.length === state.slots;
}

function after({ slots, colors }: Size, turns: Turn[]): BreakerState {
  const proposal = isSolved({ turns, slots }) ? null : (nextGuess({ slots, colors }, turns) ?? null);
  return { mode: 'breaker', slots, colors, turns, proposal, scoring: null, disclosed: [], gaveUp: false };
}

function takeScore(state: BreakerState, score: Score): Outcome<Types> {
  const guess = state.proposal;
  if (!guess) return { refused: { reason: 'nothing-to-score' } };
  if (!isPossibleScore(state, guess, score)) return { refused: { reason: 'impossible-score', guess, score } };
  const next = after(state, [...state.turns, { guess, ...score }]);
  return {
    state: next,
    events: [{ type: isSolved(next) ? 'broken' : next.proposal ? 'answered' : 'contradicted' }],
  };
}

function disclose(state: BreakerState, code: Code): Outcome<Types> {
  if (state.proposal) return { refused: { reason: 'other-mode' } };
  if (code.length > state.slots || !inPlay(state, code)) return { refused: { reason: 'not-a-code' } };
  return {
    state: { ...state, disclosed: code },
    events: code.length === state.slots ? [{ type: 'disclosed' }] : [],
  };
}

/** Takes back the latest thing said: half a score, a told code or giving up, or else a whole score. */
function undo(state: BreakerState): Outcome<Types> {
  const sinceLastScore = state.scoring !== null || state.disclosed.length > 0 || state.gaveUp;
  if (!sinceLastScore && state.turns.length === 0) return { refused: { reason: 'nothing-to-undo' } };
  return {
    state: after(state, sinceLastScore ? state.turns : state.turns.slice(0, -1)),
    events: [{ type: 'undone' }],
  };
}
