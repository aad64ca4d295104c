import { listOf } from '../game/speech';

// What a game night shows. The phone pages import this file, so it stays clear of the games.

export const POINTS = { first: 3, second: 1 };

export interface NightView {
  room: string;
  /** In order of joining. `gained` is what the last game brought. */
  players: { name: string; points: number; phone: boolean; gained: number }[];
  up: string | null;
  over: boolean;
  kids: boolean;
  played: number;
}

export function ranked({ players }: NightView): NightView['players'] {
  return [...players].sort((a, b) => b.points - a.points);
}

export function boardTitle({ players, over }: NightView): string {
  if (!over) return 'Game night';
  const best = Math.max(...players.map(({ points }) => points));
  const winners = players.filter(({ points }) => points === best).map(({ name }) => name);
  if (winners.length === 1) return `${winners[0]} wins the night!`;
  return best > 0 && winners.length <= 3 ? `${listOf(winners)} tie!` : 'The night is a tie!';
}
