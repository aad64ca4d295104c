import { seededRandom, shuffled } from '../../lambda/core/random';
import { DECK_NAMES } from '../../lambda/words/deck-names';
import { builtInDeck } from '../../lambda/words/decks';
import { chooseClue } from '../../lambda/words/meaning/clue';
import { rankGuesses } from '../../lambda/words/meaning/guess';
import { everydayWords } from '../../lambda/words/meaning/model';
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
