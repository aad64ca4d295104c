import { rankGuesses } from '../../../words/meaning/guess';
import { hiddenWords } from '../voice/lines/phrases';
import { herClue, herGuess } from './alexa-player';
import { andThen, endTurn, giveClue, reveal } from './turns';
import { ALEXA, PEOPLE, type Clue, type Played, type State, type View } from './types';
import { alexasView } from './view';

/** Undefined when she would rather pass, which she never does on the last turn. */
function guessFromSide(view: View, clue: Clue): string | undefined {
  const { left, toFind, turn, turnLimit } = view;
  // Once the cards on both sides are all found, none of those that she gives clues for can be hers to find.
  const anyShared = left.red + left.blue > toFind;
  const cards = view.cards.filter(
    ({ role, missedBy }) => missedBy !== ALEXA && (anyShared || role !== PEOPLE),
  );
  const narrowed = { ...view, cards };
  const word = herGuess(narrowed, clue);
  return turn === turnLimit ? (word ?? rankGuesses(clue.word, hiddenWords(narrowed))[0]?.word) : word;
}

function herMove(state: State): Played | undefined {
  if (state.ending) return undefined;
  const view = alexasView(state);
  if (!view.clue) return view.team === PEOPLE ? giveClue(state, herClue(view, state.clues)) : undefined;
  if (view.team !== ALEXA) return undefined;
  const word = guessFromSide(view, view.clue);
  return word === undefined ? endTurn(state, 'passed') : reveal(state, word);
}

/** Adds Alexa's moves in the two-way game, each chosen from her own side of the key, until the people must move. */
export function withHerTwoWayMoves(played: Played): Played {
  const hers = herMove(played.state);
  return hers ? withHerTwoWayMoves(andThen(played, () => hers)) : played;
}
