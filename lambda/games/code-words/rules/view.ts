import type { Viewer } from '../../../game';
import { boardKey } from './options';
import { seatOf } from './seats';
import { cardsLeft, guessesLeft } from './turns';
import type { Profile, Stamp, State, View } from './types';

export function stampOf({ deal, turn }: State): Stamp {
  return `${deal}.${turn}`;
}

export function view(state: State, viewer: Viewer, profile?: Profile): View {
  const you = (viewer.kind === 'seat' && seatOf(state, viewer.seat)) || null;
  const isMaster = you?.role === 'master' || (viewer.kind === 'app' && state.keyOnCard);
  return { ...viewOf(state, isMaster), you, best: profile?.bests[boardKey(state.options)] ?? null };
}

/** What anyone sees, or what a CodeMaster does. */
export function viewOf(state: State, isMaster: boolean): View {
  const { options, cards } = state;
  const over = state.ending !== null;
  return {
    game: 'code-words',
    over,
    rows: options.rows,
    columns: options.columns,
    cards: cards.map(({ word, role, revealed }) => ({
      word,
      role: revealed || isMaster || over ? role : null,
      revealed,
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
    left: { red: cardsLeft(cards, 'red'), blue: cardsLeft(cards, 'blue') },
    clues: state.clues.map(({ team, word, count, targets }) => ({
      team,
      word,
      count,
      ...(over && targets && { targets }),
    })),
    unnumbered: state.unnumbered ?? null,
    appeal: (isMaster && state.appeal) || null,
    seats: state.seats,
    you: null,
    keyOnCard: state.keyOnCard,
    newTable: state.newTable,
    best: null,
  };
}
