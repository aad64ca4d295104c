import type { JSX } from 'preact';
import { capitalized, listOf } from '../../../../lambda/game/speech';
import { alexaIs, teamsIn } from '../../../../lambda/games/code-words/rules/options';
import { ALEXA } from '../../../../lambda/games/code-words/rules/types';
import type { GivenClue, Options, Team, View } from '../../../../lambda/games/code-words/rules/types';
import {
  headline,
  seatTitle,
  shownClue,
  shownRole,
} from '../../../../lambda/games/code-words/voice/lines/phrases';
import { shownPar, shownStars, shownTurn } from '../../../../lambda/games/code-words/voice/lines/stakes';
import type { RoomView } from '../../../../lambda/phone/views';
import { useAway } from '../../shell/use-away';
import { Countdown } from './timer';

/** Everyone sees who else could know the key. */
function KeyNote({ view: { settings, formerMasters, seats, over } }: { view: View }): JSX.Element | null {
  const gone = formerMasters.filter(
    ({ seat }) => !seats.some((now) => now.seat === seat && now.role === 'master'),
  );
  const names = gone.map((seat) => seat.name ?? `an earlier ${seatTitle(seat, settings)}`);
  const notes = [
    settings.sharedPhone && 'One shared phone: whoever sees the key may also guess.',
    names.length > 0 && !over && `The key has also been seen by ${listOf([...new Set(names)])}.`,
  ].filter(Boolean);
  return notes.length > 0 ? <p class="note muted">{notes.join(' ')}</p> : null;
}

export function Status({ view }: { view: RoomView<View> }): JSX.Element {
  const away = useAway(view);
  const absent = view.seats.filter(({ seat }) => away.includes(seat));
  const { settings, left, team, over, winner, guessesLeft } = view;
  const par = [shownPar(view), shownStars(view)].filter(Boolean).join(' · ');
  return (
    <div class="word-status">
      <div role="status" class="headline" data-color={over ? winner : team}>
        <span>
          {over ? 'Game over' : settings.mode === 'teams' ? `${capitalized(team)}’s turn` : shownTurn(view)}
          {par && ` · ${par}`}
          {guessesLeft !== null && ` · ${guessesLeft}\u00a0${guessesLeft === 1 ? 'guess' : 'guesses'} left`}
        </span>{' '}
        <strong>{headline(view)}</strong>
      </div>
      <div class="tallies">
        <Countdown view={view} />
        {teamsIn(settings).map((team) => (
          <p key={team} class="tally" data-color={team}>
            <strong>{left[team]}</strong>{' '}
            {settings.mode === 'teams' ? `${team} left` : shownRole(team, settings)}
          </p>
        ))}
      </div>
      {absent.length > 0 && !over && (
        <p class="note muted">Away: {absent.map((seat) => seat.name ?? seatTitle(seat)).join(', ')}</p>
      )}
      <KeyNote view={view} />
    </div>
  );
}

export function Guesses({ clue: { team, guessed = [] } }: { clue: GivenClue }): JSX.Element {
  const cards = guessed.map(({ word, role }) => `${word} (${role === team ? 'right' : role})`);
  return (
    <>
      {team === ALEXA ? 'Alexa' : 'you'} guessed {listOf(cards)}.
    </>
  );
}

function giver(team: Team, settings: Options): string {
  if (settings.mode === 'teams') return capitalized(team);
  return alexaIs(settings, 'master', team) ? 'Alexa' : 'You';
}

export function ClueHistory({ view: { clues, over, settings } }: { view: View }): JSX.Element | null {
  if (clues.length === 0) return null;
  return (
    <details open={over}>
      <summary>Clues so far</summary>
      <ol class="rows">
        {clues.map((clue, index) => (
          <li key={index}>
            {giver(clue.team, settings)}: <strong>{shownClue(clue)}</strong>
            {clue.guessed && (
              <>
                , and <Guesses clue={clue} />
              </>
            )}
            {clue.targets && <span class="muted"> Alexa meant {clue.targets.join(', ')}</span>}
          </li>
        ))}
      </ol>
    </details>
  );
}
