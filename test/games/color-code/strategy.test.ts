import fc from 'fast-check';
import { strategy } from '../../../cli/strategy';
import { UsageError } from '../../../cli/usage-error';
import { type Code, score, type Size, type Turn } from '../../../lambda/games/color-code/rules/code';
import { candidates } from '../../../lambda/games/color-code/rules/deduction';
import { guessesFor, nextGuess } from '../../../lambda/games/color-code/rules/strategy';
import { findStrategy } from '../../../scripts/strategies/search';

const CLASSIC = { slots: 4, colors: 6 };

// A row for each number of slots, a column for each number of colors from 2 to 9.
const TOTALS = [
  [3, 6, 10, 15, 21, 28, 36, 45],
  [8, 21, 45, 81, 132, 198, 284, 388],
  [18, 73, 206, 451, 854, 1474, 2359, 3596],
  [44, 246, 905, 2463, 5626, 11228, 20488, 34732],
];
const WORST_CASES = [
  [2, 3, 4, 5, 6, 7, 8, 9],
  [3, 3, 4, 4, 5, 5, 6, 6],
  [3, 4, 4, 5, 5, 6, 6, 6],
  [4, 4, 4, 5, 5, 6, 7, 7],
];
const SETTINGS = TOTALS.flatMap((row, index) =>
  row.map((total, column) => ({
    slots: index + 1,
    colors: column + 2,
    total,
    worst: WORST_CASES[index]![column],
  })),
);

/** Plays as the game does: Alexa sees the scores and never the secret. */
function playOut(size: Size, secret: Code, start: Turn[] = []) {
  const turns = [...start];
  while (turns.at(-1)?.exact !== size.slots && turns.length < 20) {
    const guess = nextGuess(size, turns)!;
    turns.push({ guess, ...score(secret, guess) });
  }
  return turns.map((turn) => turn.guess);
}

describe('the stored strategies', () => {
  test.each(SETTINGS)(
    'every code of $slots slots and $colors colors falls within $worst guesses, $total in all',
    ({ total, worst, ...size }) => {
      const codes = candidates(size, []);
      const games = codes.map((secret) => playOut(size, secret));
      expect(new Set(games.map((guesses) => String(guesses.at(-1)))).size).toBe(size.colors ** size.slots);
      expect(games.flat()).toHaveLength(total);
      expect(Math.max(...games.map((guesses) => guesses.length))).toBe(worst);
      expect(
        games.flat().every((guess) => guess.length === size.slots && Math.max(...guess) < size.colors),
      ).toBe(true);
      expect(codes.map((secret) => guessesFor(size, secret)).join(' ')).toBe(games.join(' '));
    },
  );

  test('Alexa has no guess exactly when the answers contradict each other', () => {
    const answers = fc.array(fc.record({ exact: fc.nat(3), misplaced: fc.nat(2) }), { maxLength: 6 });
    fc.assert(
      fc.property(answers, (scores) => {
        const turns: Turn[] = [];
        for (const answer of scores) {
          const guess = nextGuess(CLASSIC, turns);
          if (guess) turns.push({ guess, ...answer });
        }
        expect(nextGuess(CLASSIC, turns) === undefined).toBe(candidates(CLASSIC, turns).length === 0);
      }),
    );
  });

  test('a game that began with some other guess is still finished', () => {
    const secret = [5, 3, 3, 1];
    const guess = [4, 4, 4, 5];
    expect(playOut(CLASSIC, secret, [{ guess, ...score(secret, guess) }]).at(-1)).toEqual(secret);
  });

  test('a size or a code that the game does not have is refused', () => {
    expect(() => nextGuess({ slots: 5, colors: 6 }, [])).toThrow('There is no strategy for 5x6.');
    expect(() => guessesFor(CLASSIC, [0, 1, 2, 8])).toThrow('0,1,2,8 is not a code of 4x6.');
  });
});

describe('the generator', () => {
  /** Tries every guess in every position, with no bound and no symmetry. */
  function lowestTotal(size: Size) {
    const all = candidates(size, []);
    const known = new Map<string, number>();
    const solve = (codes: Code[]): number => {
      const key = codes.join(' ');
      if (known.has(key)) return known.get(key)!;
      const totals = all.map((guess) => {
        const groups: Record<string, Code[]> = {};
        for (const code of codes.filter((each) => each !== guess)) {
          (groups[JSON.stringify(score(code, guess))] ??= []).push(code);
        }
        if (Object.values(groups)[0]?.length === codes.length) return Infinity;
        return Object.values(groups).reduce((sum, group) => sum + solve(group), codes.length);
      });
      known.set(key, Math.min(...totals));
      return Math.min(...totals);
    };
    return solve(all);
  }

  test.each([
    { slots: 1, colors: 5 },
    { slots: 2, colors: 5 },
    { slots: 3, colors: 3 },
    { slots: 4, colors: 2 },
  ])('its pruning loses nothing at $slots slots and $colors colors', (size) => {
    expect(findStrategy(size, { turns: Infinity, width: Infinity }).total).toBe(lowestTotal(size));
  });

  test('it keeps to a limit on guesses, and says so when it cannot', () => {
    const size = { slots: 4, colors: 4 };
    expect(findStrategy(size, { turns: 4, width: Infinity })).toMatchObject({ total: 905, worst: 4 });
    expect(() => findStrategy(size, { turns: 3, width: Infinity })).toThrow('no way to finish in 3 guesses');
  });
});

describe('the strategy command', () => {
  afterEach(() => jest.restoreAllMocks());

  test('it prints a JSON line for every code, with color names', () => {
    const log = jest.spyOn(console, 'log').mockImplementation();
    strategy(['1', '2']);
    expect(log.mock.calls.join('\n').split('\n')).toEqual([
      '{"code":["red"],"guesses":[["red"]]}',
      '{"code":["green"],"guesses":[["red"],["green"]]}',
    ]);
  });

  test.each([
    [[], 'takes two numbers'],
    [['4'], 'takes two numbers'],
    [['4', '6', '1'], 'takes two numbers'],
    [['5', '6'], 'SLOTS must be a whole number from 1 to 4, not "5".'],
    [['2.5', '6'], 'SLOTS must be a whole number from 1 to 4, not "2.5".'],
    [['4', '1'], 'COLORS must be a whole number from 2 to 9, not "1".'],
    [['4', 'six'], 'COLORS must be a whole number from 2 to 9, not "six".'],
  ])('it refuses the arguments %j', (args, message) => {
    expect(() => strategy(args)).toThrow(UsageError);
    expect(() => strategy(args)).toThrow(message);
  });
});
