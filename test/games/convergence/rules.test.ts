import fc from 'fast-check';
import { seededRandom } from '../../../lambda/core/random';
import { PUBLIC, type Actor } from '../../../lambda/game/rules';
import { rules } from '../../../lambda/games/convergence/rules';
import type { Move, State, Way } from '../../../lambda/games/convergence/rules/types';
import { bridge } from '../../../lambda/words/meaning/bridge';

const context = (seed = 1) => ({ now: 0, random: seededRandom(seed) });
const echo = (seat: number): Actor => ({ seat, host: seat === 0, channel: 'echo' });
const phone = (seat: number): Actor => ({ seat, host: false, channel: 'phone' });
const word = (word: string): Move => ({ type: 'word', word });
const WORDS = 'apple river guitar candle tiger window doctor cloud hammer pillow train honey'.split(' ');

function deal(way: Way, actor: Actor = echo(0), seed = 1): State {
  const outcome = rules.setup({ way }, { ...context(seed), actor, profile: rules.newProfile() });
  if ('refused' in outcome) throw new Error(outcome.refused.reason);
  return outcome.state;
}

function play(state: State, ...moves: [Actor, Move][]): State {
  return moves.reduce((before, [actor, move]) => {
    const outcome = rules.play(before, actor, move, context());
    if ('refused' in outcome) throw new Error(outcome.refused.reason);
    return outcome.state;
  }, state);
}

const seated = (first: Actor, second: Actor) =>
  play(deal('phones'), [first, { type: 'sit' }], [second, { type: 'sit' }]);

function wins(a: string, b: string, second = phone(2)) {
  const state = play(seated(phone(1), second), [phone(1), word(a)], [second, word(b)]);
  return rules.view(state, PUBLIC).won;
}

describe('judging', () => {
  it.each([
    ['dog', 'dogs'],
    ['mouse', 'mice'],
    ['colour', 'color'],
    ['ice cream', 'icecream'],
    ['Garbage', ' garbage! '],
    ['run', 'ran'],
    ['7', 'seven'],
  ])('%s and %s match', (a, b) => expect(wins(a, b)).toBe(true));

  it.each([
    ['car', 'carpet'],
    ['new', 'news'],
    ['universe', 'university'],
    ['sofa', 'couch'],
  ])('%s and %s do not match', (a, b) => expect(wins(a, b)).toBe(false));

  it('matches homophones only when one of them was spoken', () => {
    expect(wins('knight', 'night', echo(2))).toBe(true);
    expect(wins('knight', 'night')).toBe(false);
  });

  it("refuses either side's played word, in any form", () => {
    const state = play(seated(phone(1), phone(2)), [phone(1), word('mouse')], [phone(2), word('bag')]);
    const refusalOf = (text: string) => rules.play(state, phone(1), word(text), context());
    expect(refusalOf('Mice')).toEqual({ refused: { reason: 'played', word: 'mouse' } });
    expect(refusalOf('bags')).toEqual({ refused: { reason: 'played', word: 'bag' } });
  });
});

describe('Alexa as a player', () => {
  it('reveals the word that she had stored, whatever word she is given', () => {
    fc.assert(
      fc.property(fc.nat(), fc.shuffledSubarray(WORDS, { minLength: 3, maxLength: 3 }), (seed, words) => {
        let state = deal('alexa', echo(0), seed);
        for (let round = 0; round < 2 && !state.ending; round++) {
          const stored = state.hidden[1]!.word;
          const after = words
            .map((given) => rules.play(state, echo(0), word(given), context(seed + round)))
            .flatMap((outcome) => ('state' in outcome ? [outcome.state] : []));
          expect(after.map(({ rounds }) => rounds[round]![1].word)).toEqual(after.map(() => stored));
          state = after[0] ?? state;
        }
      }),
      { numRuns: 6 },
    );
  });

  it('keeps her revealed word when the player corrects theirs, and thinks again about the next', () => {
    const heard = play(deal('alexa'), [echo(0), word('river')]);
    const hers = heard.rounds[0]![1].word;
    const corrected = play(heard, [echo(0), { type: 'correct', word: 'liver' }]);
    expect(rules.view(corrected, PUBLIC).rounds).toEqual([['liver', hers]]);
    expect(corrected.hidden[1]!.word).toBe(bridge(['liver', hers], { partners: 'liver' }));
  });

  it('opens with varied words', () => {
    const openers = Array.from({ length: 50 }, (_, seed) => deal('alexa', echo(0), seed).hidden[1]!.word);
    expect(new Set(openers).size).toBeGreaterThan(40);
  });

  it('shows her word to nobody before the reveal', () => {
    const viewers = [PUBLIC, { kind: 'app' }, { kind: 'seat', seat: 0, host: true }] as const;
    for (const viewer of viewers)
      expect(rules.view(deal('alexa', echo(0), 1), viewer)).toEqual(
        rules.view(deal('alexa', echo(0), 2), viewer),
      );
  });
});

it('looks the same to all but its owner, whichever word is hidden', () => {
  const others = [phone(2), phone(3), echo(0)];
  const move = fc.constantFrom<Move>(
    { type: 'sit' },
    { type: 'vote', counts: true },
    { type: 'fresh-start' },
    { type: 'end' },
    { type: 'leave' },
    { type: 'vacate', seat: 1 },
    { type: 'correct', word: 'apple' },
    word('plastic'),
  );
  const second = play(seated(phone(1), phone(2)), [phone(1), word('plastic')], [phone(2), word('container')]);
  const seen = (secret: string, actor: Actor, made: Move) => {
    const locked = rules.play(second, phone(1), word(secret), context());
    if ('refused' in locked) throw new Error(locked.refused.reason);
    const outcome = rules.play(locked.state, actor, made, context());
    const states = [locked.state, ...('state' in outcome ? [outcome.state] : [])];
    const views = states.flatMap((state) => [
      rules.view(state, PUBLIC),
      rules.view(state, { kind: 'app' }),
      ...others.map(({ seat, host }) => rules.view(state, { kind: 'seat', seat, host })),
    ]);
    return [locked.events, views, 'state' in outcome ? outcome.events : outcome.refused];
  };
  const secret = fc.constantFrom(...WORDS);
  fc.assert(
    fc.property(secret, secret, fc.constantFrom(...others), move, (a, b, actor, made) => {
      expect(seen(a, actor, made)).toEqual(seen(b, actor, made));
    }),
  );
});

it('keeps the fewest rounds as the best, however often a win is recorded', () => {
  const win = fc.record({ score: fc.integer({ min: 1, max: 200 }), setsRecord: fc.boolean() });
  fc.assert(
    fc.property(fc.array(win), (games) => {
      const { best } = [...games, ...games].reduce(
        (profile, game) => rules.record(profile, { type: 'won', chain: [], by: 'match', ...game }),
        rules.newProfile(),
      );
      const fair = games.filter(({ setsRecord }) => setsRecord).map(({ score }) => score);
      expect(best).toBe(fair.length > 0 ? Math.min(...fair) : null);
    }),
  );
});

it('stops a game at 200 rounds, and lets it start afresh', () => {
  const said = { word: 'apple', spoken: false };
  const long: State = { ...seated(phone(1), phone(2)), rounds: Array(200).fill([said, said]) };
  expect(rules.play(long, phone(2), word('river'), context())).toEqual({
    refused: { reason: 'too-many-rounds' },
  });
  expect(play(long, [phone(2), { type: 'fresh-start' }]).rounds).toEqual([]);
});
