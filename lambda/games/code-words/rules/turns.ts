import { alexaIs, otherTeam, scoreKey } from './options';
import { isLastTurn, stakesAfter } from './stakes';
import { guessedBy, roleFor } from './two-way';
import { PEOPLE, TEAMS } from './types';
import type { Adjustment, Card, Ending, Event, GivenClue, Played, State, Team } from './types';

/** More than any game can use, unless house rules let clues pile up. */
const MOST_CLUES_KEPT = 60;

export function andThen(played: Played, next: (state: State) => Played): Played {
  const { state, events } = next(played.state);
  return { state, events: [...played.events, ...events] };
}

export function cardsLeft(cards: Card[], team: Team): number {
  return cards.filter((card) => roleFor(card, team) === team && !card.revealed).length;
}

export function cardsToFind(cards: Card[]): number {
  return cards.filter((card) => !card.revealed && TEAMS.some((team) => roleFor(card, team) === team)).length;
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
  const twoWay = options.mode === 'two-way';
  const guessed = before.cards.find((card) => card.word === word);
  const cards = before.cards.map((card) => (card === guessed ? guessedBy(card, team) : card));
  const role = guessed ? roleFor(guessed, team) : 'neutral';
  const left = twoWay ? cardsToFind(cards) : cardsLeft(cards, team);
  const clues = before.clues.map((clue, at, all) =>
    twoWay && at === all.length - 1 ? { ...clue, guessed: [...(clue.guessed ?? []), { word, role }] } : clue,
  );
  const revealed: Played = {
    state: { ...before, cards, clues, guesses: before.guesses + 1, unnumbered: undefined },
    events: [{ type: 'revealed', team, word, role, left }],
  };
  return andThen(revealed, (state) => {
    if (role === 'death') return finish(state, 'death', options.mode === 'teams' ? otherTeam(team) : null);
    if (role !== 'neutral' && (twoWay ? left : cardsLeft(cards, role)) === 0)
      return finish(state, 'found', twoWay ? PEOPLE : role);
    if (role !== team) return endTurn(state, 'wrong');
    if (cardsLeft(cards, team) === 0) return endTurn(state, 'side-done');
    return guessesLeft(state) === 0 ? endTurn(state, 'limit') : { state, events: [] };
  });
}

type Why = (Event & { type: 'turn-ended' })['why'];

/** In the two-way game, jobs swap unless the other side has nothing left to find, or Alexa owes another clue. */
function nextTeam({ options: { mode }, team, cards }: State, why: Why): Team {
  const other = otherTeam(team);
  if (mode === 'two-way') return why === 'different-clue' || cardsLeft(cards, other) === 0 ? team : other;
  return mode === 'teams' ? other : team;
}

export function endTurn(state: State, why: Why): Played {
  if (isLastTurn(state)) return finish(state, 'out-of-turns', null);
  const team = nextTeam(state, why);
  const limit = state.stakes?.turnLimit;
  return {
    state: { ...withoutClue(state), team, turn: state.turn + 1 },
    events: [{ type: 'turn-ended', team: state.team, why, ...(limit && { turnsLeft: limit - state.turn }) }],
  };
}

export function adjust(before: State, adjustment: Adjustment): Played {
  const { options } = before;
  const unranked = before.unranked === true || options.houseRules;
  const changed = { ...options, ...adjustment };
  const adjusted: Played = {
    state: { ...before, options: changed, unranked, stakes: stakesAfter(before, changed) },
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
    options.mode !== 'teams' &&
    !options.houseRules &&
    !state.unranked &&
    !state.lineup &&
    (options.mode === 'two-way' || alexaIs(options, 'master', state.team));
  const score = counts ? { board: scoreKey(options), turns: state.turn } : undefined;
  return { state: { ...withoutClue(state), ending, winner }, events: [{ type: 'over', score }] };
}

function withoutClue(state: State): State {
  return { ...state, clue: null, guesses: 0, unnumbered: undefined, appeal: undefined };
}
