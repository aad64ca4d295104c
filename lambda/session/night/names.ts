import { capitalized, isHesitation, isSmallWord, plainWords } from '../../game';

// Alexa writes "Maya, Sam and Aunt Jo" as "maya sam and aunt jo", so the names have to be told apart here.

/** These begin a name that goes on. */
const TITLE =
  /^(aunt|auntie|aunty|uncle|cousin|mr|mrs|ms|miss|mister|dr|doctor|captain|little|big|baby|great|old|young)$/;
const DOUBLE_NAME =
  /^(mary (jane|ann|anne|kate|beth|lou)|(anne|ann|rose) marie|(jean|john) (paul|luc)|billy (bob|joe)|sarah jane)$/;
const ALSO_A_NAME = /^(will|may|hope)$/;
const SELF = /^(me|myself|i)$/;
const OPENING =
  /^(?:(?:okay|ok|well|so|tonight|just|also|and|it is|there is|we have got|we have|we got|we are|i am|this is|my name is|(?:our|the|their) names are|the players are|it will be|there will be|with) )+/;
const CLOSING = /(?: (?:please|too|as well|tonight|thanks|(?:is|are) playing|(?:is|are) here))+$/;
/** In "my husband Tom" and "the twins Ella and Noah", these only lead up to a name. */
const RELATION =
  /\b(?:my|our|the|his|her) (?:(?:two|little|big|best|other) )?(?:husband|wife|partner|(?:boy|girl)?friends?|sons?|daughters?|brothers?|sisters?|niece|nephew|neighbou?rs?|twins|kids|children|boys|girls) (?!and\b|plus\b)/g;
/** What people say to Alexa, or about the players, that is nobody's name. */
const NO_NAME =
  /^(play|playing|game|games|night|start|stop|help|score|people|players?|same|kids|children|adults|family|friends|guests|group|party|phones?|nobody|everyone|everybody|someone|done|ready|wait|(?:think|talk|chatt|jok|kidd|say|ask|look|listen)ing|cancel|menu|turn|next|last|more|slots?|colors?|cards?|words?|\d+|two|three|four|five|six|seven|eight|nine|ten)$/;

export interface HeardNames {
  names: string[];
  /** The speaker counted themself as "me". */
  withSelf: boolean;
}

/** "DJ" and "TJ" are initials. */
const spelled = (part: string): string => (/^[a-z]j$/.test(part) ? part.toUpperCase() : capitalized(part));

const shown = (words: string[]): string =>
  words.map((word) => word.split('-').map(spelled).join('-')).join(' ');

/** A title takes the next word, and an initial stays with the word before it. */
function namesIn(words: string[]): string[][] {
  return words.reduce<string[][]>((names, word) => {
    const last = names.at(-1);
    const goesOn =
      last &&
      (TITLE.test(last.at(-1) ?? '') ||
        /^[a-hj-z]$/.test(word) ||
        DOUBLE_NAME.test([...last, word].join(' ')));
    return goesOn ? [...names.slice(0, -1), [...last, word]] : [...names, [word]];
  }, []);
}

/** Undefined for a sentence that is no list of names. `alone` says that words with no "and" are one name. */
export function heardNames(text: string, alone = false): HeardNames | undefined {
  const said = plainWords(text)
    .filter((word) => !isHesitation(word))
    .join(' ')
    .replace(OPENING, '')
    .replace(CLOSING, '')
    .replace(/^me i am /, '')
    .replace(/ (?:and )?(?:then )?(?:i am|my name is|there is|we have got|we have) /g, ' and ')
    .replace(RELATION, '')
    .replace(/\b(my|our) /g, '');
  const parts = said.split(/ (?:and then|and also|and|then|plus|&) /).map((part) => part.split(' '));
  const isName = (word: string, at: number): boolean =>
    SELF.test(word) ||
    ALSO_A_NAME.test(word) ||
    TITLE.test(word) ||
    (word.length === 1 && at > 0) ||
    !(word === '' || isSmallWord(word) || NO_NAME.test(word));
  if (!parts.every((words) => words.every(isName))) return undefined;
  // Only one name follows the last "and", as in "Maya, Sam and Grandpa Joe".
  const isOneName = (words: string[], at: number): boolean =>
    at === parts.length - 1 &&
    (at > 0 || alone) &&
    words.length === 2 &&
    !words.some((word) => SELF.test(word));
  const names = parts.flatMap((words, at) => (isOneName(words, at) ? [words] : namesIn(words)));
  // In "it's me, Priya, and Tom", the speaker is named.
  const introducesSelf = /^(?:\S+ )?(?:it|there) is me (?!and\b|my\b)/.test(plainWords(text).join(' '));
  const others = names.filter((words) => !SELF.test(words.join(' ')));
  return { names: others.map(shown), withSelf: others.length < names.length && !introducesSelf };
}

/** The one name in "jack's" or "jack's turn". */
export function heardName(text: string): string | undefined {
  const { names = [] } = heardNames(text.replace(/['’]s?(?= |$)| (turn|go)$/g, ''), true) ?? {};
  return names.length > 0 ? names.join(' ') : undefined;
}
