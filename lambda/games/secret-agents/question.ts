import { move, say } from '../../game/actions';
import { counted } from '../../core/numbers';
import { capitalized } from '../../game/speech';
import { premise } from './voice/lines/narration';
import type { PartyQuestion, PartyScene } from './rules/types';

/** The party needs nothing from Alexa, so she only offers to help, unless guests are waiting at the door. */
export function question({ view, host }: PartyScene): PartyQuestion {
  const open = view.settings.mode === 'open';
  const commands = open
    ? "Ask me who's winning, how an agent is doing, for any news, or for the points."
    : 'The host can say send new code words, or allow messages.';
  const help = `${premise(view)} ${commands} You can also say room code, require approval, or end the party.`;
  if (host && view.waiting > 0) {
    return {
      lead: [`${capitalized(counted(view.waiting, 'guest is', 'guests are'))} waiting for approval.`],
      ask: 'Shall I let them in?',
      help: `Say yes to let everyone in, or choose on a linked phone. ${help}`,
      examples: ['let everyone in', ...(open ? ['approve agent sixteen'] : []), 'link my phone'],
      yes: [move({ type: 'approve' })],
      no: [say("They'll wait."), { type: 'stop' }],
    };
  }
  return {
    ask: 'Anything else?',
    help,
    examples: open
      ? ["who's winning?", 'any news?', 'how is agent sixteen doing?', 'end the party']
      : ['send new code words', 'allow messages', 'room code', 'end the party'],
    yes: [say(commands)],
    no: [say('Enjoy the party.'), { type: 'stop' }],
  };
}
