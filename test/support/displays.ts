import { COLORS } from '../../lambda/game/colors';
import type { View } from '../../lambda/games/color-code/rules/types';
import { allGames } from '../../lambda/games/registry';
import type { Display } from '../../lambda/session/exchange';

export const menuDisplay: Display = {
  token: 'menu',
  question: 'Which game shall we play?',
  menu: allGames().map(({ id, title, pitch }) => ({ id, title, pitch })),
};

/** A Color Code board of the largest size, with this many turns played. */
export function boardDisplay(turnCount: number, changes: Partial<View> = {}): Display {
  const slots = changes.slots ?? 4;
  const turns = Array.from({ length: turnCount }, (_, turn) => ({
    guess: Array.from({ length: slots }, (_, slot) => COLORS[(turn * 4 + slot) % COLORS.length]!),
    exact: turn % 3,
    misplaced: (turn + 1) % 2,
  }));
  const view = {
    game: 'color-code',
    mode: 'classic',
    over: false,
    won: false,
    slots,
    colors: [...COLORS],
    turns,
    best: 5,
    code: ['orange', 'white', 'pink', 'teal'].slice(0, slots),
    composed: true,
    partial: [],
    cursor: 0,
    secret: null,
    ...changes,
  };
  return { ...menuDisplay, token: 'board', question: "What's your next guess?", view: view as View };
}
