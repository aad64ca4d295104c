import { contentWords, heardNumber, NUMBER_WORDS, numbersIn, type SlotValues } from '../../../game';
import type { Score } from '../rules/code';

const NONE = ['none', 'no', 'nothing', 'nil'];
const PLACES = ['slot', 'place', 'spot', 'position'];

const places = (which: string): string[] =>
  PLACES.flatMap((place) => [`in the ${which} ${place}`, `${which} ${place}`]);

const KINDS = [
  ...['right', 'correct', 'exact', 'exactly right', 'black', 'in place'],
  ...['right', 'correct'].flatMap(places),
  ...['misplaced', 'close', 'out of place', 'in a different slot', ...places('wrong')],
  ...['right but misplaced', ...PLACES.map((place) => `right color in the wrong ${place}`)],
  'wrong',
];

const COUNTS = [...NUMBER_WORDS.slice(0, 7), ...NONE, 'all', 'both', 'all three', 'all four'];

// These belong to the values. As carrier words they would catch any chatter that began with one, in every game.
const COUNT_LEADS = ['only', 'but', 'no', 'you got', 'you have', "that's", "there's", 'there are', "they're"];
const KIND_LEADS = ['is', 'are', 'of them', 'color', 'colors'].concat(
  'of them is',
  'of them are',
  'color is',
  'colors are',
);

export function withScoreWords(values: SlotValues): SlotValues {
  const led =
    (leads: string[]) =>
    (name: string): string =>
      [name, ...leads.map((lead) => `${lead} ${name}`)].join('|');
  return {
    ...values,
    ScoreCount: [...COUNTS.map(led(COUNT_LEADS)), 'won', 'to', 'too', 'for'],
    ScoreKind: [...KINDS.map(led(KIND_LEADS)), 'write'],
  };
}

/** `unnamed` holds numbers that came with no word for what they count. */
export interface HeardScore extends Partial<Score> {
  unnamed: number[];
}

const ELSEWHERE =
  /misplaced|close|white|right colors?( all)?$|out of|different|elsewhere|else\b|moved?|moving|swap|switch|mixed|jumbled|in (there|it|my code|the code)|(wrong|another|other|not (in )?(the |its |their )?(right|correct|that)) (slot|place|spot|position|order|way)/;
const PLACED = /right|write|correct|exact|black|in place|spot on|bang on|perfect|good|match/;
const WRONG = /wrong|not in/;
/** Words that belong in a score, though they count nothing. */
const SCORING =
  /^(slots?|places?|spots?|positions?|order|colors?|pegs?|ones|others?|rest|more|only|else|sorry|afraid|nice|sadly|code|totally|completely|wrong|right|correct|exactly|misplaced|close|black|white|way|round|different|somewhere|needs?|too|good|nope|luck|bad|single|each)$/;

function kindOf(words: string): keyof Score | 'wrong' | 'absent' | undefined {
  if (/not (even )?in (there|it|my code|the code)|not there|(completely|totally|just) wrong/.test(words))
    return 'absent';
  if (ELSEWHERE.test(words)) return 'misplaced';
  return PLACED.test(words) ? 'exact' : WRONG.test(words) ? 'wrong' : undefined;
}

const LABELLED = '(misplaced|(?:right|correct|wrong) (?:slot|place|spot|position)s?) (?:is |are )?(\\S+)';
/** As in "right slot none, wrong slot three", and "two are correct, misplaced is zero". */
const LABELS_FIRST = new RegExp(`^${LABELLED} (?:and )?${LABELLED}$`);
const LABEL_FIRST = new RegExp(`(?<=\\S (?:right|correct) (?:and )?)${LABELLED}$`);

/** "Three colors are right, but only one is in the right place" counts that one twice. */
const OF_WHICH =
  /(\S+) (?:of the )?colors (?:are )?(?:right|correct) but (?:only|just) (\S+) .*\bright (?:slot|place|spot|position)s?$/;

interface Group {
  count: number | 'rest';
  words: string[];
}

