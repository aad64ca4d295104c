import fc from 'fast-check';
import { plainText } from '../../../lambda/game/speech';
import { rules } from '../../../lambda/games/color-code/rules';
import { COLORS, sameCode, score } from '../../../lambda/games/color-code/rules/code';
import { allCodes } from '../../../lambda/games/color-code/rules/deduction/candidates';
import { giveHint, questionGuess, tellFacts } from '../../../lambda/games/color-code/voice/coach';

const positions = fc
  .record({ slots: fc.constantFrom(4, 4, 3, 2, 1), colors: fc.integer({ min: 2, max: 7 }) })
  .chain((size) => {
    const code = fc.array(fc.nat(size.colors - 1), { minLength: size.slots, maxLength: size.slots });
    return fc
      .tuple(code, fc.array(code, { minLength: 1, maxLength: 4 }), code)
      .map(([secret, tried, next]) => {
        const guesses = tried.filter((guess) => !sameCode(guess, secret));
        const dealt = rules.setup(size, {
          random: () => 0,
          actor: { channel: 'echo' },
          profile: rules.newProfile(),
        }).state;
        const fits = (code) =>
          guesses.every(
            (guess) => JSON.stringify(score(code, guess)) === JSON.stringify(score(secret, guess)),
          );
        return {
          state: { ...dealt, secret, guesses, hinted: true },
          left: allCodes(size).filter(fits),
          next,
        };
      });
  });

const publicView = (state) => rules.view(state, { kind: 'public' });
const spoken = (actions) => plainText(actions.flatMap((action) => action.speech ?? []));

/** Reads a sentence as a listener would, so that the wording is checked and not only the deduction. */
function isTrueOf(sentence: string, code) {
  const named = sentence.match(new RegExp(`\\b(${COLORS.join('|')})`, 'g')) ?? [];
  const colors = code.map((color) => COLORS[color]);
  const slots = ['first', 'second', 'third', 'fourth'].flatMap((name, slot) =>
    sentence.includes(name) ? slot : [],
  );
  if (slots.length > 0)
    return slots.every((slot) => named.includes(colors[slot]) !== sentence.includes(' not '));
  const times = colors.filter((color) => named.includes(color)).length;
  const count = ['no', 'one', 'two', 'three', 'four'].findIndex((word) => sentence.includes(` ${word} `));
  return sentence.includes('at least') ? times >= count : times === count;
}

test('every sentence of a fact or a hint is true of every code that is left', () => {
  let checked = 0;
  fc.assert(
    fc.property(positions, ({ state, left }) => {
      const speech = spoken([...tellFacts(publicView(state)), ...giveHint(publicView(state))]);
      for (const sentence of speech.match(
        /(The \w+[^.]* slots? |There (is|are) (no|exactly|at least))[^.]*\./g,
      ) ?? []) {
        expect(left.filter((code) => !isTrueOf(sentence, code))).toEqual([]);
        checked += 1;
      }
    }),
  );
  expect(checked).toBeGreaterThan(100);
});

test('asking for hints reaches, by the second, a guess that could be the answer', () => {
  fc.assert(
    fc.property(positions, ({ state, left }) => {
      const ask = (before) => rules.play(before, undefined, giveHint(publicView(before))[0].move).state;
      expect(left).toContainEqual(ask(ask(state)).code);
    }),
  );
});

test('any other secret that fits the guesses gives the coach the same view', () => {
  fc.assert(
    fc.property(positions, ({ state, left }) => {
      expect(publicView({ ...state, secret: left.at(-1) })).toEqual(
        publicView({ ...state, secret: left[0] }),
      );
    }),
  );
});

test('the coach questions a new guess exactly when it cannot be the answer', () => {
  fc.assert(
    fc.property(positions, ({ state, left, next }) => {
      fc.pre(!state.guesses.some((guess) => sameCode(guess, next)));
      const questioned = questionGuess(next, { view: publicView(state), profile: { coach: true } });
      expect(questioned === undefined).toBe(left.some((code) => sameCode(code, next)));
    }),
  );
});
