import { randomBelow, seededRandom } from '../../../core/random';
import type { Outcome, Rules, SetupContext } from '../../../game';
import { breakerView, playBreaker, setUpBreaker } from './breaker';
import { colorName, COLORS, inPlay, sameCode, score, sizeName, type Code } from './code';
import { hasTried, streakOn } from './days';
import { inTurn, newTable } from './group';
import { newProfile, record } from './profile';
import { MOST_TURNS } from './types';
import type { Move, Profile, Settings, State, Types, View } from './types';

export const rules: Rules<Types> = {
  newProfile,
  record,
  needs: ({ day }) => (day === undefined ? undefined : { kind: 'daily-seed', day }),
  setup: (settings, context) =>
    settings.mode === 'breaker' ? setUpBreaker(settings) : hideCode(settings, context),
  play(state, actor, move) {
    if (state.mode === 'breaker') return playBreaker(state, move);
    if (move.type === 'sit') return { state, events: [] };
    const outcome = play(state, move);
    return state.table && move.type === 'guess' ? inTurn(state.table, actor, outcome) : outcome;
  },
  view: (state, _viewer, profile) => (state.mode === 'breaker' ? breakerView(state) : view(state, profile)),
};

function hideCode(settings: Settings, context: SetupContext<Types>): Outcome<Types> {
  const { slots, colors } = settings;
  if (settings.mode === 'daily' && settings.day === undefined) return { refused: { reason: 'daily-spent' } };
  // "Play again" brings back the settings of a day already tried, and gets an ordinary game.
  const day = settings.day && !hasTried(context.profile, settings.day) ? settings.day : undefined;
  const random = day ? seededRandom(dailySeed(context)) : context.random;
  const secret = Array.from({ length: slots }, () => randomBelow(random, colors));
  const daily = day && { timeZone: settings.timeZone, streak: streakOn(context.profile, day, context.now) };
  const workbench = { code: secret.map(() => 0), composed: false, partial: [], cursor: 0, questioned: false };
  const table = newTable(context);
  const hints = { hinted: false, factsTold: [], factTurn: null };
  const game = {
    mode: day ? 'daily' : 'classic',
    day: day ?? null,
    slots,
    colors,
    secret,
    gaveUp: false,
  } as const;
  return {
    state: { ...game, guesses: [], ...workbench, ...hints, table },
    events: [{ type: 'started', day, ...daily, shared: table && true }],
  };
}

function dailySeed({ material: [seed] = [] }: SetupContext<Types>): string {
  if (seed === undefined) throw new Error('A daily code needs its seed.');
  return seed;
}

function play(state: State, move: Types['move']): Outcome<Types> {
  if (move.type === 'compose') return compose(state, move);
  if (isOver(state)) return { refused: { reason: 'over' } };
  switch (move.type) {
    case 'guess':
      return guess(state, move.code);
    case 'allow-hints':
      return { state: { ...state, hinted: true }, events: [] };
    case 'tell-fact': {
      const told = { factsTold: [...state.factsTold, move.fact], factTurn: state.guesses.length };
      return { state: { ...state, ...told, hinted: true }, events: [] };
    }
    case 'give-up':
      return {
        state: { ...state, gaveUp: true, code: state.secret, partial: [] },
        events: [{ type: 'revealed', day: state.day ?? undefined }],
      };
    default:
      return { refused: { reason: 'other-mode' } };
  }
}

function view(state: State, profile?: Profile): View {
  const over = isOver(state);
  return {
    game: 'color-code',
    mode: state.mode,
    day: state.day,
    over,
    won: isSolved(state),
    slots: state.slots,
    colors: COLORS.slice(0, state.colors),
    turns: state.guesses.map((code, turn) => ({
      guess: code.map(colorName),
      ...score(state.secret, code),
      by: state.table?.by[turn]?.name,
    })),
    ...(state.table && { shared: true, up: over ? undefined : state.table.rota[0]?.name }),
    best: (!state.table && profile?.bests[sizeName(state)]) || null,
    code: state.code.map(colorName),
    composed: state.composed,
    partial: state.partial.map(colorName),
    cursor: state.cursor,
    questioned: state.questioned,
    hinted: state.hinted,
    factsTold: state.factsTold,
    factTurn: state.factTurn,
    secret: over ? state.secret.map(colorName) : null,
  };
}

function isSolved({ guesses, secret }: State): boolean {
  return sameCode(guesses.at(-1) ?? [], secret);
}

export function isOver(state: State): boolean {
  return state.gaveUp || isSolved(state);
}

function compose(state: State, move: Move & { type: 'compose' }): Outcome<Types> {
  const { code = state.code, partial = [], cursor = state.cursor, questioned = false } = move;
  const fits =
    code.length === state.slots && partial.length < state.slots && cursor >= 0 && cursor < state.slots;
  if (!fits || !inPlay(state, [...code, ...partial])) return { refused: { reason: 'not-a-code' } };
  const composed = state.composed || move.code !== undefined;
  return { state: { ...state, code, partial, cursor, questioned, composed }, events: [] };
}

function guess(state: State, code: Code): Outcome<Types> {
  if (code.length !== state.slots || !inPlay(state, code)) return { refused: { reason: 'not-a-code' } };
  const earlier = state.guesses.findIndex((made) => sameCode(made, code));
  if (earlier >= 0) return { refused: { reason: 'already-guessed', turn: earlier + 1 } };
  if (state.guesses.length >= MOST_TURNS) return { refused: { reason: 'too-many-turns' } };
  const workbench = { code, composed: true, partial: [], cursor: 0, questioned: false };
  const next = { ...state, guesses: [...state.guesses, code], ...workbench };
  if (!isSolved(next)) return { state: next, events: [{ type: 'scored' }] };
  const { slots, colors, guesses, hinted, day } = next;
  return {
    state: next,
    events: [
      {
        type: 'won',
        slots,
        colors,
        turns: guesses.length,
        hinted,
        shared: state.table && true,
        day: day ?? undefined,
      },
    ],
  };
}
