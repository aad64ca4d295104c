import { isCommandWord } from '../../lambda/words/command-words';
import { containsRudeWord, isOffensive, nameFault } from '../../lambda/words/safety';

const list = (text: string) => text.split(/\s*[,\n]\s*/);

test.each(
  list(`shit, You BITCHES!, fucking, sh1t, $hit, f*ck, f u c k, f.u.c.k, shiiiit, a55hole, dickface, Mr Wanker
    blow job, shït, fvck, pissed, shit_head, shit99, kill yourself, 🖕`),
)('%s is offensive', (text) => expect(isOffensive(text)).toBe(true));

test.each(
  list(`Scunthorpe, class, cocktail, assassin, assess, Dickens, Hancock, peacock, Sussex, grape, therapist, spices
    analysis, shiitake, title, button, beanbag, raccoon, Penistone, Cassie, Agent 455, R&B, A<B, __proto__, 🐶
    the pen is blue, Nigeria, snigger, cockpit, Titus, Kshitij, Essex, bass, 5*3, Jo-Ann, Cummings, Yoshito`),
)('%s is innocent', (text) => expect(isOffensive(text)).toBe(false));

test.each(
  list('bigcock, cuntface, shitbags, sh-it, b.itch, fu\u200dck, phuck, bítch, cvnt, jack-ass, asshats'),
)('the made-up or disguised %s is offensive', (text) => expect(isOffensive(text)).toBe(true));

test.each(
  list(`canguro, seguro, Titel, assiette, cumbre, analizar, râpé, cúm, Kumquat, tardes, Sextant, passend, titolo
    Moby Dick, magna cum laude, Homo sapiens, blue tit, great tit, horny toad, Maine Coon, pussy willow, eight ball`),
)('%s is innocent in its own language or phrase', (text) => expect(isOffensive(text)).toBe(false));

describe("a person's name", () => {
  test.each(
    list(`Dick Smith, Dick, Van Dyke, Dick Van Dyke, Phúc, Phuc, Alan Cumming, Shi-Ting, Shota, Quim, Kike García
      Carrie Coon, Wong Fuk, John Hooker, Dick Long, Harshit, Swastika Mukherjee, Anass, Babitch, Zoë, 李明, 🐶, O'Dick`),
  )('%s is let in', (name) => expect(nameFault(name)).toBeUndefined());

  test.each(
    list(`Big Dick, Dick Head, suck my dick, dickface, d1ck, dyke, Coon, you dyke, Fuck Smith, Mr Wanker, Hitler
      Dick Shit, sh1t, Heil Hitler, Dick Cock, Fuk U, Fuk Off, Dick 🖕`),
  )('%s is refused', (name) => expect(nameFault(name)).toBe('offensive'));

  test.each(['\u200b\u200b', '\u200d \u2060', '\u3164', '\u2800', '\u0301', '\ufe0f'])(
    'that shows nothing is refused (%#)',
    (name) => expect(nameFault(name)).toBe('invisible'),
  );
});

test('a room code is rude wherever the word stands in it, and in digits too', () => {
  expect(['XFUCK', 'BASSK', 'SH1TS', 'A55XY', 'KKKAB', 'FA6QR'].filter(containsRudeWord)).toHaveLength(6);
  expect(['BRMWQ', 'HELLO', 'K7M3Q'].filter(containsRudeWord)).toEqual([]);
});

test('commands and wake words are told from ordinary words', () => {
  expect(['Stop', ' pass ', 'Alexa', 'echo', 'never mind'].filter(isCommandWord)).toHaveLength(5);
  expect(['passport', 'whale', 'constructor', ''].filter(isCommandWord)).toEqual([]);
});
