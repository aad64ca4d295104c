import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { GamePage } from '../../../web/phone/game-page';
import { Form } from '../../../web/phone/shell/parts';
import type { Types } from '.';

function Ask({ label, send }: { label: string; send: (typed: string) => Promise<boolean> }): JSX.Element {
  const [typed, setTyped] = useState('');
  return (
    <Form class="panel stack" onSubmit={() => send(typed)}>
      <label class="labelled">
        {label}
        <input class="field" value={typed} onInput={(event) => setTyped(event.currentTarget.value)} />
      </label>
      <button class="button primary">Send</button>
    </Form>
  );
}

export const higherOrLowerPage: GamePage<Types['view']> = {
  id: 'higher-or-lower',
  title: 'Higher or Lower',
  pitch: 'Find the number together.',
  pollMs: 1000,
  passable: false,
  seatName: () => 'Guesser',
  Join: ({ sit }) => <Ask label="Your name" send={(name) => sit({ name })} />,
  Seat: ({ view, move }) => (
    <Ask
      label={`A number from ${view.low} to ${view.high}`}
      send={(typed) => move({ type: 'guess', number: Number(typed) })}
    />
  ),
  Screen: ({ view }) => <h2>{view.over ? 'Found!' : `From ${view.low} to ${view.high}`}</h2>,
};
