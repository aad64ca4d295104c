import type { Game } from '../game/contract';
import type { Company } from '../game/group';
import { allGames } from '../games/registry';
import type { Night } from './night';

/** The games that this company can play: those tried least tonight come first, and among them the most suitable. */
export function suggestions(company: Company, night?: Night): Game[] {
  const played = [...(night?.dropped ?? []), ...(night?.played ?? [])];
  const suits = ({ group }: Game): number => group?.suits(company) ?? 0;
  const times = ({ id }: Game): number => played.filter((game) => game === id).length;
  const wasLast = ({ id }: Game): number => Number(id === played.at(-1));
  return allGames()
    .filter((game) => suits(game) > 0)
    .sort((a, b) => times(a) - times(b) || wasLast(a) - wasLast(b) || suits(b) - suits(a));
}

/** Marks the settings of a game that was dealt for children, so that a rematch can tell when they come or go. */
export const FOR_KIDS = { kids: true };

export function isForKids(settings: object): boolean {
  return 'kids' in settings && settings.kids === true;
}

/** The settings that follow from who is playing. */
export function settingsFor({ group }: Game, company: Company): object {
  return { ...group?.settings?.(company), ...(company.kids && { ...group?.forKids, ...FOR_KIDS }) };
}
