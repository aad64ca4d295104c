import { onOneLine } from '../game/fields';
import { typedRoomCode } from '../rooms/code';
import { lookUp } from '../words/lexicon';
import { wordKeys } from '../words/normalize';

export const LONGEST_TEXT = 320;
/** The most that Twilio delivers. */
const LONGEST_BODY = 1600;

const OPT_OUT = /^(stop|stopall|unsubscribe|cancel|end|quit|revoke|optout)$/;
const OTHER_RESERVED = /^(start|yes|unstop|help|info)$/;
const JOIN = /^\W*(?:re-?)?join(?![a-z])(?: (?:room|party|code|again)\b)*[^\p{L}\p{N}]*(.*)$/iu;

const COMMAND = /^\W*(?:re-?join|join|unmask)/i;
const TAPPED =
  'loved|liked|disliked|laughed at|emphasi[sz]ed|questioned|adore|reacted .{1,40}? to|removed .{1,40}? from';
/** A phone that can't send a tapped heart or thumb describes it, and quotes the text that it was put on, perhaps cut short. */
const REACTION = new RegExp(
  `^(?:${TAPPED}|[^\\p{L}\\p{N}]{1,16} (?:to|a|à|zu)) ?:? ?(?:["“„«「‘].*|an? (?:image|photo|movie|video|message|attachment|link|sticker)\\.?)$`,
  'iu',
);
const QUOTING = /^([^\d"“”„«「]{0,40})["“”„«「].*["”“»」]([^\d"“”»」]{0,40})$/u;
const AUTO_REPLY =
  /^\W*auto(?:matic|mated)?[ -]?(?:reply|response|message)|^\W*i['’]?m (?:driving|not receiving notifications)|^(?!@|message|msg|tell|text).*(?:do not disturb|focus turned on|driving (?:right )?now|out of (?:the )?office|can['’]?t (?:talk|text) (?:right )?now|message blocking is active|this is an automat)/i;
/** Each run of spaces is tried from one place only, or a text full of them would take time by its square. */
const SIGNATURE =
  /\n[^\S\n]*(?:~|--|[-–—] ?\p{Lu})|\n\p{Lu}\p{Ll}+ .{0,20}\b(?:iPhone|iPad|Android|Galaxy)|\s~ ?\p{L}|(?<![\s(-])[\s(-]*\b(?:[Ss]ent (?:from|via|with|using) (?:my|the|[A-Z])|Get Outlook for)/u;

/** In another language, a reaction is known by its shape: a quotation, and a few words round it that are not English. */
function isReaction(text: string): boolean {
  const [, before = '', after = ''] = QUOTING.exec(text) ?? [];
  const words = wordKeys(`${before} ${after}`).filter((key) => /\p{L}/u.test(key));
  const isEnglish = words.some((key) => key.length > 3 && lookUp(key)?.ordinary);
  const isForeign = words.some((key) => (words.length > 2 ? !lookUp(key)?.ordinary : !lookUp(key)));
  // A nickname is quoted too, before a surname.
  const isName = /^ \p{Lu}/u.test(after);
  return REACTION.test(text) || (isForeign && !isEnglish && !isName && !COMMAND.test(text));
}

/** What a text means in any game. Nobody typed one that is `automatic`. */
export type TextCommand =
  | { type: 'opt-out' | 'reserved' | 'automatic' | 'too-long' }
  | { type: 'join'; code?: string; rest: string }
  | { type: 'other'; text: string; firstLine: string };

/** Twilio answers the reserved words itself. `optOutType` marks those that the number's owner has added. */
export function readText(body: string, optOutType?: string): TextCommand {
  const signed = body.slice(0, LONGEST_BODY).trim();
  const typed = signed.slice(0, SIGNATURE.exec(signed)?.index);
  const lines = typed.split('\n').map(onOneLine).filter(Boolean);
  const [firstLine = ''] = lines;
  const text = lines.join(' ');
  const lettersOf = (line: string): string => line.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');
  const letters = lettersOf(text);
  if (optOutType === 'STOP' || OPT_OUT.test(letters) || OPT_OUT.test(lettersOf(firstLine)))
    return { type: 'opt-out' };
  if (optOutType || OTHER_RESERVED.test(letters)) return { type: 'reserved' };
  const whole = onOneLine(signed.replaceAll('\u200b', ''));
  if (isReaction(whole) || isReaction(text) || AUTO_REPLY.test(text)) return { type: 'automatic' };
  if (typed.length > LONGEST_TEXT) return { type: 'too-long' };
  // Once a line has said who is joining, any others are a signature.
  const joins = lines.slice(0, 3).flatMap((_, last) => {
    const rest = JOIN.exec(lines.slice(0, last + 1).join(' '))?.[1];
    return rest === undefined ? [] : leadingCode(rest);
  });
  const join = joins.find(({ code, rest }) => code && rest) ?? joins.at(-1);
  return join ? { type: 'join', ...join } : { type: 'other', text, firstLine };
}

/** "K7MPA 16", "k7mpa, Sam" or "K7M PA 16". */
export function leadingCode(text: string): { code?: string; rest: string } {
  const [, typed = '', rest = ''] =
    /^((?:[a-z\d][ .-]?){4}[a-z\d])(?:[^\p{L}\p{N}]+(.*))?$/iu.exec(text) ?? [];
  const code = typedRoomCode(typed);
  return code ? { code, rest } : { rest: text };
}
