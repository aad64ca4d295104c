import { counted } from '../../../../game';
import type { Event } from '../../rules/types';

/** The chains show the game in play. This keeps a win in sight until the next game's first words are revealed. */
export function latest(events: Event[]): string | undefined {
  const [before, last] = events
    .filter(({ type }) => type === 'won' || type === 'started' || type === 'revealed')
    .slice(-2);
  if (before?.type !== 'won' || last?.type !== 'started') return undefined;
  const words = [...new Set(before.chain.at(-1))].join(' and ');
  return `Last game: you converged on ${words}, in ${counted(before.score, 'round')}.`;
}
