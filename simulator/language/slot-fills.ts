import { SCORE } from './scores';
import { isFiller, isPadding, isSmallWord } from './small-words';
import { isCardinal, textOf, type Token } from './tokens';
import type { ValueIndex } from './value-index';

/** One way for a slot to take the words from some position up to `end`. */
export interface Fill {
  end: number;
  score: number;
  value: string;
  kind: 'listed' | 'unlisted' | 'run';
  /** Unlike the type's values: several unlisted words, or any in a short, closed list. */
  stray?: boolean;
}

/** The values that a slot type has in the model, and those that the skill added for this session. */
export interface TypeValues {
  fixed?: ValueIndex;
  dynamic?: ValueIndex;
}

export const NUMBER_TYPES = ['AMAZON.NUMBER', 'AMAZON.FOUR_DIGIT_NUMBER'];
export const ORDINAL_TYPE = 'AMAZON.Ordinal';

const MOST_UNLISTED_WORDS = 3;
/** A type with this many values stands for any word. */
const OPEN_TYPE_SIZE = 500;
const SOUND_ALIKES = new Map(Object.entries({ won: '1', to: '2', too: '2', for: '4', ate: '8' }));

function numberFills(tokens: readonly Token[], start: number): Fill[] {
  const keyAt = (index: number): string => tokens[index]?.key ?? '';
  const fill = (end: number, value: string, score: number): Fill => ({ end, value, score, kind: 'listed' });
  const key = keyAt(start);
  const soundAlike = SOUND_ALIKES.get(key);
  if (soundAlike) return [fill(start + 1, soundAlike, SCORE.doubtfulNumber)];
  if (key === '?') return [fill(start + 1, '?', SCORE.doubtfulNumber)];
  if ((key === 'minus' || key === 'negative') && /^\d+$/.test(keyAt(start + 1))) {
    return [fill(start + 2, `-${keyAt(start + 1)}`, SCORE.listed * 2)];
  }
  if (!isCardinal(key)) return [];
  const fills = [fill(start + 1, key, SCORE.listed)];
  let digits = key;
  for (let index = start + 1; key.length === 1 && /^\d$/.test(keyAt(index)); index++) {
    digits += keyAt(index);
    fills.push(fill(index + 1, digits, SCORE.doubtfulNumber));
  }
  return fills;
}

function ordinalFills(tokens: readonly Token[], start: number): Fill[] {
  const key = tokens[start]?.key ?? '';
  if (key === '?') return [{ end: start + 1, value: '?', score: SCORE.doubtfulNumber, kind: 'listed' }];
  if (!/^\d+th$/.test(key)) return [];
  return [{ end: start + 1, value: key.slice(0, -2), score: SCORE.listed, kind: 'listed' }];
}

function queryFills(tokens: readonly Token[], start: number): Fill[] {
  return tokens.slice(start).map((_, extra) => {
    const end = start + extra + 1;
    // Taking a word must beat skipping it, or the query would lose its own "the" and "please".
    return { end, value: textOf(tokens.slice(start, end)), score: SCORE.searchQuery, kind: 'unlisted' };
  });
}

function listedFills(tokens: readonly Token[], start: number, values: TypeValues): Fill[] {
  const sizeScore = SCORE.typeSize * Math.log2((values.fixed?.size ?? 0) + 1);
  const from = (index: ValueIndex | undefined, bonus: number): Fill[] =>
    (index?.phrasesAt(tokens, start) ?? []).map(({ end, plural }) => ({
      end,
      value: textOf(tokens.slice(start, end)),
      score:
        (end - start) * (SCORE.listed + SCORE.phrase) - SCORE.phrase + bonus + (plural ? SCORE.plural : 0),
      kind: 'listed',
    }));
  return [...from(values.fixed, sizeScore), ...from(values.dynamic, SCORE.dynamic)];
}

/** Several listed values in a row, which Alexa hands over as one unresolved value. */
function runFills(tokens: readonly Token[], first: Fill, values: TypeValues): Fill[] {
  const fills: Fill[] = [];
  let { end, value } = first;
  let score = first.score + SCORE.runStart + first.end * SCORE.runDelay;
  while (end < tokens.length) {
    const key = tokens[end]?.key ?? '';
    const next = isFiller(key) ? undefined : listedFills(tokens, end, values).at(-1);
    if (!next && !isSmallWord(key)) break;
    end = next?.end ?? end + 1;
    if (!next) continue;
    value += ` ${next.value}`;
    score += SCORE.runValue;
    fills.push({ end, value, score, kind: 'run' });
  }
  return fills;
}

function unlistedFills(tokens: readonly Token[], start: number, mostWords: number): Fill[] {
  const fills: Fill[] = [];
  let score: number = isSmallWord(tokens[start]?.key ?? '') ? SCORE.smallWordAsValue : SCORE.unlisted;
  for (let end = start + 1; end <= tokens.length && fills.length < mostWords; end++) {
    if (tokens[end]?.hyphenated) continue;
    fills.push({ end, value: textOf(tokens.slice(start, end)), score, kind: 'unlisted' });
    score += SCORE.furtherUnlisted;
  }
  return fills;
}

function customFills(tokens: readonly Token[], start: number, values: TypeValues, carried: boolean): Fill[] {
  const key = tokens[start]?.key ?? '';
  const listed = listedFills(tokens, start, values).flatMap((fill): Fill[] => {
    if (!isFiller(key) || fill.end > start + 1) return [fill];
    return carried && isPadding(key) ? [{ ...fill, score: SCORE.listedPadding }] : [];
  });
  const longest = listed.at(-1);
  return [
    ...listed,
    ...(longest ? runFills(tokens, longest, values) : []),
    ...unlistedFills(tokens, start, carried ? MOST_UNLISTED_WORDS : 1).map((fill, extra) => ({
      ...fill,
      stray: extra > 0 || (values.fixed?.size ?? 0) < OPEN_TYPE_SIZE,
    })),
  ];
}

/** Every way for a slot of this type to begin at `start`. `carried` is whether carrier words came before. */
export function slotFills(
  type: string,
  values: TypeValues,
  tokens: readonly Token[],
  start: number,
  carried: boolean,
): Fill[] {
  if (NUMBER_TYPES.includes(type)) return numberFills(tokens, start);
  if (type === ORDINAL_TYPE) return ordinalFills(tokens, start);
  if (type === 'AMAZON.SearchQuery') return queryFills(tokens, start);
  return customFills(tokens, start, values, carried);
}
