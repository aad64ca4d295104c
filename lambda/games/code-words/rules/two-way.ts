import { shuffled, type Random } from '../../../core/random';
import { mixOf, otherTeam, sharedCards } from './options';
import { ALEXA, PEOPLE, type Card, type Options, type Role, type Team } from './types';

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
