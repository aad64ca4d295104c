import { chooseClue } from '../../../words/meaning/clue';
import { rankGuesses } from '../../../words/meaning/guess';
import { alexaIs, otherTeam } from './options';
import { hiddenWords } from '../voice/lines/phrases';
import { andThen, endTurn, giveClue, reveal } from './turns';
import { NO_CLUE, type Clue, type GivenClue, type Played, type State, type View } from './types';
import { viewOf } from './view';

const BOLDNESS = { cautious: 0.15, normal: 0.5, bold: 0.8 };
const BOLDER_PER_CARD_BEHIND = 0.12;

export function boldnessIn({ settings, left, team }: View): number {
  // The team to play is level when one card down, since it moves first.
  const behind = settings.mode === 'teams' ? Math.max(0, left[team] - left[otherTeam(team)] - 1) : 0;
  return Math.min(1, BOLDNESS[settings.difficulty] + behind * BOLDER_PER_CARD_BEHIND);
}

function herClue(view: View): GivenClue {
  const { team } = view;
  const chosen = chooseClue({
    ours: hiddenWords(view, team),
    theirs: hiddenWords(view, otherTeam(team)),
    neutral: hiddenWords(view, 'neutral'),
    death: hiddenWords(view, 'death'),
    used: view.clues.map(({ word }) => word),
    boldness: boldnessIn(view),
  });
  return chosen
    ? { team, word: chosen.clue, count: chosen.count, targets: chosen.targets }
    : { team, word: NO_CLUE, count: 'unlimited' };
}

/** Undefined when she would rather pass. She never takes the extra guess. */
function herGuess(view: View, { word, count }: Clue): string | undefined {
  const ranking = rankGuesses(word, hiddenWords(view));
  // A zero clue names what to avoid.
  if (count === 0) return view.guesses === 0 ? ranking.at(-1)?.word : undefined;
  const [best] = ranking;
  const goesOn = best?.sure && (count === 'unlimited' || view.guesses < count);
  return view.guesses === 0 || goesOn ? best?.word : undefined;
}

function herMove(state: State): Played | undefined {
  const { options, team, clue, ending } = state;
  if (ending || !alexaIs(options, clue ? 'guesser' : 'master', team)) return undefined;
  if (!clue) return giveClue(state, herClue(viewOf(state, true)));
  const word = herGuess(viewOf(state, false), clue);
  return word === undefined ? endTurn(state, 'passed') : reveal(state, word);
}

/** Adds Alexa's moves, each from her own seat's view, until it is a person's turn. */
export function withAlexasMoves(played: Played): Played {
  const hers = herMove(played.state);
  return hers ? withAlexasMoves(andThen(played, () => hers)) : played;
}
