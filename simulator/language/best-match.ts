import type { SampleNode } from './sample-tree';
import { SCORE } from './scores';
import { type Fill, slotFills, type TypeValues } from './slot-fills';
import { fillerLength, isConnector, isSmallWord } from './small-words';
import type { Token } from './tokens';

export interface Match {
  intent: string;
  slots: Record<string, string>;
  score: number;
  /** Whether any of the sample's own words were said, small words aside. */
  carried: boolean;
  /** It fits only by leaving words out, or by putting words in slots that list nothing like them. */
  strained: boolean;
}

/** The start of a sample, matched against the start of the sentence. */
interface Path {
  node: SampleNode;
  score: number;
  fills: Fill[];
  listed: number;
  carried: boolean;
  omitted: boolean;
}

/** What extends a path: a slot's words, a word of the sample, one left out of it, or a small word. */
type Step = Fill | 'carrier' | 'omission' | 'small';

const MOST_SLOTS = 64;

function isConvincing({ fills, listed, carried, omitted, score }: Path): boolean {
  if (carried || fills.length === 0) return score > 0;
  if (fills.length === 1) return !omitted && fills[0]?.kind !== 'run';
  return listed * 2 >= fills.length;
}

function isStrained({ fills, carried, omitted }: Path, tokens: readonly Token[]): boolean {
  const isLoose = ({ kind, stray }: Fill): boolean =>
    kind === 'run' || stray === true || (kind === 'unlisted' && !carried && fills.length > 1);
  const dropsWords = fills.length === 1 && fills[0]?.value.split(' ').length !== tokens.length;
  return fills.some(isLoose) || (!carried && (omitted || dropsWords));
}

/**
 * Walks the sentence and the tree together, keeping the best path to each node at each word.
 * `prompted` is for an answer to a question about one slot, which needs no carrier words.
 */
export function bestMatch(
  root: SampleNode,
  tokens: readonly Token[],
  valuesOf: (type: string) => TypeValues,
  prompted = false,
): Match | undefined {
  const pathsAt = Array.from({ length: tokens.length + 1 }, () => new Map<number, Path>());

  // This is the hot path. Building each path field by field is several times quicker than spreading.
  function reach(position: number, from: Path, node: SampleNode, gain: number, step: Step): void {
    const fill = typeof step === 'object' ? step : undefined;
    const listed = from.listed + (fill && fill.kind !== 'unlisted' ? 1 : 0);
    const score = from.score + gain;
    const key = node.id * MOST_SLOTS + listed;
    const rival = pathsAt[position]?.get(key);
    if (rival && rival.score >= score) return;
    const fills = fill ? from.fills.concat(fill) : from.fills;
    const carried = from.carried || step === 'carrier';
    const path = { node, score, fills, listed, carried, omitted: from.omitted || step === 'omission' };
    pathsAt[position]?.set(key, path);
    for (const next of node.optional) reach(position, path, next, SCORE.omittedLiteral, 'omission');
  }

  reach(0, { node: root, score: 0, fills: [], listed: 0, carried: false, omitted: false }, root, 0, 'small');
  tokens.forEach(({ key }, position) => {
    const small = isSmallWord(key);
    const filler = fillerLength(tokens, position);
    const bareFills = new Map<string, Fill[]>();
    const carriedFills = new Map<string, Fill[]>();

    for (const path of pathsAt[position]?.values() ?? []) {
      const literal = path.node.words.get(key);
      if (literal && small) reach(position + 1, path, literal, SCORE.smallLiteral, 'small');
      else if (literal) reach(position + 1, path, literal, SCORE.literal, 'carrier');
      const carried = path.carried || prompted;
      const known = carried ? carriedFills : bareFills;
      for (const [type, node] of path.node.slots) {
        const fills = known.get(type) ?? slotFills(type, valuesOf(type), tokens, position, carried);
        known.set(type, fills);
        for (const fill of fills) reach(fill.end, path, node, fill.score, fill);
      }
      if (filler) reach(position + filler, path, path.node, SCORE.skippedFiller, 'small');
      if (isConnector(key)) reach(position + 1, path, path.node, SCORE.skippedConnector, 'small');
    }
  });

  let best: Path | undefined;
  for (const path of pathsAt[tokens.length]?.values() ?? []) {
    if (path.node.sample && (prompted || isConvincing(path)) && (!best || path.score > best.score))
      best = path;
  }
  if (!best?.node.sample) return undefined;
  const { fills, score, carried } = best;
  const { intent, slots } = best.node.sample;
  const values = slots.map((name, index): [string, string] => [name, fills[index]?.value ?? '']);
  return { intent, slots: Object.fromEntries(values), score, carried, strained: isStrained(best, tokens) };
}
