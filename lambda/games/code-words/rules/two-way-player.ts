import { chooseClue } from '../../../words/meaning/clue';
import { rankGuesses } from '../../../words/meaning/guess';
import { boldnessIn, vocabularyIn } from './alexa-player';
import { andThen, endTurn, giveClue, reveal } from './turns';
import { ALEXA, NO_CLUE, PEOPLE } from './types';
import type { CardView, Clue, GivenClue, Played, Role, State, View } from './types';
import { alexasView } from './view';

/** The cards that this turn's guesser may still choose. */
export function openCards({ cards, team }: View): CardView[] {
  return cards.filter(({ revealed, missedBy }) => !revealed && missedBy !== team);
}

/** A clue for this turn's guesser, from the side of the key that the view shows. */
export function clueFromSide(view: View): GivenClue {
  const { team } = view;
  const words = (role: Role): string[] =>
    openCards(view).flatMap((card) => (card.role === role ? [card.word] : []));
  const chosen = chooseClue({
    ours: words(team),
    theirs: [],
    // A card that they have missed is still on the board, so a clue must keep clear of it.
    neutral: view.cards.flatMap(({ word, role, revealed }) =>
      !revealed && role === 'neutral' ? [word] : [],
    ),
    death: words('death'),
    used: view.clues.map(({ word }) => word),
    boldness: boldnessIn(view),
    vocabulary: vocabularyIn(view),
  });
  return chosen
    ? { team, word: chosen.clue, count: chosen.count, targets: chosen.targets }
    : { team, word: NO_CLUE, count: 'unlimited' };
}

/** Undefined when she would rather pass, which she never does on the last turn. */
function herGuess(view: View, { word, count }: Clue): string | undefined {
  const { left, toFind, guesses, turn, turnLimit } = view;
  // Once the cards on both sides are all found, none of those that she gives clues for can be hers to find.
  const anyShared = left.red + left.blue > toFind;
  const possible = openCards(view).filter(({ role }) => anyShared || role !== PEOPLE);
  const ranking = rankGuesses(
    word,
    possible.map((card) => card.word),
  );
  const best = count === 0 ? ranking.at(-1) : ranking[0];
  const goesOn = best?.sure && count !== 0 && (count === 'unlimited' || guesses < count);
  return guesses === 0 || goesOn || turn === turnLimit ? best?.word : undefined;
}

function herMove(state: State): Played | undefined {
  if (state.ending) return undefined;
  const view = alexasView(state);
  if (!view.clue) return view.team === PEOPLE ? giveClue(state, clueFromSide(view)) : undefined;
  if (view.team !== ALEXA) return undefined;
  const word = herGuess(view, view.clue);
  return word === undefined ? endTurn(state, 'passed') : reveal(state, word);
}

/** Adds Alexa's moves in the two-way game, each chosen from her own side of the key, until the people must move. */
export function withHerTwoWayMoves(played: Played): Played {
  const hers = herMove(played.state);
  return hers ? withHerTwoWayMoves(andThen(played, () => hers)) : played;
}
