import fc from 'fast-check';
import { answerOf, numberIn, numbersIn, plainWords } from '../../lambda/game';
import { startGameNight, type GameNight } from '../support/game-night';

const PHRASES =
  `no|wait|sorry|i mean|make it|yes|not|because|please|um|the|and|i will go with|my word is|how about|is it|
  red|blue|four|twenty one|hundred|4th|007|1e9|-1|for|to|guess|clue|hint|undo|play|spell|add|remove|agent|pizza|don't|what's|
  __proto__|constructor|toString|<break/>|&|$&|(|[|*|\\`.split(/\|\s*/);
const piece = fc.oneof(
  { weight: 6, arbitrary: fc.constantFrom(...PHRASES) },
  { weight: 1, arbitrary: fc.string({ unit: 'binary', maxLength: 4 }) },
);
const sentence = (maxLength: number) =>
  fc.array(piece, { minLength: 1, maxLength, size: 'max' }).map((pieces) => pieces.join(' '));

test('any sentence is read, into no words but its own', () => {
  const property = fc.property(sentence(40), fc.boolean(), (heard, bare) => {
    const answer = answerOf(heard, bare);
    const own = new Set(['', ...plainWords(heard), ...heard.split(' ')]);
    const read = [answer.text, answer.sentence, answer.retracted].flatMap((text) => text.split(' '));
    expect(read.filter((word) => !own.has(word))).toEqual([]);
    expect([...numbersIn(heard), numberIn(answer) ?? 0].every(Number.isFinite)).toBe(true);
  });
  fc.assert(property, { seed: 20, numRuns: 1000 });
});

test('a hesitation, capitals and spacing change nothing', () => {
  const spoken = fc
    .array(fc.constantFrom(...PHRASES), { maxLength: 12 })
    .map((pieces) => `${pieces.join(' ')} otter`);
  const property = fc.property(spoken, (heard) => {
    expect(answerOf(`um, ${heard.toUpperCase().replaceAll(' ', '  ')}.`)).toEqual(answerOf(heard));
  });
  fc.assert(property, { seed: 20, numRuns: 500 });
});

describe('through the skill', () => {
  let night: GameNight;
  beforeAll(async () => void (night = await startGameNight({ seed: 20 })));
  afterAll(() => night.close());

  test.each([
    'start a game with four slots and six colors by voice',
    'play code words',
    'play convergence with you',
    'start an open game of secret agents',
    'start a game night',
  ])(
    'after "%s", any sentence gets a reply that Alexa accepts, and no apology',
    async (opening) => {
      const echo = night.echo();
      await echo.say(`Alexa, ask color code to ${opening}`);
      const sentences = [
        ...fc.sample(sentence(6), { seed: 20, numRuns: 20 }),
        ...fc.sample(sentence(80), { seed: 20, numRuns: 2 }),
      ];
      for (const heard of sentences) {
        await echo.intent('SentenceIntent', { sentence: heard });
        expect({ heard, errors: night.logs.splice(0).filter(({ level }) => level === 'error') }).toEqual({
          heard,
          errors: [],
        });
      }
    },
    30_000,
  );
});
