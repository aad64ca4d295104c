import type { TextReading } from '../../../game';
import { baseForms, lookUp } from '../../../words/lexicon';
import { nameKey } from '../../../words/normalize';
import { HIGHEST_NUMBER, LONGEST } from '../rules/settings';
import type { AgentView, Move, Types, View } from '../rules/types';
import { explain } from '../voice/lines/refusals';
import {
  friendOrEnemy,
  hint,
  joinPrompt,
  latestParagraphs,
  namesParagraph,
  rulesParagraphs,
  statusParagraphs,
} from './lines';
import type { RoomView } from './lines';
import { isCodeWord, isTalk, nameIn, tokensOf, unpunctuated } from './talk';

// A wrong report costs points, so a text that could mean two things gets a hint and is not played.

type PartyReading = TextReading<Types>;

const KEYWORDS = {
  status: /^((what is|whats|what are) )?(my )?(scores?|points|status|(code )?words?|number)$/,
  rules: /^(rules?|commands|instructions|how (to|do i) play)$/,
  news: /^((any )?news|repeat)$/,
  names: /^(names|players|suspects)$/,
  leave: /^((im|i am) )?(leave|leaving|bye|goodbye)( now| the party)?$/,
  back: /^((im|i am) )?(back|return)$/,
};
const FILLER =
  /^(agents?|report|number|no|i|think|heard|is|was|a|an|the|my|our|just|said|says|saying|used|word|for|with|please)$/;
