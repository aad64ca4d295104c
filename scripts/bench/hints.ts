import { type Code, score, type Size, type Turn } from '../../lambda/games/color-code/rules/code';
import { candidates, suggestGuess, unusedFact } from '../../lambda/games/color-code/rules/deduction';
import type { Figure } from './figures';

const SIZE: Size = { slots: 4, colors: 9 };
const GAMES = 25;
const LONG_GAME = 200;

/** Every opening of short games, and long games that learn little and so leave the most codes to scan. */
function positions(): Turn[][] {
  const codes = candidates(SIZE, []);
  let drawn = 0;
  // A prime stride visits the codes in a scattered order that is the same on every run.
  const draw = (from: readonly Code[]): Code => from[(++drawn * 7919) % from.length] ?? [];

  return Array.from({ length: GAMES }).flatMap(() => {
    const secret = draw(codes);
    const play = (guess: Code): Turn => ({ guess, ...score(secret, guess) });
    const game = (length: number, from: readonly Code[]): Turn[] =>
      Array.from({ length }, () => play(draw(from)));
    const misses = codes.filter((code) => !code.some((color) => secret.includes(color)));
    const plainMisses = misses.filter((code) => new Set(code).size === 1);
    const games = [game(6, codes), game(6, plainMisses)];
    return [
      [],
      ...games.flatMap((turns) => turns.map((_, index) => turns.slice(0, index + 1))),
      ...[codes, misses, misses.slice(0, 20), plainMisses.slice(0, 1)].map((from) => game(LONG_GAME, from)),
    ];
  });
}

export function benchHints(): Figure[] {
  const times = positions()
    .map((turns) => {
      const start = performance.now();
      unusedFact(SIZE, turns);
      suggestGuess(SIZE, turns);
      return performance.now() - start;
    })
    .sort((a, b) => a - b);
  const p99 = times[Math.ceil(times.length * 0.99) - 1] ?? NaN;
  return [{ name: 'Hint at 4 slots and 9 colors, p99', value: p99, unit: 'ms', limit: 50 }];
}
