import { lazy } from '../../core/lazy';
import { asksSomething, isQuestion, offer } from '../../game';
import type { Answer, Game, Phrases, Slots, SlotValues, StandardCommand } from '../../game';
import { allGames } from '../../games/registry';
import { sayable } from '../../words/safety';
import { SESSION_COMMANDS, sessionSlotValues, type SessionCommand } from '../commands';
import { explain } from '../commands/explaining';
import { STANDARD_COMMANDS } from '../commands/standard';
import type { Heard } from '../exchange';
import { GUIDE, LINES } from '../lines';
import type { Step } from '../steps';
import { gameInFocus, phaseOf, type Turn } from '../turn';
import { bestMatch, type Fit, type Match } from './matching';
import { sentenceOf } from './paths';
import { decisive, isCostly, sensible, stepsFor } from './route';

// Finds a command or a game's intent in a free sentence, from the declarations that make the interaction model.

export interface FoundRequest extends Match {
  heard: Heard | { type: 'explanation'; text: string };
  /** It belongs to a game that is not in focus, or is no part of the one that is. */
  foreign: boolean;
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
const slotValues = new WeakMap<Game, SlotValues>();

function valuesOf(game: Game): SlotValues {
  const values = slotValues.get(game) ?? game.voice.slotValues?.() ?? {};
  slotValues.set(game, values);
  return values;
}

function explanations(questions: Record<string, string> = {}, foreign: boolean): Candidate[] {
  return Object.entries(questions).map(([template, text]) => ({
    phrases: { samples: [template] },
    values: {},
    foreign,
    heard: () => ({ type: 'explanation', text }),
  }));
}

function candidatesOf(game: Game, foreign: boolean, isSetAside = false): Candidate[] {
  // An intent that is all slots is an answer, which the open question reads better, if it is this game's.
  const intents = Object.entries(game.voice.intents).filter(
    ([, intent]) => isSetAside || intent.starts || intent.mayBeAnswer !== 'bare',
  );
  return [
    ...intents.map(([name, phrases]): Candidate => ({
      phrases,
      values: valuesOf(game),
      foreign,
      heard: (slots) => ({ type: 'game-intent', game: game.id, name, slots }),
    })),
    ...explanations(game.voice.guide?.questions, foreign),
  ];
}

/** The requests that a sentence may be, likeliest first. Of two that fit alike, the game in focus has the first. */
export function requestsIn(text: string, turn: Turn): FoundRequest[] {
  const focus = phaseOf(turn) === 'menu' ? undefined : gameInFocus(turn);
  const values = { ...sessionValues(), ...(focus && valuesOf(focus)) };
  const candidates: Candidate[] = [
    ...(focus ? candidatesOf(focus, false) : []),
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
    ...allGames().flatMap((game) =>
      game === focus ? [] : candidatesOf(game, true, turn.device.saved[game.id]?.over === false),
    ),
  ];
  const sentence = sentenceOf(text);
  const rank = ({ score, foreign, closes, isClause, isFlawed, phrase, slots }: FoundRequest): number =>
    score +
    (phrase === text && Object.keys(slots).length === 0 ? WORD_FOR_WORD_BONUS : 0) +
    (isClause ? CLAUSE_BONUS : 0) +
    (closes && !isFlawed ? CLOSING_BONUS : 0) -
    (foreign && focus ? FOREIGN_HANDICAP : 0);
  return candidates
    .flatMap(({ phrases, values: known, foreign, heard }) => {
      const match = bestMatch(phrases, known, sentence);
      return match ? { ...match, foreign, heard: heard(match.slots) } : [];
    })
    .sort((a, b) => rank(b) - rank(a));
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
  const isAsked = isQuestion(answer);
  const rank = (request: FoundRequest): number =>
    request.fit === 'exact' && !leadsUp(request)
      ? 0
      : leadsUp(request)
        ? 3
        : request.fit === 'loose' && request.isFlawed
          ? 2
          : 1;

  for (const request of found.toSorted((a, b) => rank(a) - rank(b))) {
    const { fit, foreign, phrase, closes, isFlawed } = request;
    if ((foreign && fit === 'loose') || (fit !== 'exact' && needsExactWords(request))) continue;
    if (FITS.indexOf(fit) > FITS.indexOf(least)) return undefined;
    const steps = stepsOf(turn, request);
    if (!steps || (!sensible(steps) && (foreign || fit !== 'exact' || request.score < 1))) continue;

    // "Can my clue be two words?" holds the words of a move, and is none.
    if (isAsked && isCostly(steps) && !isQuestion({ sentence: phrase })) continue;
    const isSure = isSureOf(request, steps, asksSomething(answer));
    if (!isSure && fit === 'loose' && request.score < (closes && !isFlawed ? 1.2 : WEAK) && !stops(steps))
      continue;
    return isSure ? steps : [offer(LINES.didYouMean(sayable(phrase)), steps)];
  }
  return undefined;
}

/** The harder the steps are to take back, the better the words must fit. Stopping costs little, since the game is saved. */
function isSureOf(
  { fit, score, isFlawed, isClause, closes }: Match,
  steps: Step[],
  isAsked: boolean,
): boolean {
  if (fit === 'exact' || !decisive(steps)) return true;
  if (stops(steps)) return fit === 'good' || score > 1.5 || (closes && !isFlawed && !isAsked);
  if (fit === 'loose') return false;
  if (isCostly(steps)) return isClause && closes && !isFlawed && !isAsked;
  return !(isAsked || isFlawed || score < WEAK) || steps.every(({ type }) => type !== 'configure');
}

/** Says why a request that was plainly made can't be met just now. */
export function notNow(turn: Turn, found: FoundRequest[]): Step[] | undefined {
  const request = found.find(({ fit }) => fit === 'exact');
  return request && stepsOf(turn, request);
}

export function stops(steps: Step[]): boolean {
  return steps.some((step) => step.type === 'stop' || (step.type === 'for-game' && stops(step.steps)));
}

/** A sure answer is put aside only for a request that has all its words, and not for advice or a shrug said in passing. */
export const givesWayToAnswer = ({ fit, isFlawed, score, heard }: FoundRequest): boolean =>
  fit === 'exact'
    ? isFlawed && score < STRONG
    : heard.type === 'explanation' || ('name' in heard && heard.name === 'YouPickIntent');

/** "Hang on" and "I don't know" often only lead up to the real request, or to the answer. */
export const leadsUp = (request: FoundRequest): boolean => asksForTime(request) && !request.closes;
