// Tells ordinary talk from a guess at a code word. It knows only the public list of code words, and nothing
// of who holds which, so being asked what a text meant is no clue. The lists here are model-written.
import { lazy } from '../../../core/lazy';
import { agentWords, easyAgentWords } from '../../../words/decks';
import { lookUp } from '../../../words/lexicon';
import { normalizeWord } from '../../../words/normalize';

const setOf = (words: string): Set<string> => new Set(words.split(/\s+/));

/** What somebody may text who has been asked for their name, and is not giving it. */
const PLEASANTRIES =
  setOf(`hi hii hiya hey heya hello helo hullo yo howdy hola greetings sup whatsup wassup there all
  everyone good morning afternoon evening night ok okay k kk yeah yep yup no nope sure thanks thank thx ty you
  please sorry lol haha hahaha lmao omg wow cool great nice what whats who whos why how huh hmm um is this it
  wait test testing ready play me i im in here up do dont know understand wrong number
  hallo bonjour ciao namaste aloha gday gm greeting everybody guys again yes oops whoops idk nvm nevermind name my a`);
const TALK = setOf(`mate mates buddy bro bruh dude man pal guys folks babe love dear honey mom mum dad
  minute minutes mins hour hours second seconds secs days week weeks year years oclock noon midnight today tonight
  tomorrow time times late later early soon sharp away ahead left more less each only about around almost nearly
  approx until till after before from over under than then when where which with without again already still
  maybe probably perhaps possibly definitely really right wrong true false done going gone coming works fine
  lols hehe yess yeah nah well very much many some none both also either else that these those they them their
  your yours mine ours have were will would could should does been here home outside inside upstairs downstairs
  people person kids dollars bucks quid euros percent miles blocks floor street total point points
  spies mole traitor sus suspicious lying liar cheating cheater other side same legit safe innocent guilty evil shady
  moment ignore gotcha confirmed correct indeed obviously actually anyone someone anybody somebody myself typo mistake
  busy driving sleeping asleep unavailable working meeting eating calling cheers congrats welcome`);

/** Runs of letters and runs of digits, in lower case. */
export function tokensOf(text: string): string[] {
  return (
    normalizeWord(text)
      .replaceAll("'", '')
      .match(/\d+|[\p{L}\p{M}]+/gu) ?? []
  );
}

const codeWords = lazy(() => [...agentWords(), ...easyAgentWords()]);

export const isCodeWord = (word: string): boolean => codeWords().includes(word);

/** "heyyy", "nooo" and "hahahaha" count as the words that they stretch. */
const isIn = (words: Set<string>, word: string): boolean =>
  [
    word,
    word.replace(/(.)\1+$/, '$1'),
    word.replace(/(.)\1{2,}/g, '$1'),
    word.replace(/^(?:ha|he|ja){2,}h?$/, 'haha'),
  ].some((form) => words.has(form));

/** Whether a word beside a number is chat, a unit, a person's name or a count of things: "8 mate", "5 min", "3 beers". */
export function isTalk(word: string): boolean {
  if (isCodeWord(word)) return false;
  if (isIn(TALK, word) || isIn(PLEASANTRIES, word)) return true;
  const entry = lookUp(word);
  const isPlural = word.endsWith('s') && entry?.bases.some((base) => !agentWords().includes(base)) === true;
  return word.length <= 3 || isPlural || entry?.ordinary === false;
}

const GREETING = /^(?:hi|hiya|hey|hello|yo|howdy|hola|ok|okay)(?: there)?[ ,.!]+/i;
const INTRODUCTION = /^(?:as|i am|i['’]?m|my name(?: is|['’]s)|name|it['’]?s|this is|call me)[ :]+/i;
const MOST_NAME_WORDS = 5;

export const unpunctuated = (name: string): string => name.replace(/^["“ ]+|["”.,!? ]+$/g, '');

/** The name in "Sam", "Hi, I'm Sam" or "Sam here". There is none in "hi" or "who is this?". */
export function nameIn(text: string): string | undefined {
  const given = unpunctuated(text.replace(GREETING, '').replace(INTRODUCTION, ''));
  const name = unpunctuated(given.replace(/ (?:here|please|thanks|thank you)$/i, ''));
  const tokens = tokensOf(name);
  // Do and Yo are names too, for whoever says so.
  const isPleasantry =
    !/name is|call me/i.test(text) && tokens.length > 0 && tokens.every((token) => isIn(PLEASANTRIES, token));
  const isSentence = tokens.length > MOST_NAME_WORDS || (tokens.length > 2 && text.endsWith('?'));
  return isPleasantry || isSentence || /^[\d\s#?!.👋👍]*$/u.test(name) ? undefined : name;
}
