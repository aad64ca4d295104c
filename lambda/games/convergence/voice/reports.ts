import {
  affirmed,
  contentWords,
  isQuestion,
  isSmallWord,
  move,
  offer,
  say,
  type Answer,
} from '../../../game';
import { MOST_WORD_PARTS, type Pair } from '../rules/types';
import type { PairAction, PairContext } from '.';
import { isCompound, isOneThing, pairIn, swapIn, withoutArticle } from './heard-words';
import { LINES } from './lines/questions';

// Two people who play aloud tell her both of their words, in one sentence.

export const COUNT_DOWN: PairAction[] = [move({ type: 'count-down' }), say(...LINES.countDown)];

const REPORTING =
  /^(words?|were|other|different|match|close|nope|sadly|first|second|told|goes|went|friend|husband|wife|brother|sister)$/;

/** The two words in "I said dog, and Emma went for moon". */
function reportedIn(sentence: string): Pair<string> | undefined {
  const shared = /\bboth (?:of us )?(?:said|had|got|picked|chose|went (?:with|for)) (\S+)$/.exec(
    sentence,
  )?.[1];
  if (shared && !isSmallWord(shared)) return [shared, shared];
  const [, one, other] =
    /^(?:it was )?(\S+) (?:for|from) \S+ (?:and )?(\S+) (?:for|from) \S+$/.exec(sentence) ?? [];
  if (one && other) return [one, other];
  const told = [
    ...sentence.matchAll(
      /\b(?:said|says|was like|was|is|had|got|picked|chose|with|for|shouted|told|goes|side) (?:an? |the )?(?=(\S+)( \S+)?( and )?)/g,
    ),
  ]
    .map(([, word = '', next = '', ends]) =>
      isCompound(word + next) || (ends && contentWords(word + next).length > 1) ? word + next : word,
    )
    .filter((word) => !isSmallWord(word));
  const plain = contentWords(sentence, REPORTING);
  const [first, second, ...more] =
    told.length === 2 ? told : told.length === 1 && / and /.test(sentence) ? plain : [];
  return first && second && more.length === 0 ? [first, second] : undefined;
}

/** The only two words with content in "me rice, and my friend ocean". Table talk can have that shape too. */
function likelyPair(answer: Answer): Pair<string> | undefined {
  const [one, other, ...more] = contentWords(affirmed(answer.sentence), REPORTING);
  const isReport = /\b(and|second)\b/.test(answer.sentence) && !isQuestion(answer);
  return isReport && one && other && more.length === 0 ? [one, other] : undefined;
}

/** The last round, put right by "he said sitar, not guitar" or "it was dog and sitar". */
function mendedPair({ sentence, retracted }: Answer, last?: Pair<string>): Pair<string> | undefined {
  const [instead = '', denied = ''] = swapIn(sentence) ?? [];
  if (last?.includes(denied)) return last[0] === denied ? [instead, last[1]] : [last[0], instead];
  const [, shared = ''] = /^no\b.* both said (\S+)$/.exec(`${retracted} ${sentence}`.trim()) ?? [];
  if (last?.includes(shared)) return [shared, shared];
  const said = pairIn(/\bit was (.+ and .+)/.exec(`${retracted} ${sentence}`)?.[1] ?? '');
  return said?.every(isOneThing) && said.some((word) => last?.includes(word)) ? said : undefined;
}

export function hearReport(answer: Answer, { view }: PairContext): PairAction[] | undefined {
  const { text, bare, sentence, retracted } = answer;
  const isEager =
    !view.counted &&
    view.half === null &&
    /^(ready|count)( \S+)?$|(?<!\b(?:not|you|nearly|almost) .*) ready$/.test(text);
  if (bare && (isEager || /^((all )?ready( now)?|go)$/.test(text))) return COUNT_DOWN;
  if ((text === 'same' || (bare && /^(match|matched|jinx|snap)$/.test(text))) && view.half === null)
    return [move({ type: 'matched' })];
  // Until Alexa asks for the words, these ask her for time.
  if (bare && /^(wait|thinking)$/.test(text) && !view.counted && view.half === null) return undefined;
  const mended = view.counted || view.half !== null ? undefined : mendedPair(answer, view.rounds.at(-1));
  if (mended) return [move({ type: 'pair', words: mended, correcting: true })];
  const told = text
    .replace(/^(\S+) (?:jinx|snap)$/, '$1 and $1')
    .replace(
      / (?:does that count|(?:is that|that is)(?: \w+)? (?:close enough|a match|the same(?: thing)?))$/,
      '',
    );
  const plain = view.half === null || told.includes(' and ') ? pairIn(told) : undefined;
  // "Marcus is still paying for the pizza" has a report's shape, with none of its words.
  const isTold = /\b(and|said|says|picked|chose|shouted|told|went|had|side|me|mine|words?|both)\b/.test(
    sentence,
  );
  const reported = isQuestion(answer) ? undefined : reportedIn(affirmed(sentence));
  const words =
    (plain?.every((word) => isOneThing(word) && contentWords(word).length > 0) ? plain : undefined) ??
    (isTold && reported?.every(isOneThing) ? reported : undefined);
  if (words) return [move({ type: 'pair', words })];
  // A phrase such as "ninja turtles" may be the word, and after "she said", so may "cup of tea".
  const isPhrase = (word: string): boolean => {
    const [parts, telling] = [word.split(' ').length, contentWords(word).length];
    return parts <= MOST_WORD_PARTS && telling >= (bare ? parts : 1);
  };
  const phrases = told.includes(' and ') && plain?.every(isPhrase) ? plain : undefined;
  const likely = view.counted ? (reported ?? likelyPair(answer) ?? phrases) : undefined;
  if (likely) return [offer(LINES.isYourPair(likely), [move({ type: 'pair', words: likely })])];
  const word = withoutArticle(text);
  // A correction of one word of a pair replaces the second.
  const [kept] = reportedIn(retracted) ?? pairIn(retracted) ?? [];
  if (
    !isOneThing(word) ||
    (kept && !isOneThing(kept)) ||
    (word.split(' ').some(isSmallWord) && (word !== sentence || word.includes(' ')))
  )
    return undefined;
  return [move(kept ? { type: 'pair', words: [kept, word] } : { type: 'word', word })];
}
