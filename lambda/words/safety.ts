// The one policy for what may be shown and said. Only whole words are judged: any list of rude
// fragments finds them inside the innocent words of some language, as "guro" is inside "canguro".
import { lazy } from '../core/lazy';
import { readLines } from './data-file';
import { lookUp } from './lexicon';
import { isInvisible, normalizeWord } from './normalize';

const setOf = (words: string): Set<string> => new Set(words.split(/\s+/));

/** On the published lists, but ordinary words or names to most people. */
const HARMLESS = setOf(`bosche bosches cheesehead cheeseheads cornhole glazeddonut guro gummer honger
  jacktheripper kimchis macaca macacas magicwand pollocks pooperscooper shota thirdeye`);
const INNOCENT_PHRASE =
  /\b(?:moby.dick|spotted dick|dick (?:tracy|whittington|van dyke)|van dyke|cum laude|homo (?:sapiens|erectus|habilis)|(?:blue|coal|great|marsh) tits?|horny toads?|cock.a.leekie|sex cells?|sexual reproduction|maine coons?|pussy.(?:willow|cat)s?|cock.a.doodle|(?:eight|8).balls?|shag (?:carpet|rug)s?|spick and span|rape.seed)\b/g;

/** Words, and phrases with single spaces. */
const offensive = lazy(() => new Set(readLines('word-offensive.txt').filter((word) => !HARMLESS.has(word))));
const LONGEST_PHRASE = 4;

/** No innocent word holds these, so they count even inside another. */
const NEVER_INNOCENT =
  /fuck|(?<!s)nigg(?:er(?!l)|a(?:s|z|$))|faggot|^bitch(?!e$)|asshole|cocksuck|bullshit|blowjob/;

/** Worth disguising, and so recognised under an accent, another spelling or a new ending. */
const PLAINLY_RUDE = setOf(
  `shit cunt bitch slut whore twat wank piss dick cock pussy penis dildo nazi hitler retard porn`,
);

/** What people put before and after a rude word to make an insult of it. All model-written. */
const INSULT_STARTS =
  setOf(`a an the my your ur you u his her i im is big huge giant tiny small little lil long hard
  fat dumb stupid ugly dirty filthy lazy smelly hairy wet limp black white old bad dog horse bat ape dip jack
  eat eats suck sucks lick kiss love loves like likes hate kill total mega super massive`);
const INSULT_ENDS =
  setOf(`face head hole bag wad weed wipe stain brain brains breath lord hat sucker licker eater
  muncher lover hater killer slayer bucket nugget waffle storm show boy girl pic pics cheese u you me off`);

/** Listed words that are also people's names. */
const NAMES = setOf('dick dicks cumming cummer hooker poon quim semen schwartze');
/** These are names only beside another name: alone, they are far more often meant as the insult. */
const PARTS_OF_NAMES = setOf(`dyke dykes cock cocks coon coons kike negro sambo fuk phuk fuc heil kraut polack
  boner tit titty wank kunt anal nazi gook shat spick horny kinky pimp bastard tard swastika`);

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

function isMasked(word: string): boolean {
  if (!/^[a-z]+\*+[a-z*]*$/.test(word) || word.length < 4) return false;
  const pattern = new RegExp(`^${word.replaceAll('*', '.')}$`);
  return [...offensive()].some((listed) => pattern.test(listed));
}

const isPlainlyRude = (word: string): boolean =>
  PLAINLY_RUDE.has(word.replace(/(?<!s)s$|(?<=ch|ss)es$/, '')) ||
  PLAINLY_RUDE.has(word) ||
  NEVER_INNOCENT.test(word);

/** A made-up insult: "dickface", "bigcock". */
function isRudeCompound(word: string): boolean {
  const isRude = (part: string): boolean => isPlainlyRude(part) || /^(?:ass|arse|fag|cum|tits)$/.test(part);
  for (let cut = 3; cut <= Math.min(word.length - 3, 12); cut++) {
    const [start, end] = [word.slice(0, cut), word.slice(cut)];
    if (isRude(start) && (INSULT_ENDS.has(end.replace(/s$/, '')) || isRude(end))) return true;
    if (isRude(end) && INSULT_STARTS.has(start)) return true;
  }
  return false;
}

