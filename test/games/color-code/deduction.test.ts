import fc from 'fast-check';
import { type Code, score, type Size, type Turn } from '../../../lambda/games/color-code/rules/code';
import {
  candidates,
  type Fact,
  firstWrongTurn,
  isPossibleScore,
  knownFacts,
  mostHelpfulTurn,
  objection,
  suggestGuess,
  unusedFact,
} from '../../../lambda/games/color-code/rules/deduction';

const CLASSIC = { slots: 4, colors: 6 };
const [RED, GREEN, BLUE] = [0, 1, 2];

const code = (letters: string) => [...letters].map((letter) => 'rgbypowkt'.indexOf(letter));
const turn = (letters: string, exact: number, misplaced: number) => ({
  guess: code(letters),
  exact,
  misplaced,
});
const play = (secret: Code, guess: Code) => ({ guess, ...score(secret, guess) });
const range = (length: number) => [...Array(length).keys()];
const times = (of: Code, color: number) => of.filter((each) => each === color).length;

function everyCode({ slots, colors }: Size): Code[] {
  if (slots === 0) return [[]];
  return everyCode({ slots: slots - 1, colors }).flatMap((start) =>
    range(colors).map((end) => [...start, end]),
  );
}

function fits(secret: Code, { guess, exact, misplaced }: Turn) {
  const right = score(secret, guess);
  return right.exact === exact && right.misplaced === misplaced;
}

const bruteForce = (size: Size, turns: Turn[]) =>
  everyCode(size).filter((secret) => turns.every((each) => fits(secret, each)));

function isTrue(fact: Fact, of: Code) {
  if (fact.kind === 'color-absent') return times(of, fact.color) === 0;
  if (fact.kind === 'color-exactly') return times(of, fact.color) === fact.count;
  if (fact.kind === 'color-at-least') return times(of, fact.color) >= fact.count;
  if (fact.kind === 'slot-one-of') return fact.colors.includes(of[fact.slot]!);
  return (of[fact.slot] === fact.color) === (fact.kind === 'slot-is');
}

const games = fc
  .record({ slots: fc.constantFrom(4, 4, 3, 2, 1), colors: fc.integer({ min: 2, max: 9 }) })
  .chain((size) => {
    const codes = fc.array(fc.nat(size.colors - 1), { minLength: size.slots, maxLength: size.slots });
    return fc.tuple(codes, fc.array(codes, { maxLength: 6 }), codes).map(([secret, guesses, guess]) => ({
      size,
      secret,
      guess,
      turns: guesses.map((each) => play(secret, each)),
    }));
  });

type Game = typeof games extends fc.Arbitrary<infer Value> ? Value : never;
const inAnyGame = (check: (game: Game) => void, numRuns = 150) =>
  fc.assert(fc.property(games, check), { numRuns });

describe('codes left', () => {
  test('they are exactly the codes that fit every turn', () => {
    inAnyGame(({ size, turns }) =>
      expect(candidates(size, turns).join(' ')).toBe(bruteForce(size, turns).join(' ')),
    );
  });

  test('a blank on red red green green leaves 256, and the suggestion has neither color', () => {
    const turns = [turn('rrgg', 0, 0)];
    expect(candidates(CLASSIC, turns)).toHaveLength(256);
    expect(Math.min(...suggestGuess(CLASSIC, turns))).toBeGreaterThan(GREEN);
  });

  test('contradictory turns leave no code, no fact and no suggestion', () => {
    const turns = [turn('rrgg', 0, 0), turn('rrgg', 1, 0)];
    expect(candidates(CLASSIC, turns)).toEqual([]);
    expect(knownFacts(CLASSIC, turns)).toEqual([]);
    expect(unusedFact(CLASSIC, turns)).toBeUndefined();
    expect(() => suggestGuess(CLASSIC, turns)).toThrow('No code fits these turns.');
  });
});

describe('facts', () => {
  test('each is true of every code left, and rules out a code that the earlier ones allow', () => {
    inAnyGame(({ size, turns }) => {
      const left = bruteForce(size, turns);
      let allowed = everyCode(size);
      for (const fact of knownFacts(size, turns)) {
        expect(left.filter((each) => !isTrue(fact, each))).toEqual([]);
        const narrowed = allowed.filter((each) => isTrue(fact, each));
        expect(narrowed.length).toBeLessThan(allowed.length);
        allowed = narrowed;
      }
    });
  });

  test('together they say all that is certain about any one slot, and the least count of any color', () => {
    inAnyGame(({ size, turns }) => {
      const facts = knownFacts(size, turns);
      const allowed = everyCode(size).filter((each) => facts.every((fact) => isTrue(fact, each)));
      const summary = (codes: Code[]) => [
        range(size.slots).map((slot) => new Set(codes.map((each) => each[slot]))),
        range(size.colors).map((color) => Math.min(...codes.map((each) => times(each, color)))),
      ];
      expect(summary(allowed)).toEqual(summary(bruteForce(size, turns)));
    });
  });

  test('nothing is known before the first turn', () => {
    expect(knownFacts({ slots: 2, colors: 2 }, [])).toEqual([]);
    expect(unusedFact(CLASSIC, [])).toBeUndefined();
  });

  test('a missing color is told once, and not again for each slot', () => {
    expect(knownFacts({ slots: 4, colors: 4 }, [turn('rrgg', 0, 0)])).toEqual([
      { kind: 'color-absent', color: RED },
      { kind: 'color-absent', color: GREEN },
    ]);
  });

  test('the unused fact is certain, and goes against the latest guess whenever a known fact does', () => {
    inAnyGame(({ size, turns }) => {
      const facts = knownFacts(size, turns);
      const fact = unusedFact(size, turns);
      if (!fact) return expect(facts).toEqual([]);
      expect(bruteForce(size, turns).every((each) => isTrue(fact, each))).toBe(true);
      const latest = turns.at(-1)!.guess;
      if (facts.every((each) => isTrue(each, latest))) expect(facts).toContainEqual(fact);
      else expect(isTrue(fact, latest)).toBe(false);
    });
  });

  test('a fact that the player overlooked comes before one they have only just learnt', () => {
    const turns = [turn('bbbb', 0, 0), turn('rrbb', 0, 0)];
    expect(unusedFact(CLASSIC, turns)).toEqual({ kind: 'color-absent', color: BLUE });
  });
});

