import { answerOf, FILLERS, isForSomeoneElse, type Answer } from '../../game';
import { yesOrNo } from '../commands/conversation';
import { phaseQuestion } from '../phases';
import type { Step } from '../steps';
import type { Turn } from '../turn';
import {
  answerQuestion,
  askQuestion,
  conclusionOf,
  readClause,
  readClauses,
  readWord,
  takesYesOrNo,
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
import { decisive, sensible } from './route';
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

  // A request may hold what looks like a correction, as in "no, I said", or be its own reason.
  const found = [...new Set([answer.sentence, words.join(' ')])].flatMap((text) => requestsIn(text, turn));
  // "Just a moment" is a sample word for word, and not the word "moment".
  const isSample =
    words.length > 2 &&
    found.some(({ fit, phrase }) => fit === 'exact' && phrase.startsWith(`${words.slice(0, -1).join(' ')} `));
  const isOneWord =
    !isSample &&
    !answer.text.includes(' ') &&
    answer.text === words.filter((word) => !FILLERS.has(word)).join(' ');
  const asAnswer = (isOneWord ? readWord : askQuestion)(turn, answer);
  const hearing = { turn, answer, asAnswer, isOneWord, found, polarity: polarityIn(answer, words.join(' ')) };
  return READINGS.reduce<Step[] | undefined>((steps, reading) => steps ?? reading(hearing), undefined);
}

function plainYesOrNo({ turn, polarity, found }: Hearing): Step[] | undefined {
  if (polarity?.rest !== '' || !takesYesOrNo(turn, polarity.answer)) return undefined;
  const isRequest = found.some(
    ({ fit, foreign, score, isFlawed }) =>
      !foreign && (fit === 'exact' ? score > 1.5 : score >= WEAK && !isFlawed && !polarity.isStated),
  );
  return turn.offered || !isRequest ? yesOrNo(turn, polarity.answer) : undefined;
}

/** A sentence that is a request and little else, as the recogniser would have taken it. */
function wholeRequest({ turn, answer, asAnswer, isOneWord, found }: Hearing): Step[] | undefined {
  if (isOneWord || (answer.retracted && sensible(asAnswer))) return undefined;
  const rivals = found.filter(
    (request) => !leadsUp(request) && !(decisive(asAnswer) && givesWayToAnswer(request)),
  );
  return (
    firstSensible(turn, rivals, 'exact', answer) ??
    firstSensible(
      turn,
      rivals.filter((request) => request.score >= STRONG && !asksForTime(request)),
      'good',
      answer,
    )
  );
}

function sureAnswer({ turn, answer, asAnswer, polarity }: Hearing): Step[] | undefined {
  const isCorrection = answer.retracted !== '' && !turn.offered && sensible(asAnswer);
  const asYesOrNo = polarity && !isCorrection ? readYesOrNo(turn, polarity) : undefined;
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
  return likely?.[0]?.type === 'offer' ? (doubtful ?? likely) : likely;
}

/** What is left is confirmed, corrected or explained, and never costs a turn. */
function doubtfulReading({ turn, answer, asAnswer, found }: Hearing): Step[] | undefined {
  const doubtful = sensible(asAnswer);
  const unflawed = found.filter(beats(doubtful)).filter((request) => !request.isFlawed && !leadsUp(request));
  return (
    (answer.bare ? undefined : doubtful) ??
    (doubtful ? undefined : readClause(turn, conclusionOf(answer))) ??
    firstSensible(turn, unflawed, 'loose', answer) ??
    doubtful ??
    readClauses(turn, answer) ??
    firstSensible(turn, found, 'loose', answer) ??
    asAnswer ??
    notNow(turn, found) ??
    answerQuestion(turn, answer)
  );
}

/** A sentence may answer and ask at once, as in "no, just give us the clue". */
function readYesOrNo(turn: Turn, { answer, rest }: Polarity): Step[] | undefined {
  // "No red" is a remark about red.
  const isRemark = answer === 'no' && !turn.offered && !rest.includes(' ');
  const more = rest && !isRemark ? sensible(readRest(turn, rest)) : undefined;
  if (!takesYesOrNo(turn, answer)) return more;

  const steps = yesOrNo(turn, answer);
  if (!more) return steps;
  // The words after a yes to an offer mostly say the offer again.
  if (more.every(({ type }) => type === 'say' || type === 'explain'))
    return stops(steps) ? more : [...steps, ...more];
  const asksMore = more[0]?.type === 'offer' && steps.every(({ type }) => type === 'offer');
  if (answer === 'yes' && (turn.offered || !decisive(more)) && !asksMore) return steps;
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
