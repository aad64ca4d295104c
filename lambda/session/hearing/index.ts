import {
  answerOf,
  clausesOf,
  FILLERS,
  GAME_OVER,
  isHesitation,
  isQuestion,
  isSmallWord,
  miss,
  numbersIn,
  offer,
  plainWords,
  say,
} from '../../game';
import type { Answer } from '../../game';
import { gameOf } from '../../games/registry';
import { sayable } from '../../words/safety';
import { SESSION_COMMANDS, yesOrNo } from '../commands';
import { termIn } from '../commands/explaining';
import { levelChoice } from '../commands/quick-start';
import type { Heard } from '../exchange';
import { LINES } from '../lines';
import { phaseQuestion } from '../phases';
import { handle } from '../plain-steps';
import type { Step } from '../steps';
import { gameInFocus, phaseOf, vary, type Turn } from '../turn';
import type { Fit } from './matching';
import { requestsIn, type FoundRequest } from './requests';
import { decisive, sensible, stepsFor } from './route';
import { polarityOf, type Polarity } from './yes-or-no';

const LONGEST_SENTENCE = 300;
/** Alexa's own limit for any other slot's value. */
const LONGEST_SLOT = 140;

/** Ordinary words, such as "wait", are left out, since a word game must be able to play them. */
const REACTION = /^(ooh|dunno|wow|whoa|yay|ugh|haha|argh|shh+|gosh)$/;
const ASKS_WHAT_TO_DO =
  /^(what|how|when|do|should|am|are)\b(.* )?(?<=\b(do|should|am|are|after) )(i|we) (say|tell|give|answer|supposed|meant|have to|think)\b/;
const TO_SOMEONE_ELSE =
  /^(m[ou]m(my)?|dad(dy)?|nana?|grand?(ma|pa|dad)|granny) (am|can|do|come|look|what|how|is it)\b/;
const DID_NOT_HEAR = /^(what|huh|eh|sorry|pardon)$/;

/** Steps that throw away or spend something, so that only a sentence with nothing else in it takes them unasked. */
const COSTLY: Step['type'][] = ['move', 'room', 'join', 'again', 'buttons'];

const isCostly = (steps: Step[]): boolean => steps.some(({ type }) => COSTLY.includes(type));

/** Recognition does not know the phase, so what it made of a sentence is read here, by the question now open. */
export function hear(turn: Turn, heard: Heard): Step[] {
  const tooLong =
    'text' in heard
      ? heard.text.length > LONGEST_SENTENCE
      : 'slots' in heard && Object.values(heard.slots).some((value = '') => value.length > LONGEST_SLOT);
  if (tooLong) return [miss(LINES.tooLong)];
  const steps =
    heard.type === 'answer'
      ? readSentence(turn, heard.text, heard.bare)
      : stepsFor(turn, heard, (text, bare) => (text ? readSlots(turn, heard, text, bare) : undefined));
  const isTalk = heard.type === 'answer' && heard.text.split(' ').length > 2;
  const otherwise = turn.offered ? undefined : phaseQuestion(turn).otherwise;
  return (
    steps ?? otherwise ?? [miss(isTalk ? vary(turn, ...LINES.tableTalk) : vary(turn, ...LINES.notUnderstood))]
  );
}

/** An intent that is all slots holds a whole sentence. Any other has lost its own words, so only the question can use the rest. */
function readSlots(turn: Turn, heard: Heard, text: string, bare: boolean): Step[] | undefined {
  const isWhole = heard.type === 'game-intent' && gameOf(heard).voice.intents[heard.name]?.mayBeAnswer;
  const steps = phaseQuestion(turn).hear?.(answerOf(text, bare));
  if (isWhole) return decisive(steps) ?? readSentence(turn, text, bare);
  const isDoubtful =
    steps?.some(({ type }) => type === 'move') && numbersIn(text).length === 0 && text.split(' ').length < 3;
  return steps && isDoubtful ? [offer(LINES.didYouMean(sayable(text)), steps)] : steps;
}

