import { lazy, lazyEach } from '../../core/lazy';
import { asksSomething, isQuestion, withoutFillers } from '../../game';
import type { Answer, Game, Phrases, Slots, SlotValues, StandardCommand } from '../../game';
import { allGames, gameOf } from '../../games/registry';
import { SESSION_COMMANDS, sessionSlotValues, type SessionCommand } from '../commands';
import { explain } from '../commands/explaining';
import { STANDARD_COMMANDS } from '../commands/standard';
import type { Heard } from '../exchange';
import { GUIDE, LINES } from '../lines';
import { night } from '../night/commands';
import { gameMentioned, titlesIn } from '../phases/menu';
import { lossWarning } from '../saved-games';
import { hasStep, unwrapped, type Step } from '../steps';
import { gameInFocus, phaseOf, type Turn } from '../turn';
import { bestMatch, type Fit, type Match } from './matching';
import { acts, confirming, decisive, hunch, isCostly, sensible, stepsFor } from './route';
import { sentenceOf } from './tokens';

// Finds a command or a game's intent in a free sentence, from the declarations that make the interaction model.

export interface FoundRequest extends Match {
  heard: Heard | { type: 'explanation'; text: string };
  /** It belongs to a game that is not in focus, or is no part of the one that is. */
  foreign: boolean;
  /** Fillers aside, the sentence is the sample word for word. */
  isVerbatim: boolean;
}

interface Candidate extends Pick<FoundRequest, 'foreign'> {
  phrases: Phrases;
  values: SlotValues;
  heard(slots: Slots): FoundRequest['heard'];
}

const FOREIGN_HANDICAP = 0.5;
const WORD_FOR_WORD_BONUS = 0.5;
const CLOSING_BONUS = 0.5;
const CLAUSE_BONUS = 0.3;

const sessionValues = lazy(sessionSlotValues);
const valuesOf = lazyEach((game: Game): SlotValues => game.voice.slotValues?.() ?? {});
const phrasesOf = lazyEach((template: string): Phrases => ({ samples: [template] }));

function explanations(questions: Record<string, string> = {}, foreign: boolean): Candidate[] {
  return Object.entries(questions).map(([template, text]) => ({
    phrases: phrasesOf(template),
    values: {},
    foreign,
    heard: () => ({ type: 'explanation', text }),
  }));
}

function intentsOf(game: Game, foreign: boolean, isSetAside = false): Candidate[] {
  // An intent that is all slots is an answer, which the open question reads better, if it is this game's.
  const intents = Object.entries(game.voice.intents).filter(
    ([, intent]) => isSetAside || intent.starts || intent.mayBeAnswer !== 'bare',
  );
  return intents.map(([name, phrases]) => ({
    phrases,
    values: valuesOf(game),
    foreign,
    heard: (slots) => ({ type: 'game-intent', game: game.id, name, slots }),
  }));
}

