import { capitalized, numberWord } from '../../../../game';
import { ALEXA, NO_CLUE } from '../../rules/types';
import type { CardView, Clue, Options, Role, Seat, View } from '../../rules/types';

/** The cards not yet turned over: all of them, or those that this view shows to have one role. */
export function hiddenWords({ cards }: View, role?: Role): string[] {
  return cards.filter((card) => !card.revealed && (!role || card.role === role)).map(({ word }) => word);
}

export function rowsOf({ cards, rows, columns }: View): View['cards'][] {
  return Array.from({ length: rows }, (_, row) => cards.slice(row * columns, (row + 1) * columns));
}

export function spokenSize({ rows, columns }: Pick<Options, 'rows' | 'columns'>): string {
  return `${numberWord(rows)} by ${numberWord(columns)}`;
}

export function spokenClue({ word, count }: Clue): string {
  if (word === NO_CLUE) return 'a free guess';
  return count === 'unlimited' ? `${word}, unlimited` : `${word} for ${numberWord(count)}`;
}

type Mode = Pick<Options, 'mode'>;

/** A co-operative game has no Red or Blue: a card belongs to whoever must find it. */
function owned(role: Role, { mode }: Mode, hers: string): string {
  if (mode === 'teams' || role === 'neutral' || role === 'death') return role;
  return mode === 'two-way' && role === ALEXA ? hers : 'yours';
}

export function spokenRole(role: Role, settings: Mode): string {
  return role === 'death' ? 'a death card' : owned(role, settings, 'mine');
}

export function shownRole(role: Role, settings: Mode): string {
  return owned(role, settings, 'Alexa’s');
}

/** What screens write under a card's word. */
export function cardLabel({ role, missedBy }: Pick<CardView, 'role' | 'missedBy'>, settings: Mode): string {
  if (role) return shownRole(role, settings);
  return missedBy ? `not ${missedBy === ALEXA ? 'hers' : 'yours'}` : '';
}

export function seatTitle(
  { team, role }: Pick<Seat, 'team' | 'role'>,
  { mode }: Mode = { mode: 'teams' },
): string {
  const job = role === 'master' ? 'CodeMaster' : 'guesser';
  if (mode !== 'teams') return mode === 'two-way' ? 'Alexa’s partner' : job;
  return team === 'both' ? `${job} for both teams` : `${capitalized(team)} ${job}`;
}

export function spokenScore({ settings, left, toFind, turn }: View): string {
  if (settings.mode !== 'teams')
    return `${settings.mode === 'two-way' ? 'We' : 'You'} have ${numberWord(toFind)} left to find, on turn ${numberWord(turn)}.`;
  return `Red has ${numberWord(left.red)} left, and Blue has ${numberWord(left.blue)}.`;
}

/** How a finished game came out. */
export function outcome({ ending, winner, team, turn, settings }: View): string {
  if (ending === 'ended') return 'The game was ended early.';
  if (settings.mode !== 'teams') {
    if (ending === 'out-of-turns') return 'That was the last turn, so the game is lost.';
    if (ending === 'death') return 'The death card ended the game.';
    return `All ${settings.mode === 'two-way' ? 'our' : 'your'} cards found, in ${numberWord(turn)} ${turn === 1 ? 'turn' : 'turns'}!`;
  }
  const wins = `${capitalized(winner ?? team)} wins!`;
  return ending === 'death' ? `${capitalized(team)} turned over a death card, so ${wins}` : wins;
}

/** A clue as screens show it. */
export function shownClue({ word, count }: Clue): string {
  return word === NO_CLUE ? 'No clue: take a chance' : `${word} · ${count}`;
}

/** The one line above a board on any screen. */
export function headline({ over, ending, winner, clue, settings, turn }: View): string {
  if (!over && !clue && settings.mode === 'two-way') return 'Give Alexa a clue';
  if (!over) return clue ? shownClue(clue) : settings.houseRules ? 'House rules' : 'Waiting for a clue';
  if (ending === 'ended') return 'Ended early';
  if (ending === 'out-of-turns') return 'Out of turns';
  if (settings.mode === 'teams' && winner) return `${capitalized(winner)} wins!`;
  return ending === 'found' ? `Found in ${turn} ${turn === 1 ? 'turn' : 'turns'}!` : 'The death card!';
}
