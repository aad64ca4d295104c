import { capitalized, listOf } from '../../../../game';
import { alexaIs } from '../../rules/options';
import type { Event, Team, View } from '../../rules/types';
import { TIMER_LINES } from './timer';

type Revealed = Event & { type: 'revealed' };

const MOST_CARDS_SHOWN = 3;

function guessers(team: Team, { settings }: View): string {
  if (alexaIs(settings, 'guesser', team)) return 'Alexa';
  return settings.mode === 'teams' ? capitalized(team) : 'You';
}

function lastGuesses(events: Event[]): Revealed[] {
  const run = events.slice(events.findLastIndex(({ type }) => type !== 'revealed') + 1);
  return run.filter((event) => event.type === 'revealed').slice(-MOST_CARDS_SHOWN);
}

/** What just happened, for the pages. It stays until the next guess, so a clue does not wipe it. */
export function latest(all: Event[], view: View): string | undefined {
  const events = all.filter(({ type }) => type === 'revealed' || type === 'turn-ended' || type === 'dealt');
  const last = events.at(-1);
  if (!last) return undefined;
  if (last.type === 'dealt') {
    const ending = events.at(-2);
    if (ending?.type !== 'revealed') return undefined;
    const who = guessers(ending.team, view);
    if (ending.role === 'death') return `Last game: ${who} hit the death card.`;
    return ending.role === ending.team && ending.left === 0
      ? `Last game: ${who} found every card.`
      : undefined;
  }
  const why = last.type === 'turn-ended' ? last.why : undefined;
  if (last.type === 'turn-ended' && why === 'time') return TIMER_LINES.up(last.team, view.settings);
  const guesses = lastGuesses(why ? events.slice(0, -1) : events);
  const final = guesses.at(-1);
  if (!final) return undefined;
  const who = guessers(final.team, view);
  if (final.role === 'death') return `${who} hit the death card: ${final.word}.`;
  const verdict = ({ team, role }: Revealed): string =>
    view.settings.mode !== 'teams' && role === team ? 'right' : role;
  const cards = listOf(guesses.map((guess) => `${guess.word} (${verdict(guess)})`));
  return `${who} guessed ${cards}${why === 'passed' ? ', then passed' : ''}.`;
}
