import { dequal } from 'dequal';
import {
  affirmed,
  answerOf,
  contentWords,
  isQuestion,
  isForSomeoneElse,
  withoutFillers,
  type Answer,
} from '../../game';
import { yesOrNo } from '../commands/conversation';
import { phaseQuestion } from '../phases';
import { titlesIn } from '../phases/menu';
import { asksAgain, hasStep, unwrapped, type Step } from '../steps';
import { phaseOf, type Turn } from '../turn';
import {
  answerQuestion,
  askedAgain,
  askQuestion,
  conclusionOf,
  offerNamedGame,
  readClause,
  readClauses,
  readWord,
  takesYesOrNo,
  yesOrNoAmongWords,
} from './answers';
import {
  asksForTime,
  firstSensible,
  givesWayToAnswer,
  leadsUp,
  notNow,
  requestsIn,
  stops,
  STRONG,
  WEAK,
} from './requests';
import type { FoundRequest } from './requests';
import { decisive, isCostly, sensible } from './route';
import { polarityIn, type Polarity } from './yes-or-no';

/** One sentence, with each way to take it worked out once. */
interface Hearing {
  turn: Turn;
  answer: Answer;
  /** What the open question makes of it. */
  asAnswer: Step[] | undefined;
  /** Fillers aside, it is one word, which no request may take from the question. */
  isOneWord: boolean;
  polarity: Polarity | undefined;
  found: FoundRequest[];
}

/** The order in which a free sentence is read. The first that makes sense of it wins, and anything else is table talk. */
const READINGS = [plainYesOrNo, wholeRequest, sureAnswer, likelyRequest, doubtfulReading];

/** `words` are all that was said, but for hesitations. */
export function readSentence(turn: Turn, answer: Answer, words: string[]): Step[] | undefined {
  if (answer.bare && isForSomeoneElse(answer)) return undefined;

  const whole = words.join(' ');
  const found = requestsFor(turn, answer, whole);
  // "Just a moment" is a sample word for word, and not the word "moment".
  const lead = words.slice(0, Math.max(words.lastIndexOf(answer.text), 0));
  const isSample =
    lead.length > 1 &&
    found.some(({ fit, phrase }) => fit === 'exact' && phrase.startsWith(`${lead.join(' ')} `));
  const isOneWord = !isSample && !answer.text.includes(' ') && answer.text === withoutFillers(whole);
  const asAnswer = (isOneWord ? readWord : askQuestion)(turn, answer);
  const polarity = unlessRequest(polarityIn(answer, whole), turn, found);
  const hearing = { turn, answer, asAnswer, isOneWord, found, polarity };
  const steps = READINGS.reduce<Step[] | undefined>((read, reading) => read ?? reading(hearing), undefined);
  // "Slow down, and say that again" asks for two things.
  const repeats = steps?.[0]?.type === 'speaking' && /\b(again|repeat)\b/.test(answer.sentence);
  return repeats ? [...steps, { type: 'repeat' }] : steps;
}

const SHRUG =
  '(?:(?:i|we) (?:really )?(?:do not know|have no idea|have not (?:got )?a clue|can not think(?: of anything)?)|no idea)';
/** In "I don't know, I give up" and "you decide, I have no idea", it asks for no time. */
const SHRUG_BESIDE = new RegExp(
  `^(?:\\S+ )?${SHRUG} (?=(?:i|we|let|can|just|the rules|you (?:decide|pick|choose))\\b)|(?<=\\b(?:decide|pick|choose|pass|please|up|hint)) ${SHRUG}$`,
);

/** A request may hold what looks like a correction, as "six colors, no buttons" does, or be its own reason. */
function requestsFor(turn: Turn, { sentence }: Answer, whole: string): FoundRequest[] {
  const inWhole = requestsIn(whole.replace(SHRUG_BESIDE, ''), turn);
  if (sentence === whole) return inWhole;
  const isAll = ({ fit, isFlawed }: FoundRequest): boolean => fit === 'exact' && !isFlawed;
  return [...inWhole.filter(isAll), ...requestsIn(sentence, turn), ...inWhole];
}

