import { shortHash } from '../../../core/hash';
import { shuffled, type Random } from '../../../core/random';
import { isCommandWord } from '../../../words/command-words';
import { isOffensive } from '../../../words/safety';
import { sameWord } from '../../../words/same-word';
import type { DeckUse } from './types';

const MOST_DECKS_TRACKED = 12;

/** The later cycle wins, and one cycle's words add up, so the order of merging and any repeats don't matter. */
export function withUse(known: DeckUse[], use: DeckUse): DeckUse[] {
  const old = known.find(({ deck }) => deck === use.deck);
  let merged = old && old.cycle > use.cycle ? old : use;
  if (old?.cycle === use.cycle)
    merged = { ...use, bits: bitsOf([...placesIn(old.bits), ...placesIn(use.bits)]) };
  return [...known.filter((other) => other !== old), merged].slice(-MOST_DECKS_TRACKED);
}

function bitsOf(places: number[]): string {
  const bytes = Buffer.alloc((Math.max(0, ...places) >> 3) + 1);
  for (const place of places) bytes[place >> 3] = (bytes[place >> 3] ?? 0) | (1 << (place & 7));
  return bytes.toString('base64url');
}

function placesIn(bits: string): number[] {
  return [...Buffer.from(bits, 'base64url')].flatMap((byte, at) =>
    [0, 1, 2, 3, 4, 5, 6, 7].filter((bit) => byte & (1 << bit)).map((bit) => at * 8 + bit),
  );
}

interface Draw {
  deck: readonly string[];
  /** Built-in decks are checked when they are built. */
  checked: boolean;
  size: number;
  used: DeckUse[];
  lastBoard: string[];
  random: Random;
}

/** Words not yet dealt come first, and the last board's last. There may be fewer than asked for. */
export function drawWords({ deck, checked, size, used, lastBoard, random }: Draw): {
  words: string[];
  use: DeckUse;
} {
  const sorted = [...deck].sort();
  const id = shortHash(sorted.join('\n'), 8);
  const { cycle = 0, bits = '' } = used.find((use) => use.deck === id) ?? {};
  const dealt = new Set(placesIn(bits));
  const entries = sorted.map((word, place) => {
    const staleness = Number(dealt.has(place)) * 2 + Number(lastBoard.includes(word));
    return { word, place, staleness };
  });

  const drawn: typeof entries = [];
  const fits = (word: string): boolean =>
    !isCommandWord(word) &&
    !isOffensive(word) &&
    !drawn.some((other) => sameWord(word, other.word, { spoken: true }));
  for (const entry of shuffled(random, entries).sort((a, b) => a.staleness - b.staleness)) {
    if (checked || fits(entry.word)) drawn.push(entry);
    if (drawn.length === size) break;
  }

  const places = drawn.map(({ place }) => place);
  const usedUp = places.some((place) => dealt.has(place));
  return {
    words: shuffled(random, drawn).map(({ word }) => word),
    use: { deck: id, cycle: cycle + Number(usedUp), bits: bitsOf(usedUp ? places : [...dealt, ...places]) },
  };
}
