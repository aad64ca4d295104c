import { game as tutorial } from '../../examples/games/higher-or-lower';
import { heardNumber } from '../../lambda/core/numbers';
import type { Game } from '../../lambda/game/contract';
import { slotWords, WORD_TYPE } from '../../lambda/game/voice';
import { allGames } from '../../lambda/games/registry';
import { declaredIntents } from '../../scripts/models/interaction-model';
import { expand } from '../../lambda/session/hearing/templates';
import { matcherOf } from '../support/models';

const FREE_WORDS = ['pizza', 'two', 'red'];

/** The others' sentences that adding this game sends elsewhere, unless their words still reach the open question. */
function takenBy(game: Game, others: Game[], after = matcherOf([...others, game])) {
  const before = matcherOf(others);
  const declared = new Map(declaredIntents([...others, game]));
  const types = new Map(
    before.model.languageModel.types!.map(({ name, values }) => [name, values[0]!.name.value]),
  );
  const fill = (type: string, free: string) =>
    type === WORD_TYPE
      ? free
      : (types.get(type) ?? { 'AMAZON.NUMBER': 'four', 'AMAZON.Ordinal': 'second' }[type] ?? 'pizza');
  const sentences = declaredIntents(others).flatMap(([, { samples, slots = {} }]) =>
    samples
      .flatMap(expand)
      .flatMap((sample) =>
        FREE_WORDS.map((free) => sample.replace(/\{(\w+)\}/g, (_, slot) => fill(slots[slot]!, free))),
      ),
  );
  const destination = (matcher: typeof before, sentence: string) => {
    const heard = matcher.understand(sentence, {});
    if (heard.kind !== 'intent') return heard.kind;
    const { name, slots = {} } = heard.intent;
    const phrases = declared.get(name)!;
    const values = Object.fromEntries(
      Object.values(slots).map((slot) => [slot.name, heardNumber(slot.value)?.toString() ?? slot.value]),
    );
    return phrases.mayBeAnswer ? `the answer "${slotWords(phrases, values)}"` : name;
  };
  return [...new Set(sentences)].flatMap((sentence) => {
    const [was, is] = [destination(before, sentence), destination(after, sentence)];
    return was === is ? [] : `"${sentence}" goes to ${is}, not ${was}`;
  });
}

const games = [...allGames().filter(({ id }) => id !== tutorial.id), tutorial];
const whole = matcherOf(games);
const understand = whole.understand.bind(whole);
const understood = new Map<string, ReturnType<typeof understand>>();
whole.understand = (sentence) =>
  understood.get(sentence) ?? understood.set(sentence, understand(sentence, {})).get(sentence)!;

test.each(games)("$title's samples don't change where any other's go", (game) => {
  expect(
    takenBy(
      game,
      games.filter((other) => other !== game),
      whole,
    ),
  ).toEqual([]);
});

const withIntents = (intents: Game['voice']['intents']) => ({
  ...tutorial,
  voice: { ...tutorial.voice, intents },
});

test('a sample that takes words from other games is caught', () => {
  const thief = withIntents({
    NumberIntent: { samples: ['i guess {probe}'], slots: { probe: 'AMAZON.NUMBER' } },
  });
  expect(takenBy(thief, [])).toContain('"i guess two" goes to NumberIntent, not the answer "2"');
});

test.each(['HintIntent', 'ClueIntent'])('a game that declares %s again is refused', (name) => {
  expect(() => declaredIntents([...allGames(), withIntents({ [name]: { samples: [] } })])).toThrow(
    `${name} is declared twice`,
  );
});

test('no sample that the model leaves out is taken by another intent', () => {
  const taken = declaredIntents(allGames()).flatMap(([name, { samples }]) =>
    samples
      .flatMap(expand)
      .filter((sample) => !/[{]|alexa|echo/.test(sample))
      .flatMap((sample) => {
        const { intent } = whole.understand(sample) as { intent: { name: string } };
        const same = [name, 'SentenceIntent', name === 'NewGameIntent' && 'AMAZON.StartOverIntent'];
        return same.includes(intent.name) ? [] : `"${sample}" goes to ${intent.name}, not ${name}`;
      }),
  );
  expect(taken).toEqual([]);
});
