import { onOneLine } from '../game/fields';
import { typedRoomCode } from '../rooms/code';

export const LONGEST_TEXT = 320;

const OPT_OUT = /^(stop|stopall|unsubscribe|cancel|end|quit|revoke|optout)$/;
const OTHER_RESERVED = /^(start|yes|unstop|help|info)$/;
const JOIN = /^\W*(?:re-?)?join(?![a-z])(?: (?:room|party|code|again)\b)*[^\p{L}\p{N}]*(.*)$/iu;

/** What a text means in any game. */
export type TextCommand =
  | { type: 'opt-out' | 'reserved' | 'too-long' }
  | { type: 'join'; code?: string; rest: string }
  | { type: 'other'; text: string };

/** Twilio answers the reserved words itself. `optOutType` marks those that the number's owner has added. */
export function readText(body: string, optOutType?: string): TextCommand {
  const letters = body.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');
  if (optOutType === 'STOP' || OPT_OUT.test(letters)) return { type: 'opt-out' };
  if (optOutType || OTHER_RESERVED.test(letters)) return { type: 'reserved' };
  if (body.length > LONGEST_TEXT) return { type: 'too-long' };
  const text = onOneLine(body);
  const rest = JOIN.exec(text)?.[1];
  return rest === undefined ? { type: 'other', text } : { type: 'join', ...leadingCode(rest) };
}

/** "K7MPA 16", "k7mpa, Sam" or "K7M PA 16". */
export function leadingCode(text: string): { code?: string; rest: string } {
  const [, typed = '', rest = ''] =
    /^((?:[a-z\d][ .-]?){4}[a-z\d])(?:[^\p{L}\p{N}]+(.*))?$/iu.exec(text) ?? [];
  const code = typedRoomCode(typed);
  return code ? { code, rest } : { rest: text };
}
