import { PUBLIC } from '../../../lambda/game/rules';
import { rules } from '../../../lambda/games/code-words/rules';
import { DEFAULTS } from '../../../lambda/games/code-words/rules/options';
import { stakesOf } from '../../../lambda/games/code-words/rules/stakes';
import { DIFFICULTIES, type Move, type State } from '../../../lambda/games/code-words/rules/types';
import { deal, played, tryMove, wordsOf } from '../../support/code-words';

const TOGETHER = { mode: 'together', alexaClues: 'both', rows: 4, columns: 4 } as const;
const NORMAL = deal(TOGETHER);
const HARD = deal({ ...TOGETHER, difficulty: 'bold' });
const DIFFERENT: Move = { type: 'different-clue' };
const seen = (state: State) => rules.view(state, PUBLIC);
const guess = (word: string): Move => ({ type: 'guess', word });
const level = (difficulty: (typeof DIFFICULTIES)[number]): Move => ({
  type: 'adjust',
  adjustment: { difficulty },
});
const onTurn = (state: State, turn: number): State => ({
  ...state,
  turn,
  clue: { word: 'any', count: 'unlimited' },
});
const wonOn = (state: State, turn: number) =>
  played(onTurn(state, turn), ...wordsOf(state, 'red').map(guess));

test.each(['together', 'two-way'] as const)(
  'in %s, every board and level has a par that grows with the board',
  (mode) => {
    for (const difficulty of DIFFICULTIES)
      for (const rows of [4, 5, 6, 7]) {
        const pars = [4, 5, 6, 7].map(
          (columns) => stakesOf({ ...DEFAULTS, mode, difficulty, rows, columns })!.par,
        );
        expect(pars).toEqual([...pars].sort((a, b) => a - b));
        expect(pars[0]).toBeLessThan(pars[3]);
      }
  },
);

test('only the hard level has a turn limit, and neither teams nor house rules have a par', () => {
  expect(seen(NORMAL)).toMatchObject({ par: expect.any(Number), turnLimit: null });
  expect(seen(HARD).turnLimit).toBe(seen(HARD).par! + 1);
  for (const settings of [{ difficulty: 'bold' } as const, { ...TOGETHER, houseRules: true }])
    expect(seen(deal(settings))).toMatchObject({ par: null, turnLimit: null });
});

test('the last turn can win, and ending it any other way loses', () => {
  const limit = seen(HARD).turnLimit!;
  const miss = guess(wordsOf(HARD, 'neutral')[0]);
  expect(wonOn(HARD, limit).ending).toBe('found');
  expect(played(onTurn(HARD, limit - 1), miss).ending).toBeNull();
  expect(seen(played(onTurn(HARD, limit), miss))).toMatchObject({
    ending: 'out-of-turns',
    stars: 0,
    turn: limit,
  });
});

test('a win is rated against par, and a game in play or given up is not rated', () => {
  const state = { ...NORMAL, stakes: { par: 6 } };
  expect([3, 4, 5, 6, 7, 8, 9].map((turn) => seen(wonOn(state, turn)).stars)).toEqual([5, 5, 4, 3, 2, 2, 1]);
  expect([state, played(state, { type: 'end' })].map((game) => seen(game).stars)).toEqual([null, null]);
});

test('once play has begun, a change of level lifts a limit, but never sets one or raises par', () => {
  expect(played(NORMAL, level('bold')).stakes).toEqual(HARD.stakes);
  expect(seen(played(NORMAL, DIFFERENT, level('bold'))).turnLimit).toBeNull();
  const eased = played({ ...HARD, stakes: { par: 2, turnLimit: 3 } }, DIFFERENT, level('cautious'));
  expect(seen(eased)).toMatchObject({ par: 2, turnLimit: null });
});

test('a game that was stored without stakes plays on with no limit and no rating', () => {
  const old = { ...HARD, stakes: undefined };
  expect(seen(wonOn(played(onTurn(old, 30), DIFFERENT), 31))).toMatchObject({ ending: 'found', stars: null });
});

test('a different clue costs a turn, and turns nothing over', () => {
  const state = played(NORMAL, DIFFERENT);
  expect(state.turn).toBe(2);
  expect(state.clue!.word).not.toBe(NORMAL.clue!.word);
  expect(state.cards).toEqual(NORMAL.cards);
  expect(played(deal({ alexaClues: 'both' }), DIFFERENT).team).toBe('blue');
});

test('a different clue is not for the same cards again', () => {
  const repeats = [1, 2, 3, 4, 5, 6, 7, 8].filter((seed) => {
    const [first, second] = played(deal(NORMAL.options, {}, seed), DIFFERENT).clues;
    return second!.targets!.every((card) => first!.targets!.includes(card));
  });
  expect(repeats).toEqual([]);
});

test("there is no different clue on the last turn, or for a person's clue", () => {
  expect(tryMove(onTurn(HARD, seen(HARD).turnLimit!), DIFFERENT)).toEqual({
    refused: { reason: 'last-turn' },
  });
  expect(tryMove(onTurn(deal(), 1), DIFFERENT)).toEqual({ refused: { reason: 'not-her-clue' } });
});