/**
 * The order in which a free sentence is read:
 * 1. a sentence that is wholly a request, as the recogniser would have taken it;
 * 2. a sure answer to the open question, a yes or a no included;
 * 3. a request among other words;
 * 4. a doubtful answer, or one that is only a clause, which is confirmed or corrected.
 * Anything else is table talk.
 */
function readSentence(turn: Turn, heard: string, bare: boolean): Step[] | undefined {
  const answer = answerOf(heard, bare);
  const words = plainWords(heard).filter((word) => !isHesitation(word));
  if (bare && words.every((word) => REACTION.test(word)) && /\p{L}/u.test(heard))
    return [{ type: 'hesitate' }];
  if (words.length <= 1) return readWord(turn, answer);
  if (bare && TO_SOMEONE_ELSE.test(answer.sentence)) return undefined;

  const focus = phaseOf(turn) === 'menu' ? undefined : gameInFocus(turn);
  // A request may hold what looks like a correction, as in "no, I said", or be its own reason.
  const found = [...new Set([answer.sentence, words.join(' ')])].flatMap((text) =>
    requestsIn(text, focus, turn.device.saved),
  );
  const request = (fit: Fit, allows: (request: FoundRequest) => boolean = () => true): Step[] | undefined =>
    firstSensible(turn, found.filter(allows), fit, isQuestion(answer));
  // "Just a moment" is a sample word for word, and not the word "moment".
  const isSample =
    words.length > 2 &&
    found.some(({ fit, phrase }) => fit === 'exact' && phrase.startsWith(`${words.slice(0, -1).join(' ')} `));
  const isOneWord =
    !isSample &&
    answer.text === words.filter((word) => !FILLERS.has(word)).join(' ') &&
    !answer.text.includes(' ');
  const answered = (): Step[] | undefined => (isOneWord ? readWord(turn, answer) : askQuestion(turn, answer));

  const polarity = polarityIn(answer, words.join(' '));
  if (
    polarity?.rest === '' &&
    takesYesOrNo(turn, polarity.answer) &&
    (turn.offered ||
      /^whatever /.test(answer.text) ||
      !found.some(({ fit, foreign, score }) => fit === 'exact' && !foreign && score > 1.5))
  )
    return yesOrNo(turn, polarity.answer);
  const isStrong = (one: FoundRequest): boolean =>
    one.score >= STRONG && !asksForTime(one) && (one.heard.type !== 'explanation' || !decisive(answered()));
  const exact =
    isOneWord || (answer.retracted && sensible(answered()))
      ? undefined
      : (request('exact') ?? request('good', isStrong));
  if (exact) return exact;

  const asAnswer = answered();
  const isCorrection = answer.retracted !== '' && !turn.offered && sensible(asAnswer);
  const asYesOrNo = polarity && !isCorrection ? readYesOrNo(turn, polarity) : undefined;
  const sure = turn.offered ? (asYesOrNo ?? decisive(asAnswer)) : (decisive(asAnswer) ?? asYesOrNo);
  if (sure) return sure;

  const doubtful = sensible(asAnswer);
  const beatsAnswer = ({ score }: FoundRequest): boolean => score >= WEAK || !doubtful;
  const likely = (isOneWord || answer.retracted ? doubtful : undefined) ?? request('good', beatsAnswer);
  if (likely) return likely[0]?.type === 'offer' ? (doubtful ?? likely) : likely;
  return (
    (answer.bare ? undefined : doubtful) ??
    request('loose', (one) => !one.isFlawed && beatsAnswer(one)) ??
    doubtful ??
    readClauses(turn, answer) ??
    request('loose') ??
    asAnswer ??
    notNow(turn, found) ??
    answerQuestion(turn, answer)
  );
}

