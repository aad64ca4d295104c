import { heardNumber, miss, move, offer, say, whilePlaying } from '../../../game';
import type { Action, Commands, GameContext, Handler, Question, Voice, VoiceContext } from '../../../game';
import { DECK_NAMES } from '../../../words/deck-names';
import { builtInDeck } from '../../../words/decks';
import { alexaIs, offersDifferentClue, scoreKey } from '../rules/options';
import { ALEXA, type Types } from '../rules/types';
import { afterDeal, afterMove, afterReading } from './board';
import { onRefusal } from './clues';
import { INTENTS, listenFor, slotValues } from './intents';
import { readBoard, secretCard, whatsLeft } from './lines/board';
import { GUIDE } from './lines/guide';
import { narrate, recap } from './lines/narration';
import { outcome, spokenScore } from './lines/phrases';
import { LINES } from './lines/questions';
import { explain } from './lines/refusals';
import { bestScores, cluesGiven, herMeaning, lastClue, whoseTurn } from './lines/reports';
import { spokenRating, spokenStakes, STAKES_LINES } from './lines/stakes';
import { herJob } from './players';
import { askToPass, question } from './question';
import { setting, size } from './settings';
import { preset, setupStep } from './setup';

export type WordsAction = Action<Types>;
export type WordsVoiceContext = VoiceContext<Types>;
export type WordsQuestion = Question<Types>;
export type WordsContext = GameContext<Types>;

const tellScore: Handler<Types> = (_, { view }) => [
  view.over ? say(outcome(view), ...spokenRating(view)) : say(spokenScore(view), spokenStakes(view)),
];

const sheGuesses = setting(herJob('alexaGuesses'));

const commands: Commands<Types> = {
  why: { inGame: ({ word }, { view }) => herMeaning(word, view) },
  next: {
    means: 'next',
    inGame: whilePlaying((_, { view }) => (view.guesses > 0 ? askToPass(view) : [])),
  },
  hint: {
    inGame: whilePlaying((_, { view }) => [
      say(LINES.noHints, offersDifferentClue(view) ? STAKES_LINES.canAsk : ''),
      ...lastClue(view),
    ]),
  },
  score: { words: ['score'], inGame: tellScore },
  review: { inGame: tellScore },
  howManyLeft: { inGame: tellScore },
  undo: {
    words: ['undo'],
    inGame: (_, { view }) => [
      say(LINES.noUndo, view.over || alexaIs(view.settings, 'master', view.team) ? '' : LINES.canChangeClue),
    ],
  },
  history: { words: ['history'], inGame: (_, { view }) => cluesGiven(undefined, view) },
  whoseTurn: { inGame: (_, { view }) => whoseTurn(view) },
  giveUp: {
    inGame: whilePlaying((_, { host }) =>
      host ? [offer(LINES.giveUp, [move({ type: 'end' })])] : [miss(LINES.hostOnly)],
    ),
  },
  bestScore: {
    anytime: (_, { profile }) => bestScores(profile),
    inGame({ firstNumber, secondNumber }, { profile, view }) {
      const [rows = view.rows, columns = view.columns] = [firstNumber, secondNumber].map(heardNumber);
      return bestScores(profile, scoreKey({ ...view.settings, rows, columns }));
    },
  },
  bestScores: { anytime: (_, { profile }) => bestScores(profile) },
  readBoard: { inGame: (_, { view }) => [say(...readBoard(view))] },
  whatsLeft: { inGame: (_, { view }) => [say(...whatsLeft(view))] },
  ready: { means: 'ready', inGame: (_, context) => afterReading(context) },
  size: setting(size),
  youGuess: {
    ...sheGuesses,
    // In the two-way game she is about to guess anyway, so this asks for no other game.
    inGame: (slots, context) => {
      const { settings, over, team } = context.view;
      const awaitsClue = settings.mode === 'two-way' && !over && team === ALEXA;
      return awaitsClue ? [say(explain({ reason: 'your-clue' }))] : sheGuesses.inGame(slots, context);
    },
  },
  withAlexa: { means: 'one' },
  twoHere: { means: 'two' },
};

export const voice: Voice<Types> = {
  question,
  narrate,
  explain,
  recap,
  commands,
  intents: INTENTS,
  slotValues,
  vocabulary: () => [
    'unlimited',
    'ready',
    'phones',
    ...DECK_NAMES.flatMap((name) => builtInDeck(name) ?? []),
  ],
  listenFor,
  guide: GUIDE,
  preset,
  wordToSpell: ({ clues }) => clues.at(-1)?.word,
  setupStep,
  onRefusal,
  afterDeal,
  afterMove,
  hasProgress: ({ cards, clues, settings }) =>
    cards.some(({ revealed }) => revealed) || clues.some(({ team }) => !alexaIs(settings, 'master', team)),
  secretCard,
};
