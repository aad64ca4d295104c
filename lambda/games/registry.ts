import type { Game } from '../game/contract';

/** In the menu's order. A game's code runs on first use, so that a cold start pays only for the one in play. */
export const REGISTRY: Record<string, () => unknown> = {
  'color-code': () => require('./color-code') as unknown,
  'code-words': () => require('./code-words') as unknown,
  convergence: () => require('./convergence') as unknown,
  'secret-agents': () => require('./secret-agents') as unknown,
};

export function gameById(id: string | undefined): Game | undefined {
  return id && Object.hasOwn(REGISTRY, id) ? (REGISTRY[id]?.() as { game: Game }).game : undefined;
}

/** The game that stored data, or a view, says it belongs to. */
export function gameOf({ game: id }: { game: string | undefined }): Game {
  const game = gameById(id);
  if (!game) throw new Error(`There is no game ${id}.`);
  return game;
}

export function allGames(): Game[] {
  return Object.keys(REGISTRY).map((game) => gameOf({ game }));
}

/** The one that the menu offers. */
export function firstGame(): Game {
  return gameOf({ game: Object.keys(REGISTRY)[0] });
}

/** Loads no game after the one that it finds. */
function findGame(fits: (game: Game) => boolean): Game | undefined {
  return gameById(Object.keys(REGISTRY).find((game) => fits(gameOf({ game }))));
}

export function gameByName(heard: string): Game | undefined {
  const key = (name: string): string =>
    name
      .toLowerCase()
      .replace('colour', 'color')
      .replace(/^(the|a) | (game|one)$/g, '')
      .replace(/\s|s$/g, '');
  return findGame(({ title, aliases }) => [title, ...aliases].some((name) => key(name) === key(heard)));
}
