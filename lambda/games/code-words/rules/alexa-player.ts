import { chooseClue } from '../../../words/meaning/clue';
import { chooseGuess, rankGuesses, type HeardClue } from '../../../words/meaning/guess';
import type { Vocabulary } from '../../../words/meaning/model';
import { hiddenWords } from '../voice/lines/phrases';
import { alexaIs, otherTeam } from './options';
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

const vocabularyIn = ({ settings }: View): Vocabulary =>
  settings.kids || settings.deck === 'kids' ? 'child' : 'everyday';

/** A view hides what she meant by her clues, so she remembers that from `given`. */
export function herClue(view: View, given: readonly GivenClue[] = []): GivenClue {
  const { team } = view;
  const chosen = chooseClue({
    ours: hiddenWords(view, team),
    theirs: hiddenWords(view, otherTeam(team)),
    neutral: hiddenWords(view, 'neutral'),
    death: hiddenWords(view, 'death'),
    used: view.clues.map(({ word }) => word),
    lastTargets: given.findLast((clue) => clue.team === team)?.targets,
    boldness: boldnessIn(view),
    vocabulary: vocabularyIn(view),
  });
  return chosen
    ? { team, word: chosen.clue, count: chosen.count, targets: chosen.targets }
    : { team, word: NO_CLUE, count: 'unlimited' };
}

const heard = ({ word, count }: Clue): HeardClue => ({
  word,
  count: count === 'unlimited' ? Infinity : count,
});

/** Undefined when she would rather pass. */
export function herGuess(view: View, clue: Clue): string | undefined {
  const { team, guesses, settings, left } = view;
  const hidden = hiddenWords(view);
  // A zero clue names what to avoid.
  if (clue.count === 0 && guesses === 0) return rankGuesses(clue.word, hidden).at(-1)?.word;
  // House rules set no limit, but she keeps to the usual one.
  if (clue.count !== 0 && guesses > heard(clue).count) return undefined;
  const isLastChance = settings.mode === 'teams' && left[otherTeam(team)] === 1;
  return chooseGuess({
    clue: heard(clue),
    earlier: view.clues
      .filter((given) => given.team === team)
      .slice(0, -1)
      .map(heard),
    hidden,
    found: view.cards.filter(({ revealed, role }) => revealed && role === team).map(({ word }) => word),
    guesses,
    boldness: isLastChance ? 1 : boldnessIn(view),
  });
}

function herMove(state: State): Played | undefined {
  const { options, team, clue, ending } = state;
  if (ending || !alexaIs(options, clue ? 'guesser' : 'master', team)) return undefined;
  if (!clue) return giveClue(state, herClue(viewOf(state, true), state.clues));
  const word = herGuess(viewOf(state, false), clue);
  return word === undefined ? endTurn(state, 'passed') : reveal(state, word);
}

/** Adds Alexa's moves, each from her own seat's view, until it is a person's turn. */
export function withAlexasMoves(played: Played): Played {
  const hers = herMove(played.state);
  return hers ? withAlexasMoves(andThen(played, () => hers)) : played;
}
