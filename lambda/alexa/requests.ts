import type { Intent, RequestEnvelope, interfaces } from 'ask-sdk-model';
import { shortHash } from '../core/hash';
import type { Slots } from '../game/voice';
import { keysOf } from '../play/voice-turn';
import type { Input, Request } from '../session/exchange';
import { causeOf } from './buttons';

export function requestOf({ request, session, context }: RequestEnvelope, input: Input): Request {
  const { user, device } = context.System;
  return {
    ...keysOf(user.userId, device?.deviceId ?? ''),
    id: request.requestId,
    session: shortHash(session?.sessionId ?? '', 8),
    newSession: session?.new ?? true,
    at: Date.parse(request.timestamp) || Date.now(),
    screen: device?.supportedInterfaces?.['Alexa.Presentation.APL'] !== undefined,
    input,
  };
}

/** Takes the words as heard. A custom slot lets unlisted words through, so games check every value anyway. */
export function intentInput(intent: Intent): Input {
  const slots: Slots = {};
  for (const [name, slot] of Object.entries(intent.slots ?? {})) {
    const listed = slot.slotValue?.type === 'List' ? slot.slotValue.values : [slot.slotValue];
    const heard = slot.value ?? listed.map((item) => (item?.type === 'Simple' ? item.value : '')).join(' ');
    const text = String(heard).toLowerCase().replace(/\s+/g, ' ').trim();
    if (text) slots[name] = text;
  }
  return { type: 'intent', name: intent.name, slots };
}

export function buttonsInput({
  originatingRequestId = '',
  events = [],
}: interfaces.gameEngine.InputHandlerEventRequest): Input {
  const presses = events
    .flatMap((event) => event.inputEvents ?? [])
    .filter(({ action }) => action === 'down')
    .map(({ gadgetId = '', timestamp = '' }) => ({ gadget: gadgetId, at: Date.parse(timestamp) }))
    .filter(({ gadget, at }) => gadget !== '' && Number.isFinite(at));
  return {
    type: 'buttons',
    listener: originatingRequestId,
    presses,
    cause: causeOf(events.map(({ name }) => name)),
  };
}

export function tapInput(event: interfaces.alexa.presentation.apl.UserEvent): Input {
  return {
    type: 'tap',
    token: event.token ?? '',
    args: Array.isArray(event.arguments) ? event.arguments : [],
  };
}
