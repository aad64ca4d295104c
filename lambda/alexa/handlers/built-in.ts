import type { RequestHandler } from 'ask-sdk-core';
import { commandHandler } from './commands';
import { intentHandler, intentNameOf, takeTurn } from './turn';

/** Amazon's own intents, each of which is one of the session's commands. */
export const BuiltInIntentHandlers = [
  commandHandler('AMAZON.YesIntent'),
  commandHandler('AMAZON.NoIntent'),
  commandHandler('AMAZON.HelpIntent'),
  commandHandler('AMAZON.RepeatIntent'),
  commandHandler('AMAZON.ResumeIntent'),
  commandHandler('AMAZON.CancelIntent'),
  commandHandler('AMAZON.StopIntent', 'AMAZON.PauseIntent', 'AMAZON.NavigateHomeIntent'),
  commandHandler('NewGameIntent', 'AMAZON.StartOverIntent'),
  intentHandler(['AMAZON.PreviousIntent'], () => ({ type: 'standard-command', name: 'undo', slots: {} })),
];

/** Comes after every other intent handler, so it also takes a name that no model of ours has had. */
export const FallbackIntentHandler: RequestHandler = {
  canHandle: (handlerInput) => intentNameOf(handlerInput) !== undefined,
  handle: (handlerInput) => takeTurn(handlerInput, { type: 'unrecognised' }),
};
