import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Hosting } from '../../../lambda/phone/views';
import { pageOf } from '../games/registry';
import { NextGames, NightControls } from '../night/hosting';
import { ConnectionState } from './connection-state';
import { ConfirmButton, Problem } from './parts';
import { useAction } from './use-action';
import { useAway } from './use-away';
import { useRoom } from './use-room';

/** With more seats than this, a host may have a flood to clear. */
const MOST_REMOVED_SINGLY = 12;

interface Props {
  code: string;
  token: string;
  onDone(): void;
  onLost(): void;
}

function Seats({
  seats,
  away,
  inGame,
  free,
}: {
  inGame: boolean;
  seats: Hosting['seats'];
  away: number[];
  free(seat: number): unknown;
}): JSX.Element {
  if (seats.length === 0) return <p class="muted">Nobody has taken a seat yet.</p>;
  return (
    <ul class="rows">
      {seats.map(({ seat, name, role, device }) => (
        <li key={seat} class="spread">
          <span>
            {name}
            {!(role && name.startsWith(role)) && role !== 'playing' && (
              <span class="muted">{role ? ` · ${role}` : inGame && ' · no seat'}</span>
            )}
            {device === 'none' && <span class="muted"> · no phone</span>}
            {away.includes(seat) && <span class="muted"> · away</span>}
          </span>
          <ConfirmButton
            label={inGame ? 'Free seat' : 'Remove'}
            ask={`Remove ${name}?`}
            onConfirm={() => free(seat)}
          />
        </li>
      ))}
    </ul>
  );
}

export function HostControls({ code, token, onDone, onLost }: Props): JSX.Element {
  const room = useRoom(code, token);
  const { run, busy, problem } = useAction();
  const [settings, setSettings] = useState<object>();
  const { view, ended } = room;
  const page = pageOf(view);
  const away = useAway(view);
  useEffect(() => void (ended && onLost()), [ended]);
  if (!view?.hosting) return <ConnectionState {...room} />;

  const { seats, locked } = view.hosting;
  const move = (made: object): Promise<boolean> => run(() => room.move(made));
  const finishWith = async (made: object): Promise<boolean> => {
    const moved = await move(made);
    if (moved) onDone();
    return moved;
  };
  const between = !page || view.over;
  const otherGames = (
    <>
      <h3>{page ? 'Another game' : 'First game'}</h3>
      <NextGames view={view} move={finishWith} />
    </>
  );
  const rematch = (): unknown =>
    finishWith({
      type: 'rematch',
      settings: settings && Object.keys(settings).length > 0 ? settings : undefined,
    });
  return (
    <div class="stack">
      <ConnectionState {...room} />
      <Problem text={problem} />
      {view.night && between && otherGames}
      {page?.Host && <page.Host view={view} move={move} busy={busy} />}
      <h3>Players</h3>
      <Seats inGame={!view.night} seats={seats} away={away} free={(seat) => move({ type: 'remove', seat })} />
      {seats.length > MOST_REMOVED_SINGLY && (
        <ConfirmButton
          label={view.night ? 'Remove phones with no points' : 'Free every seat'}
          ask={`Remove ${view.night ? 'them all' : 'all guests'}? They can join again.`}
          onConfirm={() => move({ type: 'remove-guests' })}
        />
      )}
      <div class="spread">
        <span role="status">{locked ? 'Nobody new can join.' : 'Anyone can join.'}</span>
        <button class="button small" onClick={() => move({ type: 'lock', locked: !locked })}>
          {locked ? 'Unlock room' : 'Lock room'}
        </button>
      </div>
      <NightControls view={view} move={move} finish={finishWith} />
      {!(view.night && between) && otherGames}
      {page && <h3>This game again</h3>}
      {page?.Settings && (
        <details>
          <summary>Change settings</summary>
          <div class="stack">
            <page.Settings view={view} onChange={setSettings} />
          </div>
        </details>
      )}
      {!page ? null : view.over ? (
        <button class="button primary starts-game" onClick={rematch}>
          Rematch
        </button>
      ) : (
        <div class="spread starts-game">
          <ConfirmButton label="Rematch" ask="Drop this game and start anew?" onConfirm={rematch} />
          <ConfirmButton
            label="End game"
            ask="End it for everyone?"
            onConfirm={() => finishWith({ type: 'end' })}
          />
        </div>
      )}
    </div>
  );
}
