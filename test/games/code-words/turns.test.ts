import fc from 'fast-check';
import type { Actor } from '../../../lambda/game/rules';
import { rules } from '../../../lambda/games/code-words/rules';
import type { Count, Job, Move, Side, State } from '../../../lambda/games/code-words/rules/types';
import {
  accepted,
  deal,
  ECHO,
  played,
  SIXTEEN,
  tryMove,
  withKnownBoard,
  wordsOf,
} from '../../support/code-words';

const START = withKnownBoard(deal());
const clue = (count: Count, word = 'ocean'): Move => ({ type: 'clue', word, count });
const guesses = (words: string) => words.split(' ').map((word): Move => ({ type: 'guess', word }));
const PASS: Move = { type: 'pass' };
const phone = (seat: number): Actor => ({ seat, host: false, channel: 'phone' });
const reasonFor = (...args: Parameters<typeof tryMove>) => {
  const result = tryMove(...args);
  return 'refused' in result ? result.refused.reason : undefined;
};

function seated(state: State, ...seats: [Side, Job][]) {
  return seats.reduce(
    (now, [team, role], index) => accepted(tryMove(now, { type: 'sit', team, role }, phone(index + 1))).state,
    state,
  );
}
const FULL = seated(START, ['red', 'master'], ['blue', 'master'], ['red', 'guesser'], ['blue', 'guesser']);

test('a team guesses at most the number plus one', () => {
  expect(played(START, clue(1), ...guesses('apple')).team).toBe('red');
  expect(played(START, clue(1), ...guesses('apple whale'))).toMatchObject({ team: 'blue', clue: null });
});

test.each([0, 'unlimited'] as const)('a clue of %s sets no limit', (count) => {
  expect(played(START, clue(count), ...guesses('apple whale knight piano rocket garden')).winner).toBe('red');
});

test('a team needs a clue to guess, and a guess to pass', () => {
  expect(reasonFor(START, guesses('apple')[0])).toBe('no-clue');
  expect(reasonFor(played(START, clue(2)), PASS)).toBe('guess-first');
  expect(played(START, clue(2), ...guesses('apple'), PASS).team).toBe('blue');
});

test.each(['castle', 'tiger'])('the wrong card %s ends the turn', (word) => {
  expect(played(START, clue(3), ...guesses(word))).toMatchObject({ team: 'blue', ending: null });
});

test('a death card loses at once', () => {
  expect(played(START, clue(3), ...guesses('mountain'))).toMatchObject({ winner: 'blue', ending: 'death' });
});

test('a team wins when the other turns over its last card', () => {
  const state = played(
    START,
    clue(1),
    ...guesses('castle'),
    clue(4),
    ...guesses('tiger candle bridge pirate'),
    PASS,
  );
  expect(played(state, clue(1), ...guesses('lemon'))).toMatchObject({ winner: 'blue', ending: 'found' });
});

test('"apples" is refused while apple is hidden, and allowed once it is revealed', () => {
  expect(reasonFor(START, clue(2, 'Apples'))).toBe('clue-on-board');
  expect(reasonFor(played(START, clue(1), ...guesses('apple'), PASS), clue(2, 'apples'))).toBeUndefined();
});

test("a card's homophone is refused when spoken, but not when typed", () => {
  expect(reasonFor(FULL, clue(1, 'night'))).toBe('clue-on-board');
  expect(reasonFor(FULL, clue(1, 'night'), phone(1))).toBeUndefined();
});

test.each([
  ['big blue wave', 'not-one-word'],
  ['?', 'not-one-word'],
  ['bullshit', 'offensive'],
  ['snow man', undefined],
])('the clue "%s" gives %s', (word, reason) => {
  expect(reasonFor(START, clue(1, word))).toBe(reason);
});

test('only the other CodeMaster can allow a refused clue, and guessers never see it asked', () => {
  const asked = accepted(tryMove(FULL, { type: 'appeal', word: 'apples', count: 2 }, phone(1))).state;
  expect(JSON.stringify(rules.view(asked, { kind: 'seat', seat: 3, host: false }))).not.toContain('apples');
  expect([1, 3, 4].map((seat) => reasonFor(asked, { type: 'allow' }, phone(seat)))).toEqual([
    'no-appeal',
    'masters-only',
    'masters-only',
  ]);
  expect(accepted(tryMove(asked, { type: 'deny' }, phone(2))).state).toMatchObject({
    clue: null,
    appeal: undefined,
  });
  expect(accepted(tryMove(asked, { type: 'allow' }, phone(2))).state.clue).toEqual({
    word: 'apples',
    count: 2,
  });
});

