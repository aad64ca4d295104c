import { sameWord } from '../same-word';
import { bridges, type BridgeOptions } from './bridge';
import { eachLink, linkStrength } from './meaning';
import { hasTrait, model, wordOf } from './model';
import { relatedness } from './relatedness';
import { meaningOfSaid } from './repair';

/** How one word led her to another. */
export type Reason =
  /** The first brings the second to mind, or the second the first, or they are only used alike, or there is no link. */
  { link: 'evokes' | 'evoked-by' | 'alike' | 'none' } | { link: 'via'; via: string };

/** A chain of two links that is weaker than this played no real part. */
const WEAKEST_CHAIN = 0.3;
/** About the relatedness of a word near the head of another's list. */
const NEAR = 0.75;
const ALIKE = 0.35;

/** The strongest of the links that `bridge` follows from one word to the other. */
export function reasonFor(from: string, to: string): Reason {
  const { evokes } = model();
  const [start, end] = [meaningOfSaid(from), meaningOfSaid(to)];
  if (linkStrength(evokes, start.ids, end.ids) > 0) return { link: 'evokes' };
  if (linkStrength(evokes, end.ids, start.ids) > 0) return { link: 'evoked-by' };
  let best = { via: '', strength: WEAKEST_CHAIN };
  for (const id of start.ids) {
    eachLink(evokes, id, (via, first) => {
      const strength = first * linkStrength(evokes, [via], end.ids);
      if (strength > best.strength && hasTrait(via, 'everyday')) best = { via: wordOf(via), strength };
    });
  }
  if (best.via) return { link: 'via', via: best.via };
  const [fit = 0] = relatedness([end], start);
  return { link: fit >= ALIKE ? 'alike' : 'none' };
}

/** Whether the word was one of her next choices for the pair. */
export function wasRunnerUp(word: string, pair: readonly [string, string], options: BridgeOptions): boolean {
  const [, second, third] = bridges(pair, options);
  return [second, third].some((hers) => hers !== undefined && sameWord(hers, word, { spoken: true }));
}

export function areNear(a: string, b: string): boolean {
  const [fit = 0] = relatedness([meaningOfSaid(a)], meaningOfSaid(b));
  return fit >= NEAR;
}
