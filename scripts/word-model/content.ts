import { createHash } from 'node:crypto';
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { normalizeWord } from '../../lambda/words/normalize';

const CONTENT = join(__dirname, '../../content');

/** A file's lines, without comments or blank ones. */
export function contentLines(path: string): string[] {
  return readFileSync(join(CONTENT, path), 'utf8')
    .split('\n')
    .map((line) => normalizeWord(line.replace(/#.*/, '')))
    .filter(Boolean);
}

const splitCommas = (text: string): string[] => text.split(',').map(normalizeWord).filter(Boolean);

export function contentWords(path: string): string[] {
  return contentLines(path).flatMap(splitCommas);
}

/** Lines of the form "word: a, b, c". */
export function contentLists(path: string): [string, string[]][] {
  return contentLines(path).map((line) => {
    const [head, rest, ...more] = line.split(':');
    if (!head || !rest || more.length > 0)
      throw new Error(`content/${path}: "${line}" is not "word: a, b, c".`);
    return [head.trim(), splitCommas(rest)];
  });
}

export function contentFiles(folder: string): string[] {
  return readdirSync(join(CONTENT, folder), { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.txt'))
    .sort()
    .map((name) => `${folder}/${name}`);
}

/** Changes whenever the words in these folders do, so that a test can tell when the data is stale. */
export function contentDigest(): string {
  const files = ['associations', 'groups', 'decks', 'vocabulary'].flatMap(contentFiles);
  return createHash('sha256')
    .update(JSON.stringify(files.map(contentLines)))
    .digest('hex');
}
