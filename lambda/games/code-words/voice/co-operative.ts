import { move, offer, say, whilePlaying, type Intents } from '../../../game';
import { offersDifferentClue } from '../rules/options';
import type { Types, View } from '../rules/types';
import type { WordsAction } from '.';
import { spokenScore } from './lines/phrases';
import { spokenStakes, STAKES_LINES } from './lines/stakes';
import { keyQuestion } from './players';
import { PLAY, setting } from './settings';
import { TWO_WAY } from './setup';

/** Nobody has been told the price, so she asks first. Where there is no such clue, the rules say why. */
function askForDifferentClue(view: View): WordsAction[] {
  const asked = move({ type: 'different-clue', stamp: view.stamp } as const);
  return offersDifferentClue(view)
    ? [offer(STAKES_LINES.costsATurn, [asked], [say(STAKES_LINES.keepsClue)])]
    : [asked];
}

function tellPar(view: View): WordsAction[] {
  if (view.par === null) return [say(STAKES_LINES.noPar)];
  return [say(view.over ? '' : spokenScore(view), spokenStakes(view), STAKES_LINES.whatParIs)];
}

const OTHER_CLUE = '(a different|another|a new|a better) clue';

export const CO_OPERATIVE_INTENTS = {
  TwoWayIntent: {
    samples: [
      `${PLAY} (two way|both ways|duet|taking turns)`,
      "([let's] play|start) [the] two way (game|code words)",
      '[the] two way [game]',
      "[let's|can we|we] take turns [giving clues|to give clues|with the clues]",
      "[let's|can we] (swap|trade) clues",
      "[let's|can we|we] both give clues",
      '(i|we) want to give [you] clues too',
      "[let's] give each other clues",
    ],
    unmistakable: [`${PLAY} taking turns`],
    ...setting((_, __, current) => ({ ...TWO_WAY, ...keyQuestion(current) })),
  },
  DifferentClueIntent: {
    samples: [
      `[give us|give me|try] ${OTHER_CLUE}`,
      `(can we have|can i have|can we get|we need|i need|we want|i want) ${OTHER_CLUE}`,
      '(different|new) clue',
      '(change|swap|skip) (your|that|this) clue',
      "(we|i) don't (get|understand) (your|the|that) clue",
    ],
    unmistakable: ['(different|another) clue'],
    inGame: whilePlaying((_, { view }) => askForDifferentClue(view)),
  },
  ParIntent: {
    samples: [
      "(what's|what is|what was) [the] par [for this board]",
      'are we (under|over|on) par',
      "(what's|what is) the turn limit",
      'is there a turn limit',
      'how many turns (are left|do we have|do we have left|do we get)',
    ],
    inGame: (_, { view }) => tellPar(view),
  },
} satisfies Intents<Types>;
