import fc from 'fast-check';
import { DEFAULTS } from '../../../lambda/games/code-words/rules/options';
import { explain } from '../../../lambda/games/code-words/voice/lines/refusals';
import { rooms } from '../../../lambda/games/code-words/rooms';
import { rules } from '../../../lambda/games/code-words/rules';
import type { Settings, State } from '../../../lambda/games/code-words/rules/types';
import { builtInDeck } from '../../../lambda/words/decks';
import { accepted, deal, SIXTEEN, tryDeal, wordsOf } from '../../support/code-words';

const boardOf = (state: State) => state.cards.map(({ word }) => word);
const mixIn = (state: State) =>
  (['red', 'blue', 'neutral', 'death'] as const).map((role) => wordsOf(state, role).length);
const pasted = (words: string[], side = 5) => ({
  pasted: true,
  deck: 'custom',
  words,
  rows: side,
  columns: side,
});
const HUNDRED = builtInDeck('standard')!.slice(0, 100);

function problemWith(json: object) {
  const parsed = rooms.parseSettings(json);
  if ('problem' in parsed) return parsed.problem;
  const dealt = tryDeal(parsed.value);
  return 'refused' in dealt ? explain(dealt.refused) : undefined;
}

test('the usual board has nine red, eight blue, seven neutral and one death card', () => {
  expect(mixIn(deal())).toEqual([9, 8, 7, 1]);
});

test('each team gets a third of the live cards, and a mix that leaves fewer than three is refused', () => {
  const side = fc.integer({ min: 4, max: 7 });
  const settings = fc.record({
    rows: side,
    columns: side,
    deaths: fc.nat(49),
    first: fc.constantFrom('red', 'blue'),
    extraWord: fc.boolean(),
  });
  fc.assert(
    fc.property(settings, (chosen) => {
      const { rows, columns, deaths, first, extraWord } = chosen;
      const each = Math.round((rows * columns - deaths) / 3);
      if (each < 3)
        return void expect(tryDeal(chosen)).toMatchObject({ refused: { reason: 'too-many-deaths' } });
      const [red, blue] = ['red', 'blue'].map((team) => each + Number(extraWord && team === first));
      expect(mixIn(deal(chosen))).toEqual([red, blue, rows * columns - deaths - red - blue, deaths]);
      expect(deal(chosen).team).toBe(first);
    }),
  );
});

test('a co-operative board has one team, whose task depends on the size alone', () => {
  expect(mixIn(deal({ mode: 'together' }))).toEqual([9, 0, 15, 1]);
  expect(mixIn(deal({ mode: 'together', deaths: 10, extraWord: false }))).toEqual([9, 0, 6, 10]);
});

test('four rematches deal a 100-word deck with no word twice, and the fifth avoids the fourth', () => {
  const games = [deal(pasted(HUNDRED))];
  for (let game = 1; game < 8; game++) games.push(deal(pasted(HUNDRED), { previous: games.at(-1) }, game));
  expect(new Set(games.slice(0, 4).flatMap(boardOf)).size).toBe(100);
  expect(new Set(games.slice(3, 5).flatMap(boardOf)).size).toBe(50);
  expect(new Set(games.slice(4).flatMap(boardOf)).size).toBe(100);
});

test('an account carries its used words from room to room, however often it hears of a deal', () => {
  let profile = rules.newProfile();
  const seen: string[] = [];
  for (let room = 0; room < 18; room++) {
    const { state, events } = accepted(tryDeal({}, { profile }, room));
    profile = [...events, ...events].reduce(rules.record, profile);
    seen.push(...boardOf(state));
  }
  expect(new Set(seen).size).toBe(450);
  expect(JSON.stringify(profile.used).length).toBeLessThan(150);
});

test('the last unused words are dealt before any returns', () => {
  const thirty = HUNDRED.slice(0, 30);
  const first = deal(pasted(thirty));
  const second = deal(pasted(thirty), { previous: first });
  expect(new Set([first, second].flatMap(boardOf))).toEqual(new Set(thirty));
});

test('sound-alikes never share a board, and commands and rude words are never dealt', () => {
  const deck = [...SIXTEEN, 'night', 'apples', 'pass', 'stop', 'bullshit'];
  for (let seed = 0; seed < 20; seed++) {
    const board = boardOf(deal(pasted(deck, 4), {}, seed));
    expect(board.filter((word) => /night|apple/.test(word))).toHaveLength(2);
    expect(board.filter((word) => /^(pass|stop|bullshit)$/.test(word))).toEqual([]);
  }
});

test('25 entries that include "Cat" and " cat " are one word short of the usual board', () => {
  const words = [...HUNDRED.slice(0, 23), 'Cat', ' cat '].join('\n');
  expect(problemWith({ words })).toBe(
    'That deck is one word short: a five by five board needs 25, and it has 24.',
  );
});

test.each([
  [{ rows: 8 }, '"rows" must be a whole number from 4 to 7.'],
  [{ first: 'green' }, '"first" must be one of: red, blue.'],
  [
    { deaths: 18 },
    'That leaves a team too few cards. A five by five board takes at most seventeen death cards.',
  ],
  [{ deck: 'pirates' }, "There's no deck called pirates."],
  [{ alexaClues: 'both', alexaGuesses: 'both' }, 'That would leave nothing for people to do.'],
])('the settings %j are refused with a reason', (json, problem) => {
  expect(problemWith(json)).toBe(problem);
});

test('a rematch that changes the size keeps a pasted deck, and naming a deck drops it', () => {
  const current: Settings = { ...DEFAULTS, ...pasted(HUNDRED) };
  expect(rooms.parseSettings({ rows: 6 }, current)).toEqual({ value: { ...current, rows: 6 } });
  expect(rooms.parseSettings({ deck: 'Kids' }, current)).toEqual({ value: { ...DEFAULTS, deck: 'kids' } });
});

test("a stored deck is asked for by name, and stays out of the room's state", () => {
  expect(rules.needs!({ ...DEFAULTS, deck: 'road trip' })).toEqual({ kind: 'word-list', name: 'road trip' });
  expect(rules.needs!(DEFAULTS)).toBeUndefined();
  const state = deal({ deck: 'road trip', rows: 7, columns: 7 }, { material: builtInDeck('standard') });
  expect(JSON.stringify(state).length).toBeLessThan(3500);
});
