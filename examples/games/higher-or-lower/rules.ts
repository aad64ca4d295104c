import { randomBelow } from '../../../lambda/core/random';
import type { GameTypes, Rules } from '../../../lambda/game';

export interface Range {
  low: number;
  high: number;
  guesses: number;
  over: boolean;
}

export interface Types extends GameTypes {
  state: Range & { secret: number };
  move: { type: 'guess'; number: number };
  event: { type: 'started' | 'higher' | 'lower' | 'found' };
  refusal: { reason: 'over' } | { reason: 'ruled-out'; low: number; high: number };
  view: Range & { game: 'higher-or-lower' };
}

export const rules: Rules<Types> = {
  setup: (_, { random }) => ({
    state: { secret: 1 + randomBelow(random, 100), low: 1, high: 100, guesses: 0, over: false },
    events: [{ type: 'started' }],
  }),
  play(before, _actor, { number }) {
    const { secret, low, high, over } = before;
    if (over) return { refused: { reason: 'over' } };
    if (number < low || number > high) return { refused: { reason: 'ruled-out', low, high } };
    const state = { ...before, guesses: before.guesses + 1 };
    if (number < secret) return { state: { ...state, low: number + 1 }, events: [{ type: 'higher' }] };
    if (number > secret) return { state: { ...state, high: number - 1 }, events: [{ type: 'lower' }] };
    return { state: { ...state, over: true }, events: [{ type: 'found' }] };
  },
  view: ({ low, high, guesses, over }) => ({ game: 'higher-or-lower', low, high, guesses, over }),
};