/** "Let's go again" sounds like agreement, and "play without the sounds" like a refusal, but each is a request. */
function unlessRequest(
  polarity: Polarity | undefined,
  turn: Turn,
  found: FoundRequest[],
): Polarity | undefined {
  const isRequest = ({ foreign, score, isFlawed, isVerbatim }: FoundRequest): boolean =>
    !foreign && (turn.offered ? isVerbatim && score > 1.2 : score >= WEAK && !isFlawed);
  return polarity?.isStated || !found.some(isRequest) ? polarity : undefined;
}

function plainYesOrNo({ turn, answer, asAnswer, polarity, found }: Hearing): Step[] | undefined {
  const said = contentWords(affirmed(answer.sentence)).join(' ');
  if (polarity?.answer !== 'no' && !isQuestion(answer) && turn.offered?.alsoYes?.includes(said))
    return yesOrNo(turn, 'yes');
  if (polarity?.rest !== '' || !takesYesOrNo(turn, polarity.answer)) return undefined;
  // "He's right here" only sounds like agreement.
  if (!polarity.isStated && !turn.offered && phaseOf(turn) === 'setup' && decisive(asAnswer))
    return undefined;
  const isRequest = found.some(({ fit, foreign, score }) => !foreign && fit === 'exact' && score > 1.5);
  return turn.offered || !isRequest ? yesOrNoAmongWords(turn, polarity.answer) : undefined;
}

/** A sentence that is a request and little else, as the recogniser would have taken it. */
function wholeRequest({ turn, answer, asAnswer, isOneWord, found, polarity }: Hearing): Step[] | undefined {
  if (isOneWord || (answer.retracted && sensible(asAnswer))) return undefined;
  const rivals = found.filter(
    (request) => !leadsUp(request) && !(decisive(asAnswer) && givesWayToAnswer(request)),
  );
  // In "the color one, but you do the guessing", the request says how to play the game that was chosen.
  const refines = ({ heard, isClause, isFlawed }: FoundRequest): boolean =>
    heard.type === 'game-intent' &&
    isClause &&
    !isFlawed &&
    dequal(asAnswer, [{ type: 'choose', game: heard.game }]);
  const strong = rivals.filter(
    (request) => (request.score >= STRONG || refines(request)) && !asksForTime(request),
  );
  const steps = firstSensible(turn, rivals, 'exact', answer) ?? firstSensible(turn, strong, 'good', answer);
  if (polarity && steps && wouldHideAnswer(turn, steps, polarity, answer)) return undefined;
  // A request that can't be met just now was likelier the answer.
  const isAnswered = decisive(asAnswer) ?? (polarity && turn.offered);
  const isPlainlyAsked = !polarity && rivals.some(({ isVerbatim }) => isVerbatim);
  return isAnswered && !isPlainlyAsked ? sensible(steps) : steps;
}

/** Whether a request only goes with the yes or no to an offer, as in "yes, but slowly", and must not take its place. */
function wouldHideAnswer(turn: Turn, steps: Step[], polarity: Polarity, { sentence }: Answer): boolean {
  if (asksAgain(turn, steps)) return true;
  if (!polarity.isStated || !turn.offered) return false;
  // A phrase of another game is about the one that she offered, unless it names its own.
  const isUnnamed = steps[0]?.type === 'for-game' && titlesIn(sentence).length === 0;
  return hasStep(steps, 'speaking', 'recap') || (polarity.answer === 'yes' && isUnnamed);
}

function sureAnswer({ turn, answer, asAnswer, polarity }: Hearing): Step[] | undefined {
  const isCorrection = answer.retracted !== '' && !turn.offered && sensible(asAnswer);
  // Where no yes or no is wanted, only a "no" that corrects nothing can have hidden a request from the search.
  const matters =
    polarity && (takesYesOrNo(turn, polarity.answer) || (polarity.answer === 'no' && !answer.retracted));
  const asYesOrNo = matters && !isCorrection ? readYesOrNo(turn, polarity) : undefined;
  return turn.offered ? (asYesOrNo ?? decisive(asAnswer)) : (decisive(asAnswer) ?? asYesOrNo);
}

