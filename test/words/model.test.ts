import { rankGuesses } from '../../lambda/words/meaning/guess';
import { isDictionaryWord, knowsWord } from '../../lambda/words/meaning/model';
import { areCloseSynonyms } from '../../lambda/words/same-word';

test('she knows inflections, other spellings, phrases and names', () => {
  const words = [
    'Whales',
    'mice',
    'happier',
    'colours',
    'ice cream',
    'T-shirt',
    'New York',
    '7',
    'saxophonist',
  ];
  expect(words.filter((word) => !knowsWord(word))).toEqual([]);
  expect(['zzxq', 'blue zzxq', '🐶', '', '?'].filter(knowsWord)).toEqual([]);
});

test('only single ordinary words may pass between strangers', () => {
  expect(['Whales', 'rose', 'bill', 'café', 'christmas'].filter((word) => !isDictionaryWord(word))).toEqual(
    [],
  );
  const refused = [
    'john',
    'sally',
    'kevin',
    'einstein',
    'shit',
    'call me',
    '5551234',
    'a.com',
    'zzxq',
    '🐶',
    '',
  ];
  expect(refused.filter(isDictionaryWord)).toEqual([]);
});

test.each([
  ['sofa', 'couch', true],
  ['Couches', 'sofa', true],
  ['garbage', 'trash', true],
  ['cat', 'dog', false],
  ['hot', 'cold', false],
  ['car', 'machine', false],
  ['sofa', 'sofas', false],
  ['constructor', '🐶', false],
])('%s and %s are close synonyms: %s', (a, b, expected) => {
  expect([areCloseSynonyms(a, b), areCloseSynonyms(b, a)]).toEqual([expected, expected]);
});

describe('guessing', () => {
  const board = ['Piano', 'bat', 'whale', 'zzxq', 'ship', 'coffee', '🐶'];

  test('ranks every card, and is sure only of those that the clue points to', () => {
    const guesses = rankGuesses('ocean', board);
    expect(guesses.map(({ word }) => word).sort()).toEqual(board.toSorted());
    expect(guesses.map(({ sure }) => sure)).toEqual([true, true, false, false, false, false, false]);
    expect(
      guesses
        .slice(0, 2)
        .map(({ word }) => word)
        .sort(),
    ).toEqual(['ship', 'whale']);
  });

  test.each(['vampire', 'baseball', 'caves'])('finds bat from %s', (clue) => {
    expect(rankGuesses(clue, board)[0]!.word).toBe('bat');
  });

  test('is sure of nothing for an unknown clue', () => {
    expect(rankGuesses('qqzx', board).map(({ sure }) => sure)).toEqual(board.map(() => false));
  });
});
