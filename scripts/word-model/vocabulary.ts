import { isCommandWord } from '../../lambda/words/command-words';
import { lazy } from '../../lambda/core/lazy';
import { lookUp } from '../../lambda/words/lexicon';
import { isOffensive } from '../../lambda/words/safety';
import { associations, entryFor, evokedBy, mentions } from './associations';
import { contentWords } from './content';
import { glove, likeness } from './glove';
import { addTo, easyWords, ordinaryWords, spokenCounts, usuallyCapitalized } from './sources';
import { webVectors } from './web-vectors';
import { sensesOf, type Synset } from './wordnet';

const KNOWN_WORDS = 60_000;

const spoken = (word: string): number => spokenCounts().get(word) ?? 0;

/** The words that she understands, sorted: all of the lists', then the commonest in speech and writing. */
export function knownWords(): string[] {
  const listed = [...associations().keys(), ...evokedBy().keys()];
  const byUse = [...glove().keys()]
    .map((word, rank) => {
      const trust = ordinaryWords().has(word) ? 6 : sensesOf(word).length > 0 ? 1.5 : 0.5;
      return { word, use: trust * (100_000 / (rank + 1) + spoken(word) / 4) };
    })
    .filter(({ word }) => entryFor(word) === word && webVectors().has(word))
    .sort((a, b) => b.use - a.use)
    .map(({ word }) => word);
  return [...new Set([...listed, ...byUse])].slice(0, KNOWN_WORDS).sort();
}

/** The words that she may say, commonest first. */
export function vettedWords(): string[] {
  return contentWords('vocabulary/everyday.txt')
    .filter((word) => mentions(word) > 0 || associations().has(word))
    .filter((word) => !isCommandWord(word) && !isOffensive(word))
    .sort((a, b) => spoken(b) - spoken(a) || a.localeCompare(b));
}

/** The words that she may say to children. */
export function childWords(): Set<string> {
  const barred = new Set(contentWords('vocabulary/not-for-children.txt'));
  const known = [
    ...easyWords(),
    ...contentWords('decks/kids.txt'),
    ...contentWords('vocabulary/children.txt'),
  ];
  return new Set(known.filter((word) => !barred.has(word)));
}

/** Words that make poor spoken clues, such as those with a homophone that comes to mind as readily. */
export function unclearWords(): Set<string> {
  const bySound = new Map<string, string[]>();
  for (const word of evokedBy().keys()) addTo(bySound, lookUp(word)?.sounds[0] ?? word, word);
  const outshone = [...bySound.values()].flatMap((alike) =>
    alike.filter((word) => alike.some((other) => other !== word && mentions(other) > 0.6 * mentions(word))),
  );
  return new Set([...outshone, ...contentWords('vocabulary/never-clues.txt')]);
}

const FIRST_NAMES = ['michael', 'david', 'steve', 'jimmy', 'sarah', 'susan', 'jenny', 'emily'];

const listedNames = lazy(() => new Set(contentWords('vocabulary/names.txt')));

const isNamedPerson = ({ isPerson, pointers }: Synset): boolean =>
  isPerson && pointers.some(({ symbol }) => symbol === '@i');

/** Dictionaries list "john" and "sally", but people mean them as names. */
export function isMostlyName(word: string): boolean {
  if (listedNames().has(word)) return true;
  if (!ordinaryWords().has(word)) {
    return sensesOf(word).some(({ synset, rank }) => rank === 0 && isNamedPerson(synset));
  }
  const isLikeName = FIRST_NAMES.some((name) => likeness(word, name) > 0.4);
  return usuallyCapitalized().has(word) && isLikeName && mentions(word) < 3 && !associations().has(word);
}