/** A question that fits no request is about a term that it holds, about what to do, or about what she said. */
function answerQuestion(turn: Turn, answer: Answer): Step[] | undefined {
  if (/ (what|how many)$/.test(answer.sentence)) return [{ type: 'repeat' }];
  const term = isQuestion(answer) ? termIn(answer.sentence, turn) : undefined;
  if (term) return SESSION_COMMANDS.ExplainIntent.run({ term }, turn);
  return ASKS_WHAT_TO_DO.test(answer.sentence) ? [{ type: 'help' }] : undefined;
}

/** The answer may be only the last or the first clause of a sentence. That is never sure enough for a move. */
function readClauses(turn: Turn, { sentence }: Answer): Step[] | undefined {
  const clauses = clausesOf(sentence);
  const [first = '', last = ''] = [clauses[0], clauses.at(-1)];
  if (clauses.length < 2) return undefined;
  if (isQuestion(answerOf(last))) return undefined;
  for (const clause of [answerOf(last), answerOf(first)]) {
    const steps =
      isQuestion(clause) || isSmallWord(clause.text)
        ? undefined
        : sensible(phaseQuestion(turn).hear?.(clause));
    if (steps) return isCostly(steps) ? [offer(LINES.didYouMean(sayable(clause.text)), steps)] : steps;
  }
  const answer = (polarityOf(last) ?? polarityOf(first))?.answer;
  const steps = answer && takesYesOrNo(turn, answer) ? yesOrNo(turn, answer) : undefined;
  return answer === 'yes' && turn.offered ? undefined : steps;
}

function askQuestion(turn: Turn, answer: Answer): Step[] | undefined {
  const tooLate = !answer.bare && phaseOf(turn) === 'finished' ? [miss(GAME_OVER)] : undefined;
  const steps = phaseQuestion(turn).hear?.(answer);
  return decisive(steps) ?? levelChoice(answer, turn) ?? steps ?? tooLate;
}

function readWord(turn: Turn, answer: Answer): Step[] | undefined {
  const { text, bare } = answer;
  if (bare && turn.offered?.alsoYes?.includes(text)) return yesOrNo(turn, 'yes');
  if (bare && DID_NOT_HEAR.test(text)) return [{ type: 'repeat' }];
  const polarity = bare || turn.offered ? polarityOf(text) : undefined;
  if (
    polarity &&
    takesYesOrNo(turn, polarity.answer) &&
    (turn.offered || !sensible(phaseQuestion(turn).hear?.(answer)))
  )
    return yesOrNo(turn, polarity.answer);

  const game = gameInFocus(turn);
  const named = ({ words }: { words?: string[] }): boolean => bare && words?.includes(text) === true;
  const own = [...Object.values(game.voice.intents), ...Object.values(game.voice.commands)].find(named);
  const answered = handle(turn, game, own) ?? askQuestion(turn, answer);
  // The session's own words give way to a question that makes sense of them.
  return sensible(answered) ?? Object.values(SESSION_COMMANDS).find(named)?.run({}, turn) ?? answered;
}

function takesYesOrNo(turn: Turn, answer: Polarity['answer']): boolean {
  return turn.offered !== undefined || phaseQuestion(turn)[answer] !== undefined;
}

/** In "yes, wait, no", the last word stands. */
function polarityIn({ sentence, retracted }: Answer, whole: string): Polarity | undefined {
  if (!retracted || /\bno (worries|problem)\b/.test(whole)) return polarityOf(whole);
  const marker = whole.slice(retracted.length, whole.lastIndexOf(sentence));
  return polarityOf(sentence) ?? polarityOf(/\bno\b/.test(marker) ? `no ${sentence}` : whole);
}