test('stray and double taps are refused', () => {
  const state = played(FULL, clue(2), ...guesses('apple'));
  expect(reasonFor(state, guesses('tiger')[0], phone(4))).toBe('not-your-turn');
  expect(reasonFor(state, guesses('whale')[0], phone(1))).toBe('guessers-only');
  expect(reasonFor(state, guesses('whale')[0], phone(9))).toBe('no-seat');
  expect(reasonFor(state, guesses('apple')[0], phone(3))).toBe('already-revealed');
  expect(reasonFor(state, clue(1), phone(1))).toBe('clue-given');
  expect(reasonFor(played(state, PASS), PASS, phone(3))).toBe('not-your-turn');
  expect(reasonFor(played(state, PASS), PASS)).toBe('no-clue');
});

test('an answer meant for an earlier turn changes nothing', () => {
  const { stamp } = rules.view(START, { kind: 'public' });
  const later = played(START, clue(1), ...guesses('castle'), clue(1));
  expect(reasonFor(later, { type: 'guess', word: 'apple', stamp })).toBe('stale');
});

test('house rules need no clue, set no limit and let either team guess', () => {
  const house = { ...FULL, options: { ...FULL.options, houseRules: true } };
  expect(played(house, clue(1, 'green apples'), ...guesses('apple whale knight')).team).toBe('red');
  expect(accepted(tryMove(house, guesses('mountain')[0], phone(4))).state.winner).toBe('red');
});

test("a CodeMaster's seat is taken once, and one phone can hold both", () => {
  for (const team of ['red', 'both'] as const)
    expect(reasonFor(FULL, { type: 'sit', team, role: 'master' }, phone(9))).toBe('seat-taken');
  const bluesTurn = played(seated(START, ['both', 'master']), clue(1), ...guesses('castle'));
  expect(reasonFor(bluesTurn, clue(1), phone(1))).toBeUndefined();
});

test("the card closes both CodeMasters' seats, and only the host's Echo can send it", () => {
  expect(reasonFor(FULL, { type: 'key-to-card' }, { ...ECHO, host: false })).toBe('host-only');
  const sent = played(FULL, { type: 'key-to-card' });
  expect(wordsOf(rules.view(sent, { kind: 'seat', seat: 1, host: false }), 'red')).toEqual([]);
  expect(wordsOf(rules.view(sent, { kind: 'app' }), 'death')).toEqual(['mountain']);
  expect(reasonFor(sent, { type: 'sit', team: 'blue', role: 'master' }, phone(9))).toBe('key-on-card');
});

test('in any game, no card turns back, only CodeMasters see hidden roles, and the end shows the key', () => {
  const anyMove = fc.oneof(
    fc.nat(3).map((count) => clue(count)),
    fc.constantFrom(...guesses(SIXTEEN.join(' '))),
    fc.constant(PASS),
  );
  const anyActor = fc.constantFrom(ECHO, ...[1, 2, 3, 4].map(phone));
  fc.assert(
    fc.property(fc.array(fc.tuple(anyMove, anyActor), { maxLength: 80, size: 'max' }), (moves) => {
      let state = FULL;
      for (const [move, actor] of moves) {
        const result = tryMove(state, move, actor);
        if ('refused' in result) continue;
        const turned = result.state.cards.filter((card, at) => card.revealed !== state.cards[at].revealed);
        expect(turned.map(({ revealed }) => revealed)).toEqual(move.type === 'guess' ? [true] : []);
        state = result.state;
        for (const seat of [0, 3, 4]) {
          const { cards, over } = rules.view(state, { kind: 'seat', seat, host: seat === 0 });
          expect(cards.map(({ role }) => role !== null)).toEqual(
            cards.map(({ revealed }) => revealed || over),
          );
        }
      }
    }),
    { numRuns: 40 },
  );
});
