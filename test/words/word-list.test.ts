import fc from 'fast-check';
import { builtInDeck } from '../../lambda/words/decks';
import { previewDeck, readDeck, textOfFile } from '../../lambda/words/lists';
import type { DeckReport, ListChoices } from '../../lambda/words/lists/types';
import { readWordList } from '../../lambda/words/lists/word-list';

const CLEAN = ['cat', 'ice cream', 'café', "jack-o'-lantern", 'r&b'];
const each = (write: (word: string, number: number) => string) =>
  CLEAN.map((word, index) => write(word, index + 1));
const many = (count: number) => Array.from({ length: count }, (_, index) => `word${index}`);

describe('a pasted list', () => {
  test.each([
    ['lines', CLEAN.join('\n')],
    ['Windows lines and blanks', `\r\n${CLEAN.join('\r\n\r\n')}\r\n`],
    ['commas', `${CLEAN.join(', ')},`],
    ['semicolons', CLEAN.join(';')],
    ['tabs', CLEAN.join('\t')],
    [
      'capitals and stray spaces',
      each((word) => ` ${word.toUpperCase().replace(' ', '\u00a0 ')} `).join('\n'),
    ],
    ['decomposed accents', CLEAN.join('\n').normalize('NFD')],
    ['duplicates', [...CLEAN, ' Cat ', 'icecream', 'CAFE'].join('\n')],
    ['numbers with dots', each((word, number) => `${number}. ${word}`).join('\n')],
    ['numbers with brackets', each((word, number) => `${number})${word}`).join('\n')],
    ['bare numbers', each((word, number) => `${number} ${word}`).join('\n')],
    ['numbers on one line', each((word, number) => `${number}. ${word}`).join(' ')],
    ['a column of numbers', `#,Word\n${each((word, number) => `${number},${word}`).join('\n')}`],
    ["a terminal's colors", each((word) => `\u001b[32m${word}\u001b[0m`).join('\n')],
    ['bullets', each((word) => `• ${word}`).join('\n')],
    ['marks with no space', each((word) => `-${word}`).join('\n')],
    ['check boxes', each((word) => `- [ ] ${word}`).join('\n')],
    ['letters', each((word, number) => `${'abcde'[number - 1]}) ${word}`).join('\n')],
    ['labelled groups', `Pets: ${CLEAN.slice(0, 3).join(', ')}\n${CLEAN.slice(3).join(', ')}`],
    ['straight quotes', each((word) => `"${word}"`).join(', ')],
    ['curly quotes', each((word) => `“${word.replace("'", '’')}”`).join('\n')],
    ['single quotes and numbers', each((word, number) => `${number}. '${word}'`).join('\n')],
    ['quotes round the whole list', `"${CLEAN.join(', ')}"`],
    ['a JSON array', JSON.stringify(CLEAN, null, 2)],
    ['Markdown', ['## My deck', '```text', ...each((word) => `- **${word}**`), '```'].join('\n')],
    ['a byte order mark', `\ufeff${CLEAN.join('\n')}`],
    ["a spreadsheet's headings", `sep=;\nWords;;\n${CLEAN.join(';;\n')}`],
    ['a title and a colon', `Our trip:\n${CLEAN.join('\n')}`],
    ['a labelled title', `Title: Our trip\n${CLEAN.join(', ')}`],
    ['a title row above headings', `Holiday words,,\nWord,,\n${CLEAN.join(',,\n')}`],
    ['an underlined title', `Our trip\n========\n${CLEAN.join('\n')}`],
    ['a title above bullets', ['Our trip', ...each((word) => `- ${word}`)].join('\n')],
  ])('with %s is the same deck as a clean one', (_, text) => {
    expect(readWordList(text)).toMatchObject({ words: CLEAN });
  });

  test('keeps a first word that only might be a title', () => {
    expect(readWordList('Flight deck\n\nsail\nmast')).toMatchObject({
      words: ['flight deck', 'sail', 'mast'],
    });
  });

  test('keeps numbers that are words, and a comma inside a quoted cell', () => {
    expect(readWordList('7 up\n1984\n3.14\n3-D\n"Paris, Texas"')).toMatchObject({
      words: ['7 up', '1984', '3.14', '3-d', 'paris, texas'],
    });
    expect(readWordList('1,2,3,4')).toMatchObject({ words: ['1', '2', '3', '4'] });
  });

  test('may have 2,000 entries of 30 characters', () => {
    const words = many(2000).map((word) => word.padEnd(30, 'x'));
    const text = words.map((word, index) => `${index + 1}. "${word}"`).join('\r\n');
    expect(readWordList(text)).toMatchObject({ words });
  });

  test.each([
    [many(2001).join(), 'That list has 2,001 words. A deck can have up to 2,000.'],
    ['x'.repeat(31), `"${'x'.repeat(31)}" is longer than 30 characters.`],
    [`a${'\u0301\u0316'.repeat(32_000)}`, 'is longer than 30 characters.'],
    ['a\n'.repeat(10_001), 'That is too much text.'],
    [' \n,;--', 'There are no words in that list.'],
    ['PK\u0003\u0004\u0014\0\0', 'Save the list as a .txt or .csv file'],
    ['a,'.repeat(60_000), 'That is too much text.'],
  ])('that cannot be a deck is told why (%#)', (text, problem) => {
    expect(readWordList(text)).toEqual({ problem: expect.stringContaining(problem) });
  });
});

