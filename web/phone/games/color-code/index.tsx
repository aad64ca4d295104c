import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { ColorName } from '../../../../lambda/game/colors';
import type { View } from '../../../../lambda/games/color-code/rules/types';
import type { GamePage, SeatProps } from '../../game-page';
import { firstOf, More } from '../../shell/parts';
import './color-code.css';

const TURNS_ON_A_BIG_SCREEN = 15;

function Pegs({ code, slots = code.length }: { code: ColorName[]; slots?: number }): JSX.Element {
  return (
    <span class="code-pegs">
      {Array.from({ length: slots }, (_, slot) => (
        <span key={slot} class="code-peg" data-color={code[slot]}>
          {code[slot] ?? '?'}
        </span>
      ))}
    </span>
  );
}

function headline({ over, won, turns, up }: View): string {
  if (over) return won ? `${turns.at(-1)?.by ?? 'You'} cracked it!` : 'The code was';
  return up ? `${up}’s turn` : 'Crack the code';
}

function Turns({ view, most = Infinity }: { view: View; most?: number }): JSX.Element {
  const newestFirst = view.turns.map((turn, at) => ({ ...turn, number: at + 1 })).reverse();
  const shown = firstOf(newestFirst, most);
  return (
    <>
      <ol class="rows code-turns" aria-label="Guesses, the latest first">
        {shown.map(({ number, guess, by, exact, misplaced }) => (
          <li key={number}>
            <span>
              {number}. {by}
            </span>
            <Pegs code={guess} />
            <span class="muted">
              {exact} right slot, {misplaced} wrong slot
            </span>
          </li>
        ))}
      </ol>
      <More count={newestFirst.length - shown.length} />
    </>
  );
}

function Guess({ view, busy, move }: SeatProps<View>): JSX.Element {
  const [code, setCode] = useState<ColorName[]>([]);
  const isWhole = code.length === view.slots;
  return (
    <section class="panel stack">
      <Pegs code={code} slots={view.slots} />
      <div class="cluster" role="group" aria-label="Colors">
        {view.colors.map((color) => (
          <button
            key={color}
            class="button code-color"
            data-color={color}
            disabled={isWhole}
            onClick={() => setCode([...code, color])}
          >
            {color}
          </button>
        ))}
      </div>
      <div class="spread">
        <button class="button" disabled={code.length === 0} onClick={() => setCode(code.slice(0, -1))}>
          Back
        </button>
        <button
          class="button primary"
          disabled={busy || !isWhole}
          onClick={() => move({ type: 'guess', colors: code })}
        >
          Try this code
        </button>
      </div>
    </section>
  );
}

function Seat(props: SeatProps<View>): JSX.Element {
  const { view } = props;
  const isUp = !view.over && (view.up === undefined || view.up === view.me?.name);
  return (
    <>
      <h2 aria-live="polite">{isUp && view.up ? 'Your turn' : headline(view)}</h2>
      {view.secret && <Pegs code={view.secret} />}
      {isUp && <Guess key={view.turns.length} {...props} />}
      {view.turns.length === 0 && (
        <p class="muted">
          Colors can repeat. Each guess is told how many are in the right slot, and how many in the wrong
          slot.
        </p>
      )}
      <Turns view={view} />
    </>
  );
}

export const colorCodePage: GamePage<View> = {
  id: 'color-code',
  title: 'Color Code',
  pitch: 'Take turns to crack one secret sequence of colors.',
  pollMs: 1000,
  passable: true,
  followsOnly: true,
  seatName: () => 'Guesser',
  Join: ({ sit }) => (
    <button class="button primary" onClick={() => sit({})}>
      Help crack the code
    </button>
  ),
  Seat,
  Screen: ({ view }) => (
    <div class="code-screen">
      <h2>{headline(view)}</h2>
      <Pegs code={view.secret ?? []} slots={view.slots} />
      {!view.over && <p class="muted">The colors are {view.colors.join(', ')}.</p>}
      <Turns view={view} most={TURNS_ON_A_BIG_SCREEN} />
    </div>
  ),
};
