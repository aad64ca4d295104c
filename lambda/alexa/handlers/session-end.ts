import { getRequestType, type RequestHandler } from 'ask-sdk-core';
import { errorFields } from '../../core/log';
import { servicesOf, takeTurn } from './turn';

/** This request can't be answered. Every move is saved already. */
export const SessionEndedRequestHandler: RequestHandler = {
  canHandle: ({ requestEnvelope }) => getRequestType(requestEnvelope) === 'SessionEndedRequest',
  async handle(handlerInput) {
    await takeTurn(handlerInput, { type: 'session-end' }).catch((error: unknown) =>
      servicesOf(handlerInput).log('warn', 'The end of a session went unrecorded', errorFields(error)),
    );
    return {};
  },
};

/** For notices that take no answer, such as System.ExceptionEncountered. */
export const NoticeHandler: RequestHandler = { canHandle: () => true, handle: () => ({}) };
