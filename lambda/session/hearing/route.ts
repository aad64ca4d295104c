import { GAME_OVER, miss, slotWords } from '../../game';
import type { Answer, Game, GameTypes, Handlers, Intent, Phrases } from '../../game';
import { allGames, gameOf } from '../../games/registry';
import { SESSION_COMMANDS, yesOrNo } from '../commands';
import { STANDARD_COMMANDS } from '../commands/standard';
import type { Heard } from '../exchange';
import { LINES } from '../lines';
import { phaseQuestion } from '../phases';
import { handle } from '../plain-steps';
import { forGame, type Step, type StepOf } from '../steps';
import { gameInFocus, inFront, peek, phaseOf, vary, type Turn } from '../turn';

/** Alexa's own limit for a slot value. */
const LONGEST_SLOT = 140;

/** Ordinary words, such as "wait", are left out, since a word game must be able to play them. */
const HESITATION = /^(h+m+|mm+|u+m+|u+h+|erm?|ah|oh|ooh|dunno)$/;
const DID_NOT_HEAR = /^(what|huh|eh|sorry|pardon)$/;

/** Recognition does not know the phase, so what it made of a sentence is read here, by the question now open. */
export function hear(turn: Turn, heard: Heard): Step[] {
  const values = 'slots' in heard ? Object.values(heard.slots) : 'text' in heard ? [heard.text] : [];
  if (values.some((value = '') => value.length > LONGEST_SLOT)) return [miss(LINES.tooLong)];
  const otherwise = (): Step[] | undefined => (turn.offered ? undefined : phaseQuestion(turn).otherwise);
  return stepsFor(turn, heard) ?? otherwise() ?? [miss(vary(turn, ...LINES.notUnderstood))];
}

function stepsFor(turn: Turn, heard: Heard): Step[] | undefined {
  switch (heard.type) {
    case 'answer':
      return readAnswer(turn, heard);
    case 'command':
      return SESSION_COMMANDS[heard.name].run(heard.slots, turn);
    case 'standard-command':
      return route(turn, { ...heard, type: 'command' }, STANDARD_COMMANDS[heard.name]);
    case 'game-intent': {
      const owner = gameOf(heard);
      return route(
        turn,
        { type: 'intent', name: heard.name, slots: heard.slots },
        owner.voice.intents[heard.name] ?? { samples: [] },
        owner,
      );
    }
    case 'unrecognised':
      return undefined;
  }
}

type Call = StepOf<'intent' | 'command'>;

/**
 * The one routing order, for a game's intent or a standard command:
 * 1. the game in focus, if it has a use for it now;
 * 2. the open question, if the words could answer it;
 * 3. the intent's own game, resumed or begun. A standard command reaches another game only from the menu.
 */
function route(turn: Turn, call: Call, phrases: Phrases, owner?: Game): Step[] | undefined {
  const { slots = {} } = call;
  const focus = phaseOf(turn) === 'menu' ? undefined : gameInFocus(turn);
  const own = focus && (owner ?? focus) === focus ? handlersOf(focus, call) : undefined;
  if (own?.means && turn.offered?.alsoYes?.includes(own.means)) return yesOrNo(turn, 'yes');
  const inFocus = focus && own && !resumes(turn, focus, own) && handle(turn, focus, own, slots);
  if (inFocus) return inFocus;
  if (own?.means) return sensible(readAnswer(turn, { text: own.means, bare: false }));

  const elsewhere = (owner ? [owner] : focus ? [] : gamesByRecency(turn))
    .map((game) => inOtherGame(turn, game, call))
    .find(Boolean);
  // A one-shot is no answer to an earlier session's question.
  const mayAnswer = phrases.mayBeAnswer && !(elsewhere && turn.request.newSession);
  const answered = mayAnswer
    ? readAnswer(turn, { text: slotWords(phrases, slots), bare: phrases.mayBeAnswer === 'bare' })
    : undefined;
  const steps = sensible(answered) ?? elsewhere ?? answered;
  if (steps) return steps;

  if (own?.inGame) return [miss(LINES.finishSetup)];
  if (!owner) return [miss(focus ? LINES.notPartOf(focus.title) : LINES.noGame)];
  if (handlersOf(owner, call)?.means) return undefined;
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
  if (handlers.anytime) return forGame(game, [call]);

  const { saved, left, setup } = turn.device;
  const waits = saved[game.id] && setup?.game !== game.id && (!saved[game.id]?.over || left === game.id);
  if (!waits || !handlers.inGame) return undefined;
  // Almost any words fit an intent that is all slots, so they must make sense there to take over.
  const context =
    (handlers as Intent<GameTypes>).mayBeAnswer === 'bare' &&
    phaseOf(turn) !== 'menu' &&
    peek(turn, game)?.context;
  return !context || sensible(handlers.inGame(call.slots ?? {}, context)) ? back : undefined;
}

function readAnswer(turn: Turn, answer: Answer): Step[] | undefined {
  const { text, bare } = answer;
  if (!text) return undefined;
  if (bare && turn.offered?.alsoYes?.includes(text)) return yesOrNo(turn, 'yes');
  if (bare && HESITATION.test(text)) return [{ type: 'hesitate' }];
  if (bare && DID_NOT_HEAR.test(text)) return [{ type: 'repeat' }];

  const game = gameInFocus(turn);
  const named = ({ words }: { words?: string[] }): boolean => bare && words?.includes(text) === true;
  const own = [...Object.values(game.voice.intents), ...Object.values(game.voice.commands)].find(named);
  const heard = handle(turn, game, own) ?? phaseQuestion(turn).hear?.(answer);
  const tooLate = !bare && phaseOf(turn) === 'finished' ? [miss(GAME_OVER)] : undefined;
  // The session's own words give way to a question that makes sense of them.
  return sensible(heard) ?? Object.values(SESSION_COMMANDS).find(named)?.run({}, turn) ?? heard ?? tooLate;
}

function sensible(steps: Step[] | undefined): Step[] | undefined {
  return steps?.some((step) => step.type !== 'miss') ? steps : undefined;
}
