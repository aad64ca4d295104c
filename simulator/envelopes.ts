import type { Context, Intent, Request, RequestEnvelope, services, SessionEndedReason } from 'ask-sdk-model';
import { createHash, randomUUID } from 'node:crypto';
import { type EchoSettings, type Locale, SKILL_ID } from './protocol';

export interface Device {
  userId: string;
  deviceId: string;
  locale: Locale;
  screen: boolean;
}

export interface SessionInfo {
  sessionId: string;
  new: boolean;
  attributes?: Record<string, unknown>;
}

type WithoutStamp<R> = R extends Request ? Omit<R, 'requestId' | 'timestamp' | 'locale'> : never;
/** A request before it gets its id, time and locale. */
export type RequestBody = WithoutStamp<Request>;

const VIEWPORT: Context['Viewport'] = {
  shape: 'RECTANGLE',
  mode: 'HUB',
  pixelWidth: 1280,
  pixelHeight: 800,
  currentPixelWidth: 1280,
  currentPixelHeight: 800,
  dpi: 160,
  touch: ['SINGLE'],
};

/** Ids follow from names, so that a device finds its games again after a restart. */
function opaqueId(kind: string, name: string): string {
  return `amzn1.ask.${kind}.${createHash('sha256').update(`${kind} ${name}`).digest('hex').toUpperCase()}`;
}

export function deviceNamed(name: string, { account, locale, screen }: EchoSettings): Device {
  const userId = opaqueId('account', account === undefined ? `own ${name}` : `shared ${account}`);
  return { userId, deviceId: opaqueId('device', name), locale, screen };
}

export const gadgetId = (deviceId: string, button: number): string =>
  opaqueId('gadget', `${deviceId} ${button}`);

export const newSession = (): SessionInfo => ({
  sessionId: `amzn1.echo-api.session.${randomUUID()}`,
  new: true,
});

export const launchRequest = (): RequestBody => ({ type: 'LaunchRequest' });

export const intentRequest = (intent: Intent, elicited = false): RequestBody => ({
  type: 'IntentRequest',
  dialogState: elicited ? 'IN_PROGRESS' : 'STARTED',
  intent,
});

export const sessionEndedRequest = (reason: SessionEndedReason, fault?: string): RequestBody => ({
  type: 'SessionEndedRequest',
  reason,
  ...(fault && { error: { type: 'INVALID_RESPONSE', message: fault } }),
});

export const inputHandlerRequest = (
  originatingRequestId: string,
  events: services.gameEngine.InputHandlerEvent[],
): RequestBody => ({ type: 'GameEngine.InputHandlerEvent', originatingRequestId, events });

export const userEventRequest = (token: string, args: unknown[]): RequestBody => ({
  type: 'Alexa.Presentation.APL.UserEvent',
  token,
  arguments: args,
  source: { type: 'TouchWrapper', handler: 'Press' },
  components: {},
});

export const rawEvent = (
  gadget: string,
  action: 'down' | 'up',
  color: string,
  time: number,
): services.gameEngine.InputEvent => ({
  gadgetId: gadget,
  timestamp: new Date(time).toISOString(),
  action,
  color,
  feature: 'press',
});

export function envelope(
  device: Device,
  session: SessionInfo,
  body: RequestBody,
  time: number,
): RequestEnvelope {
  const application = { applicationId: SKILL_ID };
  const user = { userId: device.userId };
  const supportedInterfaces = device.screen
    ? { 'Alexa.Presentation.APL': { runtime: { maxVersion: '1.4' } } }
    : {};
  return {
    version: '1.0',
    session: { ...session, application, user },
    context: {
      System: {
        application,
        user,
        device: { deviceId: device.deviceId, supportedInterfaces },
        // The stand-in answers whatever this says, and a local run must never call the real API.
        apiEndpoint: 'https://alexa.invalid',
        apiAccessToken: 'local',
      },
      ...(device.screen && { Viewport: VIEWPORT }),
    },
    request: {
      ...body,
      requestId: `amzn1.echo-api.request.${randomUUID()}`,
      timestamp: new Date(time).toISOString(),
      locale: device.locale,
    },
  };
}
