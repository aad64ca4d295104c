import type { HandlerInput } from 'ask-sdk-core';
import fc from 'fast-check';
import { responseOf } from '../../lambda/alexa/response';
import type { Reply } from '../../lambda/session/exchange';
import { changeGame, viewIn } from '../support/code-words';
import { boardDisplay } from '../support/displays';
import { type GameNight, startGameNight } from '../support/game-night';
import { touch } from '../support/touch';

let night: GameNight;
beforeAll(async () => {
  const siteUrl = `https://${'a'.repeat(32)}.lambda-url.ap-southeast-2.on.aws`;
  night = await startGameNight({ seed: 1, deployment: { siteUrl } });
});
afterAll(() => night.close());

// An Echo throws on any response that Alexa would refuse.
describe.each([true, false])('with screen: %s', (screen) => {
  test.each(['語', '&', '😀'])(
    'a seven by seven board of 30 × %s is read, played and launched',
    async (sign) => {
      const echo = night.echo(undefined, { screen });
      await echo.say('ask color code to play code words on a seven by seven board');
      const { room } = viewIn(await echo.say('two teams'));
      const word = (place: number) => `${sign.repeat(28)}${place + 10}`;
      await changeGame(night, room, (state) => ({
        ...state,
        cards: state.cards.map((card, place) => ({ ...card, word: word(place) })),
      }));
      for (const sentence of [
        'the clue is ocean for two',
        'read the board',
        "what's left",
        'Alexa, open color code',
      ]) {
        expect((await echo.say(sentence)).speech).toMatch(/\?$/);
        if (screen) expect(JSON.stringify(echo.screen)).toContain(word(48).replaceAll('&', '&#38;'));
      }
      if (screen) {
        await echo.tap(['card', 48]);
        expect(viewIn(await touch(echo, 'Yes')).cards[48]!.revealed).toBe(true);
      }
    },
  );
});

test('a long Convergence chain is read from its start, and launched', async () => {
  const echo = night.echo(undefined, { screen: true });
  await echo.say('ask color code to play convergence aloud');
  const word = (round: number, side: string) => `${side}${round}${'語'.repeat(24)}`;
  for (let round = 10; round < 55; round++)
    await echo.intent('WordPairIntent', { firstWord: word(round, 'a'), secondWord: word(round, 'b') });
  const { speech, view } = await echo.say('read the chain');
  expect(view.rounds).toHaveLength(45);
  expect(speech).toMatch(/^A10語.*\?$/);
  expect((await echo.say('Alexa, open color code')).speech).toMatch(/\?$/);
}, 60_000);

const LAUNCH = { requestEnvelope: { request: { type: 'LaunchRequest', locale: 'en-US' } } } as HandlerInput;

test('any reply fits, and keeps its question and its opening', () => {
  const text = fc
    .tuple(fc.constantFrom('語', '& ', '😀', 'word, ', "'"), fc.constantFrom(1, 30, 150, 3000, 12_000))
    .map(([piece, times]) => piece.repeat(times));
  const speech = fc.oneof(
    fc.array(text, { maxLength: 6 }),
    fc.nat(600).map((count) => Array<string>(count).fill('R&B is a card.')),
  );
  fc.assert(
    fc.property(speech, fc.option(text), fc.boolean(), (lines, card, screen) => {
      const reply: Reply = {
        speech: ['First.', ...lines, 'Ready?'],
        ending: { kind: 'listen', reprompt: [...lines, 'Ready?'] },
        card: card ? { title: 'Card', text: card } : undefined,
        display: screen ? boardDisplay(300) : undefined,
        listenFor: { AnyWord: lines },
      };
      const response = responseOf(LAUNCH, reply);
      const { ssml } = response.outputSpeech as { ssml: string };
      expect(Buffer.byteLength(JSON.stringify(response))).toBeLessThan(24 * 1024);
      expect(ssml.length).toBeLessThanOrEqual(8000);
      expect(ssml).toMatch(/^<speak>First\..*Ready\?<\/speak>$/);
      expect(((response.card ?? {}) as { content?: string }).content?.length ?? 0).toBeLessThan(8000);
    }),
    { seed: 1, numRuns: 40 },
  );
});
