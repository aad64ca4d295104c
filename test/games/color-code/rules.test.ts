import fc from 'fast-check';
import { seededRandom } from '../../../lambda/core/random';
import { PUBLIC } from '../../../lambda/game/rules';
import { game as colorCode } from '../../../lambda/games/color-code';
import { codeOf, score } from '../../../lambda/games/color-code/rules/code';
import { heardColors } from '../../../lambda/games/color-code/voice/color-words';

const { rules } = colorCode;
const player = { seat: 0, host: true, channel: 'echo' } as const;
const context = { now: 0, random: seededRandom(1) };

const games = fc
  .record({ slots: fc.integer({ min: 1, max: 4 }), colors: fc.integer({ min: 2, max: 9 }) })
  .chain((size) => {
    const code = fc.array(fc.nat(size.colors - 1), { minLength: size.slots, maxLength: size.slots });
    return fc.record({ size: fc.constant(size), secret: code, guess: code, other: code });
  });

function deal(size, secret?) {
  const { state } = rules.setup(size, { ...context, actor: player, profile: rules.newProfile() });
  return secret ? { ...state, secret } : state;
}

describe('scoring', () => {
  test('repeated colors earn no extra hints', () => {
    const [secret, guess] = [
      codeOf(['red', 'green', 'blue', 'yellow']),
      codeOf(['red', 'red', 'green', 'green']),
    ];
    expect(score(secret, guess)).toEqual({ exact: 1, misplaced: 1 });
  });

  test('exact and misplaced add up to the colors that the two codes share', () => {
    const times = (code, color) => code.filter((each) => each === color).length;
    fc.assert(
      fc.property(games, ({ secret, guess }) => {
        const shared = [...new Set(secret)].reduce(
          (sum, color) => sum + Math.min(times(secret, color), times(guess, color)),
          0,
        );
        const exact = secret.filter((color, slot) => color === guess[slot]).length;
        expect(score(secret, guess)).toEqual({ exact, misplaced: shared - exact });
        expect(score(guess, secret)).toEqual(score(secret, guess));
      }),
    );
  });
});

describe('the rules', () => {
  test('a secret fits its settings, and may repeat colors', () => {
    fc.assert(
      fc.property(games, ({ size }) => {
        const { secret } = deal(size);
        expect(secret).toHaveLength(size.slots);
        expect(Math.max(...secret)).toBeLessThan(size.colors);
      }),
    );
    const secrets = Array.from({ length: 200 }, () => deal({ slots: 2, colors: 3 }).secret.join());
    expect(new Set(secrets).size).toBe(9);
  });

  test('only the secret ends the game, and a guess never changes the state it was given', () => {
    fc.assert(
      fc.property(games, ({ size, secret, guess }) => {
        const before = deal(size, secret);
        const copy = structuredClone(before);
        const { state } = rules.play(before, player, { type: 'guess', code: guess }, context);
        expect(rules.view(state, PUBLIC).over).toBe(guess.join() === secret.join());
        expect(JSON.stringify(before)).toBe(JSON.stringify(copy));
        expect(rules.play(state, player, { type: 'guess', code: guess }, context)).toHaveProperty('refused');
      }),
    );
  });

  test('two secrets that score alike give the same view', () => {
    fc.assert(
      fc.property(games, ({ size, secret, other, guess }) => {
        fc.pre(JSON.stringify(score(secret, guess)) === JSON.stringify(score(other, guess)));
        const after = (hidden) =>
          rules.play(deal(size, hidden), player, { type: 'guess', code: guess }, context).state;
        expect(rules.view(after(secret), PUBLIC)).toEqual(rules.view(after(other), PUBLIC));
      }),
    );
  });

  test.each([[[0]], [[0, 0, 0]], [[0, 3]], [[-1, 0]], [[0.5, 0]]])(
    '%j is no code for two slots and three colors',
    (code) => {
      expect(rules.play(deal({ slots: 2, colors: 3 }), player, { type: 'guess', code }, context)).toEqual({
        refused: { reason: 'not-a-code' },
      });
    },
  );
});

test('any text is read as colors or names a word of its own', () => {
  const word = fc.oneof(
    fc.constantFrom('red', 'blues', 'two', 'and', '999999999', 'double', '__proto__'),
    fc.string({ unit: 'binary' }),
  );
  fc.assert(
    fc.property(fc.array(word), (words) => {
      const heard = heardColors(words.join(' '));
      if ('stranger' in heard) expect(words.join(' ')).toContain(heard.stranger);
      else expect(heard.colors.length).toBeLessThanOrEqual(20 * words.length);
    }),
  );
});
