import { seededRandom, shuffled } from '../../../lambda/core/random';
import { PUBLIC, type Viewer } from '../../../lambda/game/rules';
import { rules } from '../../../lambda/games/code-words/rules';
import { withHerTwoWayMoves } from '../../../lambda/games/code-words/rules/two-way-player';
import type { Move, Role, State } from '../../../lambda/games/code-words/rules/types';
import { alexasView } from '../../../lambda/games/code-words/rules/view';
import { accepted, deal, played, tryMove, withTwoSides } from '../../support/code-words';

const PHONE = { seat: 1, host: false, channel: 'phone' } as const;
const SEAT: Viewer = { kind: 'seat', seat: 1, host: false };
const SIT: Move = { type: 'sit', team: 'blue', role: 'master' };
const DEALT = accepted(tryMove(deal({ mode: 'two-way' }), SIT, PHONE)).state;
const HER_CLUE: State = { ...withTwoSides(DEALT), clue: { word: 'any', count: 'unlimited' } };
const YOUR_CLUE: State = { ...HER_CLUE, team: 'blue', clue: null };
const guess = (word: string): Move => ({ type: 'guess', word });
const clue = (word: string, count = 1): Move => ({ type: 'clue', word, count });
const card = (state: State, word: string) =>
  rules.view(state, PUBLIC).cards.find((card) => card.word === word);

/** Deals one side of the key afresh. The cards on both sides stay as many, since everyone is told that. */
function reshuffled(state: State, side: 'role' | 'back', seed: number): State {
  const cards = structuredClone(state.cards);
  const isWanted = ({ role, back }: State['cards'][0]) =>
    side === 'back' ? role === 'red' : back === 'blue';
  for (const group of [cards.filter(isWanted), cards.filter((card) => !isWanted(card))]) {
    const roles = shuffled(
      seededRandom(seed),
      group.map((card) => card[side] as Role),
    );
    group.forEach((card, at) => (card[side] = roles[at]));
  }
  return { ...state, cards };
}

test.each([
  [4, 5, 9],
  [5, 7, 12],
  [7, 14, 24],
])(
  'a board %i wide has %i cards on each side and %i in all, and she gives the first clue',
  (rows, each, toFind) => {
    const state = deal({ mode: 'two-way', rows, columns: rows, deaths: 2, first: 'blue', houseRules: true });
    expect(rules.view(state, PUBLIC)).toMatchObject({ left: { red: each, blue: each }, toFind, team: 'red' });
    for (const side of ['role', 'back'])
      expect(state.cards.filter((card) => card[side] === 'death')).toHaveLength(2);
    expect(state.clue).not.toBeNull();
  },
);

describe('each sees only their own side', () => {
  const SEEDS = [1, 2, 3, 4, 5, 6, 7, 8];

  test("her view, her clue and her guess are the same whatever the people's side", () => {
    const hers = (state: State) => {
      const { events } = accepted(tryMove({ ...state, team: 'blue', clue: null }, clue('animal', 2)));
      const { word } = events.find((event) => event.type === 'revealed')!;
      return [
        alexasView(state),
        withHerTwoWayMoves({ state: { ...state, clue: null }, events: [] }).events,
        word,
      ];
    };
    const others = SEEDS.map((seed) => reshuffled(DEALT, 'back', seed));
    expect(new Set(others.map((state) => JSON.stringify(rules.view(state, SEAT)))).size).toBe(SEEDS.length);
    for (const state of others) expect(hers(state)).toEqual(hers(DEALT));
  });

  test('so she walks into a death card that only the people can see', () => {
    expect(played(YOUR_CLUE, clue('physician'))).toMatchObject({ ending: 'death', winner: null });
  });

  test("a phone, the app's card and the public see the same whatever her side", () => {
    const theirs = (state: State) =>
      [SEAT, { kind: 'app' } as const, PUBLIC].map((viewer) =>
        rules.view({ ...state, keyOnCard: true }, viewer),
      );
    for (const seed of SEEDS) {
      const state = reshuffled(DEALT, 'role', seed);
      expect(alexasView(state)).not.toEqual(alexasView(DEALT));
      expect(theirs(state)).toEqual(theirs(DEALT));
    }
    const [seat, app, anyone] = theirs(DEALT).map(({ cards }) => cards.map(({ role }) => role));
    expect([seat, app]).toEqual(Array(2).fill(DEALT.cards.map(({ back }) => back)));
    expect(new Set(anyone)).toEqual(new Set([null]));
  });
});

test('the jobs swap each turn, and one phone does both', () => {
  const byPhone = (state: State, move: Move) => accepted(tryMove(state, move, PHONE)).state;
  const passed = byPhone(byPhone(HER_CLUE, guess('apple')), { type: 'pass' });
  expect(tryMove(passed, guess('whale'), PHONE)).toEqual({ refused: { reason: 'your-clue' } });
  const state = byPhone(passed, clue('stripes'));
  expect(card(state, 'tiger')).toMatchObject({ role: 'blue', revealed: true });
  expect(state).toMatchObject({ team: 'red', turn: 3, clue: expect.anything() });
  expect(tryMove(state, clue('wax'), PHONE)).toEqual({ refused: { reason: 'clue-given' } });
});

test('a card on both sides is found once, for both', () => {
  expect(rules.view(played(HER_CLUE, guess('rocket')), PUBLIC)).toMatchObject({
    left: { red: 4, blue: 4 },
    toFind: 8,
  });
});

test('a neutral card stays for the other guesser, and goes once both have missed it', () => {
  const missed = played(HER_CLUE, guess('tiger'));
  expect(card(missed, 'tiger')).toEqual({ word: 'tiger', role: null, revealed: false, missedBy: 'red' });
  expect(tryMove({ ...HER_CLUE, cards: missed.cards }, guess('tiger'))).toMatchObject({
    refused: { reason: 'already-revealed' },
  });
  expect(card(played(missed, clue('stripes')), 'tiger')).toMatchObject({ role: 'blue', revealed: true });
  expect(card(played(HER_CLUE, guess('spider'), clue('tarantula')), 'spider')).toMatchObject({
    role: 'neutral',
    revealed: true,
  });
});

test('when one side is all found the other gives every clue, and the last card wins', () => {
  let state = played(HER_CLUE, ...['apple', 'whale', 'knight', 'piano', 'rocket'].map(guess));
  for (const word of ['flowers', 'stripes', 'wax', 'span']) {
    expect(state).toMatchObject({ team: 'blue', clue: null, ending: null });
    state = played(state, clue(word));
  }
  expect(state).toMatchObject({ ending: 'found', turn: 5 });
});

test('a different clue keeps the jobs as they are', () => {
  expect(played(HER_CLUE, { type: 'different-clue' })).toMatchObject({
    team: 'red',
    turn: 2,
    clue: expect.anything(),
  });
});

test('on the last turn she guesses on, since passing would lose', () => {
  const guessed = (turnLimit: number) =>
    accepted(tryMove({ ...YOUR_CLUE, stakes: { par: 1, turnLimit } }, clue('stripes'))).events.filter(
      ({ type }) => type === 'revealed',
    ).length;
  expect([guessed(2), guessed(1)]).toEqual([1, 2]);
});

test('house rules are refused', () => {
  expect(tryMove(DEALT, { type: 'adjust', adjustment: { houseRules: true } })).toEqual({
    refused: { reason: 'no-house-rules' },
  });
});
