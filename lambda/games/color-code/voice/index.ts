import { COLORS, miss, move, offer, say, whilePlaying } from '../../../game';
import type { Action, Commands, GameContext, Question, Slots, Voice, VoiceContext } from '../../../game';
import { codeOf } from '../rules/code';
import type { Types } from '../rules/types';
import { afterBreaking, BREAKER_INTENTS, breakerQuestion } from './breaker';
import { nextSlot } from './buttons';
import { aboutCodes, COACH_INTENTS, giveHint, review, tellCodesLeft } from './coach';
import { question } from './guessing';
import { INTENTS, slotValues } from './intents';
import { BREAKER_LINES, HOW_TO_SCORE } from './lines/breaker';
import { GUIDE } from './lines/guide';
import { sizeOf, spokenTurn } from './lines/phrases';
import { explain, LINES, narrate, recap } from './lines/play';
import { AFTER_DAILY, DAILY_INTENTS, recountAll, tellBests } from './records';
import { withScoreWords } from './score-words';
import { configure, preset, setupStep } from './setup';

export type CodeAction = Action<Types>;
export type CodeVoiceContext = VoiceContext<Types>;
export type CodeQuestion = Question<Types>;
export type CodeContext = GameContext<Types>;

/** A released model sends a size as `slots` and `colors`. */
const sizeIn = ({ firstNumber, secondNumber, ...named }: Slots): Slots => ({
  slots: firstNumber,
  colors: secondNumber,
  ...named,
});

const commands: Commands<Types> = {
  hint: {
    words: ['hint'],
    inGame: whilePlaying((_, { view }) => (view.mode === 'breaker' ? [say(HOW_TO_SCORE)] : giveHint(view))),
  },
  review: {
    words: ['review'],
    inGame: (_, context) =>
      context.view.mode === 'breaker' ? [say(...recap(context))] : review(context.view),
  },
  howManyLeft: { inGame: aboutCodes(tellCodesLeft) },
  whatsLeft: { inGame: aboutCodes(tellCodesLeft) },
  history: { words: ['history'], inGame: ({ turnNumber }, context) => recountAll(turnNumber, context) },
  bestScore: {
    inGame: (slots, { profile, view }) => tellBests(sizeIn(slots), profile, sizeOf(view)),
    anytime: (slots, { profile }) => tellBests(sizeIn(slots), profile),
  },
  bestScores: { anytime: (_, { profile }) => tellBests({}, profile) },
  undo: {
    words: ['undo', 'oops'],
    inGame(_, { view }) {
      if (view.mode === 'breaker') return [move({ type: 'undo' })];
      return view.partial.length > 0 ? [move({ type: 'compose' }), say(LINES.cleared)] : [miss(LINES.noUndo)];
    },
  },
  giveUp: {
    inGame: whilePlaying((_, { view }) => {
      const yes: CodeAction[] = [move({ type: 'give-up' })];
      return [
        view.mode === 'breaker'
          ? offer(BREAKER_LINES.giveUp, yes)
          : offer(LINES.giveUp, yes, [say(LINES.keepGoing)]),
      ];
    }),
  },
  next: { inGame: (_, context) => nextSlot(context) },
  size: { anytime: (slots) => configure(sizeIn(slots)) },
  youGuess: { anytime: () => configure({}, undefined, 'breaker') },
};

function onRefusal(refusal: Types['refusal'], { view }: CodeContext): CodeAction[] | undefined {
  const turn = refusal.reason === 'already-guessed' && view.turns[refusal.turn - 1];
  if (!turn) return undefined;
  return [move({ type: 'compose', code: codeOf(turn.guess) }), say(explain(refusal), spokenTurn(turn))];
}

export const voice: Voice<Types> = {
  question: (context) => (context.view.mode === 'breaker' ? breakerQuestion(context) : question(context)),
  narrate,
  explain,
  recap,
  commands,
  intents: { ...INTENTS, ...COACH_INTENTS, ...DAILY_INTENTS, ...BREAKER_INTENTS },
  slotValues: () => withScoreWords(slotValues()),
  vocabulary: () => [...COLORS, 'smaller', 'share', 'none', 'nothing'],
  guide: GUIDE,
  preset,
  setupStep,
  onRefusal,
  // It needs no phones, so a room is no reason to invite any.
  afterDeal: () => [],
  afterGame: ({ view }) =>
    view.mode === 'breaker' ? afterBreaking(view) : view.day ? AFTER_DAILY : undefined,
  hasProgress: (view) => view.turns.length > 0 || view.mode === 'daily',
  lossWarning: ({ day }) => (day ? LINES.dailyLoss : undefined),
};
