import { capitalized, counted } from '../../../../game';
import { otherSide, sideOf, type Pair, type PlayerView, type Side, type View } from '../../rules/types';
import type { PairContext } from '..';

export const RULES =
  'You each pick any word. Then you each pick a word that links those two, until you both pick the same one.';

export const HOW_TO_CORRECT = 'If I misheard you, say: no, I said, and then your word.';

/** Null for an Echo that only reveals. */
export function ownSide({ view, seat }: PairContext): Side | null {
  return sideOf(view.players, seat);
}

export function playersOf(context: PairContext): { own: PlayerView | null; partner: PlayerView | null } {
  const side = ownSide(context);
  const { players } = context.view;
  return side === null
    ? { own: null, partner: null }
    : { own: players[side], partner: players[otherSide(side)] };
}

export function isSearching(view: View): boolean {
  return view.way === 'stranger' && !view.over && view.players[1] === null;
}

export function nameOf(side: Side, context: PairContext): string {
  const own = ownSide(context);
  if (side === own) return 'you';
  if (context.view.way === 'alexa') return 'I';
  return (
    context.view.players[side]?.name ??
    (own === null ? `player ${side === 0 ? 'one' : 'two'}` : 'your partner')
  );
}

export function spokenPair([first, second]: Pair<string>): string {
  return first === second ? first : `${first} and ${second}`;
}

/** The listener's own word comes first. */
export function whoSaidWhat(words: Pair<string>, context: PairContext): string {
  if (context.view.way === 'aloud') return `You said ${spokenPair(words)}.`;
  const first = ownSide(context) ?? 0;
  const said = (side: Side): string => `${nameOf(side, context)} said ${words[side]}`;
  return `${capitalized(said(first))}, and ${said(otherSide(first))}.`;
}

/** A chain longer than `most` loses its middle. */
export function spokenChain(chain: Pair<string>[], most: number): string {
  const pairs = chain.map(spokenPair);
  const skipped = pairs.length - most;
  if (skipped > 1) pairs.splice(1, skipped, counted(skipped, 'more round'));
  return `${pairs.join('; then ')}.`;
}

export interface Rung {
  round: number;
  words: [string, string];
  /** How far apart to draw the words: 1 for the first one shown, down to 0 for a win. */
  gap: number;
}

/** The latest rounds as two chains that close in, for the Echo Show and the phone alike. */
export function funnel({ rounds, won, score }: View, most: number): Rung[] {
  const shown = rounds.slice(-most);
  const endsInWin = won && score === rounds.length;
  const steps = endsInWin ? shown.length - 1 : shown.length + 1;
  return shown.map((words, index) => ({
    round: rounds.length - shown.length + index + 1,
    words,
    gap: steps === 0 ? 0 : 1 - index / steps,
  }));
}

export function standing({ rounds, score, over }: View): string {
  if (score !== null) return `Converged in ${score} ${score === 1 ? 'round' : 'rounds'}!`;
  return over ? 'No match' : `Round ${rounds.length + 1}`;
}