/** The requests that a sentence may be, likeliest first. Of two that fit alike, the game in focus has the first. */
export function requestsIn(text: string, turn: Turn): FoundRequest[] {
  const focus = phaseOf(turn) === 'menu' ? undefined : gameInFocus(turn);
  // "That word game, Convergence" holds one game's title, and what another is known as.
  const named = titlesIn(text);
  const titles = named.map(({ title }) => title.toLowerCase());
  const values = {
    ...sessionValues(),
    ...(titles.length > 0 && { GameTitle: titles }),
    ...(focus && valuesOf(focus)),
  };
  // Every game has words, turns and points, so another game's rules answer only a question that names it.
  const isAskedAbout = (game: Game): boolean => (named.length > 0 ? named.includes(game) : !focus);
  const candidates: Candidate[] = [
    ...(focus ? [...intentsOf(focus, false), ...explanations(focus.voice.guide?.questions, false)] : []),
    ...Object.entries(SESSION_COMMANDS).map(([name, phrases]): Candidate => ({
      phrases,
      values,
      foreign: false,
      heard: (slots) => ({ type: 'command', name: name as SessionCommand, slots }),
    })),
    ...Object.entries(STANDARD_COMMANDS).map(([name, phrases]): Candidate => ({
      phrases,
      values,
      foreign: focus?.voice.commands[name as StandardCommand] === undefined,
      heard: (slots) => ({ type: 'standard-command', name: name as StandardCommand, slots }),
    })),
    ...explanations(GUIDE.questions, false),
    ...allGames()
      .filter((game) => game !== focus)
      .flatMap((game) => [
        ...intentsOf(game, true, turn.device.saved[game.id]?.over === false),
        ...(isAskedAbout(game) ? explanations(game.voice.guide?.questions, true) : []),
      ]),
  ];
  const sentence = sentenceOf(text, turn.night ? night().namesAt(turn.night) : []);
  const rank = ({ score, foreign, closes, isClause, isFlawed, phrase, slots }: FoundRequest): number =>
    score +
    (phrase === text && Object.keys(slots).length === 0 ? WORD_FOR_WORD_BONUS : 0) +
    (isClause ? CLAUSE_BONUS : 0) +
    (closes && !isFlawed ? CLOSING_BONUS : 0) -
    (foreign && focus ? FOREIGN_HANDICAP : 0);
  const said = withoutFillers(text);
  const found = candidates
    .flatMap(({ phrases, values: known, foreign, heard }) => {
      const match = bestMatch(phrases, known, sentence);
      if (!match) return [];
      const isVerbatim = withoutFillers(match.phrase) === said;
      return { ...match, foreign, isVerbatim, heard: heard(match.slots) };
    })
    .sort((a, b) => rank(b) - rank(a));
  // A part of another game's phrase counts only if it is long, and nothing of this game's fits better.
  const toBeat = Math.max(WEAK, ...found.flatMap(({ foreign, score }) => (foreign ? [] : score)));
  const kept = found.filter(({ foreign, isFlawed, score }) => !foreign || !isFlawed || score >= toBeat);
  // In "I need a hint, this is hard", the groan comes last and is still not the point.
  const asksMore = kept.some(
    (request) => !asksForTime(request) && !request.foreign && !request.isFlawed && request.isClause,
  );
  return kept.map((request) =>
    asksMore && asksForTime(request) && request.fit !== 'exact' ? { ...request, closes: false } : request,
  );
}

/** A request's score is about the number of its words that have content. */
export const WEAK = 1.4;
export const STRONG = 2.5;

function stepsOf(turn: Turn, { heard }: FoundRequest): Step[] | undefined {
  return heard.type === 'explanation' ? [explain(heard.text)] : stepsFor(turn, heard);
}

const FITS: Fit[] = ['exact', 'good', 'loose'];

export const asksForTime = ({ heard }: FoundRequest): boolean =>
  'name' in heard && heard.name === 'ThinkIntent';

/** Any words can pass for a name, "that's all" is in many a sentence, and nobody should be asked in passing whether to erase everything. */
const needsExactWords = ({ heard }: FoundRequest): boolean =>
  heard.type === 'command' &&
  (['DeleteDataIntent', 'ThatsAllIntent', 'ThatsItIntent'].includes(heard.name) ||
    (Object.values(SESSION_COMMANDS[heard.name].slots ?? {}).includes('AMAZON.SearchQuery') &&
      Object.keys(heard.slots).length > 0));

/** The likeliest request that makes sense now, if it fits at least this well. The less sure it is, the sooner she asks. */
export function firstSensible(
  turn: Turn,
  found: FoundRequest[],
  least: Fit,
  answer: Answer,
): Step[] | undefined {
  for (const request of found.toSorted((a, b) => doubtOf(a) - doubtOf(b))) {
    const { fit, foreign, phrase, closes, isFlawed, score } = request;
    if (fit !== 'exact' && needsExactWords(request)) continue;
    if (fit === 'loose' && foreign && (isFlawed || score < 2 || phaseOf(turn) !== 'menu')) continue;
    if (FITS.indexOf(fit) > FITS.indexOf(least)) return undefined;
    const steps = stepsOf(turn, request);
    if (!steps || (!sensible(steps) && (foreign || fit !== 'exact' || score < 1))) continue;
    if (fit === 'loose' && steps[0]?.type === 'miss') continue;

    if (fit !== 'exact' && goesAstray(turn, steps, answer)) continue;
    // Talk about a game is full of its settings' words, as in "it might be the death card".
    const isInPassing = fit !== 'exact' && (!request.isClause || isFlawed) && score < STRONG;
    if (isInPassing && phaseOf(turn) === 'playing' && steps.some(changesSettings) && !namesAGame(request))
      continue;

    // "Can my clue be two words?" holds the words of a move, and is none.
    if (isQuestion(answer) && isCostly(steps) && !isQuestion({ sentence: phrase })) continue;
    const other = decisive(unwrapped(steps)) && unnamedGame(turn, request, answer);
    if (other) return [hunch(LINES.switchTo(other.title), steps)];
    const isAsked = asksSomething(answer) && (stops(steps) || !isQuestion({ sentence: phrase }));
    if (isSureOf(turn, request, steps, isAsked)) return steps;
    const isFaint = stops(steps)
      ? least !== 'loose' || asksSomething(answer)
      : fit === 'loose' &&
        score < (closes && !isFlawed ? 1.2 : WEAK) &&
        !answer.sentence.endsWith(` ${phrase}`);
    if (!isFaint) return [confirming(turn, phrase, steps)];
  }
  return undefined;
}

