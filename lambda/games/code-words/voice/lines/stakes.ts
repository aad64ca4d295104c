import { capitalized, counted, numberWord, type Speech } from '../../../../game';
import { MOST_STARS } from '../../rules/stakes';
import type { View } from '../../rules/types';

/** She counts down this many turns before the limit. */
const TURNS_WARNED = 2;

export const STAKES_LINES = {
  costsATurn: 'A different clue costs a turn. Do you want one?',
  keepsClue: 'Okay, the clue stands.',
  canAsk: 'For the price of a turn, you can say: give us a different clue.',
  turnSpent: 'That costs a turn.',
  limitLater: 'The turn limit starts with the next board.',
  whatParIs: "That's what a typical team needs.",
  noPar: 'This game has no par, and no turn limit. Par is for games that we play together, from clues.',
};

export function spokenStakes({ par, turnLimit }: View): string {
  if (par === null) return '';
  const limit = turnLimit === null ? '' : `, and at this hard level the limit is ${numberWord(turnLimit)}`;
  return `Par is ${counted(par, 'turn')}${limit}.`;
}

export function turnWarning(turnsLeft: number | undefined): string {
  if (turnsLeft === undefined || turnsLeft > TURNS_WARNED) return '';
  return turnsLeft === 1 ? 'Now for the last turn.' : `${capitalized(counted(turnsLeft, 'turn'))} left.`;
}

function againstPar(turn: number, par: number): string {
  return turn === par
    ? 'making par'
    : `${numberWord(Math.abs(turn - par))} ${turn < par ? 'under' : 'over'} par`;
}

export function spokenRating({ stars, turn, par, toFind }: View): Speech {
  if (stars === null || par === null) return [];
  if (stars === 0) return [`No stars this time, with ${counted(toFind, 'card')} still to find.`];
  return [
    `${capitalized(againstPar(turn, par))} earns ${counted(stars, 'star')} out of ${numberWord(MOST_STARS)}.`,
  ];
}

/** Where a co-operative game stands, as screens show it. */
export function shownTurn({ turn, turnLimit }: View): string {
  return turnLimit === null ? `Turn ${turn}` : `Turn ${turn} of ${turnLimit}`;
}

export function shownStars({ stars }: View): string | undefined {
  return stars === null ? undefined : `${stars} of ${MOST_STARS} stars`;
}

export function shownPar({ par }: View): string | undefined {
  return par === null ? undefined : `Par ${par}`;
}