/** A sentence may answer and ask at once, as in "no, just give us the clue". */
function readYesOrNo(turn: Turn, { answer, rest }: Polarity): Step[] | undefined {
  // "No red" is a remark about red.
  const isRemark = answer === 'no' && !turn.offered && !rest.includes(' ');
  const more = rest && !isRemark ? sensible(readSentence(turn, rest, true)) : undefined;
  if (!takesYesOrNo(turn, answer)) return more;

  const steps = yesOrNo(turn, answer);
  if (!more) return steps;
  // The words after a yes to an offer mostly say the offer again.
  if (more.every(({ type }) => type === 'say')) return stops(steps) ? more : [...steps, ...more];
  const asksMore = more[0]?.type === 'offer' && steps.every(({ type }) => type === 'offer');
  if (answer === 'yes' && (turn.offered || !decisive(more)) && !asksMore) return steps;
  const offersAnother = turn.offered
    ? sensible(phaseQuestion(turn).hear?.(answerOf(rest)))
    : !decisive(steps);
  return decisive(more) ?? (more[0]?.type === 'offer' && (offersAnother || asksMore) ? more : steps);
}

function stepsOf(turn: Turn, { heard }: FoundRequest): Step[] | undefined {
  return heard.type === 'explanation' ? [say(heard.text)] : stepsFor(turn, heard);
}

/** A request's score is about the number of its words that have content. */
const [WEAK, STRONG] = [1.4, 2.5];

const FITS: Fit[] = ['exact', 'good', 'loose'];

/** Asking for time often only leads up to the real request. */
const asksForTime = ({ heard }: FoundRequest): boolean => 'name' in heard && heard.name === 'ThinkIntent';

/** Any words can pass for a name, and nobody should be asked in passing whether to erase everything. */
const needsExactWords = ({ heard }: FoundRequest): boolean =>
  heard.type === 'command' &&
  (heard.name === 'DeleteDataIntent' ||
    (Object.values(SESSION_COMMANDS[heard.name].slots ?? {}).includes('AMAZON.SearchQuery') &&
      Object.keys(heard.slots).length > 0));

/** The likeliest request that makes sense now, if it fits at least this well. The less sure it is, the sooner she asks. */
function firstSensible(turn: Turn, found: FoundRequest[], least: Fit, isAsked: boolean): Step[] | undefined {
  const rank = (request: FoundRequest): number =>
    request.fit === 'exact'
      ? 0
      : asksForTime(request)
        ? 3
        : request.fit === 'loose' && request.isFlawed
          ? 2
          : 1;

  for (const request of found.toSorted((a, b) => rank(a) - rank(b))) {
    const { fit, foreign, phrase } = request;
    if ((foreign && fit === 'loose') || (fit !== 'exact' && needsExactWords(request))) continue;
    if (FITS.indexOf(fit) > FITS.indexOf(least)) return undefined;
    const steps = stepsOf(turn, request);
    if (!steps || (!sensible(steps) && (foreign || fit !== 'exact' || request.score < 1))) continue;

    // "Can my clue be two words?" holds the words of a move, and is none.
    if (
      isAsked &&
      isCostly(steps) &&
      Object.keys(request.slots).length > 0 &&
      !isQuestion({ sentence: phrase })
    )
      continue;
    const isSure =
      fit === 'exact' ||
      !decisive(steps) ||
      ((fit === 'good' || (request.score > 1.5 && stops(steps))) &&
        !isCostly(steps) &&
        !(isAsked && steps.some(({ type }) => type === 'configure')));
    if (!isSure && fit === 'loose' && request.score < WEAK && !stops(steps)) continue;
    return isSure ? steps : [offer(LINES.didYouMean(sayable(phrase)), steps)];
  }
  return undefined;
}

/** Says why a request that was plainly made can't be met just now. */
function notNow(turn: Turn, found: FoundRequest[]): Step[] | undefined {
  const request = found.find(({ fit }) => fit === 'exact');
  return request && stepsOf(turn, request);
}

function stops(steps: Step[]): boolean {
  return steps.some((step) => step.type === 'stop' || (step.type === 'for-game' && stops(step.steps)));
}
