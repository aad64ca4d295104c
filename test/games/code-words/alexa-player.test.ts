import { PUBLIC } from '../../../lambda/game/rules';
import { rules } from '../../../lambda/games/code-words/rules';
import { boldnessIn } from '../../../lambda/games/code-words/rules/alexa-player';
import { NO_CLUE, type State } from '../../../lambda/games/code-words/rules/types';
import { hasTrait, idOf } from '../../../lambda/words/meaning/model';
import { isFormOf } from '../../../lambda/words/same-word';
import {
  accepted,
  deal,
  played,
  SIXTEEN,
  tryDeal,
  tryMove,
  withKnownBoard,
  wordsOf,
} from '../../support/code-words';

const SHE_GUESSES = withKnownBoard(deal({ alexaGuesses: 'both' }));
const turnedOver = ({ cards }: State) => cards.filter(({ revealed }) => revealed).map(({ word }) => word);

test.each([1, 2, 3])('her clues in game %i are legal, never repeated, and meant for the team', (seed) => {
  let state = deal({ alexaClues: 'both' }, {}, seed);
  while (!state.ending) {
    const { word, count, targets = [] } = state.clues.at(-1)!;
    expect(state.cards.filter((card) => !card.revealed && isFormOf(word, card.word))).toEqual([]);
    expect(wordsOf(state, state.team)).toEqual(expect.arrayContaining(targets));
    expect(count).toBe(targets.length);
    expect(JSON.stringify(rules.view(state, PUBLIC))).not.toContain('targets');
    state = played(state, { type: 'guess', word: targets[0] });
    if (!state.ending) state = played(state, { type: 'pass' });
  }
  expect(new Set(state.clues.map(({ word }) => word)).size).toBe(state.clues.length);
  expect(rules.view(state, PUBLIC).clues).toEqual(state.clues);
});

test('she is bolder by the setting, and when behind', () => {
  const boldness = (settings: object, left = { red: 9, blue: 8 }) =>
    boldnessIn({ ...rules.view(deal(settings), PUBLIC), left });
  expect(boldness({ difficulty: 'cautious' })).toBeLessThan(boldness({}));
  expect(boldness({ difficulty: 'bold' })).toBeGreaterThan(boldness({}));
  expect(boldness({}, { red: 7, blue: 3 })).toBeGreaterThan(boldness({}));
});

test('a seat that she holds is closed to phones, even one that held it in the game before', () => {
  const phone = { seat: 1, host: false, channel: 'phone' } as const;
  const sit = { type: 'sit', team: 'blue', role: 'master' } as const;
  expect(tryMove(deal({ alexaClues: 'blue' }), sit, phone)).toEqual({ refused: { reason: 'alexas-seat' } });
  const previous = accepted(tryMove(deal(), sit, phone)).state;
  expect(deal({ alexaClues: 'blue' }, { previous }).seats).toEqual([]);
  expect(deal({ alexaClues: 'red' }, { previous }).seats).toHaveLength(1);
});

test('she guesses once, and stops when unsure', () => {
  const state = played(SHE_GUESSES, { type: 'clue', word: 'astronaut', count: 4 });
  expect(turnedOver(state)).toEqual(['rocket']);
  expect(state.team).toBe('blue');
});

test('she guesses the same card whatever the key, even the death card', () => {
  const cards = SHE_GUESSES.cards.map((card, at, all) => ({ ...card, role: all[(at + 11) % 16].role }));
  const state = played({ ...SHE_GUESSES, cards }, { type: 'clue', word: 'astronaut', count: 1 });
  expect(turnedOver(state)).toEqual(['rocket']);
  expect(state.ending).toBe('death');
});

test("a word that she doesn't know costs nothing", () => {
  expect(tryMove(SHE_GUESSES, { type: 'clue', word: 'zorbleflax', count: 1 })).toEqual({
    refused: { reason: 'unknown-word', word: 'zorbleflax' },
  });
});

test("she names the custom cards that she doesn't know, and lets play go on when she knows none", () => {
  const custom = (words: string[]) =>
    accepted(tryDeal({ pasted: true, words, rows: 4, columns: 4, alexaClues: 'both' }));
  expect(custom([...SIXTEEN.slice(1), 'zorbleflax']).events[0]).toMatchObject({ unknown: ['zorbleflax'] });
  expect(custom(SIXTEEN.map((word) => `zq${word}xk`)).state.clue).toEqual({
    word: NO_CLUE,
    count: 'unlimited',
  });
});

test('the word model is read only when she needs it', () => {
  jest.isolateModules(() => {
    const read = jest.spyOn(jest.requireActual('node:fs'), 'readFileSync');
    const fresh = jest.requireActual('../../support/code-words');
    const modelReads = () =>
      read.mock.calls.filter(([path]) => String(path).endsWith('word-model.bin')).length;
    const state = fresh.deal({ pasted: true, words: SIXTEEN, rows: 4, columns: 4 });
    fresh.played(state, { type: 'clue', word: 'ocean', count: 1 }, { type: 'guess', word: 'whale' });
    expect(modelReads()).toBe(0);
    fresh.deal({ alexaClues: 'red' });
    expect(modelReads()).toBe(0);
    fresh.deal({ alexaClues: 'red', pasted: true, words: SIXTEEN, rows: 4, columns: 4 });
    expect(modelReads()).toBe(1);
    read.mockRestore();
  });
});

test('a misspelled clue is given as she reads it, and one run together stays as it is', () => {
  const given = (word: string) => played(SHE_GUESSES, { type: 'clue', word, count: 1 });
  expect(given('astronot').clues).toMatchObject([{ word: 'astronaut' }]);
  expect(given('seaanimal').clues).toMatchObject([{ word: 'seaanimal' }]);
  expect(turnedOver(given('seaanimal'))).toEqual(['whale']);
});

test.each([
  ['pianno', 'piano'],
  ['bigwhale', 'whale'],
])('%s is no way round the rule against naming %s', (word, card) => {
  expect(tryMove(SHE_GUESSES, { type: 'clue', word, count: 1 })).toMatchObject({
    refused: { reason: 'clue-on-board', card },
  });
});

test('she spends her extra guess on what an earlier clue left', () => {
  const clues = [{ team: 'red', word: 'astronaut', count: 1 } as const];
  const state = played({ ...SHE_GUESSES, clues }, { type: 'clue', word: 'orchard', count: 1 });
  expect(turnedOver(state)).toEqual(['apple', 'rocket']);
});

test("with the kids' deck her clues are a child's words", () => {
  const clues = [1, 2, 3, 4].map((seed) => deal({ alexaClues: 'both', deck: 'kids' }, {}, seed).clue!.word);
  expect(clues.filter((word) => !hasTrait(idOf(word)!, 'child'))).toEqual([]);
});
