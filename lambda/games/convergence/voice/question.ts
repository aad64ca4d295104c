import { move, SAME_AGAIN, say, shortChoice } from '../../../game';
import { FRESH_START_ROUNDS } from '../rules/types';
import type { PairAction, PairContext, PairQuestion } from '.';
import { check, hasMovedOn, hearWord, isWaiting } from './hearing';
import { HOW_TO_CORRECT, playersOf, spokenPair } from './lines/phrases';
import { LINES, QUESTIONS } from './lines/questions';
import { chooseWay } from './setup';
import { COUNT_DOWN } from './reports';

export function question(context: PairContext): PairQuestion {
  const open =
    nearMiss(context) ??
    (isWaiting(context) ? waiting(context) : withFreshStart(nextWords(context), context));
  const asked: PairQuestion = { ...open, hear: (answer) => hearWord(answer, context) };
  // A "yes" to "Shall I check?" must not count a pair that the partner has only just proposed.
  const justProposed = !context.view.close && context.news.some(({ type }) => type === 'voted');
  return hasMovedOn(context) || justProposed ? { ...asked, yes: [], no: [], otherwise: [] } : asked;
}

function nextWords(context: PairContext): PairQuestion {
  const { view } = context;
  if (view.way === 'aloud') {
    if (view.half !== null) return QUESTIONS.otherWord(view.half);
    return view.counted
      ? QUESTIONS.report
      : { ...QUESTIONS.ready(context), thinking: 'music', yes: COUNT_DOWN, no: [{ type: 'think' }] };
  }
  const last = view.rounds.at(-1);
  const isNews = playersOf(context).partner?.ready && context.news.some(({ type }) => type === 'locked');
  const lead = isNews ? [LINES.partnerIsIn] : [];
  return last
    ? { lead, thinking: 'music', ...QUESTIONS.link(spokenPair(last), context), no: [say(HOW_TO_CORRECT)] }
    : { lead, thinking: 'music', ...QUESTIONS.firstWord, yes: [say(LINES.anyWord)] };
}

function waiting(context: PairContext): PairQuestion {
  const checked = check(context);
  return { ...QUESTIONS.check(context.view), yes: checked, no: checked, otherwise: checked };
}

/** The offer takes no turn: a word still answers. */
function withFreshStart(open: PairQuestion, { view }: PairContext): PairQuestion {
  const played = view.rounds.length;
  if (played === 0 || played % FRESH_START_ROUNDS !== 0 || view.counted || view.half !== null) return open;
  return {
    yes: [say(LINES.keepGoing)],
    ...open,
    lead: [LINES.longChain(played)],
    examples: [LINES.freshStartPhrase, ...open.examples],
  };
}

function nearMiss(context: PairContext): PairQuestion | undefined {
  const { view } = context;
  const { own, partner } = playersOf(context);
  const last = view.rounds.at(-1);
  if (!last || own?.vote !== null || view.counted) return undefined;
  if (!(partner?.vote ?? (view.close && !own.ready))) return undefined;
  return {
    ...QUESTIONS.nearMiss(last, context),
    yes: [move({ type: 'vote', counts: true })],
    no: [move({ type: 'vote', counts: false })],
  };
}

export function afterGame(context: PairContext): PairQuestion {
  const { view } = context;
  const again: PairAction[] = [
    view.way === 'stranger' || !context.room ? { type: 'again' } : move({ type: 'fresh-start' }),
  ];
  const alone = context.room !== undefined && view.way === 'apart' && view.players.includes(null);
  const open: PairQuestion = {
    ...QUESTIONS.again(view, alone),
    yes: alone ? chooseWay('alexa', context) : again,
    no: [{ type: 'stop' }],
    hear: (answer) => shortChoice(answer, [[SAME_AGAIN, again]]),
  };
  return hasMovedOn(context) ? { ...open, yes: [], no: [], otherwise: [], hear: () => [] } : open;
}
