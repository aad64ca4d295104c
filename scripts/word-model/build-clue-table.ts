import { isListed, measureLinks, strengthOf } from '../../lambda/words/meaning/card-links';
import { meaningOf } from '../../lambda/words/meaning/meaning';
import { everydayIds, hasTrait, model, wordOf } from '../../lambda/words/meaning/model';
import { packLinks, packSections } from './sections';

/** A weaker link neither makes a clue nor misleads a guesser. */
const FAINTEST = 0.2;

/** The links between her clue words and these cards, from the model that was just written. */
export function buildClueTable(cards: string[]): Buffer {
  const ids = everydayIds().filter((id) => !hasTrait(id, 'unclear'));
  const words = ids.map(wordOf);
  const meanings = words.map(meaningOf);
  const rows = cards.map((card) =>
    [...measureLinks(meanings, card).entries()].filter(
      ([, link]) => isListed(link) || strengthOf(link) >= FAINTEST,
    ),
  );
  const { traits, prominence } = model();
  return packSections([
    Buffer.from(words.join('\n')),
    Uint8Array.from(ids, (id) => traits[id] ?? 0),
    Uint8Array.from(ids, (id) => prominence[id] ?? 0),
    Buffer.from(cards.join('\n')),
    ...packLinks(rows),
  ]);
}
