import { seededRandom, shuffled } from '../../lambda/core/random';
import { DECK_NAMES } from '../../lambda/words/deck-names';
import { builtInDeck } from '../../lambda/words/decks';
import { chooseClue, type Clue } from '../../lambda/words/meaning/clue';
import { cheapestCover } from '../../lambda/words/meaning/cover';
import { isAboveSuspicion } from '../../lambda/words/meaning/fair-clue';
import { rankGuesses } from '../../lambda/words/meaning/guess';
import { everydayWords, hasTrait, idOf } from '../../lambda/words/meaning/model';
import { isFormOf, soundsAlike } from '../../lambda/words/same-word';

const NO_HAZARDS = { theirs: [], neutral: [], death: [] };

function deal(deck: string, seed: number) {
  const cards = shuffled(seededRandom(seed), builtInDeck(deck)!).slice(0, 25);
  const [ours, theirs, neutral] = [cards.slice(0, 9), cards.slice(9, 17), cards.slice(17, 24)];
  return { cards, roles: { ours, theirs, neutral, death: cards.slice(24) } };
}

test.each(DECK_NAMES)(
  'through a game with the %s deck, her boldest clues are legal, new and safe',
  (deck) => {
    const { cards, roles } = deal(deck, 1);
    const used: string[] = [];
    while (roles.ours.length > 0) {
      const { clue, count, targets } = chooseClue({ ...roles, used, boldness: 1 })!;
      const hidden = [...roles.ours, ...cards.slice(9)];
      expect(everydayWords()).toContain(clue);
      expect(used).not.toContain(clue);
      expect(hidden.filter((card) => isFormOf(clue, card) || soundsAlike(clue, card))).toEqual([]);
      expect(targets).toHaveLength(count);
      expect(roles.ours).toEqual(expect.arrayContaining(targets));
      const firstGuesses = rankGuesses(clue, [...targets, ...cards.slice(9)]).slice(0, count);
      expect(firstGuesses.map(({ word }) => word).sort()).toEqual(targets.toSorted());
      expect(rankGuesses(clue, roles.death)[0]!.sure).toBe(false);
      used.push(clue);
      roles.ours = roles.ours.filter((card) => !targets.includes(card));
    }
  },
);

test('she gives up a clue once it would point to the death card', () => {
  const ours = ['apple', 'banana', 'cherry'];
  expect(chooseClue({ ...NO_HAZARDS, ours })).toMatchObject({ clue: 'fruit', count: 3 });
  expect(chooseClue({ ...NO_HAZARDS, ours, death: ['peach'] })!.clue).not.toBe('fruit');
});

test('a used clue does not return in another form', () => {
  const ours = ['apple', 'banana', 'cherry'];
  expect(chooseClue({ ...NO_HAZARDS, ours, used: ['Fruits'] })!.clue).not.toBe('fruit');
});

test('she aims at more cards when bold', () => {
  const total = (boldness: number) =>
    Array.from(
      { length: 15 },
      (_, seed) => chooseClue({ ...deal('standard', seed).roles, boldness })!.count,
    ).reduce((a, b) => a + b);
  expect(total(1)).toBeGreaterThan(total(0));
});

test('she finds a new clue however often a last card is missed', () => {
  const used: string[] = [];
  while (used.length < 40) used.push(chooseClue({ ...NO_HAZARDS, ours: ['zebu'], used })!.clue);
  expect(new Set(used).size).toBe(40);
});

test('she passes over cards that she does not know, and has no clue when she knows none', () => {
  expect(chooseClue({ ...NO_HAZARDS, ours: ['zzxq', 'Whale'], death: ['🐶'] })!.targets).toEqual(['Whale']);
  expect(chooseClue({ ...NO_HAZARDS, ours: ['zzxq', '🐶'] })).toBeUndefined();
});

test('she plans for every card, and needs about five clues for nine', () => {
  const counts = Array.from({ length: 6 }, (_, seed) => {
    const { roles } = deal('standard', seed);
    const given: Clue[] = [];
    while (roles.ours.length > 0) {
      const clue = chooseClue({ ...roles, used: given.map(({ clue }) => clue) })!;
      roles.ours = roles.ours.filter((card) => !clue.targets.includes(card));
      given.push(clue);
    }
    return given.length;
  });
  expect(counts.reduce((a, b) => a + b) / counts.length).toBeLessThanOrEqual(5.5);
});

test('a plan passes over the best pair when that would strand two cards', () => {
  const singles = [1, 2, 4, 8].map((cards) => ({ clue: cards, cards, cost: 1 }));
  const [easy, left, right] = [
    { clue: 10, cards: 0b0110, cost: 1 },
    { clue: 11, cards: 0b0011, cost: 1.3 },
    { clue: 12, cards: 0b1100, cost: 1.3 },
  ];
  expect(new Set(cheapestCover([...singles, easy, left, right]))).toEqual(new Set([left, right]));
  expect(cheapestCover([...singles, easy, left, { ...right, clue: left.clue }])).toHaveLength(3);
});

test.each([
  ['actress', 'actor', false],
  ['waitress', 'waiter', false],
  ['empress', 'emperor', false],
  ['snowball', 'snowman', false],
  ['carpet', 'car', false],
  ['night', 'knight', false],
  ['movie', 'actor', true],
  ['castle', 'cat', true],
])('%s is above suspicion with %s on the board: %s', (clue, card, expected) => {
  expect(isAboveSuspicion(clue, card)).toBe(expected);
});

test('actress is never her clue for actor, however many others are spent', () => {
  const used: string[] = [];
  while (used.length < 15) used.push(chooseClue({ ...NO_HAZARDS, ours: ['actor'], used })!.clue);
  expect(used).not.toContain('actress');
});

test('for children she keeps to words that they know', () => {
  const request = { ...NO_HAZARDS, ours: ['whale'], used: [] as string[] };
  while (request.used.length < 15) request.used.push(chooseClue({ ...request, vocabulary: 'child' })!.clue);
  expect(request.used.filter((word) => !hasTrait(idOf(word)!, 'child'))).toEqual([]);
  expect(['blubber', 'harpoon', 'beer'].filter((word) => hasTrait(idOf(word)!, 'child'))).toEqual([]);
});