/** Each count, with the words that follow it. */
function groupsOf(text: string, slots: number): Group[] {
  const words = text
    .replace(/^no (?=the )|( and)? that is (it|all)$/g, '')
    .replace(/(?<=\bin the (wrong|right) )one\b(?! (right|wrong|in|is|misplaced))/g, 'slot')
    .replace(/\b(\S+) of each$/, '$1 right $1 misplaced')
    .replace(LABELS_FIRST, '$2 $1 $4 $3')
    .replace(LABEL_FIRST, '$2 $1')
    // "Four are right, but none is in place" counts the same four twice.
    .replace(
      /\b(right|correct|there) but (?:none|not|they are not|neither)\b.*|\b(colors) but (?:none|not|they are not|neither).*|\b(right|correct|there|colors)( colors?)? but\b(?! one |.* (two|three|other|and) ).*\bwrong (order|places?|spots?|slots?)$/,
      'misplaced',
    )

    // "One two" can arrive as 12, which is no score.
    .replace(/^([0-4])([0-4])$/, '$1 $2')
    .replace(
      /\b(no|all|other) +(?=\d|(zero|none|nothing|one|two|three|four|all|both)\b)|\bat all\b|(?<=\b(one|two|three|four|both) (.* )?are )(all|both)\b/g,
      '',
    )
    .replace(/\bnot (a single )?(one|any)\b|\bnothing else\b/g, 'none')
    .replace(
      /\b(another|the other)( one)?(?! (two|three|slot|place|spot|way))\b|\ba(?= (black|white)\b)/g,
      'one',
    )
    .split(/[\s,.]+/);
  const named = new Map<string, Group['count']>([
    ...NONE.map((word) => [word, 0] as const),
    ['all', slots],
    ['everything', slots],
    ['both', 2],
    ['couple', 2],
    ['rest', 'rest'],
    ['others', 'rest'],
  ]);
  const groups: Group[] = [];
  words.forEach((word, at) => {
    // "To right" is two right, but not in "close to right". "Second" is a place.
    const isSoundAlike =
      numbersIn(word).length === 0 &&
      !(words.length <= 4 && !/(st|nd|rd|th)$/.test(word) && (at === 0 || at === 2));
    const count = named.get(word) ?? (isSoundAlike ? undefined : heardNumber(word));
    if (count !== undefined) groups.push({ count, words: [] });
    else groups.at(-1)?.words.push(word);
  });
  return groups;
}

/** Reads "one right two misplaced", "none", "all in the wrong slot" or "one two". Undefined for anything else. */
export function heardScore(text: string, slots: number): HeardScore | undefined {
  // "You got it in one" counts turns.
  if (
    /\b(got|cracked|nailed|guessed|solved) it\b|^no way\b|\bone (more time|moment|sec|second|minute)\b|\b(tell|say|read|repeat)\b.* again$/.test(
      text,
    )
  )
    return undefined;
  const [, inCode, placed] =
    OF_WHICH.exec(text)?.map((word) => (word === 'all' ? slots : heardNumber(word))) ?? [];
  if (inCode && placed && inCode > placed) return { exact: placed, misplaced: inCode - placed, unnamed: [] };
  const groups = groupsOf(text, slots);
  const strangers = contentWords(text, SCORING).filter(
    (word) =>
      heardNumber(word) === undefined &&
      !NONE.includes(word) &&
      !kindOf(word) &&
      !/^(both|another|everything|couple)$/.test(word),
  );
  const isNamed = groups.some(({ words }) => kindOf(words.join(' ')));
  if (groups.length === 0 || strangers.length > (isNamed ? 2 : 0)) return undefined;

  const heard: HeardScore = { unnamed: [] };
  for (const { count: said, words } of groups) {
    const kind = kindOf(words.join(' '));
    const count = said === 'rest' ? slots - (heard.exact ?? 0) - (heard.misplaced ?? 0) : said;
    if (!kind) heard.unnamed.push(...(said === 'rest' ? [] : [count]));
    else if (kind === 'exact' || kind === 'misplaced') {
      if (heard[kind] !== undefined && count > 0) return undefined;
      heard[kind] ??= count;
    }
    // "Two wrong" may mean misplaced or absent, so it says nothing, and Alexa asks.
    else if (
      count === slots ||
      said === 'rest' ||
      (kind === 'absent' && count + (heard.exact ?? 0) + (heard.misplaced ?? 0) === slots)
    )
      Object.assign(heard, { exact: heard.exact ?? 0, misplaced: heard.misplaced ?? 0 });
  }
  if (/\bthat is (it|all)$|^(just|only) /.test(text) && groups.length === 1) heard.unnamed.push(0);
  // "None right" is how people say that nothing matched.
  if (
    heard.exact === 0 &&
    groups.length === 1 &&
    !/slot|place|spot|position/.test(text) &&
    /\b(of|at all|nothing)\b/.test(text)
  )
    heard.misplaced = 0;
  if (groups.length === 1 && /^(nope |no )?none of .*\b(in (it|there|\w+ code)$|those colors)/.test(text))
    return { exact: 0, misplaced: 0, unnamed: [] };
  return heard.unnamed.length <= 2 ? heard : undefined;
}