const beats =
  (doubtful: Step[] | undefined) =>
  ({ score, isClause, closes, isFlawed }: FoundRequest): boolean =>
    !doubtful || score >= WEAK || (isClause && closes && !isFlawed && score > 1);

/** A request among other words. Of two readings that must both be confirmed, the question's own goes first. */
function likelyRequest({ turn, answer, asAnswer, isOneWord, found }: Hearing): Step[] | undefined {
  const doubtful = sensible(asAnswer);
  if (doubtful && (isOneWord || answer.retracted)) return doubtful;
  const likely = firstSensible(
    turn,
    found.filter((request) => !leadsUp(request)).filter(beats(doubtful)),
    'good',
    answer,
  );
  const asksFirst =
    likely?.[0]?.type === 'offer' || (phaseOf(turn) === 'playing' && hasStep(likely ?? [], 'configure'));
  return asksFirst ? (doubtful ?? likely) : likely;
}

/** What is left is confirmed, corrected or explained, and never costs a turn. */
function doubtfulReading({ turn, answer, asAnswer, found }: Hearing): Step[] | undefined {
  const doubtful = sensible(asAnswer);
  const unflawed = found.filter(beats(doubtful)).filter((request) => !request.isFlawed && !leadsUp(request));
  return (
    (answer.bare ? undefined : doubtful) ??
    offerNamedGame(turn, answer) ??
    (doubtful ? undefined : readClause(turn, conclusionOf(answer))) ??
    firstSensible(turn, unflawed, 'loose', answer) ??
    doubtful ??
    readClauses(turn, answer) ??
    firstSensible(turn, found, 'loose', answer) ??
    askedAgain(answer) ??
    asAnswer ??
    notNow(turn, found) ??
    answerQuestion(turn, answer)
  );
}

/** A sentence may answer and ask at once, as in "no, just give us the clue". */
function readYesOrNo(turn: Turn, { answer, rest }: Polarity): Step[] | undefined {
  // "No red" is a remark about red.
  const isRemark = answer === 'no' && !takesYesOrNo(turn, 'no') && !rest.includes(' ');
  const more = rest && !isRemark ? sensible(readRest(turn, rest)) : undefined;
  if (!takesYesOrNo(turn, answer)) return more;

  const [plain, steps] = [yesOrNo(turn, answer), yesOrNoAmongWords(turn, answer)];
  // "No, hang on" has decided nothing yet.
  if (more && hasStep(more, 'think', 'hesitate') && isCostly(unwrapped(plain))) return more;
  // "No, we'll leave it there" says the same thing twice, which leaves no doubt.
  if (more?.[0]?.type === 'offer' && dequal(more[0].yes, plain)) return plain;
  // In "yes, but slowly", the pace is for what follows the yes.
  if (more?.[0]?.type === 'speaking') return [...steps.slice(0, 1), ...more, ...steps.slice(1)];
  // What follows can't take back the answer, as "no, keep going" might seem to, nor bring the same question again.
  if (!more || more[0]?.type === 'close-offer' || asksAgain(turn, more)) return steps;
  if (more.every(({ type }) => type === 'say' || type === 'explain' || type === 'help'))
    return stops(steps) ? more : [...steps, ...more];
  const asksMore = more[0]?.type === 'offer' && steps.every(({ type }) => type === 'offer');
  if (answer === 'yes' && (turn.offered || !decisive(more) || stops(more)) && !asksMore) return steps;
  const offersAnother = turn.offered
    ? sensible(phaseQuestion(turn).hear?.(answerOf(rest)))
    : !decisive(steps);
  return decisive(more) ?? (more[0]?.type === 'offer' && (offersAnother || asksMore) ? more : steps);
}

function readRest(turn: Turn, rest: string): Step[] | undefined {
  return rest.includes(' ')
    ? readSentence(turn, answerOf(rest), rest.split(' '))
    : readWord(turn, answerOf(rest));
}
