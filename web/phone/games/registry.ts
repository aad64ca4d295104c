import type { GamePage } from '../game-page';
import { codeWordsPage } from './code-words';
import { colorCodePage } from './color-code';
import { convergencePage } from './convergence';
import { secretAgentsPage } from './secret-agents';

export const GAME_PAGES: readonly GamePage[] = [
  colorCodePage,
  codeWordsPage,
  convergencePage,
  secretAgentsPage,
];

export function pageOf(view: { game: string | null } | undefined): GamePage | undefined {
  return GAME_PAGES.find(({ id }) => id === view?.game);
}
