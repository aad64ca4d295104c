import { lazy } from '../../lambda/core/lazy';
import { NEIGHBOUR_WEIGHT } from '../../lambda/words/meaning/model-file';
import { wordKey } from '../../lambda/words/normalize';
import { contentFiles, contentLists } from './content';
import { basesOf } from './inflections';
import { isPlain, spokenCounts } from './sources';
import { commonSenses } from './wordnet';

/** Link strengths from 0 to 1, by word and then by neighbour. */
export type Graph = Map<string, Map<string, number>>;

function linksFrom(graph: Graph, word: string): Map<string, number> {
  const links = graph.get(word) ?? new Map<string, number>();
  graph.set(word, links);
  return links;
}

/** Of two strengths for one link, the greater stands. */
export function link(graph: Graph, from: string, to: string, strength: number): void {
  const links = linksFrom(graph, from);
  if (from !== to && strength > (links.get(to) ?? 0)) links.set(to, strength);
}

function reversed(graph: Graph): Graph {
  const back: Graph = new Map();
  for (const [from, links] of graph) for (const [to, strength] of links) link(back, to, from, strength);
  return back;
}

const WIDER = 'associations/wider.txt';
const secondFiles = lazy(() => contentFiles('associations/second'));
const distantFiles = lazy(() => contentFiles('associations/distant'));
const lists = lazy(() =>
  contentFiles('associations')
    .filter((file) => ![WIDER, ...secondFiles(), ...distantFiles()].includes(file))
    .flatMap(contentLists),
);
const groups = lazy(() => contentFiles('groups').flatMap(contentLists));
const headwords = lazy(() => new Set([...lists(), ...groups()].map(([head]) => wordKey(head))));

/** The entry under which a word is filed: its base, unless it has a meaning of its own, as "glasses" does. */
export function entryFor(word: string): string {
  const isOwnEntry = headwords().has(word) || (commonSenses(word).length > 0 && !word.endsWith('s'));
  const commonestFirst = basesOf(word).toSorted(
    (a, b) => (spokenCounts().get(b) ?? 0) - (spokenCounts().get(a) ?? 0),
  );
  return isOwnEntry ? word : (commonestFirst[0] ?? word);
}

/** The strength has halved by this place in a list. */
const HALF_STRENGTH = 9;

/** A group is in no order, and each member is as strong as a word a third of the way down a list. */
const MEMBER_STRENGTH = 0.6;

/** A wider list is in no order either, and its words are like those at the end of a list. */
const WIDER_STRENGTH = 0.35;

/** Where a word has two lists, a link that only one of them names keeps this share of its strength. */
const UNSECONDED = 0.85;

function graphOf(all: [string, string[]][], strengthAt: (place: number) => number): Graph {
  const graph: Graph = new Map();
  for (const [head, words] of all) {
    words.map(wordKey).forEach((word, place) => {
      if (isPlain(word) && isPlain(wordKey(head)))
        link(graph, wordKey(head), entryFor(word), strengthAt(place));
    });
  }
  return graph;
}

export const associations = lazy(() => {
  const byPlace = (place: number): number => 1 / (1 + place / HALF_STRENGTH);
  const [first, second] = [graphOf(lists(), byPlace), graphOf(secondFiles().flatMap(contentLists), byPlace)];
  const graph = graphOf(groups(), () => MEMBER_STRENGTH);
  for (const [head, links] of graphOf(contentLists(WIDER), () => WIDER_STRENGTH)) {
    for (const [word, strength] of links) link(graph, head, word, strength);
  }
  for (const [head, links] of [...first, ...second]) {
    for (const word of links.keys()) {
      const opinions = [first.get(head), second.get(head)].flatMap((list) =>
        list ? (list.get(word) ?? 0) : [],
      );
      const [most, least] = [Math.max(...opinions), Math.min(...opinions)];
      link(graph, head, word, UNSECONDED * most + (1 - UNSECONDED) * least);
    }
  }
  return graph;
});

export const evokedBy = lazy(() => reversed(associations()));

/** A distant list is long, and only roughly in order. */
const DISTANT_HALF_STRENGTH = 40;

/** Links that explain a player's clue, but are too loose for one of hers. Each also runs backwards, more weakly. */
export function distantLinks(known: Set<string>): Graph {
  const written = graphOf(
    distantFiles().flatMap(contentLists),
    (place) => 1 / (1 + place / DISTANT_HALF_STRENGTH),
  );
  const graph: Graph = new Map();
  for (const [head, links] of written) {
    for (const [word, strength] of links) {
      if (!known.has(head) || !known.has(word)) continue;
      link(graph, head, word, strength);
      link(graph, word, head, strength * NEIGHBOUR_WEIGHT.evokedBy);
    }
  }
  return graph;
}

/** In how many lists a word stands. */
export const mentions = (word: string): number => evokedBy().get(word)?.size ?? 0;
