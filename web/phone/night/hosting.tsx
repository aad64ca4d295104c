import type { JSX } from 'preact';
import type { RoomView } from '../../../lambda/phone/views';
import type { GamePage, Send } from '../game-page';
import { GAME_PAGES } from '../games/registry';
import { ConfirmButton, Toggle } from '../shell/parts';
import { NameForm } from './join';

interface Props {
  view: RoomView;
  move: Send;
}

/** The other games, dealt in the same room to the same phones. A night lists the most suitable first. */
export function NextGames({ view, move }: Props): JSX.Element {
  const { game, over, hosting } = view;
  const suggested = hosting?.suggested ?? [];
  const rank = ({ id }: GamePage): number =>
    suggested.includes(id) ? suggested.indexOf(id) : suggested.length;
  const pages = GAME_PAGES.filter(({ id }) => id !== game).sort((a, b) => rank(a) - rank(b));
  const deal = (id: string): unknown => move({ type: 'next-game', game: id });
  if (game !== null && !over) {
    return (
      <div class="cluster">
        {pages.map(({ id, title }) => (
          <ConfirmButton
            key={id}
            label={title}
            ask={`Drop this game for ${title}?`}
            onConfirm={() => deal(id)}
          />
        ))}
      </div>
    );
  }
  return (
    <div class="stack">
      {pages.map(({ id, title, pitch }) => (
        <button key={id} class="game-choice" onClick={() => deal(id)}>
          <strong>
            {title}
            {id === suggested[0] && ' · suggested'}
          </strong>
          <span class="muted">{pitch}</span>
        </button>
      ))}
    </div>
  );
}

/** `finish` closes the host's controls once its move is made. */
export function NightControls({ view, move, finish }: Props & { finish: Send }): JSX.Element | null {
  const { night, hosting } = view;
  if (!night) return null;
  const up = hosting?.seats.find(({ name }) => name === night.up);
  return (
    <>
      <h3>The night</h3>
      <NameForm
        label="A player with no phone"
        action="Add"
        send={(name) => move({ type: 'add-player', name })}
      />
      <Toggle
        label="We have kids: easier games"
        on={night.kids}
        onChange={(kids) => move({ type: 'kids', kids })}
      />
      <div class="spread">
        {up && (
          <button class="button small" onClick={() => move({ type: 'skip', seat: up.seat })}>
            Skip {up.name}
          </button>
        )}
        <ConfirmButton
          label="End the night"
          ask="End it, and show who won?"
          onConfirm={() => finish({ type: 'end-night' })}
        />
      </div>
    </>
  );
}
