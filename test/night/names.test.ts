import { heardNames } from '../../lambda/session/night/names';

test.each([
  ['maya sam and grandpa', ['Maya', 'Sam', 'Grandpa']],
  ['maya and sam and will', ['Maya', 'Sam', 'Will']],
  ['maya sam jo', ['Maya', 'Sam', 'Jo']],
  ["it's my mum aunt jo sam b and grandpa joe please", ['Mum', 'Aunt Jo', 'Sam B', 'Grandpa Joe']],
  ['mary jane me and jean-luc', ['Mary Jane', 'Jean-Luc']],
  ['what should we play', undefined],
  ['four of us', undefined],
  ['can you pass the chips', undefined],
])('"%s" names %j', (sentence, names) => {
  expect(heardNames(sentence)?.names).toEqual(names);
});
