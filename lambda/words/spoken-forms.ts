import { spellNumbers } from '../core/numbers';
import { normalizeWord, wordKeys } from './normalize';

const ABBREVIATIONS = new Map(
  Object.entries({
    dr: ['doctor', 'drive'],
    mr: ['mister'],
    mrs: ['missus', 'misses'],
    ms: ['miz', 'miss'],
    st: ['saint', 'street'],
    mt: ['mount'],
    ft: ['fort', 'feet'],
    jr: ['junior'],
    sr: ['senior'],
    vs: ['versus'],
    prof: ['professor'],
    capt: ['captain'],
    sgt: ['sergeant'],
    lt: ['lieutenant'],
    ave: ['avenue'],
    rd: ['road'],
    blvd: ['boulevard'],
    bros: ['brothers'],
    inc: ['incorporated'],
    n: ['and', 'n'],
  }),
);
const SIGNS = new Map(Object.entries({ '&': 'and', '+': 'plus', '%': 'percent', '@': 'at', '°': 'degrees' }));
const ROMAN = 'i ii iii iv v vi vii viii ix x xi xii xiii xiv xv xvi xvii xviii xix xx'.split(' ');
const MOST_FORMS = 16;

const digitByDigit = (digits: string, zero: string): string =>
  [...digits].map((digit) => (digit === '0' ? zero : digit)).join(' ');

/** As years and model numbers are said: "19 84", "19 oh 5", "7 47". */
function inPairs(digits: string): string {
  const [head, tail] = [digits.slice(0, -2), digits.slice(-2)];
  return `${head} ${tail === '00' ? 'hundred' : tail.replace(/^0/, 'oh ')}`;
}

function waysToSay(word: string, place: number, count: number): string[] {
  const bare = word.replace(/^'|[.':!?]+$/g, '');
  if (/^\d{3,4}$/.test(bare)) {
    const byDigit = digitByDigit(bare, 'oh');
    return [word, inPairs(bare), byDigit, byDigit.replace('oh oh', 'double oh'), digitByDigit(bare, 'zero')];
  }
  const [, century = '', decade] = /^(\d\d)?([2-9]0)'?s$/.exec(bare) ?? [];
  if (decade) return [`${century} ${spellNumbers(decade).replace(/y$/, 'ies')}`];
  const [, whole, fraction] = /^(\d+)\.(\d+)$/.exec(bare) ?? [];
  if (fraction) return ['oh', 'zero'].map((zero) => `${whole} point ${digitByDigit(fraction, zero)}`);
  if (/^\$\d+$/.test(bare)) return [word, `${bare.slice(1)} dollars`];
  const numeral = place > 0 ? ROMAN.indexOf(bare) + 1 : 0;
  if (numeral > 0) return [word, `${numeral}`, `the ${numeral}th`];
  return (count > 1 ? ABBREVIATIONS.get(bare) : undefined) ?? [word];
}

/** The ways that a written text may be said, likeliest first, each as the keys of its words. */
export function spokenForms(text: string): string[][] {
  if (/^[a-z]+$/.test(text)) return [[text]];
  const words = normalizeWord(text)
    .replace(/[&+%@°]/g, (sign) => ` ${SIGNS.get(sign)} `)
    .replace(/(?<=\p{L}{2}\.)(?=\p{L})/gu, ' ')
    .split(/[\s\p{Dash}/]+/u)
    .filter(Boolean);
  const forms = words.reduce(
    (starts, word, place) =>
      starts
        .flatMap((start) => waysToSay(word, place, words.length).map((way) => `${start} ${way}`))
        .slice(0, MOST_FORMS),
    [''],
  );
  return forms.map((form) => wordKeys(spellNumbers(form.trim())));
}
