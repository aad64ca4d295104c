import { shuffled, type Random } from '../../../core/random';
import { mixOf, otherTeam } from './options';
import type { Card, Options, Role, Team } from './types';

/**
 * In the two-way game the key has two sides, and a guess is judged by the side that its clue came from. The people
 * guess as red, against each card's `role`, which only Alexa sees. She guesses as blue, against its `back`.
 */
export const PEOPLE: Team = 'red';
export const ALEXA: Team = 'blue';

/** How many cards are on both sides, so that either guesser can find them. */
export function sharedCards(options: Options): number {
  return Math.floor(mixOf(options)[PEOPLE] / 3);
}

export function twoSidedCards(words: string[], options: Options, random: Random): Card[] {
  const each = mixOf(options)[PEOPLE];
  const order = shuffled(random, words);
  const side = (team: Team, from: number): ((word: string) => Role) => {
    const wanted = order.slice(from, from + each);
    const others = words.filter((word) => !wanted.includes(word));
    const deadly = shuffled(random, others).slice(0, options.deaths);
    return (word) => (wanted.includes(word) ? team : deadly.includes(word) ? 'death' : 'neutral');
  };
  const [front, back] = [side(PEOPLE, 0), side(ALEXA, each - sharedCards(options))];
  return words.map((word) => ({ word, role: front(word), back: back(word), revealed: false }));
}

/** What this card is to the team that guesses it. A one-sided card is the same to both. */
export function roleFor({ role, back = role }: Card, team: Team): Role {
  return team === PEOPLE ? role : back;
}

/** A card that is neutral on one side stays on the board, since the other guesser may still need it. */
export function guessedBy(card: Card, team: Team): Card {
  const role = roleFor(card, team);
  const stays = card.back !== undefined && role === 'neutral' && card.missedBy !== otherTeam(team);
  return stays ? { ...card, missedBy: team } : { word: card.word, role, revealed: true };
}

/** The one role that a finished game shows for a card: the side that mattered most. */
export function finalRole({ role, back = role }: Card): Role {
  return role === PEOPLE || back === 'neutral' ? role : back;
}
