import { chooseGuess, rankGuesses } from '../../lambda/words/meaning/guess';
import { understood } from '../../lambda/words/meaning/repair';

test.each([
  ['whale', 'whale'],
  ['Pikachu', 'Pikachu'],
  ['elefant', 'elephant'],
  ['dinosuar', 'dinosaur'],
  ['resturant', 'restaurant'],
  ['seaanimal', 'sea animal'],
  ['thingsthatfly', 'things that fly'],
  ['spookyish', 'spooky'],
  ['polar bearr', 'polar bear'],
])('she reads %s as %s', (typed, expected) => {
  expect(understood(typed)).toBe(expected);
});

test.each(['zzxq', 'glorp', 'zorbleflax', 'wug', '🐶', '', 'ab'.repeat(50)])(
  'she makes nothing of "%s"',
  (typed) => {
    expect(understood(typed)).toBeUndefined();
  },
);

test.each([
  ['pikachu', 'mouse'],
  ['hogwarts', 'wizard'],
  ['orkestra', 'piano'],
  ['seaanimal', 'whale'],
])('%s points her to %s', (clue, card) => {
  expect(rankGuesses(clue, ['table', 'mouse', 'wizard', 'piano', 'whale', 'bread'])[0]!.word).toBe(card);
});

test.each([
  ['clunker', 'lemon'],
  ['rehearse', 'train'],
  ['falsify', 'doctor'],
  ['pogo', 'spring'],
])('a distant link takes her from %s to %s', (clue, card) => {
  const board = 'lemon piano whale castle train glove doctor bridge shadow ring plate spring'.split(' ');
  expect(rankGuesses(clue, board)[0]!.word).toBe(card);
});

test('a word with a meaning of its own is not taken for its base, but a plural is', () => {
  const [first, second] = rankGuesses('icing', ['glacier', 'cake']);
  expect([first!.word, second!.sure]).toEqual(['cake', false]);
  expect(rankGuesses('glasses', ['window'])[0]!.sure).toBe(true);
});

describe('a further guess', () => {
  const hidden = ['piano', 'tiger', 'tap', 'moon', 'bread', 'castle', 'doctor', 'violin'];
  const request = { earlier: [], hidden, found: ['pipe'], guesses: 1, boldness: 0.5 };

  test('follows the number: after pipe for plumbing, she takes tap only if it was for two', () => {
    expect(chooseGuess({ ...request, clue: { word: 'plumbing', count: 2 } })).toBe('tap');
    expect(chooseGuess({ ...request, clue: { word: 'plumbing', count: 1 } })).toBeUndefined();
  });

  test('goes back for a card that an earlier clue still wants, but not for one already paid', () => {
    const clue = { word: 'tobacco', count: 1 };
    const after = (count: number) =>
      chooseGuess({ ...request, clue, earlier: [{ word: 'lion', count }], found: ['pipe', 'cub', 'mane'] });
    expect(after(3)).toBe('tiger');
    expect(after(1)).toBeUndefined();
  });

  test('is a long shot only when she has nothing to lose', () => {
    const clue = { word: 'cigar', count: 2 };
    expect(chooseGuess({ ...request, clue })).toBeUndefined();
    expect(hidden).toContain(chooseGuess({ ...request, clue, boldness: 1 }));
  });

  test('for an unlimited clue lasts as long as the links are strong', () => {
    const clue = { word: 'orchestra', count: Infinity };
    expect(chooseGuess({ ...request, clue })).toMatch(/piano|violin/);
    expect(chooseGuess({ ...request, clue, hidden: ['tiger', 'bread'] })).toBeUndefined();
  });
});
