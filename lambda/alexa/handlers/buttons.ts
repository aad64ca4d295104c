import { getRequest, getRequestType, type RequestHandler } from 'ask-sdk-core';
import type { interfaces } from 'ask-sdk-model';
import { causeOf } from '../buttons';
import { takeTurn } from './turn';

/** Takes the presses of a roll call and of a game alike. The phase says which they are. */
export const ButtonEventHandler: RequestHandler = {
  canHandle: ({ requestEnvelope }) => getRequestType(requestEnvelope) === 'GameEngine.InputHandlerEvent',
  handle(handlerInput) {
    const { originatingRequestId: listener = '', events = [] } =
      getRequest<interfaces.gameEngine.InputHandlerEventRequest>(handlerInput.requestEnvelope);
    const presses = events
      .flatMap((event) => event.inputEvents ?? [])
      .filter(({ action }) => action === 'down')
      .map(({ gadgetId = '', timestamp = '' }) => ({ gadget: gadgetId, at: Date.parse(timestamp) }))
      .filter(({ gadget, at }) => gadget !== '' && Number.isFinite(at))
      .sort((a, b) => a.at - b.at);
    return takeTurn(handlerInput, {
      type: 'presses',
      listener,
      presses,
      cause: causeOf(events.map(({ name }) => name)),
    });
  },
};
