import fc from 'fast-check';
import { breakerView, playBreaker, setUpBreaker } from '../../../lambda/games/color-code/rules/breaker';
import { codeOf, score } from '../../../lambda/games/color-code/rules/code';
import { allCodes } from '../../../lambda/games/color-code/rules/deduction/candidates';

const sizes = fc.record({ slots: fc.integer({ min: 1, max: 4 }), colors: fc.integer({ min: 2, max: 7 }) });
const scores = fc.array(fc.record({ exact: fc.nat(4), misplaced: fc.nat(4) }), { maxLength: 25 });

const earns = (secret, { guess, exact, misplaced }) => {
  const right = score(secret, guess);
  return right.exact === exact && right.misplaced === misplaced;
};

/** Checks every step of games in which the player answers at random. */
function forEveryAnswer(check) {
  fc.assert(
    fc.property(sizes, scores, (size, answers) => {
      let { state } = setUpBreaker(size);
      for (const answer of answers) {
        if (!state.proposal) return;
        const outcome = playBreaker(state, { type: 'score', ...answer });
        check({ before: state, answer, outcome, codes: allCodes(size) });
        state = outcome.state ?? state;
      }
    }),
  );
}

test('a score is refused exactly when no code would give it', () => {
  forEveryAnswer(({ before, answer, outcome, codes }) => {
    const possible = codes.some((code) => earns(code, { guess: before.proposal, ...answer }));
    expect(outcome.refused?.reason).toBe(possible ? undefined : 'impossible-score');
  });
});

test('she goes on guessing exactly while some code fits every answer', () => {
  forEveryAnswer(({ outcome: { state }, codes }) => {
    if (!state || breakerView(state).won) return;
    expect(state.proposal !== null).toBe(
      codes.some((code) => state.turns.every((turn) => earns(code, turn))),
    );
  });
});

test('undo restores the position before the answer', () => {
  forEveryAnswer(({ before, outcome: { state } }) => {
    if (state) expect(playBreaker(state, { type: 'undo' }).state).toEqual(before);
  });
});

test('an honest player loses every 4 by 6 code within five guesses, 5,626 in all', () => {
  const size = { slots: 4, colors: 6 };
  const lengths = allCodes(size).map((secret) => {
    let { state } = setUpBreaker(size);
    for (let view = breakerView(state); view.proposal; view = breakerView(state)) {
      ({ state } = playBreaker(state, { type: 'score', ...score(secret, codeOf(view.proposal)) }));
    }
    return breakerView(state).won ? state.turns.length : Infinity;
  });
  expect(Math.max(...lengths)).toBe(5);
  expect(lengths.reduce((sum, length) => sum + length)).toBe(5626);
});
