import { heardNumber, NUMBER_WORDS, WORD_TYPE, type SlotValues } from '../../../game';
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
    [WORD_TYPE]: [...(values[WORD_TYPE] ?? []), 'none', 'nothing'],
  };
}

/** `unnamed` holds numbers that came with no word for what they count. */
export interface HeardScore extends Partial<Score> {
  unnamed: number[];
}

function kindOf(words: string): keyof Score | 'wrong' | undefined {
  if (/misplaced|close|white|out of|different|wrong (slot|place|spot|position)/.test(words))
    return 'misplaced';
  if (/right|write|correct|exact|black|in place/.test(words)) return 'exact';
  return /wrong/.test(words) ? 'wrong' : undefined;
}

function wordsOf(text: string): string[] {
  return (
    text
      // "One two" can arrive as 12, which is no score.
      .replace(/^([0-4])([0-4])$/, '$1 $2')
      .replace(/\b(and|only|but|you got|you have|that'?s|there'?s|there are|they'?re)\b/g, ' ')
      .replace(/\b(no|all) +(?=\d|(zero|none|nothing|one|two|three|four|all|both)\b)/g, '')
      .split(/[\s,.]+/)
      .filter((word) => word !== '')
  );
}

/** Reads "one right two misplaced", "none", "all in the wrong slot" or "one two". Undefined for anything else. */
export function heardScore(text: string, slots: number): HeardScore | undefined {
  const groups: { count: number; words: string[] }[] = [];
  for (const word of wordsOf(text)) {
    const count = NONE.includes(word) ? 0 : word === 'all' ? slots : word === 'both' ? 2 : heardNumber(word);
    const group = groups.at(-1);
    if (count !== undefined) groups.push({ count, words: [] });
    else if (group) group.words.push(word);
    else return undefined;
  }
  const heard: HeardScore = { unnamed: [] };
  for (const { count, words: said } of groups) {
    const kind = kindOf(said.join(' '));
    if (said.length === 0) heard.unnamed.push(count);
    else if (kind === 'wrong' && count === slots) Object.assign(heard, { exact: 0, misplaced: 0 });
    // "Two wrong" may mean misplaced or absent, so it says nothing, and Alexa asks.
    else if (kind === 'wrong') continue;
    else if (!kind || heard[kind] !== undefined) return undefined;
    else heard[kind] = count;
  }
  return groups.length > 0 && groups.length <= 2 ? heard : undefined;
}
