import { lazy } from '../core/lazy';
import { readLines } from './data-file';
import { baseForms, lookUp } from './lexicon';
import { normalizeWord } from './normalize';

/** Words, and phrases with single spaces. */
const offensive = lazy(() => new Set(readLines('word-offensive.txt')));
const LONGEST_PHRASE = 4;

/** No innocent word holds these, so they count even inside another. */
const NEVER_INNOCENT = /fuck|(?<!s)nigg(?:er|a(?!rd))|faggot|bitch|asshole|cocksuck|bullshit|blowjob|dildo/;

/** Digits, symbols and Cyrillic letters that stand in for Latin ones, each followed by its letter. */
const STAND_INS = '0o 1i 3e 4a 5s 7t 8b 9g @a $s !i |i +t аa еe оo рp сc уy хx іi кk тt ѕs';
const standIns = lazy(() => new Map(STAND_INS.split(' ').map((pair) => [pair.charAt(0), pair.charAt(1)])));

function undisguised(text: string): string {
  return text.replace(/\S+/g, (token) =>
    // A bare number is a number, and a closing "!" is punctuation.
    /[\p{L}@$]/u.test(token)
      ? Array.from(token.replace(/!+$/, ''), (sign) => standIns().get(sign) ?? sign).join('')
      : token,
  );
}

const isListed = (word: string): boolean => baseForms(word).some((form) => offensive().has(form));

function isMasked(word: string): boolean {
  if (!/^[a-z]+\*+[a-z*]*$/.test(word) || word.length < 4) return false;
  const pattern = new RegExp(`^${word.replaceAll('*', '.')}$`);
  return [...offensive()].some((listed) => pattern.test(listed));
}

/** A made-up word that joins a listed one to an ordinary one: "dickface". */
function isRudeCompound(word: string): boolean {
  const isOrdinary = (part: string): boolean => lookUp(part)?.ordinary === true;
  for (let cut = 3; cut <= Math.min(word.length - 3, 12); cut++) {
    const [start, end] = [word.slice(0, cut), word.slice(cut)];
    if (offensive().has(start) && (isOrdinary(end) || isListed(end))) return true;
    if (isListed(end) && isOrdinary(start)) return true;
  }
  return false;
}

function isOffensiveWord(token: string): boolean {
  if (isMasked(token)) return true;
  const word = token.replaceAll('*', '');
  if (offensive().has(word) || NEVER_INNOCENT.test(word)) return true;
  // The list has the offensive forms of real words, so "spices" and "cocked" need no guesswork.
  if (lookUp(word)) return false;
  const variants = [
    word,
    word.replace(/(.)\1{2,}/g, '$1$1'),
    word.replace(/(.)\1{2,}/g, '$1'),
    word.replaceAll('v', 'u').replaceAll('ph', 'f'),
    word.replace(/(?<=....)(?:ed|ing?|ers?|z)$/, ''),
  ];
  return (
    variants.some((variant) => isListed(variant) || NEVER_INNOCENT.test(variant)) || isRudeCompound(word)
  );
}

function hasOffensiveWords(text: string): boolean {
  const words = text.split(/[^\p{L}*]+/u).filter(Boolean);
  const spelledOut = words.join(' ').match(/\b(?:[a-z] ){2,}[a-z]\b/g) ?? [];
  const phrases = words.flatMap((_, start) =>
    Array.from({ length: LONGEST_PHRASE - 1 }, (_, more) => words.slice(start, start + more + 2).join(' ')),
  );
  return (
    [...words, ...spelledOut.map((letters) => letters.replaceAll(' ', ''))].some(isOffensiveWord) ||
    phrases.some((phrase) => offensive().has(phrase))
  );
}

/** Whether a player's text holds an offensive word, a form of one or an obvious disguise. */
export function isOffensive(text: string): boolean {
  const plain = normalizeWord(text);
  const unbroken = plain.replace(/(?<=\p{L})[._-](?=\p{L})/gu, '');
  return plain.includes('🖕') || [...new Set([plain, unbroken, undisguised(plain)])].some(hasOffensiveWords);
}

const RUDE_FRAGMENT =
  /a[sz][sz]|an[au][ls]|arse|bi?tch|boob|butt|clit|co?ck|cnt|c[uv]m|c[uv]nt|coon|crap|damn|di?[ck]k|dic|dyke|fag|fart|f[ck]k|f[uv][ckqx]|fgt|gay|gook|homo|jap|jew|jiz|kike|kkk|k[uv]nt|milf|naz[iy]|negr|ngr|ni?gg|nig|nude|paki|pedo|penis|phuk|piss|poo|porn|pube|puss|rape|semen|sex|shag|shi?t|slag|slut|smut|sperm|spic|stfu|suck|tard|tit|turd|twat|vag|wank|whor|wog|wop|wtf|xxx/;

/** For room codes: a rude word anywhere in a few characters, also with digits read as letters. */
export function containsRudeWord(letters: string): boolean {
  const code = letters.toLowerCase();
  return RUDE_FRAGMENT.test(code) || RUDE_FRAGMENT.test(undisguised(code).replaceAll('6', 'g'));
}

/** A player's words as Alexa may say them back. */
export function sayable(heard: string): string {
  return isOffensive(heard) ? 'that word' : heard;
}
