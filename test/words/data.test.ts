import { isCommandWord } from '../../lambda/words/command-words';
import { findRow, readLines } from '../../lambda/words/data-file';
import { DECK_NAMES } from '../../lambda/words/deck-names';
import { agentWords, builtInDeck, easyAgentWords } from '../../lambda/words/decks';
import { clueTable, linksOf, strengthOf } from '../../lambda/words/meaning/card-links';
import { everydayWords, knowsWord, model } from '../../lambda/words/meaning/model';
import { isOffensive } from '../../lambda/words/safety';
import { deckFaults } from '../../scripts/word-model/check-decks';
import { contentDigest, contentFiles, contentLines, contentLists } from '../../scripts/word-model/content';

// When one of these fails after an edit in content/, rebuild the data: see docs/words.md.
describe('the committed data follows content/', () => {
  test.each(DECK_NAMES)('the %s deck is as written', (name) => {
    expect(builtInDeck(name)).toEqual(contentLines(`decks/${name}.txt`));
  });

  test('the agents’ words are as written', () => {
    expect(agentWords()).toEqual(contentLines('agent-words.txt'));
    expect(easyAgentWords()).toEqual(contentLines('agent-words-easy.txt'));
  });

  test('the model was built from the present lists', () => {
    expect(readLines('word-digest.txt')).toEqual([contentDigest()]);
  });

  test('the table of clues holds every card, with the links that the model gives it', () => {
    const { cards, words } = clueTable();
    expect(new Set(cards)).toEqual(new Set(DECK_NAMES.flatMap((name) => builtInDeck(name)!)));
    const clues = ['ocean', 'mammal', 'fish', 'boat'].map((word) => words.indexOf(word));
    // With a capital it is no card of the table, so its links are measured afresh.
    const [tabled, measured] = linksOf(['whale', 'Whale'], clues).map((links) =>
      clues.map((clue) => links[clue]!),
    );
    expect(tabled).toEqual(measured);
    expect(Math.min(...tabled!.map(strengthOf))).toBeGreaterThan(0.3);
  });
});

describe('decks', () => {
  const headwords = new Set(
    contentFiles('associations')
      .filter((file) => !file.includes('/distant/'))
      .flatMap(contentLists)
      .map(([head]) => head),
  );

  test.each(DECK_NAMES)('%s is large, fit to be said aloud, and known to her', (name) => {
    const deck = builtInDeck(name)!;
    expect(deck.length).toBeGreaterThanOrEqual(name === 'standard' ? 400 : 100);
    expect(deckFaults(deck)).toEqual([]);
    expect(deck.filter((word) => !knowsWord(word) || !headwords.has(word))).toEqual([]);
  });

  test('the agents’ words are fit to be said aloud', () => {
    expect(deckFaults(agentWords())).toEqual([]);
    expect(deckFaults(easyAgentWords())).toEqual([]);
  });

  test('the check names sound-alikes, doubles and commands', () => {
    expect(deckFaults(['knight', 'night', 'mouse', 'mice', 'pass', 'whale'])).toEqual([
      '"night" would be taken for "knight".',
      '"mice" would be taken for "mouse".',
      '"pass" is a command.',
    ]);
  });

  test.each(['poker', '__proto__', 'constructor'])('there is no deck called %s', (name) => {
    expect(builtInDeck(name)).toBeUndefined();
  });
});

test('she understands far more words than she says, and says no command or offensive word', () => {
  expect(model().words.length).toBeGreaterThanOrEqual(45_000);
  expect(everydayWords().length).toBeGreaterThan(2_500);
  expect(everydayWords().filter((word) => isCommandWord(word) || isOffensive(word))).toEqual([]);
});

test('a table search finds every row, and nothing between or beyond them', () => {
  const table = Buffer.from('a\t1\nab\nabc\t2\t3\nz\t4\n');
  expect(['a', 'ab', 'abc', 'z'].map((key) => findRow(table, key))).toEqual([['1'], [], ['2', '3'], ['4']]);
  expect(['', 'aa', 'abcd', 'zz', 'é'].filter((key) => findRow(table, key))).toEqual([]);
});

test('importing the word layer reads no data, and a clue for a built-in deck needs no model', () => {
  jest.isolateModules(() => {
    const read = jest.spyOn(jest.requireActual('node:fs'), 'readFileSync');
    const dataReads = () => read.mock.calls.filter(([path]) => /[\\/]data[\\/]word-/.test(String(path)));
    for (const name of ['decks', 'meaning/reasons', 'meaning/clue', 'meaning/guess', 'safety']) {
      jest.requireActual(`../../lambda/words/${name}`);
    }
    expect(dataReads()).toEqual([]);
    jest.requireActual('../../lambda/words/same-word').sameWord('dog', 'dogs');
    expect(dataReads()).toEqual([[expect.stringContaining('word-lexicon.tsv')]]);
    const board = { ours: ['whale', 'ship'], theirs: ['piano'], neutral: ['moon'], death: ['apple'] };
    expect(jest.requireActual('../../lambda/words/meaning/clue').chooseClue(board).count).toBe(2);
    expect(dataReads()).not.toContainEqual([expect.stringContaining('word-model.bin')]);
    read.mockRestore();
  });
});