function isOffensiveWord(token: string): boolean {
  if (isMasked(token)) return true;
  const word = token.replaceAll('*', '');
  if (offensive().has(word) || NEVER_INNOCENT.test(word)) return true;
  // The list has the offensive forms of real words, so "spices" and "cocked" need no guesswork.
  if (lookUp(word)) return false;
  const unstretched = ['$1$1', '$1'].map((letters) => word.replace(/(.)\1{2,}/g, letters));
  const respelled = [word.replaceAll('v', 'u').replaceAll('ph', 'f'), word.replace(/(?:ed|ing|z)$/, '')];
  return (
    unstretched.some((variant) => offensive().has(variant)) ||
    [...unstretched, ...respelled].some(isPlainlyRude) ||
    isRudeCompound(word)
  );
}

const wordsIn = (text: string): string[] => text.split(/[^\p{L}*]+/u).filter(Boolean);

function hasOffensiveWords(text: string): boolean {
  const words = wordsIn(text);
  const spelledOut = words.join(' ').match(/\b(?:[a-z] ){2,}[a-z]\b/g) ?? [];
  const phrases = words.flatMap((_, start) =>
    Array.from({ length: LONGEST_PHRASE - 1 }, (_, more) => words.slice(start, start + more + 2).join(' ')),
  );
  return (
    [...words, ...spelledOut.map((letters) => letters.replaceAll(' ', ''))].some(isOffensiveWord) ||
    phrases.some((phrase) => offensive().has(phrase))
  );
}

/** Accents make another word, as in "râpé" and "Phúc", unless what is under them is plainly rude. */
function withoutForeignWords(text: string): string {
  return text.replace(/[\p{L}\p{M}]+/gu, (word) => {
    const accented = /\p{Script=Latin}\p{M}|[ßæœøłđı]/iu.test(word.normalize('NFD'));
    const plain = normalizeWord(word);
    return accented && !isPlainlyRude(plain) && !isRudeCompound(plain) ? 'word' : word;
  });
}

/** Joins "f.u.c.k" and "sh-it", but not the syllables of a name such as Shi-Ting. */
function hasBrokenWord(plain: string): boolean {
  return (plain.match(/\p{L}+(?:[._-]\p{L}+)+/gu) ?? []).some((broken) => {
    const parts = broken.split(/[._-]/);
    const word = parts.join('');
    const couldBeSyllables = parts.every((part) => /[aeiouy]/.test(part) && part.length > 1);
    if (!couldBeSyllables) return isOffensiveWord(word);
    return isPlainlyRude(word) || (parts.every((part) => lookUp(part)?.ordinary) && offensive().has(word));
  });
}

/** Whether a player's text holds an offensive word, a form of one or an obvious disguise. */
export function isOffensive(text: string): boolean {
  const visible = text.replace(/\p{Default_Ignorable_Code_Point}/gu, '');
  const plain = normalizeWord(withoutForeignWords(visible)).replace(INNOCENT_PHRASE, 'word');
  return (
    plain.includes('🖕') ||
    hasBrokenWord(plain) ||
    [...new Set([plain, undisguised(plain)])].some(hasOffensiveWords)
  );
}

function isOffensiveName(name: string): boolean {
  if (!isOffensive(name)) return false;
  const plain = normalizeWord(name);
  const words = wordsIn(plain);
  const mayBeName = (word: string): boolean => NAMES.has(word) || PARTS_OF_NAMES.has(word);
  const others = words.filter((word) => !mayBeName(word));
  const isInsult =
    words.length - others.length > 1 ||
    others.some((word) => INSULT_ENDS.has(word) || (INSULT_STARTS.has(word) && words.at(-1) !== word)) ||
    offensive().has(words.join(' ')) ||
    offensive().has(words.join(''));
  if (words.length > 1 && isInsult) return true;
  const excused = (word: string): boolean => (others.length > 0 ? mayBeName(word) : NAMES.has(word));
  return isOffensive(plain.replace(/\p{L}+/gu, (word) => (excused(word) ? 'name' : word)));
}

/**
 * Why a person can't go by this name, if they can't. It is kinder than `isOffensive`,
 * since Dick Smith and Van Dyke have no other name to give.
 */
export function nameFault(name: string): 'invisible' | 'offensive' | undefined {
  if (isInvisible(name)) return 'invisible';
  return isOffensiveName(name) ? 'offensive' : undefined;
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
