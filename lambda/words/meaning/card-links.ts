import { lazy } from '../../core/lazy';
import { readData } from '../data-file';
import { meaningOf, type Meaning } from './meaning';
import { everydayIds, knowsWord, wordOf } from './model';
import { decodeClueTable } from './model-file';
import { association, likeness, relatedness } from './relatedness';

/**
 * The words that she may give as clues, and their links to the built-in decks' cards, worked out in advance so that
 * a first clue needs no model. A clue word is known by its place in `words`.
 */
export const clueTable = lazy(() => decodeClueTable(readData('word-clues.bin')));

/** A link is one byte: its relatedness in hundredths, doubled, plus one when a list joins the two words. */
export const strengthOf = (link: number): number => (link >> 1) / 100;
export const isListed = (link: number): boolean => (link & 1) === 1;
const linkOf = (strength: number, listed: boolean): number =>
  2 * Math.min(127, Math.max(0, Math.round(100 * strength))) + Number(listed);

/** The table leaves out the links that are too faint to matter. They are about this strong. */
const STRANGER = linkOf(0.08, false);

/** Each of these is measured against all her cards, which is most of the time that such a clue takes. */
const MOST_MEASURED = 45;

const tabled = lazy(() => new Map(clueTable().cards.map((card, row) => [card, row])));
const places = lazy(() => new Map(clueTable().words.map((word, place) => [word, place])));
const placesOf = (ids: number[]): number[] => ids.flatMap((id) => places().get(wordOf(id)) ?? []);

export const knowsCard = (card: string): boolean => tabled().has(card) || knowsWord(card);

function tabledLinks(row: number): { clues: Uint16Array; links: Uint8Array } {
  const { starts, targets, weights } = clueTable().links;
  const [start, end] = [starts[row], starts[row + 1]];
  return { clues: targets.subarray(start, end), links: weights.subarray(start, end) };
}

/** The clue words that a list joins to a card or, for a card outside the table, its closest neighbours. */
export function cluesListedWith(card: string, isFit: (clue: number) => boolean): number[] {
  const row = tabled().get(card);
  if (row === undefined) {
    const { neighbours, closeness } = meaningOf(card);
    const closestFirst = [...neighbours.keys()].sort((a, b) => (closeness[b] ?? 0) - (closeness[a] ?? 0));
    return placesOf(closestFirst.map((at) => neighbours[at] ?? 0))
      .filter(isFit)
      .slice(0, MOST_MEASURED);
  }
  const { clues, links } = tabledLinks(row);
  return [...clues].filter((clue, at) => isListed(links[at] ?? 0) && isFit(clue));
}

/** Every clue word, those used most like one of the cards first. */
export function cluesLike(cards: readonly string[]): number[] {
  const vectors = cards.map((card) => meaningOf(card).vector);
  const ranked = everydayIds()
    .map((id) => ({ id, score: Math.max(...vectors.map((vector) => likeness(vector, id))) }))
    .sort((a, b) => b.score - a.score);
  return placesOf(ranked.map(({ id }) => id));
}

export function measureLinks(clues: readonly Meaning[], card: string): number[] {
  const meaning = meaningOf(card);
  const neighbours = new Set(meaning.neighbours);
  const hasList = ({ ids }: Meaning): boolean =>
    ids.some((id) => neighbours.has(id)) && association(ids, meaning.ids) > 0;
  const listed = clues.map(hasList);
  return relatedness(clues, meaning).map((strength, at) => linkOf(strength, listed[at] ?? false));
}

/** Kept, since each turn of a game weighs much the same words. All of them take under 10 MB. */
const clueMeanings: Meaning[] = [];

/** For each card, its links by the clue word's place. Only those of `clues` are sure to be filled in. */
export function linksOf(cards: readonly string[], clues: readonly number[]): Uint8Array[] {
  const { words } = clueTable();
  const meanings = lazy(() => clues.map((clue) => (clueMeanings[clue] ??= meaningOf(words[clue] ?? ''))));
  return cards.map((card) => {
    const row = tabled().get(card);
    const found = row === undefined ? { clues, links: measureLinks(meanings(), card) } : tabledLinks(row);
    const byClue = new Uint8Array(words.length).fill(STRANGER);
    for (let at = 0; at < found.clues.length; at++) byClue[found.clues[at] ?? 0] = found.links[at] ?? 0;
    return byClue;
  });
}
