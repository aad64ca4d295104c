import { getRequestType, type RequestHandler } from 'ask-sdk-core';
import { takeTurn } from './turn';

export const LaunchRequestHandler: RequestHandler = {
  canHandle: ({ requestEnvelope }) => getRequestType(requestEnvelope) === 'LaunchRequest',
  handle: (handlerInput) => takeTurn(handlerInput, { type: 'launch' }),
};
