import { getIntentName, type RequestHandler } from 'ask-sdk-core';
import { gameOf, REGISTRY } from '../../games/registry';
import { intentNameOf, slotsOf, takeTurn } from './turn';

/** One handler for each game, which takes the intents that the game declares. Asking it loads the game. */
export function gameIntentHandlers(): RequestHandler[] {
  return Object.keys(REGISTRY).map((game) => ({
    canHandle(handlerInput) {
      const name = intentNameOf(handlerInput);
      return name !== undefined && Object.hasOwn(gameOf({ game }).voice.intents, name);
    },
    handle: (handlerInput) =>
      takeTurn(handlerInput, {
        type: 'game-intent',
        game,
        name: getIntentName(handlerInput.requestEnvelope),
        slots: slotsOf(handlerInput),
      }),
  }));
}
