import { lazy } from '../../core/lazy';
import type { Game, Phrases, Slots, SlotValues, StandardCommand } from '../../game';
import { allGames } from '../../games/registry';
import type { Device } from '../account';
import { SESSION_COMMANDS, sessionSlotValues, type SessionCommand } from '../commands';
import { STANDARD_COMMANDS } from '../commands/standard';
import type { Heard } from '../exchange';
import { GUIDE } from '../lines';
import { bestMatch, sentenceOf, type Match } from './matching';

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
const CLOSING_BONUS = 0.5;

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
export function requestsIn(text: string, focus: Game | undefined, saved: Device['saved']): FoundRequest[] {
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
      game === focus ? [] : candidatesOf(game, true, saved[game.id]?.over === false),
    ),
  ];
  const sentence = sentenceOf(text);
  const rank = ({ score, foreign, closes }: FoundRequest): number =>
    score + (closes ? CLOSING_BONUS : 0) - (foreign && focus ? FOREIGN_HANDICAP : 0);
  return candidates
    .flatMap(({ phrases, values: known, foreign, heard }) => {
      const match = bestMatch(phrases, known, sentence);
      return match ? { ...match, foreign, heard: heard(match.slots) } : [];
    })
    .sort((a, b) => rank(b) - rank(a));
}
