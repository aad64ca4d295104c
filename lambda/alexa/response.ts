import { ResponseFactory, type HandlerInput } from 'ask-sdk-core';
import type { Directive, Request, Response } from 'ask-sdk-model';
import { lazy } from '../core/lazy';
import type { SlotValues } from '../game/voice';
import type { Reply } from '../session/exchange';
import { buttonDirectives } from './buttons';
import { fitted, type Fitted } from './fit';
import type * as Screens from './screens';
import { toSsml } from './ssml';

const screens = lazy(() => require('./screens') as typeof Screens);

/** The one place where a reply becomes Alexa's JSON. */
export function responseOf({ requestEnvelope: { request } }: HandlerInput, reply: Reply): Response {
  return fitted(reply, (attempt) => build(attempt, request));
}

function build(reply: Fitted, request: Request): Response {
  const builder = ResponseFactory.init();
  const { locale = 'en-US', type } = request;
  const { speech, ending, card, display, listenFor, buttons } = reply;
  const ssml = toSsml(speech, locale, reply.pace);
  if (ssml) builder.speak(ssml);
  // To keep the microphone shut, shouldEndSession must be left out: null counts as false, and reprompt() sets it.
  if (ending.kind === 'listen') builder.reprompt(toSsml(ending.reprompt, locale, reply.pace));
  if (ending.kind === 'close') builder.withShouldEndSession(true);

  if (card?.imageUrl) builder.withStandardCard(card.title, card.text, card.imageUrl, card.imageUrl);
  else if (card) builder.withSimpleCard(card.title, card.text);

  const directives = buttons ? buttonDirectives(buttons) : [];
  // A tap that she answers aloud may have come from a screen that has since been replaced.
  const showing = request.type === 'Alexa.Presentation.APL.UserEvent' && !ssml ? request.token : undefined;
  if (display) directives.push(screens().screenDirective(display, locale, { showing, plain: reply.plain }));
  // Dialog directives are known to be accepted only after a launch or an intent.
  if (listenFor && (type === 'LaunchRequest' || type === 'IntentRequest'))
    directives.push(dynamicEntities(listenFor));
  directives.forEach((directive) => builder.addDirective(directive));
  return builder.getResponse();
}

function dynamicEntities(types: SlotValues): Directive {
  return {
    type: 'Dialog.UpdateDynamicEntities',
    updateBehavior: 'REPLACE',
    types: Object.entries(types).map(([name, entries]) => ({
      name,
      values: entries.map((entry) => {
        const [value = '', ...synonyms] = entry.split('|');
        return { name: { value, synonyms } };
      }),
    })),
  };
}
