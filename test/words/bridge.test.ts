import { seededRandom } from '../../lambda/core/random';
import { bridge, openingWord } from '../../lambda/words/meaning/bridge';
import { everydayWords, hasTrait, idOf } from '../../lambda/words/meaning/model';
import { reasonFor } from '../../lambda/words/meaning/reasons';

test.each([
  ['cat', 'dog', 'pet'],
  ['monkey', 'yellow', 'banana'],
  ['plane', 'bird', 'fly'],
  ['Beds', 'night', 'sleep'],
])('%s and %s give %s, in either order', (a, b, expected) => {
  expect([bridge([a, b]), bridge([b, a])]).toEqual([expected, expected]);
});

test('she never repeats a word, in any form', () => {
  expect(bridge(['cat', 'dog'], { played: ['Pets'] })).not.toBe('pet');
  expect(bridge(['cat', 'dog'], { earlier: [['pet', 'fur']] })).not.toMatch(/^(pet|fur)/);
});

test('she does not merely rename one of the pair', () => {
  expect(bridge(['sea', 'mountain'])).not.toBe('ocean');
});

test.each([
  [['mountain', 'lap'], ['race', 'climb'], ['hill', 'run'], 'walk'],
  [['quiet', 'read'], ['study', 'loud'], ['school', 'sound'], 'bell'],
  [['toy', 'box'], ['plastic', 'container'], ['bag', 'bin'], 'trash'],
] as const)('after %s and %s, her word for %s suits both of them: %s', (first, second, pair, expected) => {
  expect(bridge(pair, { earlier: [first, second] })).toBe(expected);
});

test('the round before steers her between senses', () => {
  const after = (round: [string, string]) => bridge(['bat', 'ring'], { earlier: [round] });
  expect(after(['pitcher', 'stadium'])).toMatch(/ball/);
  expect(after(['jewel', 'necklace'])).toMatch(/diamond|gold/);
});

test('with one unknown word she follows the other, and with two she still answers', () => {
  expect(bridge(['zzxq', 'cat'])).toMatch(/^(dog|pet|kitten|animal)$/);
  expect(everydayWords()).toContain(bridge(['🐶', 'zzxq']));
});

test('her openers vary, and avoid the words given', () => {
  const random = seededRandom(1);
  const openers = Array.from({ length: 50 }, () => openingWord(random));
  expect(new Set(openers).size).toBeGreaterThan(40);
  expect(everydayWords()).toEqual(expect.arrayContaining(openers));
  expect(openers).not.toContain(openingWord(seededRandom(1), openers));
});

test.each([
  ['corpse', 'people'],
  ['funeral', 'man'],
  ['undertaker', 'woman'],
])('%s and %s give no bland word', (a, b) => {
  expect(bridge([a, b])).toMatch(/^(dead|death|body|grave|funeral)$/);
});

test("when nothing fits both, she leans to her partner's word", () => {
  expect(bridge(['democracy', 'banana'], { partners: 'democracy' })).toMatch(/vote|government|election/);
  expect(bridge(['democracy', 'banana'], { partners: 'banana' })).toMatch(/fruit|yellow|apple|monkey/);
});

test('with children she keeps to their words', () => {
  const word = bridge(['senate', 'ballot'], { vocabulary: 'child', played: ['vote'] });
  expect(hasTrait(idOf(word)!, 'child')).toBe(true);
});

test('her reasons are the links that she holds, and she owns up to having none', () => {
  expect(reasonFor('cat', 'pet')).toEqual({ link: 'evokes' });
  expect(reasonFor('water', 'aqueduct')).toEqual({ link: 'evoked-by' });
  expect(reasonFor('bee', 'sugar')).toEqual({ link: 'via', via: 'honey' });
  expect(reasonFor('banana', 'vote')).toEqual({ link: 'none' });
});
