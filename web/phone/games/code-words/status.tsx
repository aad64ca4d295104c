import type { JSX } from 'preact';
import { capitalized } from '../../../../lambda/game/speech';
import { teamsIn } from '../../../../lambda/games/code-words/rules/options';
import { headline, shownClue } from '../../../../lambda/games/code-words/voice/lines/phrases';
import type { View } from '../../../../lambda/games/code-words/rules/types';

export function Status({ view }: { view: View }): JSX.Element {
  const { settings, left, team, over, winner, guessesLeft } = view;
  return (
    <div class="word-status">
      <div role="status" class="headline" data-color={over ? winner : team}>
        <span>
          {over
            ? 'Game over'
            : settings.mode === 'teams'
              ? `${capitalized(team)}’s turn`
              : `Turn ${view.turn}`}
          {guessesLeft !== null && ` · ${guessesLeft} ${guessesLeft === 1 ? 'guess' : 'guesses'} left`}
        </span>{' '}
        <strong>{headline(view)}</strong>
      </div>
      {teamsIn(settings).map((team) => (
        <p key={team} class="tally" data-color={team}>
          <strong>{left[team]}</strong> {team} left
        </p>
      ))}
    </div>
  );
}

export function ClueHistory({ view: { clues, over } }: { view: View }): JSX.Element | null {
  if (clues.length === 0) return null;
  return (
    <details open={over}>
      <summary>Clues so far</summary>
      <ol class="rows">
        {clues.map((clue, index) => (
          <li key={index}>
            {capitalized(clue.team)}: <strong>{shownClue(clue)}</strong>
            {clue.targets && <span class="muted"> Alexa meant {clue.targets.join(', ')}</span>}
          </li>
        ))}
      </ol>
    </details>
  );
}
