import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { DECK_NAMES } from '../../lambda/words/deck-names';
import { buildClueTable } from './build-clue-table';
import { buildLexicon, buildOffensive } from './build-lexicon';
import { buildModel } from './build-model';
import { buildSynonyms } from './build-synonyms';
import { deckFaults } from './check-decks';
import { contentDigest, contentLines } from './content';
import { knownWords, vettedWords } from './vocabulary';
import { SPACY_FOLDER } from './web-vectors';

function write(name: string, data: string[] | Buffer): void {
  const bytes = Array.isArray(data) ? Buffer.from(`${data.join('\n')}\n`) : data;
  writeFileSync(join(__dirname, '../../lambda/words/data', name), bytes);
  console.log(`${name.padEnd(24)} ${(bytes.length / 1e6).toFixed(2)} MB`);
}

function checkedDeck(path: string): string[] {
  const words = contentLines(path);
  for (const fault of deckFaults(words)) {
    console.error(`content/${path}: ${fault}`);
    process.exitCode = 1;
  }
  return words;
}

if (!existsSync(SPACY_FOLDER)) {
  console.error('The word vectors are missing. Run: npm run fetch --prefix scripts/word-model');
  process.exit(1);
}

// Each step reads the files of the steps before it, through the same code as the games.
const offensive = buildOffensive();
write('word-offensive.txt', offensive);
write('word-lexicon.tsv', buildLexicon(offensive));

const known = knownWords();
const vetted = vettedWords();
write('word-everyday.txt', vetted);
write('word-synonyms.tsv', buildSynonyms(known));
write('word-model.bin', buildModel(known, vetted));
write('word-digest.txt', [contentDigest()]);

const decks = Object.fromEntries(DECK_NAMES.map((name) => [name, checkedDeck(`decks/${name}.txt`)]));
write('word-decks.json', [JSON.stringify(decks, null, 1)]);
write('word-clues.bin', buildClueTable([...new Set(Object.values(decks).flat())]));
write('word-agents.txt', checkedDeck('agent-words.txt'));
write('word-agents-easy.txt', checkedDeck('agent-words-easy.txt'));
