import type { Prompt } from '../../game';
import { controlRoom, join } from '../in-room';
import { night } from '../night/commands';
import type { Run, Step } from '../steps';
import { bringToFront, phaseOf, type PhaseName, type Turn } from '../turn';
import { choose, menuQuestion, resume } from './menu';
import { afterGameQuestion, countPresses, gameQuestion, makeMove, press } from './playing';
import { answerRollCall, chooseButtons, endRollCall, rollCallQuestion } from './roll-call';
import { answerSetup, beginSetup, cancelSetup, configureNewGame, deal, redeal, setupQuestion } from './setup';

/** What a phase does with one kind of step, and the other phases that this can lead to. */
type PhaseInputs = { [Type in Step['type']]?: { run: Run<Type>; leadsTo: PhaseName[] } };

interface Phase {
  question(turn: Turn): Prompt<Step>;
  inputs: PhaseInputs;
}

/** At a game night, the night asks what comes next. */
function betweenGames(question: Phase['question']): Phase['question'] {
  return (turn) => (turn.night ? night().nightQuestion(turn, turn.night) : question(turn));
}

const DEALT: PhaseName[] = ['roll-call', 'playing', 'finished'];

/** docs/architecture.md draws this table. Any phase also gives way to the menu when its room has closed. */
export const PHASES: Record<PhaseName, Phase> = {
  menu: { question: betweenGames(menuQuestion), inputs: {} },
  setup: {
    question: setupQuestion,
    inputs: {
      configure: { run: answerSetup, leadsTo: [] },
      deal: { run: deal, leadsTo: DEALT },
      'cancel-setup': { run: cancelSetup, leadsTo: ['menu', ...DEALT] },
    },
  },
  'roll-call': {
    question: rollCallQuestion,
    inputs: {
      presses: { run: answerRollCall, leadsTo: ['playing'] },
      'end-roll-call': { run: endRollCall, leadsTo: ['playing'] },
      buttons: { run: chooseButtons, leadsTo: ['playing'] },
      move: { run: makeMove, leadsTo: ['finished'] },
      redeal: { run: redeal, leadsTo: ['playing'] },
    },
  },
  playing: {
    question: gameQuestion,
    inputs: {
      move: { run: makeMove, leadsTo: ['finished'] },
      presses: { run: countPresses, leadsTo: [] },
      press: { run: press, leadsTo: [] },
      buttons: { run: chooseButtons, leadsTo: ['roll-call'] },
      redeal: { run: redeal, leadsTo: ['finished'] },
    },
  },
  finished: {
    question: betweenGames(afterGameQuestion),
    inputs: {
      redeal: { run: redeal, leadsTo: ['roll-call', 'playing'] },
      move: { run: makeMove, leadsTo: ['roll-call', 'playing'] },
    },
  },
};

/** The inputs of every phase, unless it has its own. */
export const IN_ANY_PHASE: PhaseInputs = {
  menu: { run: (turn) => void bringToFront(turn, undefined), leadsTo: ['menu'] },
  choose: { run: choose, leadsTo: DEALT },
  resume: { run: resume, leadsTo: DEALT },
  configure: { run: configureNewGame, leadsTo: DEALT },
  'begin-setup': { run: beginSetup, leadsTo: ['setup'] },
  join: { run: join, leadsTo: DEALT },
  night: { run: (turn, step) => night().runAction(turn, step), leadsTo: ['menu', 'playing', 'finished'] },
  room: { run: controlRoom, leadsTo: ['playing', 'finished'] },
};

export function inputOf(phase: PhaseName, type: Step['type']): PhaseInputs[Step['type']] {
  return PHASES[phase].inputs[type] ?? IN_ANY_PHASE[type];
}

export function phaseQuestion(turn: Turn): Prompt<Step> {
  return PHASES[phaseOf(turn)].question(turn);
}