describe('suggestions', () => {
  test('a suggestion could be the answer', () => {
    inAnyGame(({ size, turns }) => {
      const guess = suggestGuess(size, turns);
      expect(bruteForce(size, turns).map(String)).toContain(String(guess));
    });
  });

  test('following them breaks a classic code in under 4.5 guesses on average, and never more than 7', () => {
    const lengths = (turns: Turn[], left: Code[]): number[] => {
      const guess = suggestGuess(CLASSIC, turns);
      const answers = new Map(left.map((each) => [JSON.stringify(score(each, guess)), play(each, guess)]));
      return [...answers.values()].flatMap((answer) => {
        if (answer.exact === 4) return turns.length + 1;
        return lengths(
          [...turns, answer],
          left.filter((each) => fits(each, answer)),
        );
      });
    };
    const all = lengths([], everyCode(CLASSIC));
    expect(all).toHaveLength(1296);
    expect(all.reduce((sum, length) => sum + length) / 1296).toBeLessThan(4.5);
    expect(Math.max(...all)).toBeLessThanOrEqual(7);
  });
});

describe('objections', () => {
  test('there is one exactly when the guess cannot be the answer', () => {
    inAnyGame(({ turns, guess, secret }) => {
      expect(objection(turns, secret)).toBeUndefined();
      expect(objection(turns, guess) === undefined).toBe(turns.every((each) => fits(guess, each)));
    }, 1000);
  });

  test('the reason follows from the named turn alone', () => {
    inAnyGame(({ size, turns, guess }) => {
      const reason = objection(turns, guess);
      if (!reason) return;
      const past = turns[reason.turn - 1]!;
      const left = bruteForce(size, [past]);
      expect(fits(guess, past)).toBe(false);
      if (reason.kind === 'already-tried') return expect(past.guess).toEqual(guess);
      if (reason.kind === 'color-ruled-out') {
        expect(guess).toContain(reason.color);
        return expect(left.some((each) => each.includes(reason.color))).toBe(false);
      }
      const shared = (of: Code) =>
        reason.kind.endsWith('in-place')
          ? of.filter((color, slot) => color === past.guess[slot]).length
          : range(9).reduce((sum, color) => sum + Math.min(times(of, color), times(past.guess, color)), 0);
      expect(new Set(left.map(shared))).toEqual(new Set([reason.shown]));
      expect(reason.kept).toBe(shared(guess));
      expect(Math.sign(reason.kept - reason.shown)).toBe(reason.kind.startsWith('too-many') ? 1 : -1);
    }, 400);
  });

  test.each([
    ['rgby', { kind: 'already-tried', turn: 2 }],
    ['rgbo', { kind: 'color-ruled-out', turn: 1, color: 5 }],
    ['rgbp', { kind: 'too-many-colors', turn: 2, shown: 2, kept: 3 }],
    ['rppp', { kind: 'too-few-colors', turn: 2, shown: 2, kept: 1 }],
    ['rgpp', { kind: 'too-many-in-place', turn: 2, shown: 1, kept: 2 }],
    ['grpp', { kind: 'too-few-in-place', turn: 2, shown: 1, kept: 0 }],
  ])('%s gets the simplest reason', (guess, reason) => {
    expect(objection([turn('oooo', 0, 0), turn('rgby', 1, 1)], code(guess))).toEqual(reason);
  });
});

describe('looking back', () => {
  test('the most helpful turn cut the codes left by the largest factor, and is not the winning one', () => {
    inAnyGame(({ size, turns, secret }) => {
      const misses = turns.filter((each) => each.exact < size.slots);
      fc.pre(misses.length > 0);
      const left = range(misses.length + 1).map((count) => bruteForce(size, misses.slice(0, count)).length);
      const factors = misses.map((_, index) => left[index]! / left[index + 1]!);
      const best = factors.indexOf(Math.max(...factors));
      expect(mostHelpfulTurn(size, [...misses, play(secret, secret)])).toEqual({
        turn: best + 1,
        before: left[best],
        after: left[best + 1],
      });
    }, 60);
  });

  test('a win at the first try is the most helpful turn', () => {
    expect(mostHelpfulTurn(CLASSIC, [turn('rgby', 4, 0)])).toEqual({ turn: 1, before: 1296, after: 1 });
  });

  test('a score is possible exactly when some code gives it', () => {
    inAnyGame(({ size, guess }) => {
      const given = new Set(everyCode(size).map((each) => JSON.stringify(score(each, guess))));
      const possible = range(6)
        .flatMap((exact) => range(7).map((misplaced) => ({ exact, misplaced })))
        .filter((each) => isPossibleScore(size, guess, each));
      expect(new Set(possible.map((each) => JSON.stringify(each)))).toEqual(given);
    }, 30);
  });

  test('the first wrongly scored turn is named, with its right score', () => {
    const turns = [turn('oooo', 0, 0), turn('rrgg', 1, 2), turn('bbbb', 0, 0)];
    expect(firstWrongTurn(code('rgby'), turns)).toEqual({ turn: 2, right: { exact: 1, misplaced: 1 } });
    inAnyGame((game) => expect(firstWrongTurn(game.secret, game.turns)).toBeUndefined());
  });
});