/** "Something different: Convergence" wants no menu, and "the words, one more time" no game that is already being played. */
function goesAstray(turn: Turn, steps: Step[], answer: Answer): boolean {
  const focus = gameInFocus(turn);
  const [first] = steps;
  if (first?.type === 'choose') return phaseOf(turn) === 'playing' && first.game === focus.id;
  const namesAnother = titlesIn(answer.sentence).some((game) => game !== focus);
  if (first?.type === 'configure' || first?.type === 'again') return namesAnother;
  if (first?.type !== 'menu') return false;
  return (
    namesAnother || (phaseOf(turn) === 'playing' && isQuestion(answer) && !/\bgames?\b/.test(answer.sentence))
  );
}

function doubtOf(request: FoundRequest): number {
  if (leadsUp(request)) return 3;
  return request.fit === 'exact' ? 0 : request.fit === 'loose' && request.isFlawed ? 2 : 1;
}

/** The game that a request would leave this one for, if it was neither named nor asked for in a sample's very words. */
function unnamedGame(
  turn: Turn,
  { heard, foreign, isVerbatim }: FoundRequest,
  answer: Answer,
): Game | undefined {
  if (!foreign || heard.type !== 'game-intent' || phaseOf(turn) === 'menu' || turn.request.newSession)
    return undefined;
  const game = gameOf(heard);
  return isVerbatim || gameMentioned(answer) === game ? undefined : game;
}

/** "Guess mine" asks for a way to play, where "three colors" only holds a setting. */
const namesAGame = ({ heard, slots }: FoundRequest): boolean =>
  heard.type === 'game-intent' &&
  gameOf(heard).voice.intents[heard.name]?.starts === true &&
  Object.keys(slots).length === 0;

const changesSettings = (step: Step): boolean =>
  step.type === 'configure' && Object.keys(step.draft).length > 0;

/** Before its first move, a game gives way to a new one with no question of its own. */
const dropsUnasked = (turn: Turn, steps: Step[]): boolean =>
  phaseOf(turn) === 'playing' && hasStep(steps, 'configure') && !lossWarning(turn, gameInFocus(turn));

/** The harder the steps are to take back, the better the words must fit. Stopping costs little, since the game is saved. */
function isSureOf(
  turn: Turn,
  { fit, score, isFlawed, isClause, closes }: Match,
  steps: Step[],
  isAsked: boolean,
): boolean {
  if (fit === 'exact' || !acts(steps)) return true;
  if (stops(steps)) return (isClause || !isFlawed) && !isAsked && (fit === 'good' || score > 1.5 || closes);
  if (fit === 'loose') return false;
  if (isCostly(steps) || dropsUnasked(turn, steps)) return isClause && closes && !isFlawed && !isAsked;

  return !(isAsked || isFlawed || score < WEAK) || steps.every(({ type }) => type !== 'configure');
}

/** Says why a request that was plainly made can't be met just now. */
export function notNow(turn: Turn, found: FoundRequest[]): Step[] | undefined {
  const request = found.find(({ fit }) => fit === 'exact');
  return request && stepsOf(turn, request);
}

export const stops = (steps: Step[]): boolean => hasStep(steps, 'stop');

/** "Hang on" and "I don't know" often only lead up to the real request, or to the answer. */
export const leadsUp = (request: FoundRequest): boolean => asksForTime(request) && !request.closes;

/**
 * A sure answer is put aside only for a request that has all its words, and not for advice, a shrug or a regret said in passing,
 * nor for a move in another game.
 */
export function givesWayToAnswer({ fit, isFlawed, score, heard, foreign }: FoundRequest): boolean {
  if (foreign && heard.type === 'game-intent' && !gameOf(heard).voice.intents[heard.name]?.anytime)
    return true;
  return fit === 'exact'
    ? isFlawed && score < STRONG
    : heard.type === 'explanation' || ('name' in heard && ['YouPickIntent', 'undo'].includes(heard.name));
}
