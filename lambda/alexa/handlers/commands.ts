import type { RequestHandler } from 'ask-sdk-core';
import { spellNumbers } from '../../core/numbers';
import { slotWords, type StandardCommand } from '../../game/voice';
import { ANSWER_INTENTS, SESSION_COMMANDS, type SessionCommand } from '../../session/commands';
import { STANDARD_COMMANDS } from '../../session/commands/standard';
import { intentHandler } from './turn';

/** Words that only the open question can make sense of. */
export const AnswerHandlers = Object.entries(ANSWER_INTENTS).map(([intent, phrases]) =>
  intentHandler([intent], (slots) => ({
    type: 'answer',
    text: slots.number ? spellNumbers(slots.number) : slotWords(phrases, slots),
    bare: phrases.mayBeAnswer === 'bare',
  })),
);

/** Takes the command's own intent, and any others that mean the same. */
export function commandHandler(name: SessionCommand, ...others: string[]): RequestHandler {
  return intentHandler([name, ...others], (slots) => ({ type: 'command', name, slots }));
}

/** What the session does by itself, such as the menu and a room's controls. */
export const SessionCommandHandlers = Object.keys(SESSION_COMMANDS)
  .filter((name) => !name.startsWith('AMAZON.'))
  .map((name) => commandHandler(name as SessionCommand));

/** What means the same in every game, such as a hint, and is answered by the one in play. */
export const StandardCommandHandlers = Object.entries(STANDARD_COMMANDS).map(([name, { intent }]) =>
  intentHandler([intent], (slots) => ({ type: 'standard-command', name: name as StandardCommand, slots })),
);
