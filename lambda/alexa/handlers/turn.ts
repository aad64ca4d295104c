import { getIntentName, getRequest, getRequestType } from 'ask-sdk-core';
import type { HandlerInput, RequestHandler, RequestInterceptor } from 'ask-sdk-core';
import type { IntentRequest, Response } from 'ask-sdk-model';
import { shortHash } from '../../core/hash';
import { lazy } from '../../core/lazy';
import type { Slots } from '../../game/voice';
import type { Services } from '../../play/services';
import type { AskTimeZone } from '../../play/time-zone';
import { keysOf, playVoiceTurn } from '../../play/voice-turn';
import type { Input, Request } from '../../session/exchange';
import { responseOf } from '../response';

/** Notes who is speaking, and on what, before any handler runs. Alexa's ids go no further than this. */
export const SpeakerInterceptor: RequestInterceptor = {
  process({ requestEnvelope: { request, session, context }, attributesManager }) {
    const { user, device } = context.System;
    const speaker: Omit<Request, 'input'> = {
      ...keysOf(user.userId, device?.deviceId ?? ''),
      id: request.requestId,
      session: shortHash(session?.sessionId ?? '', 8),
      newSession: session?.new ?? true,
      at: Date.parse(request.timestamp) || Date.now(),
      screen: device?.supportedInterfaces?.['Alexa.Presentation.APL'] !== undefined,
    };
    attributesManager.setRequestAttributes(speaker);
  },
};

/** The skill is invoked with its services as the SDK's context. */
export const servicesOf = ({ context }: HandlerInput): Services => context as Services;

/** The answer is kept, since a conflict reruns the turn. */
function timeZoneAsker({ serviceClientFactory, requestEnvelope }: HandlerInput): AskTimeZone | undefined {
  const { device, apiAccessToken } = requestEnvelope.context.System;
  if (!serviceClientFactory || !device || !apiAccessToken) return undefined;
  return lazy(() => serviceClientFactory.getUpsServiceClient().getSystemTimeZone(device.deviceId));
}

/** Hands an input to the session machine. Loading and saving are no interceptors, since a conflict reruns the whole turn. */
export async function takeTurn(handlerInput: HandlerInput, input: Input): Promise<Response> {
  const speaker = handlerInput.attributesManager.getRequestAttributes() as Omit<Request, 'input'>;
  return responseOf(
    handlerInput,
    await playVoiceTurn(servicesOf(handlerInput), { ...speaker, input }, timeZoneAsker(handlerInput)),
  );
}

export function intentNameOf({ requestEnvelope }: HandlerInput): string | undefined {
  return getRequestType(requestEnvelope) === 'IntentRequest' ? getIntentName(requestEnvelope) : undefined;
}

/** Takes the words as heard. A custom slot lets unlisted words through, so games check every value anyway. */
export function slotsOf({ requestEnvelope }: HandlerInput): Slots {
  const slots: Slots = {};
  for (const [name, slot] of Object.entries(getRequest<IntentRequest>(requestEnvelope).intent.slots ?? {})) {
    const listed = slot.slotValue?.type === 'List' ? slot.slotValue.values : [slot.slotValue];
    const heard = slot.value ?? listed.map((item) => (item?.type === 'Simple' ? item.value : '')).join(' ');
    const text = String(heard).toLowerCase().replace(/\s+/g, ' ').trim();
    if (text) slots[name] = text;
  }
  return slots;
}

export function intentHandler(names: string[], inputOf: (slots: Slots) => Input): RequestHandler {
  return {
    canHandle: (handlerInput) => names.includes(intentNameOf(handlerInput) ?? ''),
    handle: (handlerInput) => takeTurn(handlerInput, inputOf(slotsOf(handlerInput))),
  };
}
