import { answerOf, heardNumber, miss, offer, slotWords } from '../../game';
import type { Game, GameTypes, Handlers, Intent, Phrases } from '../../game';
import { allGames, gameOf } from '../../games/registry';
import { sayable } from '../../words/safety';
import { SESSION_COMMANDS } from '../commands';
import { yesOrNo } from '../commands/conversation';
import { STANDARD_COMMANDS } from '../commands/standard';
import type { Heard } from '../exchange';
import { LINES } from '../lines';
import { night } from '../night/commands';
import { phaseQuestion } from '../phases';
import { handle } from '../plain-steps';
import { forGame, hasStep, type Step, type StepOf } from '../steps';
import { gameInFocus, inFront, peek, phaseOf, type Turn } from '../turn';

type Call = StepOf<'intent' | 'command'>;

/** Reads words as an answer to the open question. */
type ReadAnswer = (text: string, bare: boolean) => Step[] | undefined;

/** The steps for an intent. `readAnswer` is absent where the open question has had the words already. */
export function stepsFor(turn: Turn, heard: Heard, readAnswer?: ReadAnswer): Step[] | undefined {
  if (heard.type === 'answer') return readAnswer?.(heard.text, heard.bare);
  if (heard.type === 'unrecognised') return undefined;
  const { slots } = heard;
  // At the menu, "we're ready" means yes, unless there is a game to go back to.
  const isReady = heard.type === 'standard-command' && heard.name === 'ready' && phaseOf(turn) === 'menu';
  if (isReady && !turn.request.newSession && !turn.device.left) return yesOrNo(turn, 'yes');
  if (heard.type === 'standard-command')
    return (
      (turn.night && night().answerCommand(turn, heard.name)) ??
      route(turn, { ...heard, type: 'command' }, STANDARD_COMMANDS[heard.name], readAnswer)
    );
  if (heard.type === 'game-intent') {
    const owner = gameOf(heard);
    return route(
      turn,
      { type: 'intent', name: heard.name, slots },
      owner.voice.intents[heard.name] ?? { samples: [] },
      readAnswer,
      owner,
    );
  }
  const command = SESSION_COMMANDS[heard.name];
  const steps = command.run(slots, turn);
  return sensible(steps) ?? decisive(readAnswer?.(slotWords(command, slots), true)) ?? steps;
}

/**
 * The one routing order, for a game's intent or a standard command:
 * 1. the game in focus, if it has a use for it now;
 * 2. the open question, since the recogniser may have put its answer in a neighbouring intent's slots;
 * 3. the intent's own game, resumed or begun. A standard command reaches another game only from the menu.
 */
function route(
  turn: Turn,
  call: Call,
  phrases: Phrases,
  readAnswer?: ReadAnswer,
  owner?: Game,
): Step[] | undefined {
  const { slots = {} } = call;
  const focus = phaseOf(turn) === 'menu' ? undefined : gameInFocus(turn);
  const own = focus && (owner ?? focus) === focus ? handlersOf(focus, call) : undefined;
  if (own?.means && turn.offered?.alsoYes?.includes(own.means)) return yesOrNo(turn, 'yes');
  const inFocus = focus && own && !resumes(turn, focus, own) ? handle(turn, focus, own, slots) : undefined;
  const dealsAnew = phaseOf(turn) !== 'setup' && inFocus?.some(({ type }) => type === 'configure');
  if (inFocus && !dealsAnew && (inFocus.length === 0 || sensible(inFocus))) return inFocus;
  if (own?.means && !inFocus) return sensible(phaseQuestion(turn).hear?.(answerOf(own.means, false)));

  const others = inFocus ? [] : owner ? [owner] : focus ? [] : gamesByRecency(turn);
  const elsewhere = inFocus ?? others.map((game) => inOtherGame(turn, game, call)).find(Boolean);
  // A one-shot is no answer to an earlier session's question.
  const isClear =
    elsewhere &&
    (turn.request.newSession || (owner && handlersOf(owner, call)?.starts && !phrases.mayBeAnswer));
  const words = slotWords(phrases, slots);
  // Of the game's own intents, only one that brings a bare number may have been meant for the question.
  const mayAnswer = !isClear && (!inFocus || phrases.mayBeAnswer || heardNumber(words) !== undefined);
  const answered = mayAnswer ? readAnswer?.(words, phrases.mayBeAnswer !== 'carried') : undefined;
  const isAnswer = phrases.mayBeAnswer && !elsewhere;
  const steps =
    decisive(answered) ??
    sensible(elsewhere) ??
    (inFocus ? undefined : sensible(answered)) ??
    (isAnswer ? answered : elsewhere);
  if (steps) return steps;

  if (own?.inGame) return [miss(LINES.finishSetup)];
  if (!owner) return [miss(focus ? LINES.notPartOf(focus.title) : LINES.noGame)];
  if (handlersOf(owner, call)?.means) return undefined;
  // While she dictates, "what was the second one?" is about what she has just said.
  if (turn.offered?.lasts && !phrases.mayBeAnswer) return [{ type: 'repeat' }];
  // A game is named only when the sentence was surely meant for it.
  return phrases.mayBeAnswer ? (focus ? undefined : [miss(LINES.noGame)]) : [miss(LINES.isFor(owner.title))];
}

