import type { Actor } from '../../../game';
import { lookUp } from '../../../words/lexicon';
import { understood } from '../../../words/meaning/repair';
import { asTyped, normalizeWord, wordKey } from '../../../words/normalize';
import { isOffensive } from '../../../words/safety';
import { isFormOf, sameWord } from '../../../words/same-word';
import { alexaIs, isHerClue, otherTeam } from './options';
import { jobFault, seatOf } from './seats';
import { isLastTurn } from './stakes';
import { endTurn, giveClue, reveal } from './turns';
import type { Clue, Count, Move, Refusal, Result, State } from './types';

const TWO_WORDS = /^[^\s,_/]+ [^\s,_/]+$/;

/** Recognition writes some single words as two, like "snow man". */
function isOneWord(text: string): boolean {
  const key = wordKey(text);
  return key !== '' && (!/[\s,_/]/.test(text) || lookUp(key) !== undefined);
}

function wordFault(state: State, actor: Actor, word: string, count?: Count): Refusal | undefined {
  const { options, team, cards } = state;
  if (isOffensive(word)) return { reason: 'offensive' };
  const twoWords = !options.houseRules && !isOneWord(word);
  if (wordKey(word) === '' || (twoWords && !TWO_WORDS.test(word))) return { reason: 'not-one-word' };
  const reading = alexaIs(options, 'guesser', team) ? understood(word) : word;
  if (reading === undefined) return { reason: 'unknown-word', word };
  if (options.houseRules) return undefined;
  const spoken = actor.channel === 'echo';
  const card = cards.find(
    (card) =>
      !card.revealed &&
      [word, reading].some((text) => isFormOf(text, card.word) || sameWord(text, card.word, { spoken })),
  );
  if (card) return { reason: 'clue-on-board', word, count, card: card.word };
  return twoWords ? { reason: 'two-words', word, count } : undefined;
}

/** Whether the other CodeMaster can let this clue stand. */
export function mayBeAllowed(
  refusal: Refusal,
): refusal is Refusal & { reason: 'clue-on-board' | 'two-words' } {
  return refusal.reason === 'clue-on-board' || refusal.reason === 'two-words';
}

function masterFault(state: State, actor: Actor, correction = false): Refusal | undefined {
  const { options, team, clue, guesses } = state;
  const mayReplace =
    !alexaIs(options, 'master', team) && (options.houseRules || (correction && guesses === 0));
  return (
    jobFault(state, actor, 'master', team) ?? (clue && !mayReplace ? { reason: 'clue-given' } : undefined)
  );
}

/** When she is the guesser, a misspelled clue is given as she reads it. Words run together stay one word. */
function respelled({ options, team }: State, word: string): string {
  const reading = alexaIs(options, 'guesser', team) && !isOffensive(word) ? understood(word) : undefined;
  return reading === undefined || reading.includes(' ') ? word : reading;
}

export function clue(state: State, actor: Actor, move: Move & { type: 'clue' }): Result {
  const word = respelled(state, asTyped(move.word));
  const refused = masterFault(state, actor, move.correction) ?? wordFault(state, actor, word, move.count);
  if (refused && !(mayBeAllowed(refused) && move.allowed)) return { refused };
  return giveClue(state, { team: state.team, word, count: move.count });
}

/** Holds a spoken word until its number comes, or drops it. Whether it is on the board is judged then. */
export function clueWord(state: State, actor: Actor, word: string | undefined): Result {
  const refused =
    masterFault(state, actor) ?? (word === undefined ? undefined : wordFault(state, actor, word));
  if (refused && refused.reason !== 'clue-on-board') return { refused };
  return { state: { ...state, unnumbered: word }, events: [] };
}

export function appeal(state: State, actor: Actor, { word, count }: Clue): Result {
  const outcome = clue(state, actor, { type: 'clue', word, count });
  if (!('refused' in outcome) || !mayBeAllowed(outcome.refused)) return outcome;
  return { state: { ...state, appeal: { word: outcome.refused.word, count } }, events: [] };
}

export function judgeAppeal(state: State, actor: Actor, allowed: boolean): Result {
  if (!state.appeal || state.options.mode !== 'teams') return { refused: { reason: 'no-appeal' } };
  const refused = jobFault(state, actor, 'master', otherTeam(state.team));
  if (refused) return { refused: refused.reason === 'not-your-turn' ? { reason: 'no-appeal' } : refused };
  if (allowed) return giveClue(state, { team: state.team, ...state.appeal });
  const denied = { word: state.appeal.word, turn: state.turn };
  return { state: { ...state, appeal: undefined, denied }, events: [] };
}

/** Under house rules, a guess from the other team's phone takes the turn. */
function turnOfGuesser(state: State, actor: Actor): State {
  const { options, team } = state;
  const barges =
    options.houseRules && options.mode === 'teams' && seatOf(state, actor.seat)?.team === otherTeam(team);
  return barges ? endTurn(state, 'passed').state : state;
}

export function guess(before: State, actor: Actor, word: string): Result {
  const state = turnOfGuesser(before, actor);
  const { cards, team, options } = state;
  const refused = jobFault(state, actor, 'guesser', team);
  if (refused) return { refused };
  if (!state.clue && !options.houseRules) return { refused: noClue(state) };
  const card =
    cards.find((card) => normalizeWord(card.word) === normalizeWord(word)) ??
    cards.find((card) => sameWord(card.word, word));
  if (!card) return { refused: { reason: 'no-such-card', word } };
  const mode = options.mode === 'teams' ? undefined : options.mode;
  if (card.revealed)
    return { refused: { reason: 'already-revealed', word: card.word, role: card.role, mode } };
  if (card.missedBy === team)
    return { refused: { reason: 'already-revealed', word: card.word, role: 'neutral' } };
  return reveal(state, card.word);
}

export function pass(state: State, actor: Actor): Result {
  const { team, options } = state;
  const refused = jobFault(state, actor, 'guesser', team);
  if (refused) return { refused };
  if (!options.houseRules && state.guesses === 0)
    return { refused: state.clue ? { reason: 'guess-first' } : noClue(state) };
  return endTurn(state, 'passed');
}

/** Gives up this turn for another clue of Alexa's. */
export function differentClue(state: State, actor: Actor): Result {
  const { team, options, clue } = state;
  const refused = jobFault(state, actor, 'guesser', team);
  if (refused) return { refused };
  if (!isHerClue(options, team, clue)) return { refused: { reason: 'not-her-clue' } };
  return isLastTurn(state) ? { refused: { reason: 'last-turn' } } : endTurn(state, 'different-clue');
}

export function noClue({ options, team }: Pick<State, 'options' | 'team'>): Refusal {
  return options.mode !== 'teams' && alexaIs(options, 'guesser', team)
    ? { reason: 'your-clue' }
    : { reason: 'no-clue', team };
}
