import {
  affirmed,
  answerOf,
  contentWords,
  isHesitation,
  isQuestion,
  isSmallWord,
  miss,
  move,
  offer,
  say,
} from '../../../game';
import type { Answer } from '../../../game';
import { tidied } from '../rules/judging';
import { isInRoom, MOST_WORD_PARTS, type Event, type Pair, type Refusal } from '../rules/types';
import type { PairAction, PairContext } from '.';
import { isOneThing, pairIn, swapIn, withoutArticle } from './heard-words';
import { explain } from './lines/narration';
import { isSearching, nameOf, ownSide, playersOf } from './lines/phrases';
import { LINES } from './lines/questions';
import { hearReport } from './reports';

const TURNING_POINTS: Event['type'][] = ['started', 'revealed', 'won', 'ended', 'lapsed', 'left'];

/** The room moved on while the player was speaking, so they were answering an earlier question. */
export function hasMovedOn({ news, view }: PairContext): boolean {
  return news.some(
    ({ type }) => TURNING_POINTS.includes(type) || (type === 'joined' && view.way === 'stranger'),
  );
}

export function isWaiting(context: PairContext): boolean {
  const { view } = context;
  const onlyReveals = view.way === 'phones' || !view.players.includes(null);
  return isInRoom(view.way) && (isSearching(view) || (playersOf(context).own?.ready ?? onlyReveals));
}

/** Every turn begins with the room's news, so this only has to say when there was none. */
export function check(context: PairContext): PairAction[] {
  const { view, news, vary } = context;
  if (news.length > 0 || view.over) return [];
  if (!isInRoom(view.way)) return [{ type: 'intent', name: 'LastWordsIntent' }];
  if (isSearching(view)) return [say(LINES.nobodyCame), offerAlexa([say(LINES.okay)])];
  if (isWaiting(context) && view.players.includes(null)) return [say(LINES.nobodyJoined)];
  if (!isWaiting(context)) return [say(LINES.yourTurn)];
  const late = ([0, 1] as const).filter((side) => !view.players[side]?.ready);

  return [say(vary(...LINES.noWordFrom(late.map((side) => nameOf(side, context)))))];
}

function offerAlexa(no: PairAction[]): PairAction {
  return offer(LINES.alexaInstead, [{ type: 'intent', name: 'ConvergeWithAlexaIntent' }], no);
}

/** A word that stays hidden is said back, so that a mishearing can be put right before the reveal. */
function echoed(word: string): PairAction {
  return say(LINES.heard(word));
}

const CORRECTED =
  /\b(?:i (?:actually |really )?(?:said|meant)|my (?:first )?word was(?: actually)?|it was|should (?:be|have been)) (?:an? )?(\S+)/;

