import {
  affirmed,
  answerOf,
  contentWords,
  FILLERS,
  heardNumber,
  isHesitation,
  isQuestion,
  isSmallWord,
  miss,
  move,
  numbersIn,
  offer,
  plainWords,
  say,
} from '../../../game';
import type { Answer } from '../../../game';
import { sayable } from '../../../words/safety';
import { mayBeAllowed } from '../rules/moves';
import { alexaIs, HIGHEST_COUNT, LONGEST_WORD, otherTeam } from '../rules/options';
import type { Count, Refusal } from '../rules/types';
import type { WordsAction, WordsContext } from '.';
import { spokenClue } from './lines/phrases';
import { LINES } from './lines/questions';
import { explain } from './lines/refusals';

export function heardCount(text: string): Count | undefined {
  const word = text.replace(/^for (?=.)| (cards?|words?|please)$/g, '');
  if (/^(unlimited|infinity|infinite)$/.test(word)) return 'unlimited';
  // "Give us a second" counts no cards.
  if (/(st|nd|rd|th)$/.test(word)) return undefined;
  return /^(none|nothing)$/.test(word) ? 0 : heardNumber(word);
}

/** "ocean for two", "ocean 2", "ocean for" (four), and "ocean 42", which is how "for two" can arrive. */
export function splitClue(text: string): { word: string; count?: Count } {
  const whole = text
    .replace(/[.,!?]+( |$)/g, ' ')
    .trim()
    .replace(/ please$/, '')
    .replace(/(?<= \S+) (cards?|words?)$/, '');
  const [, start, last] = /^(.+) (\S+)$/.exec(whole) ?? [];
  const count = last === undefined ? undefined : heardCount(last.replace(/^4(?=\d$)/, ''));
  if (start === undefined || count === undefined) return { word: whole };
  return { word: start.replace(/( (for|four|4|and|with)( the number)?)?( only| just)?$/, ''), count };
}

/** Words that people put round a clue. */
const CLUE_TALK =
  /^(clue|clues|words?|cards?|number|count|ones|links?|covers?|connects?|fits?|goes|applies|relates?|team|red|blue|first|next|right|giving|looking|worth|things|matches|together|listen|ready|good|luck|everyone|guys|using|use|only|unlimited)$/;

/** The clue inside a longer sentence, with its number if that was said. A correction may give only one of the two again. */
export function clueIn(answer: Answer): { clue: string; sure: boolean } | undefined {
  if (isQuestion(answer)) return undefined;
  const partsOf = (text: string): { words: string[]; count?: Count } => ({
    words: [...new Set(contentWords(text, CLUE_TALK))].filter((word) => heardNumber(word) === undefined),
    count: /\bunlimited\b/.test(text) ? 'unlimited' : (numbersIn(text).at(-1) ?? splitClue(text).count),
  });
  const said = affirmed(answer.sentence);
  const announced = /\b(?:clue|word) (?:is going to be|is|will be) (.+)/.exec(said)?.[1];
  const [now, heart, before] = [partsOf(announced ?? said), partsOf(answer.text), partsOf(answer.retracted)];
  // The clue and its number often close a longer sentence.
  const closing = contentWords(
    /(\S+)(?: just| only)?(?: for)? \S+(?: cards?| words?| of them)?$/.exec(
      answer.text.replace(/ (just|only) /, ' ').replace(/ for (?=\S+$)/, ' '),
    )?.[1] ?? '',
    CLUE_TALK,
  );
  const endsInCount = splitClue(answer.text).count !== undefined && !announced;

  const isPair = splitClue(answer.text).word === now.words.join(' ');
  const words =
    [now.words, heart.words, before.words].find(
      ({ length }, at) => length === 1 && (at < 2 || now.words.length === 0),
    ) ?? (endsInCount && !isPair && closing.length === 1 ? closing : now.words);
  const count = now.count ?? before.count ?? partsOf(said.replace(/\b(clue|word) is .*/, '')).count;
  const isCued = !answer.bare || /\b(clue|words?|cards?)\b/.test(`${answer.retracted} ${said}`);
  const isPlain = splitClue(answer.text).word === words.join(' ') || answer.retracted !== '';
  if (
    words.length === 0 ||
    words.length > (isPlain || announced ? 2 : 1) ||
    (count === undefined && !announced)
  )
    return undefined;
  return {
    clue: [...words, ...(count === undefined ? [] : ['for', count])].join(' '),
    sure: (isCued && now.words.length <= words.length) || isPlain,
  };
}

/** What follows "the clue is" is the clue, unless it goes on as a sentence would. */
export function announcedClue(text: string): string {
  const answer = answerOf(`the clue is ${text}`);
  const isPlain = plainWords(splitClue(text).word).every(
    (word) => FILLERS.has(word) || !(isSmallWord(word) || isHesitation(word)),
  );
  return isPlain && !answer.retracted ? text : (clueIn(answer)?.clue ?? text);
}

/** `bare` clues may be table talk, which matters when Alexa would guess on them at once. */
export function hearClue(text: string, bare: boolean, { view }: WordsContext): WordsAction[] {
  const { word, count } = splitClue(text);
  const { stamp, settings, team } = view;
  if (word === '' || (word.includes(' ') && contentWords(word).length === 0) || word.length > LONGEST_WORD)
    return [miss(explain({ reason: 'not-one-word' }))];
  if (typeof count === 'number' && count > HIGHEST_COUNT) return [miss(LINES.countRange)];
  if (count === undefined) return [move({ type: 'clue-word', word, stamp })];

  const give = move({ type: 'clue', word, count, stamp, correction: true } as const);
  const heard = spokenClue({ word: sayable(word), count });
  if (view.clue && view.guesses === 0 && !alexaIs(settings, 'master', team))
    return [offer(LINES.changeClue(heard), [give])];
  if (bare && alexaIs(settings, 'guesser', team)) return [offer(LINES.isYourClue(heard), [give])];
  return [{ ...give, move: { ...give.move, correction: false } }];
}

export function onRefusal(refusal: Refusal, { view }: WordsContext): WordsAction[] | undefined {
  if (!mayBeAllowed(refusal)) return undefined;
  const { word, count } = refusal;
  const { settings, stamp } = view;
  const dropWord = view.unnumbered ? [move({ type: 'clue-word' } as const)] : [];
  const judge = otherTeam(view.team);
  if (count === undefined || settings.mode !== 'teams' || alexaIs(settings, 'master', judge))
    return [...dropWord, miss(explain(refusal))];
  return [
    ...dropWord,
    say(explain(refusal)),
    offer(
      LINES.willYouAllow(judge),
      [move({ type: 'clue', word, count, stamp, allowed: true, correction: true })],
      [say(LINES.notAllowed)],
    ),
  ];
}