const FRIENDLY = /^(friends?|friendly|ally|allies|claim|team|teammate|side|same|on|us|ours|mine|trust)$/;
const HOSTILE = /^(enemy|enemies|suspect|accuse|caught|catch|intercept|said|says|used|not|isnt)$/;
const DENIAL = /^(not|never|isnt|wasnt|didnt|doesnt|aint)$/;
/** After these, even an everyday word is a guess. */
const ACCUSING = /^(accuse|report|intercept)$/;
const HEARING = /^(heard|overheard|said|say|says|saying|used|using|caught)$/;
/** Any sign or emoji but punctuation and those that approve. */
const DOUBTFUL_SIGN = /(?![👍🤝❤💙💚😀😃😊🙂✅🎉])[\p{Extended_Pictographic}\p{Sc}%]|:-?\(/u;
const UNDERCOVER_VERB = /^(unmask|message|msg|block|unblock)$/;

const SIGNED = /^(\D*\d.*) [-–—] ?(\p{Lu}\p{Ll}+)$/u;
const MESSAGE = /^(?:(?:message|msg|tell|text)(?: to)?\W*|@ ?)(?:agent\W*)?(\d{1,6})(?!\d)[\s:,.-]*(.*)$/i;
const BLOCK = /^(block|unblock) (?:agent )?(\d{1,6})$/;
const UNMASK = /^(unmask\W*)?(?:agent\W*|#)?(\d{1,6})(?!\d)[\s:,=-]*(?:is |as )?(.+)$/i;
const UNMASK_BY_NAME = /^(unmask )?(.+?)[\s:,=-]+(?:is |as )?(?:agent )?#?(\d{1,6})\W*$/i;

function keywordIn(text: string): string | undefined {
  const phrase = tokensOf(text).join(' ');
  return Object.entries(KEYWORDS).find(([, pattern]) => pattern.test(phrase))?.[0];
}

const answer = (paragraph: string): PartyReading => ({ answer: [paragraph] });

function within(field: keyof typeof LONGEST, text: string, move: Move): PartyReading {
  return text.length <= LONGEST[field]
    ? { move }
    : answer(`That is too long: a ${field} can have at most ${LONGEST[field]} characters.`);
}

export function readJoin(text: string, view: RoomView): PartyReading {
  const corrects = view.status === 'waiting' && text.trim() !== '';
  if (view.inbox && !corrects) return { move: { type: 'join' } };
  const keyword = keywordIn(text);
  if (keyword === 'rules') return { answer: [...rulesParagraphs(view), joinPrompt(view)] };
  if (keyword || view.over) return answer(joinPrompt(view));
  if (view.settings.mode === 'open') {
    const [number = 0, ...more] = tokensOf(text).map(Number).filter(Number.isInteger);
    const isChat = /\d ?(min|sec|hour|hr|[ap]m\b)/i.test(text);
    const fits = number >= 1 && number <= HIGHEST_NUMBER && more.length === 0 && !isChat;
    return fits ? { move: { type: 'join', number } } : answer(joinPrompt(view));
  }
  const name = nameIn(text);
  return name === undefined ? answer(joinPrompt(view)) : within('name', name, { type: 'join', name });
}

const mayBeCodeWord = (token: string): boolean => baseForms(token).some(isCodeWord);

/** Whether the lines below the first could be the rest of a report, and so are no signature. */
function carriesOn(first: string[], below: string): boolean {
  const tokens = tokensOf(below);
  const [only = ''] = tokens;
  const isName = /^\p{Lu}/u.test(below) && !mayBeCodeWord(only);
  if (tokens.length === 1 && /^\p{L}/u.test(below) && !isTalk(only) && !isName) return true;
  // Below an agent's number, another is a second agent only if it is all that the line says: not "<3" or "John 3:16".
  const numbers = tokens.filter(isNumber);
  const isAgent = first.some(isNumber)
    ? numbers.length === 1 && !tokens.some(isTelling) && !below.includes('<')
    : numbers.length > 0;
  return (
    isAgent ||
    only === 'is' ||
    tokens.some((token) => isCodeWord(token) || HOSTILE.test(token) || token === 'spy')
  );
}

function unsigned(text: string, firstLine: string, { settings }: RoomView): string {
  // Undercover, "18 - Mike" unmasks him.
  const [, report, name = ''] = (settings.mode === 'open' && SIGNED.exec(text)) || [];
  if (report && !mayBeCodeWord(name.toLowerCase()) && isTelling(name.toLowerCase())) return report;
  if (text === firstLine || keywordIn(firstLine)) return firstLine;
  const first = tokensOf(firstLine);
  const needsMore = MESSAGE.test(firstLine) || (UNDERCOVER_VERB.test(first[0] ?? '') && first.length < 3);
  return needsMore || carriesOn(first, text.slice(firstLine.length + 1)) ? text : firstLine;
}

export function read(whole: string, view: RoomView, firstLine = whole): PartyReading {
  const text = unsigned(whole, firstLine, view);
  const keyword = keywordIn(text);
  const reading = readAsSeated(text, keyword, view);
  return keyword && 'answer' in reading ? { ...reading, asked: true } : reading;
}

function readAsSeated(text: string, keyword: string | undefined, view: RoomView): PartyReading {
  if (keyword === 'rules') return { answer: rulesParagraphs(view) };
  if (!view.inbox || view.over || keyword === 'status') return { answer: statusParagraphs(view) };
  if (keyword === 'back') return { move: { type: 'join' } };
  if (view.status === 'left') return { answer: statusParagraphs(view) };
  if (keyword === 'leave') return { move: { type: 'leave' } };
  if (keyword === 'news') return { answer: latestParagraphs(view as AgentView) };
  if (view.status === 'waiting') return { answer: statusParagraphs(view) };
  if (view.settings.mode === 'open') return readReport(text) ?? answer(hint(view));
  if (keyword === 'names') return answer(namesParagraph(view));
  return readUndercover(text, view) ?? answer(hint(view));
}

const isNumber = (token: string): boolean => /^\d/.test(token);
const isTelling = (token: string): boolean =>
  !isNumber(token) && ![FILLER, FRIENDLY, HOSTILE, ACCUSING, HEARING].some((pattern) => pattern.test(token));

/** The one word that a text reports, if that is plain. */
function wordReported(tokens: string[]): string | undefined {
  const has = (pattern: RegExp): boolean => tokens.some((token) => pattern.test(token));
  if (has(DENIAL)) return undefined;
  const words = tokens.filter(isTelling);
  if (isCodeWord(words.join(''))) return words.join('');
  if (words.length === 1 && has(ACCUSING)) return words[0];
  const guesses = [...new Set(words.filter((word) => !isTalk(word)))];
  const [guess = ''] = guesses;
  // "12 is a doctor" and "table 12" describe something, where "12 said doctor" reports somebody.
  const isReport = has(HEARING) || has(ACCUSING);
  const leadsNumber =
    tokens.length === 2 && tokens[0] === guess && isNumber(tokens[1] ?? '') && lookUp(guess) !== undefined;
  const describes = leadsNumber || (has(/^(is|was|a|an|the|my|our|for|with|on)$/) && !has(/^word$/));
  if (
    guesses.length === 1 &&
    (isReport || (isCodeWord(guess) ? words.length < 3 : words.length === 1 && !describes))
  )
    return guess;
  const listed = guesses.filter(isCodeWord);
  return isReport && listed.length === 1 ? listed[0] : undefined;
}

/** A number with nothing but friendly words round it. "No. 12" is one, and "12, no" is not. */
function isClaim(text: string, tokens: string[]): boolean {
  const doubts = tokens.some(
    (token, place) =>
      isTelling(token) ||
      HOSTILE.test(token) ||
      (token === 'no' && place > 0 && !isNumber(tokens[place + 1] ?? '')),
  );
  const asks = tokens[0] === 'is' || (text.includes('?') && tokens.includes('is'));
  return !doubts && !asks && !DOUBTFUL_SIGN.test(text);
}

function readReport(text: string): PartyReading | undefined {
  const tokens = tokensOf(text);
  if (UNDERCOVER_VERB.test(tokens[0] ?? '')) return answer(explain({ reason: 'undercover-only' }));
  const [digits, ...more] = tokens.filter(isNumber);
  if (digits === undefined || digits.length > 6 || more.length > 0) return undefined;
  const agent = Number(digits);
  if (isClaim(text, tokens)) return { move: { type: 'report', agent } };
  if (keywordIn(tokens.filter(isTelling).join(' '))) return undefined;
  const word = wordReported(tokens);
  return word === undefined
    ? answer(friendOrEnemy(agent))
    : within('word', word, { type: 'report', agent, word });
}

function readUndercover(text: string, view: View): PartyReading | undefined {
  const [, to, message] = MESSAGE.exec(text) ?? [];
  if (message) return within('message', message, { type: 'message', agent: Number(to), text: message });
  const tokens = tokensOf(text);
  const [, verb, blocked] = BLOCK.exec(tokens.join(' ')) ?? [];
  if (verb === 'block' || verb === 'unblock') return { move: { type: verb, agent: Number(blocked) } };
  const unmasking = readUnmasking(text, view);
  if (unmasking || UNDERCOVER_VERB.test(tokens[0] ?? '') || tokens.some(isNumber)) return unmasking;
  const word = wordReported(tokens);
  return word === undefined ? undefined : within('word', word, { type: 'intercept', word });
}

/** "unmask 12 Sam", or without the verb, "12 is Sam" and "Sam is 12" when Sam is playing. */
function readUnmasking(text: string, { suspects = [] }: View): PartyReading | undefined {
  const numberFirst = UNMASK.exec(text);
  const nameFirst = UNMASK_BY_NAME.exec(text);
  const [verb, digits, typed = ''] = numberFirst
    ? [numberFirst[1], numberFirst[2], numberFirst[3]]
    : [nameFirst?.[1], nameFirst?.[3], nameFirst?.[2]];
  const name = unpunctuated(typed);
  const isPlaying = suspects.some((full) =>
    [full, full.replace(/ .*/, '')].some((each) => nameKey(each) === nameKey(name)),
  );
  if (!name || !(verb || isPlaying)) return undefined;
  return within('name', name, { type: 'unmask', agent: Number(digits), name });
}
