import type { GamePage } from '../game-page';
import { codeWordsPage } from './code-words';
import { convergencePage } from './convergence';
import { secretAgentsPage } from './secret-agents';

export const GAME_PAGES: readonly GamePage[] = [codeWordsPage, convergencePage, secretAgentsPage];

export function pageOf(view: { game: string | null } | undefined): GamePage | undefined {
  return GAME_PAGES.find(({ id }) => id === view?.game);
}
