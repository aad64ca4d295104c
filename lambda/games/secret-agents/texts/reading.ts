import type { TextReading } from '../../../game';
import { agentWords } from '../../../words/decks';
import { nameKey, normalizeWord } from '../../../words/normalize';
import { HIGHEST_NUMBER, LONGEST } from '../rules/settings';
import type { AgentView, Move, Types, View } from '../rules/types';
import { explain } from '../voice/lines/refusals';
import {
  hint,
  joinPrompt,
  latestParagraphs,
  namesParagraph,
  rulesParagraphs,
  statusParagraphs,
} from './lines';
import type { RoomView } from './lines';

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
const FRIENDLY = /^(friends?|friendly|ally|allies|claim|team|teammate|on)$/;
const HOSTILE = /^(enemy|enemies|suspect|accuse|caught|catch|intercept|said|says|used|not|isnt)$/;
const UNDERCOVER_VERB = /^(unmask|message|msg|block|unblock)$/;

const MESSAGE = /^(?:(?:message|msg|tell|text)(?: to)?\W*|@ ?)(?:agent\W*)?(\d{1,6})(?!\d)[\s:,.-]*(.*)$/i;
const BLOCK = /^(block|unblock) (?:agent )?(\d{1,6})$/;
const UNMASK = /^(unmask\W*)?(?:agent\W*|#)?(\d{1,6})(?!\d)[\s:,=-]*(?:is |as )?(.+)$/i;
const UNMASK_BY_NAME = /^(unmask )?(.+?)[\s:,=-]+(?:is |as )?(?:agent )?#?(\d{1,6})\W*$/i;
const INTRODUCTION = /^(as|i am|i['’]?m|my name is|name|it['’]s|this is)[ :]+/i;

/** Runs of letters and runs of digits, in lower case. */
function tokensOf(text: string): string[] {
  return (
    normalizeWord(text)
      .replaceAll("'", '')
      .match(/\d+|[\p{L}\p{M}]+/gu) ?? []
  );
}

function keywordIn(text: string): string | undefined {
  const phrase = tokensOf(text).join(' ');
  return Object.entries(KEYWORDS).find(([, pattern]) => pattern.test(phrase))?.[0];
}

const answer = (paragraph: string): PartyReading => ({ answer: [paragraph] });
const unpunctuated = (name: string): string => name.replace(/^["“ ]+|["”.,!? ]+$/g, '');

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
    const fits = number >= 1 && number <= HIGHEST_NUMBER && more.length === 0;
    return fits ? { move: { type: 'join', number } } : answer(joinPrompt(view));
  }
  const name = unpunctuated(text.replace(INTRODUCTION, ''));
  return /^[\d\s#]*$/.test(name) ? answer(joinPrompt(view)) : within('name', name, { type: 'join', name });
}

export function read(text: string, view: RoomView): PartyReading {
  const keyword = keywordIn(text);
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

/** The one word among these that is being reported. The list of code words is no secret. */
function wordAmong(words: string[]): string | undefined {
  if (words.length === 1) return words[0];
  const listed = [...new Set([words.join(''), ...words])].filter((word) => agentWords().includes(word));
  return listed.length === 1 ? listed[0] : undefined;
}

const isNumber = (token: string): boolean => /^\d/.test(token);
const isTelling = (token: string): boolean =>
  !isNumber(token) && ![FILLER, FRIENDLY, HOSTILE].some((pattern) => pattern.test(token));

function readReport(text: string): PartyReading | undefined {
  const tokens = tokensOf(text);
  if (UNDERCOVER_VERB.test(tokens[0] ?? '')) return answer(explain({ reason: 'undercover-only' }));
  const [digits, ...more] = tokens.filter(isNumber);
  if (digits === undefined || digits.length > 6 || more.length > 0) return undefined;
  const agent = Number(digits);
  const words = tokens.filter(isTelling);
  if (words.length === 0)
    return tokens.some((token) => HOSTILE.test(token)) ? undefined : { move: { type: 'report', agent } };
  const word = wordAmong(words);
  return word === undefined || keywordIn(word)
    ? undefined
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
  const word = wordAmong(tokens.filter(isTelling));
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
