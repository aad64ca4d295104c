import { getRequest, getRequestType, type RequestHandler } from 'ask-sdk-core';
import type { interfaces } from 'ask-sdk-model';
import { takeTurn } from './turn';

export const TouchHandler: RequestHandler = {
  canHandle: ({ requestEnvelope }) => getRequestType(requestEnvelope) === 'Alexa.Presentation.APL.UserEvent',
  handle(handlerInput) {
    const { token = '', arguments: args } = getRequest<interfaces.alexa.presentation.apl.UserEvent>(
      handlerInput.requestEnvelope,
    );
    // What follows "#" is the drawing's share of the token.
    const [stamp = ''] = String(token).split('#');
    const values = (Array.isArray(args) ? args : []).map((value: unknown) =>
      typeof value === 'object' ? null : value,
    );
    return takeTurn(handlerInput, { type: 'tap', token: stamp, args: values });
  },
};
