import { heardNumber, numberWord } from '../core/numbers';
import { pick, type Random } from '../core/random';
import { containsRudeWord } from '../words/safety';

/** No two of these look alike: I, L, O, Q, S, V, Z and most digits are left out. */
const SPELLING_WORDS = (
  'apple banana cookie dolphin elephant feather garden hammer jelly kitten ' +
  'monkey noodle penguin rabbit tiger umbrella window x-ray yogurt'
).split(' ');
const ALPHABET = [...SPELLING_WORDS.map((word) => word.charAt(0).toUpperCase()), '3', '4', '7', '9'];
const LENGTH = 5;

/** Letter names that a recogniser writes as a word with another first letter. */
const LETTER_NAMES = new Map(
  Object.entries({
    see: 'c',
    sea: 'c',
    ef: 'f',
    aitch: 'h',
    em: 'm',
    en: 'n',
    are: 'r',
    you: 'u',
    ex: 'x',
    // "3 X 3" is heard as a size.
    by: 'x',
    why: 'y',
  }),
);

export function newRoomCode(random: Random): string {
  for (;;) {
    const code = Array.from({ length: LENGTH }, () => pick(random, ALPHABET)).join('');
    if (!containsRudeWord(code)) return code;
  }
}

function charactersOf(text: string): string[] {
  return [...text.toUpperCase().replace(/[\s.,_-]/g, '')];
}

/** What a text of the right length holds that no code does. */
export function strayCharacters(text: string): string[] {
  const characters = charactersOf(text);
  return characters.length === LENGTH
    ? [...new Set(characters)].filter((one) => !ALPHABET.includes(one))
    : [];
}

/** Any case and spacing. */
export function typedRoomCode(text: string): string | undefined {
  const characters = charactersOf(text);
  const valid = characters.length === LENGTH && characters.every((character) => ALPHABET.includes(character));
  return valid ? characters.join('') : undefined;
}

/** Also "k for kitten", "kitten", "kilo", "kay" and "seven". */
export function heardRoomCode(text: string): string | undefined {
  const words = text
    .toLowerCase()
    .replace(/[.,]/g, ' ')
    .replace(/\bx[ -]ray\b/g, 'xray')
    .replace(/\bdouble (you|u)\b/g, 'w')
    .replace(/\b([a-z]) +(?:for|as in) +\1[a-z]+/g, '$1')
    .split(/\s+/)
    .filter((word) => word !== '' && word !== 'and');
  const read = (spell: (word: string) => string): string | undefined =>
    typedRoomCode(words.map((word) => heardNumber(word) ?? LETTER_NAMES.get(word) ?? spell(word)).join(''));
  // A recogniser may run some of the letters together, as in "k7 monkey".
  const unlessRun = (word: string): string => (word.length < 4 || /\d/.test(word) ? word : word.charAt(0));
  return typedRoomCode(text) ?? read((word) => word.charAt(0)) ?? read(unlessRun);
}

export function spelledRoomCode(code: string): string {
  const spell = (character: string): string => {
    const word = SPELLING_WORDS[ALPHABET.indexOf(character)];
    return word ? `${character} for ${word}` : numberWord(Number(character));
  };
  return [...code].map(spell).join(', ');
}

export function roomUrl(siteUrl: string, code: string): string {
  return `${siteUrl}/r/${code}`;
}
