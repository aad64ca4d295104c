import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { LONGEST_NAME } from '../../../../lambda/game/group';
import { capitalized } from '../../../../lambda/game/speech';
import { teamsIn } from '../../../../lambda/games/code-words/rules/options';
import { seatFault } from '../../../../lambda/games/code-words/rules/seats';
import { PEOPLE, type Seat, type Side, type View } from '../../../../lambda/games/code-words/rules/types';
import { seatTitle } from '../../../../lambda/games/code-words/voice/lines/phrases';
import type { JoinProps } from '../../game-page';
import { Field } from '../../shell/parts';
import { Board } from './board';
import { Status } from './status';

type Wanted = Pick<Seat, 'team' | 'role'>;

function whyClosed(wanted: Wanted, { settings, seats, keyOnCard, heldKey }: View): string | undefined {
  if (heldKey && wanted.role === 'guesser') return 'You saw the key';
  const fault = seatFault(wanted, { options: settings, seats, keyOnCard });
  if (fault?.reason === 'alexas-seat') return wanted.team === 'both' ? 'Closed' : 'Alexa';
  if (fault?.reason !== 'seat-taken') return fault && 'Closed';
  return seats.find(({ team, role }) => team === wanted.team && role === 'master')?.name ?? 'Taken';
}

export function Join({ view, busy, sit }: JoinProps<View>): JSX.Element {
  const [name, setName] = useState(view.me?.name ?? '');
  const twoWay = view.settings.mode === 'two-way';
  const teams = twoWay ? [PEOPLE] : teamsIn(view.settings);
  const sides: Side[] = teams.length > 1 ? [...teams, 'both'] : teams;
  const seats = sides.flatMap((team): Wanted[] => [
    ...(twoWay ? [] : [{ team, role: 'master' } as const]),
    { team, role: 'guesser' },
  ]);
  return (
    <>
      <Field
        label="Your name (optional)"
        autocomplete="given-name"
        maxLength={LONGEST_NAME}
        value={name}
        onInput={setName}
      />
      <h2>Take a seat</h2>
      <div class="word-seats">
        {seats.map((seat) => {
          const closed = whyClosed(seat, view);
          return (
            <button
              key={seatTitle(seat)}
              class="button"
              data-color={seat.team}
              disabled={busy || closed !== undefined}
              onClick={() => sit({ ...seat, name: name.trim() || undefined })}
            >
              {capitalized(seatTitle(seat, view.settings))} {closed && <small>{closed}</small>}
            </button>
          );
        })}
      </div>
      <p class="muted small">
        {twoWay
          ? 'You and Alexa each see the cards that the other must find, and take turns to give one-word clues.'
          : `A CodeMaster sees the key and gives one-word clues${view.settings.sharedPhone ? '' : ', and then can’t guess on that board'}. Guessers pick the cards.`}
        {teams.length > 1 && ' Choose “both teams” if the CodeMasters share a phone, or the guessers do.'}
      </p>
      <Status view={view} />
      <Board view={view} />
    </>
  );
}