/** `announced` follows "my word is", after which any short phrase is played. */
export function hearWord(answer: Answer, context: PairContext, announced = false): PairAction[] | undefined {
  const { view } = context;
  if (view.way === 'aloud') return hearReport(answer, context);
  const mended =
    /\b(no|not|wrong|misheard|heard)\b/.test(`${answer.retracted} ${answer.sentence}`) &&
    CORRECTED.exec(affirmed(answer.sentence))?.[1];
  if (mended && !isSmallWord(mended)) return hearCorrection(mended, context);
  // "Piazza, not pizza" takes back the word that she heard last round.
  const [instead, denied] = swapIn(answer.sentence) ?? [];
  if (instead && denied === view.rounds.at(-1)?.[ownSide(context) ?? 0])
    return hearCorrection(instead, context);
  const { bare } = answer;
  const word = withoutArticle(bare ? answer.text : answer.text.replace(/ again$/, ''));
  if (isWaiting(context)) {
    const locked = !bare && playersOf(context).own?.ready;
    return locked ? [miss(LINES.lockedIn)] : word.includes(' ') ? undefined : check(context);
  }
  if (bare && word === 'check' && isInRoom(view.way)) return check(context);
  const reveals = view.way === 'alexa' || playersOf(context).partner?.ready;
  const give = [
    move({ type: 'word', word, round: view.rounds.length + 1 } as const),
    ...(reveals ? [] : [echoed(word)]),
  ];
  if (hasMovedOn(context)) return bare ? [] : [offer(LINES.forNewRound(word), give)];

  // What is left of a longer sentence, such as the "that" of "I'll try that", is no word for the game.
  if (word !== answer.sentence && word.split(' ').every(isSmallWord) && word !== 'one' && !announced)
    return undefined;
  if (isOneThing(word) || (announced && word.split(' ').length <= MOST_WORD_PARTS)) return give;
  // Two or three words may be chatter, or two people's answers, whichever intent brought them.
  const parts = [...new Set(word.split(' '))].filter((part) => part !== 'and');
  if (announced) return [miss(explain({ reason: 'not-a-word' }))];
  const [first = '', second = ''] = parts;
  const isPhrase = parts.length <= (bare ? 2 : MOST_WORD_PARTS) && !parts.some(isSmallWord);
  // In "I'll say cheese, it's on pizza", the word comes first and the rest is a remark.
  const opening =
    !isSmallWord(first) && /^(it|they|you|as|so|like|for|goes)$/.test(second) ? first : undefined;
  const onlyWord = parts.length <= 4 && contentWords(word).join() === parts.at(-1) ? parts.at(-1) : undefined;
  const conclusion =
    /(?:^(?:i|we) (?:will|am going to|shall) \w+(?: with| for)?|^(?:he|she|my \w+) (?:says|said|picked|wants|chose)|^let us have) (?:an? )?(\S+)$/.exec(
      word,
    )?.[1] ??
    /(?<!\b(?:is|am|was|be)) (?:me think of|would be|both(?: in| at| on| kind of| sort of)?(?: the)?) (?:maybe )?(?:an? )?(\S+)$/.exec(
      word,
    )?.[1];
  const meant = isPhrase
    ? parts.join(' ')
    : conclusion && !isSmallWord(conclusion)
      ? conclusion
      : (opening ?? onlyWord);
  if (!meant || isQuestion(answer)) return undefined;
  return [
    offer(LINES.isYourWord(meant), hearWord(answerOf(meant, false), context, true) ?? [], [
      say(LINES.justOne),
    ]),
  ];
}

export function hearPair(
  first: string,
  second: string,
  correcting: boolean,
  context: PairContext,
): PairAction[] {
  if (context.view.way === 'aloud') {
    const words: Pair<string> = [withoutArticle(first), withoutArticle(second)];
    if (/^same (one|word|thing)$/.test(words.join(' '))) return [move({ type: 'matched' })];
    const report = [move({ type: 'pair', words, correcting } as const)];
    // A recogniser may have put "my husband" in a slot beside his word.
    const isPlain = words.every((word) => isOneThing(word) && !isHesitation(word));
    return isPlain ? report : [offer(LINES.isYourPair(words), report)];
  }
  if (isWaiting(context) || hasMovedOn(context)) return check(context);
  // A recogniser may supply the "and", so "fire truck" arrives as a pair too.
  return hearWord(answerOf(`${first} ${second}`), context) ?? [miss(LINES.justOne)];
}

export function hearCorrection(heard: string, context: PairContext): PairAction[] {
  const { text } = answerOf(heard, false);
  const { view } = context;
  const word = withoutArticle(text);
  const hidden = playersOf(context).own?.ready === true;
  if (view.over || ownSide(context) === null) return [move({ type: 'correct', word })];
  // After a refused or unheard word there is nothing to replace, so this is the word, said again.
  if (!hidden && (view.rounds.length === 0 || context.afterMiss))
    return (
      hearWord(answerOf(text, false), context, !word.split(' ').some(isSmallWord) || isOneThing(word)) ?? []
    );
  if (view.way === 'aloud' && !hidden) {
    const words = pairIn(text);
    return words ? hearPair(...words, true, context) : [miss(LINES.bothAgain)];
  }
  const unchanged = !hidden && view.rounds.at(-1)?.[ownSide(context) ?? 0] === tidied(word);
  if (unchanged) return [say(LINES.unchanged(word))];
  const correct = [
    move({ type: 'correct', word } as const),
    ...(hidden && view.way !== 'aloud' ? [echoed(word)] : []),
  ];
  // A recogniser may have left the wrong word in the slot beside the right one.
  return isOneThing(word) ? correct : [offer(LINES.isYourWord(word), correct, [say(LINES.leftAsItWas)])];
}

/** After a miss, "no, I said" gives this round's word. A refused correction is no miss, so it can be tried again. */
export function onRefusal(refusal: Refusal): PairAction[] | undefined {
  return refusal.correcting ? [say(explain(refusal), LINES.leftAsItWas)] : undefined;
}
