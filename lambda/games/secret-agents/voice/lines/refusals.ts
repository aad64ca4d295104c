import { wordedBy } from '../../../../game';
import { HIGHEST_NUMBER } from '../../rules/settings';
import type { Refusal } from '../../rules/types';
import { amount } from './notices';

export const explain = wordedBy<Refusal, 'reason'>('reason', {
  over: 'This party is over.',
  'not-host': 'Only the host can do that.',
  'no-agent': 'Join the party as an agent first.',
  'not-approved': "The host hasn't let you in yet.",
  'has-left': 'You have left the party. Join again to get your team and score back.',
  'nobody-waiting': 'Nobody is waiting to be let in.',
  'not-waiting': ({ number }) => `Agent ${number} isn't waiting to be let in.`,
  'no-agents': 'No agents are playing yet.',
  'needs-number': `Join this party with an agent number, from 1 to ${HIGHEST_NUMBER}.`,
  'needs-name': 'This is an undercover game, so join with your name.',
  'number-taken': ({ number }) =>
    `Agent ${number} is taken. Pick another number. If it is yours, use the phone you joined with, or ask the host to free it.`,
  'out-of-words':
    'This game has used up its code words. Play on with the ones you have, or start a new game.',
  'open-only': "That's only for the open game, and this one is undercover.",
  'undercover-only': "That's only for the undercover game.",
  'messages-off': "The host hasn't allowed messages.",
  filtered: "That wasn't sent. Messages can't hold rude words or links.",
  full: ({ most }) => `This party is full: it takes ${most} guests.`,
  'too-many-reports': ({ most }) =>
    `This party has reached its limit of ${amount(most, 'report')}. The host can end it or start a new game.`,
  'too-many-own-reports': ({ most }) =>
    `You have reached the limit of ${amount(most, 'report')} in one game.`,
  'too-many-messages': ({ most }) => `You have reached the limit of ${amount(most, 'message')}.`,
  'slow-down': ({ seconds }) =>
    `Too many wrong reports in a row, so that one wasn't checked. Try again in ${amount(seconds, 'second')}.`,
  'lying-low': ({ minutes }) =>
    `After a wrong try you must lie low. You can unmask again in ${amount(minutes, 'minute')}.`,
});