function handlersOf({ voice }: Game, call: Call): Handlers<GameTypes> | undefined {
  return call.type === 'intent' ? voice.intents[call.name] : voice.commands[call.name];
}

/** The game just left, then those that are unfinished, then the rest. */
function gamesByRecency({ device: { left, saved } }: Turn): Game[] {
  const rank = ({ id }: Game): number => (id === left ? 0 : saved[id]?.over === false ? 1 : 2);
  return allGames().sort((a, b) => rank(a) - rank(b));
}

/** Whether the sentence goes back to a game that was set aside, or that a setup hides. */
function resumes(turn: Turn, game: Game, handlers: Handlers<GameTypes>): boolean {
  const context = handlers.resumes && inFront(turn)?.game !== game ? peek(turn, game)?.context : undefined;
  return context !== undefined && handlers.resumes?.(context) === true;
}

function inOtherGame(turn: Turn, game: Game, call: Call): Step[] | undefined {
  const handlers = handlersOf(game, call);
  if (!handlers || handlers.means) return undefined;
  const back: Step[] = [{ type: 'resume', game: game.id, then: [call] }];
  if (resumes(turn, game, handlers)) return back;

  const isBusy = !turn.request.newSession && phaseOf(turn) !== 'menu' && phaseOf(turn) !== 'finished';
  const askingIfBusy = (steps: Step[]): Step[] =>
    isBusy && !handlers.starts ? [hunch(LINES.switchTo(game.title), steps)] : steps;
  const begun = handle(turn, game, { anytime: handlers.anytime }, call.slots);
  if (begun)
    return begun.some(({ type }) => type === 'configure')
      ? askingIfBusy(forGame(game, begun))
      : sensible(begun)
        ? forGame(game, begun)
        : begun;

  const { saved, left, setup } = turn.device;
  const waits = saved[game.id] && setup?.game !== game.id && (!saved[game.id]?.over || left === game.id);
  if (!waits || !handlers.inGame) return undefined;
  if ((handlers as Intent<GameTypes>).mayBeAnswer !== 'bare' || phaseOf(turn) === 'menu')
    return askingIfBusy(back);
  // Almost any words fit an intent that is all slots, so they must be a move there to take over.
  const context = peek(turn, game)?.context;
  return context && decisive(handlers.inGame(call.slots ?? {}, context)) ? back : undefined;
}

/** Asks whether a doubtful reading was right. */
export const hunch = (ask: string, steps: Step[]): Step => ({ ...offer(ask, steps), isHunch: true });

/** The words that were found can sound odd when they are said back, as "the colors one now" does, and hide what a yes would do. */
export function confirming(turn: Turn, words: string, steps: Step[]): Step {
  const [first] = steps;
  if (first?.type === 'choose') return hunch(LINES.wantToPlay(gameOf(first).title), steps);
  if (first?.type === 'again' && phaseOf(turn) === 'finished')
    return hunch(LINES.wantToPlayAgain(gameInFocus(turn).title), steps);
  return hunch(hasStep(steps, 'stop') ? LINES.wantToStop : LINES.didYouMean(sayable(words)), steps);
}

/** Steps that do more than say what was wrong. */
export function sensible(steps: Step[] | undefined): Step[] | undefined {
  return steps?.some((step) => step.type !== 'miss') ? steps : undefined;
}

/** Steps that act, where others only talk or ask. */
export const acts = (steps: Step[]): boolean => steps.some(({ type }) => !TALK.includes(type));

/** Steps that act, with nothing to complain of first. */
export function decisive(steps: Step[] | undefined): Step[] | undefined {
  return steps && acts(steps) && steps[0]?.type !== 'miss' ? steps : undefined;
}

const TALK: Step['type'][] = [
  'miss',
  'say',
  'offer',
  'explain',
  'help',
  'repeat',
  'recap',
  'think',
  'hesitate',
  'card',
  'invite',
];

/** Steps that throw away or spend something, so that only a sentence with nothing else in it takes them unasked. */
const COSTLY: Step['type'][] = ['move', 'room', 'join', 'again', 'buttons'];

export const isCostly = (steps: Step[]): boolean => steps.some(({ type }) => COSTLY.includes(type));
