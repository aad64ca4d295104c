import fc from 'fast-check';
import { asTyped, normalizeWord, wordKey } from '../../lambda/words/normalize';
import { closeMatch, isFormOf, sameWord, soundsAlike } from '../../lambda/words/same-word';

const pairs = (text: string) => text.split(/\s*[,\n]\s*/).map((pair) => pair.split('/') as [string, string]);

describe('normalizing', () => {
  test('folds case, accents and spacing', () => {
    expect(normalizeWord('\ufeff  Crème \t BRÛLÉE ')).toBe('creme brulee');
    expect(wordKey("Jack-o'-Lantern 2")).toBe('jackolantern2');
    expect(wordKey('Straße')).toBe('strasse');
  });

  test.each(['кот', 'чай', '寿司', 'がっこう', 'किताब', '고양이', '🐶'])('keeps %s whole', (word) => {
    expect(wordKey(` ${word}! `)).toBe(word);
  });
});

test('a word is shown as typed, but for the capitals of one in plain English letters', () => {
  const typed = ['año', ' Käfig ', 'Straße', 'me\u0300re', 'Ocean', 'ICE  CREAM'];
  expect(typed.map(asTyped)).toEqual(['año', 'Käfig', 'Straße', 'mère', 'ocean', 'ice cream']);
});

describe('the same word', () => {
  test.each([
    ['Dr. Seuss', 'doctor seuss'],
    ['Mr.Bean', 'mister bean'],
    ['St. Louis', 'saint louis'],
    ['Wall St', 'wall street'],
    ['1984', 'nineteen eighty four'],
    ['1905', 'nineteen oh five'],
    ['2001', 'two thousand and one'],
    ['Boeing 747', 'boeing seven forty seven'],
    ['007', 'double oh seven'],
    ['9/11', 'nine eleven'],
    ["the '80s", 'the eighties'],
    ['3.14', 'three point one four'],
    ['Henry VIII', 'henry the eighth'],
    ['World War II', 'world war 2'],
    ["rock 'n' roll", 'rock and roll'],
    ['C++', 'c plus plus'],
    ['100%', 'a hundred percent'],
    ['R2-D2', 'r two d two'],
    ['mère', 'mere'],
  ])('%s is said as "%s"', (written, said) => {
    expect([sameWord(written, said), sameWord(said, written)]).toEqual([true, true]);
  });

  test.each(
    pairs(`dog/Dogs, mouse/mice, run/ran, ran/running, colour/color, colours/colored, ice cream/icecream
      ice creams/ice-cream, field mice/field mouse, child/children, knife/knives, city/cities, go/went, hop/hopped
      grey/gray, theatre/theater, tyres/tire, realise/realized, doughnuts/donut, travelling/traveled, café/cafe
      7/seven, 21/twenty-one, 100/a hundred, 1st/first, 12th/twelfth, R&B/r and b, R&B/r & b, zorb/zorbs
      fireman/firemen, viking/vikings, __proto__/__proto__, 🐶/🐶, Кот/кот, bus/buses, die/dying, tie/tied`),
  )('%s matches %s', (a, b) => {
    expect([sameWord(a, b), sameWord(b, a)]).toEqual([true, true]);
  });

  test.each(
    pairs(`car/carpet, new/news, corn/corner, bake/baker, see/seed, fee/feed, be/bed, hop/hoped, even/evening
      ear/earring, sing/singe, leaf/leave, jam/James, prince/princess, bus/bust, sofa/couch, knight/night
      7/seventy, 1.5/fifteen, 🐶/🐱, ?/!, constructor/__proto__, R&B/rob, кот/кит, four/for, plan/planed`),
  )('%s does not match %s', (a, b) => {
    expect([sameWord(a, b), sameWord(b, a)]).toEqual([false, false]);
  });

  test.each(pairs('knight/night, knights/night, flour/flower, 4/for, 8/ate, red/read, sea horse/see horse'))(
    '%s matches %s when spoken',
    (a, b) => expect(sameWord(a, b, { spoken: true })).toBe(true),
  );

  test.each(pairs('saw/sea, for/fur, bat/bad, zorb/blick'))('%s is no homophone of %s', (a, b) => {
    expect([soundsAlike(a, b), sameWord(a, b, { spoken: true })]).toEqual([false, false]);
  });

  test('judges any text without failing, and the same in either order', () => {
    const text = fc.string({ unit: 'grapheme', maxLength: 12 });
    fc.assert(
      fc.property(text, text, (a, b) =>
        [sameWord, soundsAlike, isFormOf, closeMatch].every((judge) => judge(a, b) === judge(b, a)),
      ),
    );
  });
});

describe('an illegal clue', () => {
  test.each(
    pairs(`apples/apple, snow/snowman, man/snowman, snowmen/snow, baker/bake, bakery/baking, sunny/sun
      ice/ice cream, bigger/big, happiness/happy, unlock/lock, fire/firefighter, fly/butterfly, golden/gold
      magician/magic, snowfort/snow, musical/music, teeth/toothbrush, bow/rainbow, cup/cupcake, fish/goldfish`),
  )('%s is a form of %s', (clue, card) => {
    expect([isFormOf(clue, card), isFormOf(card, clue)]).toEqual([true, true]);
  });

  test.each(
    pairs(`car/carpet, pet/carpet, corn/corner, sea/season, ham/hamster, ant/elephant, pen/penguin, cat/cattle
      king/viking, rat/pirate, ear/heart, pump/pumpkin, car/carrot, ocean/whale, 🐶/🐱, moth/mother, can/candy`),
  )('%s is no form of %s', (clue, card) => {
    expect([isFormOf(clue, card), isFormOf(card, clue)]).toEqual([false, false]);
  });
});

describe('a doubtful match', () => {
  test.each(pairs('bat/bad, whale/well, night/kite, elefant/elephant, pirtae/pirate'))(
    '%s may be %s',
    (a, b) => {
      expect(closeMatch(a, b)).toBe(true);
    },
  );

  test.each(pairs('bat/dog, car/carpet, 🐶/🐱, a/i'))('%s is not %s', (a, b) => {
    expect(closeMatch(a, b)).toBe(false);
  });
});
