import type { Game } from '../../lambda/game/contract';
import { interactionModel } from '../../scripts/models/interaction-model';
import { Matcher } from '../../simulator/language/matcher';

/** A recogniser for the model that these games would generate. */
export function matcherOf(games: Game[]) {
  return new Matcher(JSON.parse(interactionModel('en-US', games)).interactionModel);
}
