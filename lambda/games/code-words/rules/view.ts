import type { Viewer } from '../../../game';
import { hasHeldKey } from './key-holders';
import { scoreKey } from './options';
import { seatOf, seesKey } from './seats';
import { starsFor } from './stakes';
import { lineupView } from './teams';
import { cardsLeft, cardsToFind, guessesLeft } from './turns';
import { finalRole, roleFor } from './two-way';
import { ALEXA, PEOPLE, type Profile, type Stamp, type State, type Team, type View } from './types';

export function stampOf({ deal, turn }: State): Stamp {
  return `${deal}.${turn}`;
}

export function view(state: State, viewer: Viewer, profile?: Profile): View {
  const you = (viewer.kind === 'seat' && seatOf(state, viewer.seat)) || null;
  const isMaster =
    (you !== null && seesKey(you, state.options)) || (viewer.kind === 'app' && state.keyOnCard);
  const heldKey = viewer.kind === 'seat' && hasHeldKey(state, viewer);
  return { ...viewOf(state, isMaster), you, heldKey, best: profile?.bests[scoreKey(state.options)] ?? null };
}

/** All that Alexa knows as a player of the two-way game: her side of the key, and never the people's. */
export function alexasView(state: State): View {
  return viewOf(state, true, PEOPLE);
}

/** What anyone sees, or what a CodeMaster does. Of a two-sided key, that is the side that `guesser` is judged by. */
export function viewOf(state: State, isMaster: boolean, guesser: Team = ALEXA): View {
  const { options, cards } = state;
  const over = state.ending !== null;
  return {
    game: 'code-words',
    over,
    rows: options.rows,
    columns: options.columns,
    cards: cards.map((card) => ({
      word: card.word,
      role: card.revealed || over ? finalRole(card) : isMaster ? roleFor(card, guesser) : null,
      revealed: card.revealed,
      ...(card.missedBy && { missedBy: card.missedBy }),
    })),
    team: state.team,
    clue: state.clue,
    winner: state.winner,
    ending: state.ending,
    settings: options,
    stamp: stampOf(state),
    turn: state.turn,
    guesses: state.guesses,
    guessesLeft: guessesLeft(state),
    ...(state.timer && { endsAt: state.timer.endsAt }),
    left: { red: cardsLeft(cards, 'red'), blue: cardsLeft(cards, 'blue') },
    toFind: cardsToFind(cards),
    par: state.stakes?.par ?? null,
    turnLimit: state.stakes?.turnLimit ?? null,
    stars: starsFor(state),
    clues: state.clues.map(({ team, word, count, targets, guessed }) => ({
      team,
      word,
      count,
      ...(guessed && { guessed }),
      ...(over && targets && { targets }),
    })),
    unnumbered: state.unnumbered ?? null,
    appeal: (isMaster && state.appeal) || null,
    denied:
      isMaster && state.denied?.turn === state.turn && !state.clue && !state.appeal
        ? state.denied.word
        : null,
    formerMasters: state.formerMasters ?? [],
    heldKey: false,
    seats: state.seats,
    you: null,
    lineup: lineupView(state),
    keyOnCard: state.keyOnCard,
    newTable: state.newTable,
    best: null,
  };
}
