import { getRequestType, type ErrorHandler, type RequestInterceptor } from 'ask-sdk-core';
import { errorFields } from '../../core/log';
import { LINES } from '../../session/lines';
import { DamagedItemError, UnknownFormatError } from '../../store/item';
import { WORD_LIST } from '../../store/kinds';
import { refusalReason } from '../refusal';
import { responseOf } from '../response';
import { servicesOf } from './turn';

/** Alexa reports a response that she refused in her next request. */
export const RefusalInterceptor: RequestInterceptor = {
  process(handlerInput) {
    const { request } = handlerInput.requestEnvelope;
    if ('error' in request && request.error && 'type' in request.error)
      servicesOf(handlerInput).log('error', 'Alexa refused a response', {
        request: request.type,
        error: String(request.error.type),
        reason: refusalReason('message' in request.error ? String(request.error.message) : ''),
      });
  },
};

export const ApologyHandler: ErrorHandler = {
  canHandle: () => true,
  handle(handlerInput, error) {
    const request = getRequestType(handlerInput.requestEnvelope);
    servicesOf(handlerInput).log('error', 'Answered with an apology', { request, ...errorFields(error) });
    if (error instanceof UnknownFormatError)
      return responseOf(handlerInput, { speech: [LINES.newerFormat], ending: { kind: 'close' } });
    const damage =
      error instanceof DamagedItemError &&
      (error.prefix === WORD_LIST.prefix ? LINES.damagedDeck : LINES.damagedRecord);
    const reprompt = [damage ? LINES.somethingElse : LINES.sayItAgain];
    return responseOf(handlerInput, {
      speech: [damage || LINES.unconfirmed, ...reprompt],
      ending: { kind: 'listen', reprompt },
    });
  },
};
