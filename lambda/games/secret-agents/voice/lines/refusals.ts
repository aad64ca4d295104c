import { HIGHEST_NUMBER } from '../../rules/settings';
import type { Refusal } from '../../rules/types';
import { amount } from './notices';

export function explain(refusal: Refusal): string {
  switch (refusal.reason) {
    case 'over':
      return 'This party is over.';
    case 'not-host':
      return 'Only the host can do that.';
    case 'no-agent':
      return 'Join the party as an agent first.';
    case 'not-approved':
      return "The host hasn't let you in yet.";
    case 'has-left':
      return 'You have left the party. Join again to get your team and score back.';
    case 'nobody-waiting':
      return 'Nobody is waiting to be let in.';
    case 'not-waiting':
      return `Agent ${refusal.number} isn't waiting to be let in.`;
    case 'no-agents':
      return 'No agents are playing yet.';
    case 'needs-number':
      return `Join this party with an agent number, from 1 to ${HIGHEST_NUMBER}.`;
    case 'needs-name':
      return 'This is an undercover game, so join with your name.';
    case 'number-taken':
      return `Agent ${refusal.number} is taken. Pick another number. If it is yours, use the phone you joined with.`;
    case 'name-taken':
      return 'Someone has joined with that name. Add an initial, or use the phone you joined with.';
    case 'rude-name':
      return 'Please choose another name.';
    case 'out-of-words':
      return 'This game has used up its code words. Play on with the ones you have, or start a new game.';
    case 'open-only':
      return "That's only for the open game, and this one is undercover.";
    case 'undercover-only':
      return "That's only for the undercover game.";
    case 'messages-off':
      return "The host hasn't allowed messages.";
    case 'filtered':
      return "That wasn't sent. Messages can't hold rude words or links.";
    case 'full':
      return `This party is full: it takes ${refusal.most} guests.`;
    case 'too-many-reports':
      return `This party has reached its limit of ${amount(refusal.most, 'report')}. The host can end it or start a new game.`;
    case 'too-many-messages':
      return `You have reached the limit of ${amount(refusal.most, 'message')}.`;
    case 'slow-down':
      return `Too many wrong reports in a row, so that one wasn't checked. Try again in ${amount(refusal.seconds, 'second')}.`;
    case 'lying-low':
      return `After a wrong try you must lie low. You can unmask again in ${amount(refusal.minutes, 'minute')}.`;
  }
}
