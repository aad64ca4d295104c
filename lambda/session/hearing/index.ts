import {
  answerOf,
  FILLERS,
  isForSomeoneElse,
  isHesitation,
  miss,
  numbersIn,
  offer,
  plainWords,
} from '../../game';
import type { Answer } from '../../game';
import { gameOf } from '../../games/registry';
import { sayable } from '../../words/safety';
import { yesOrNo } from '../commands';
import type { Heard } from '../exchange';
import { LINES } from '../lines';
import { phaseQuestion } from '../phases';
import type { Step } from '../steps';
import { vary, type Turn } from '../turn';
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
import { decisive, sensible, stepsFor } from './route';
import { polarityIn, type Polarity } from './yes-or-no';

const LONGEST_SENTENCE = 300;
/** Alexa's own limit for any other slot's value. */
const LONGEST_SLOT = 140;

/** Ordinary words, such as "wait", are left out, since a word game must be able to play them. */
const REACTION = /^(ooh|dunno|wow|whoa|yay|ugh|haha|argh|shh+|gosh)$/;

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

function readSentence(turn: Turn, heard: string, bare: boolean): Step[] | undefined {
  const answer = answerOf(heard, bare);
  const words = plainWords(heard).filter((word) => !isHesitation(word));
  if (bare && words.every((word) => REACTION.test(word)) && /\p{L}/u.test(heard))
    return [{ type: 'hesitate' }];
  if (words.length <= 1) return readWord(turn, answer);
  if (bare && isForSomeoneElse(answer)) return undefined;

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
