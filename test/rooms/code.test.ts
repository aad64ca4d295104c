import { seededRandom } from '../../lambda/core/random';
import { heardRoomCode, newRoomCode, spelledRoomCode, typedRoomCode } from '../../lambda/rooms/code';

describe('ten thousand room codes', () => {
  const random = seededRandom('codes');
  const codes = Array.from({ length: 10_000 }, () => newRoomCode(random));

  test('have five characters, none that looks like another, and hardly repeat', () => {
    expect(codes.filter((code) => !/^[A-Z\d]{5}$/.test(code) || /[0O1IL5S2Z8Q6V]/.test(code))).toEqual([]);
    expect(new Set(codes).size).toBeGreaterThan(9970);
  });

  test('hold no rude word, even with digits read as letters', () => {
    const read = (code: string) => code.replace(/[3479]/g, (digit) => 'EATG'['3479'.indexOf(digit)]);
    const rude = /FUC?K|CUNT|CUM|FAG|KKK|TWAT|WANK|RAPE|CRAP|DYKE|TURD|BUTT|WTF|XXX/;
    expect(codes.filter((code) => rude.test(read(code)))).toEqual([]);
  });

  test('are each understood as Alexa spells them, and by their spelling words alone', () => {
    const misheard = codes.filter((code) => {
      const spelled = spelledRoomCode(code);
      return heardRoomCode(spelled) !== code || heardRoomCode(spelled.replace(/. for /g, '')) !== code;
    });
    expect(misheard).toEqual([]);
  });
});

test('Alexa spells a code with words', () => {
  expect(spelledRoomCode('K7MXA')).toBe('K for kitten, seven, M for monkey, X for x-ray, A for apple');
});

test.each([
  'k7mwa',
  'k. 7 m. w. a.',
  'K7 MWA',
  'kay seven em double you a',
  'kilo seven mike whiskey alpha',
  'k as in king 7 m for mother w a',
  'k7 monkey window apple',
  'kitten seven m wa',
])('"%s" is heard as K7MWA', (heard) => {
  expect(heardRoomCode(heard)).toBe('K7MWA');
});

test('a typed code may have any case and spacing, but no other length or characters', () => {
  expect([' k7m-wa ', 'K7MW', 'K7MWAA', 'K7MW0'].map(typedRoomCode)).toEqual([
    'K7MWA',
    undefined,
    undefined,
    undefined,
  ]);
});

test('an X between two digits may be heard as "by"', () => {
  expect(heardRoomCode('3 by 3 r 7')).toBe('3X3R7');
});
