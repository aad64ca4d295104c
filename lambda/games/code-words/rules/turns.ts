import { alexaIs, boardKey, otherTeam } from './options';
import type { Card, Ending, Event, GivenClue, Adjustment, Played, Role, State, Team } from './types';

/** More than any game can use, unless house rules let clues pile up. */
const MOST_CLUES_KEPT = 60;

export function andThen(played: Played, next: (state: State) => Played): Played {
  const { state, events } = next(played.state);
  return { state, events: [...played.events, ...events] };
}

export function cardsLeft(cards: Card[], role: Role): number {
  return cards.filter((card) => card.role === role && !card.revealed).length;
}

/** Zero and unlimited clues set no limit. */
export function guessesLeft({ clue, guesses, options }: State): number | null {
  if (!clue || clue.count === 'unlimited' || clue.count === 0 || options.houseRules) return null;
  return Math.max(0, clue.count + 1 - guesses);
}

export function giveClue(state: State, given: GivenClue): Played {
  const { word, count, team } = given;
  const isCorrection = state.clue !== null && state.guesses === 0;
  const clues = [...(isCorrection ? state.clues.slice(0, -1) : state.clues), given].slice(-MOST_CLUES_KEPT);
  return {
    state: { ...state, clue: { word, count }, clues, guesses: 0, unnumbered: undefined, appeal: undefined },
    events: [{ type: 'clue', team, word, count }],
  };
}

export function reveal(before: State, word: string): Played {
  const { team, options } = before;
  const cards = before.cards.map((card) => (card.word === word ? { ...card, revealed: true } : card));
  const role = cards.find((card) => card.word === word)?.role ?? 'neutral';
  const left = cardsLeft(cards, team);
  const revealed: Played = {
    state: { ...before, cards, guesses: before.guesses + 1, unnumbered: undefined },
    events: [{ type: 'revealed', team, word, role, left }],
  };
  return andThen(revealed, (state) => {
    if (role === 'death') return finish(state, 'death', options.mode === 'teams' ? otherTeam(team) : null);
    if (role !== 'neutral' && cardsLeft(cards, role) === 0) return finish(state, 'found', role);
    if (role !== team) return endTurn(state, 'wrong');
    return guessesLeft(state) === 0 ? endTurn(state, 'limit') : { state, events: [] };
  });
}

export function endTurn(state: State, why: (Event & { type: 'turn-ended' })['why']): Played {
  const team = state.options.mode === 'teams' ? otherTeam(state.team) : state.team;
  return {
    state: { ...withoutClue(state), team, turn: state.turn + 1 },
    events: [{ type: 'turn-ended', team: state.team, why }],
  };
}

export function adjust(before: State, adjustment: Adjustment): Played {
  const { options } = before;
  const unranked = before.unranked === true || options.houseRules;
  const adjusted: Played = {
    state: { ...before, options: { ...options, ...adjustment }, unranked },
    events: [{ type: 'adjusted', adjustment }],
  };
  return andThen(adjusted, (state) =>
    guessesLeft(state) === 0 ? endTurn(state, 'limit') : { state, events: [] },
  );
}

export function finish(state: State, ending: Ending, winner: Team | null): Played {
  const { options } = state;
  const counts =
    ending === 'found' &&
    options.mode === 'together' &&
    !options.houseRules &&
    !state.unranked &&
    alexaIs(options, 'master', state.team);
  const score = counts ? { board: boardKey(options), turns: state.turn } : undefined;
  return { state: { ...withoutClue(state), ending, winner }, events: [{ type: 'over', score }] };
}

function withoutClue(state: State): State {
  return { ...state, clue: null, guesses: 0, unnumbered: undefined, appeal: undefined };
}