describe('an uploaded file', () => {
  const text = CLEAN.join('\r\n');
  test.each([
    ['UTF-8', Buffer.from(text)],
    ['UTF-8 with a mark', Buffer.from(`\ufeff${text}`)],
    ['UTF-16', Buffer.from(`\ufeff${text}`, 'utf16le')],
    ['UTF-16 without a mark', Buffer.from(text, 'utf16le')],
    ['big-endian UTF-16', Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
    ['Windows-1252', Buffer.from(text.replace("'", '\x92'), 'latin1')],
    ['Mac Roman, as old Excel saves it', Buffer.from(CLEAN.join('\r').replace('é', '\x8e'), 'latin1')],
  ])('in %s is the same deck', (_, bytes) => {
    expect(readWordList((textOfFile(bytes) as { value: string }).value)).toMatchObject({ words: CLEAN });
  });

  test.each(['é', 'año', 'Tür', 'maçã', 'øl, æble', 'ÉTÉ', 'cat\ndog\nmaíz', '£5'])(
    'as short as %j keeps its accents',
    (value) => {
      for (const encoding of ['latin1', 'utf8'] as const)
        expect(textOfFile(Buffer.from(value, encoding))).toEqual({ value });
    },
  );

  test.each([
    ['a workbook', Buffer.from('PK\x03\x04\x14\0\x06\0', 'latin1')],
    ['UTF-16 that is cut short', Buffer.from('\ufeffcat', 'utf16le').subarray(0, -1)],
    ['Cyrillic UTF-16 without a mark', Buffer.from('кот\nпёс', 'utf16le')],
  ])('that is %s is told how to save it', (_, bytes) => {
    expect(textOfFile(bytes)).toEqual({ problem: expect.stringContaining('.csv file in UTF-8') });
  });
});

const WORDS = (
  'walnut barrel café dagger easel falcon goblet hammock igloo jigsaw kayak anvil magnet napkin otter ' +
  'piñata quilt rocket saddle teapot unicorn violin yacht candle donkey'
).split(' ');
const OTHERS = builtInDeck('food')!.filter((word) => !WORDS.includes(word));
const capital = (word: string) => word[0]!.toUpperCase() + word.slice(1);
const sheet = (top: string, row: (word: string, index: number) => string) =>
  top + WORDS.map(row).join('\r\n');
const kind = (index: number) => ['toys', 'tools', 'beasts'][index % 3];
const grid = (width: number, separator: string) =>
  WORDS.map((word, index) => word + ((index + 1) % width ? separator : '\n')).join('');
const deckOf = (text: string, choices?: ListChoices) => readDeck(text, choices) as DeckReport;
const named = ({ leftOut }: DeckReport) => leftOut.map(({ text, why }) => `${text} ${why}`);

describe('a sheet', () => {
  test.each(
    `Vocabulary|Term|Key terms|Week 3|WORD|Spelling list|Unit 4 vocabulary|Words to learn|Palabras|Animals|Weather|Name|List A|Word/Phrase|Class 4 spelling\nName: ____
    Our summer trip|Mrs Lee, room 4\nWord|Animals\n\nWord|Year 5 spellings\nAutumn half term\nWeek 1`.split(
      /\||\n +/,
    ),
  )('headed %j gives its words, and names the heading', (heading) => {
    const deck = deckOf(sheet(`${heading}\n`, (word) => word));
    expect(deck.words).toEqual(WORDS);
    expect(deck.leftOut[0]).toMatchObject({ text: heading.split('\n')[0], reason: 'heading' });
  });

  test.each([
    ['numbers', sheet('Number,Term\n', (word, n) => `${n + 1},${word}`)],
    ['numbers out of order', sheet('', (word, n) => `${(n * 7) % 31},${word}`)],
    ['categories', sheet('Word,Category\n', (word, n) => `${word},${kind(n)}`)],
    ['categories first, and no headings', sheet('', (word, n) => `${kind(n)},${word}`)],
    ['unknown headings', sheet('Thingy,Shelf\n', (word, n) => `${word},${kind(n)}`)],
    ['a school term', sheet('Term,Spelling\n', (word) => `Autumn,${word}`)],
    ['tabs', sheet('Term\tPart of speech\tUnit\n', (word) => `${word}\tnoun\t1`)],
    [
      'empty cells between tabs',
      sheet('Notes\tUnit\tWord\n', (word, n) => `${n % 4 ? '' : 'hard'}\t\t${word}`),
    ],
    [
      'quoted sentences',
      sheet('Word,Definition\n', (word) => `${capital(word)},"It is, in short;\na ""${word}"""`),
    ],
    [
      'unquoted sentences',
      sheet('', (word, n) => `${word},what people call a ${word}${n % 2 ? `, ${OTHERS[n]}` : ''}`),
    ],
    ['translations', sheet('Word,Translation\n', (word, n) => `${word},${OTHERS[n]}`)],
    ['flash cards', sheet('', (word) => `${word} - a thing, known as ${word}`)],
    [
      'a title and empty rows',
      sheet('Autumn, room 2;\n;\nNo.;Spelling word\n', (word, n) => `${n + 1};${word}\n;`),
    ],
    ['a name and date to fill in', sheet('Name:,,Date:\nWord,Level,\n', (word, n) => `${word},${n % 3},`)],
    ['two rows of headings', sheet('Details,Values\nWord,Level\n', (word, n) => `${word},${n % 3}`)],
    ['an empty first column', sheet(',Word,Count\n', (word, n) => `,${word},${n}`)],
    ['cells left off', sheet('Word,Category\n', (word, n) => (n % 3 ? word : `${word},toys`))],
    ['parts of speech', sheet('', (word) => `${word} (n.)`)],
    ['a total', `${sheet('Word,Count\n', (word) => `${word},2`)}\nTotal,50`],
    ['sections', sheet('', (word, n) => (n % 5 ? word : `Week ${n / 5 + 1}\n${word}`))],
    ['Markdown', sheet('| Word | Kind |\n|---|---|\n', (word, n) => `| ${word} | ${kind(n)} |`)],
    ['a grid of five', grid(5, ',')],
    [
      'ragged lines',
      WORDS.map((word, n) => word + ([2, 5, 8, 11, 14, 19, 22].includes(n) ? ',\n' : ', ')).join(''),
    ],
    ['mixed separators', grid(5, ', ').replaceAll('t, ', 't; ')],
    ['a grid of two', grid(2, '\t')],
    ['a grid under weeks', `Week 1;Week 2;Week 3\n${grid(3, ';')}`],
    ['a grid under groups', `Kitchen,Garden,Attic,Shed\n${grid(4, ',')}`],
    ['lines to write on', sheet('', (word, n) => `${n + 1}. ${word} ________`)],
    ['letters and dots', sheet('', (word, n) => `${String.fromCharCode(97 + n)}. ${word}`)],
    ['a picture for a bullet', sheet('', (word) => `⭐ ${word}`)],
    ['starred words', sheet('* = bonus\n', (word, n) => (n % 4 ? word : `${word}*`))],
    ['columns made of spaces', grid(5, '     ')],
    ['meanings in brackets', sheet('', (word, n) => `${word} (${OTHERS[n]})`)],
    ['definitions under each', sheet('', (word) => `${word}\nA thing that people call a ${word}, at times.`)],
    ['a title set apart', sheet('Attic\n\n', capital)],
    ['slashes', WORDS.join(' / ')],
    ['a letter round it', `Hi all,\n\nHere are the new words\n\n${WORDS.join(', ')}\n\nThanks,\nMs. Ortiz`],
    ['a footer', `${WORDS.join('\n')}\nwww.example.com\nPage 1 of 1\n\nTest on Friday!`],
    [
      'paragraphs',
      sheet('', (word, n) => (n % 9 ? word : `\n${['Attic', 'Shed', 'Outside'][n / 9]}\n${word}`)),
    ],
    ['bullets in parts', sheet('', (word, n) => `${n % 9 ? '' : `Shelf ${n}\n`}- ${word}`)],
    ["Anki's settings", sheet('#separator:tab\n#html:false\n', (word) => `${word}\twhat a ${word} is`)],
    ["a form's answers", sheet('Email,Which word?\n', (word, n) => `kid${n}@example.com,${word}`)],
    ['headings down the side', `Word,${WORDS.join()}\nLevel,${WORDS.map((_, n) => n % 3).join()}`],
    ['a capital from the keyboard', capital(WORDS.join('\n'))],
    ['capitals throughout', WORDS.map(capital).join('\n')],
  ])('with %s gives its words', (_, text) => expect(deckOf(text).words).toEqual(WORDS));

  test.each(['Topic', 'Item', 'Planets', 'Rainforest Unit'])(
    'headed %s above capitals leaves it out',
    (heading) => {
      expect(deckOf(sheet(`${heading}\n`, capital)).words).toEqual(WORDS);
    },
  );

  test('leaves out any capitalized line that breaks an alphabetical order', () => {
    expect(deckOf(['Geology', ...WORDS.toSorted().map(capital)].join('\n')).words).toEqual(WORDS.toSorted());
  });

  test.each(['Geology', 'topic', 'Dr. Seuss', 'Albert Einstein'])(
    'keeps %s, which may be a card, and says so',
    (first) => {
      const text = sheet(`${first}\n`, (word) => word);
      expect(deckOf(text)).toMatchObject({
        words: [first.toLowerCase(), ...WORDS],
        note: expect.stringContaining(`"${first}" was kept`),
      });
      expect(deckOf(text, { keepFirstRow: true }).note).toBeUndefined();
      expect(deckOf(text, { keepFirstRow: false }).words).toEqual(WORDS);
    },
  );

  test('keeps "word" and "name" where they are only words of a grid', () => {
    expect(deckOf(`word,name,tent,lamp,rope\n${grid(5, ',')}`).words).toHaveLength(30);
  });

  test('with two columns that could each be the words is not guessed at', () => {
    const text = sheet('', (word, n) => `${word},${OTHERS[n]}`);
    expect(readDeck(text)).toEqual({
      problem: expect.stringMatching(/^Columns 1 \("walnut, .*\) and 2 .* could each be/),
    });
    expect(deckOf(text, { column: 2 }).words).toEqual(OTHERS.slice(0, 25));
    expect(deckOf(text, { column: 'all' }).words).toHaveLength(50);
    expect(readDeck(text, { column: 3 })).toEqual({ problem: expect.stringContaining('column 3') });
  });

  test('keeps a first word that is unlike the rest, once a heading has been found', () => {
    expect(deckOf(sheet('Word\nSão Paulo\n', (word) => word)).words).toEqual(['são paulo', ...WORDS]);
  });

  test.each(['Word', 'Word,Category', sheet('Word,Category\n', (_, n) => `,${kind(n)}`)])(
    'with nothing under its heading has no words (%#)',
    (text) => expect(readDeck(text)).toEqual({ problem: 'There are no words in that list.' }),
  );

  test('may keep or lose its first row, as its owner says', () => {
    expect(deckOf('Term\ncat\ndog', { keepFirstRow: true }).words).toEqual(['term', 'cat', 'dog']);
    expect(deckOf('Pet\ncat\ndog', { keepFirstRow: false }).words).toEqual(['cat', 'dog']);
  });
});

test('each entry that will not be dealt is named, with its reason', () => {
  const title = 'the good, the bad and the weird';
  const deck = deckOf(`help\nknight\nnight\nbar\nbär\n"${title}"\ncanguro\nshit\nBar\n#N/A`);
  expect(deck.dealt).toEqual(['knight', 'bar', 'canguro']);
  expect(named(deck)).toEqual([
    'bär counts as the same word as "bar"',
    `${title} is longer than 30 characters`,
    'bar is in the list more than once',
    '#n/a is not a word',
    'help is a command to Alexa',
    'night is too like "knight" to share a board with it',
    'shit is a word that Alexa will not say',
  ]);
});

describe('the reader', () => {
  const SEEDED = { seed: 18, numRuns: 120 };

  test('finds the words of any sheet, however it is laid out and saved', () => {
    const others = {
      'No.': (row: number) => `${row + 1}`,
      Category: kind,
      Definition: (row: number) => `It is, they say; the "${row}" of its kind`,
      Added: (row: number) => `2024-03-${10 + (row % 9)}`,
    };
    const layout = fc.record({
      words: fc.shuffledSubarray([...WORDS, ...OTHERS], { minLength: 16, maxLength: 60 }),
      columns: fc.shuffledSubarray(Object.keys(others)),
      place: fc.nat(4),
      separator: fc.constantFrom(',', ';', '\t'),
      top: fc.constantFrom('bare', 'headings', 'title'),
      quoteAll: fc.boolean(),
      end: fc.constantFrom('\n', '\r\n', '\r', '\n\n'),
    });
    const property = fc.property(layout, ({ words, columns, place, separator, top, quoteAll, end }) => {
      const quoted = (cell: string) =>
        quoteAll || /[,;"]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell;
      const rows = [
        ...(top === 'title' ? [['Spring term, class 4', ...columns.map(() => '')]] : []),
        ...(top === 'bare' ? [] : [columns.toSpliced(place, 0, 'Word')]),
        ...words.map((word, row) => columns.map((name) => others[name](row)).toSpliced(place, 0, word)),
      ];
      expect(deckOf(rows.map((row) => row.map(quoted).join(separator)).join(end)).words).toEqual(words);
    });
    fc.assert(property, SEEDED);
  });

  test('answers any text with a problem or with cards, which then read back as themselves', () => {
    const piece = fc.oneof(
      fc.constantFrom(...',;\t\n\n\n"|-#[] ', '1. ', ': ', 'Word', 'Week 2', 'sep=', '\ufdfa', '__proto__'),
      fc.constantFrom(...WORDS),
      fc.string({ unit: 'binary', maxLength: 4 }),
    );
    const property = fc.property(fc.array(piece, { maxLength: 80, size: 'max' }), (pieces) => {
      const deck = previewDeck(pieces.join(''));
      if ('problem' in deck) return void expect(deck.problem).toMatch(/\.$/);
      expect(deck.words.filter((word) => !word || [...word.normalize('NFKC')].length > 30)).toEqual([]);
      expect(deckOf(JSON.stringify(deck.words)).words).toEqual(deck.words);
    });
    fc.assert(property, { ...SEEDED, numRuns: 300 });
  });
});
