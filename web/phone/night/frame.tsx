import type { ComponentChildren, JSX } from 'preact';
import type { RoomView } from '../../../lambda/phone/views';
import type { Send } from '../game-page';
import { ConfirmButton } from '../shell/parts';
import { NameForm } from './join';
import { Scoreboard } from './scoreboard';

/** Puts a night's scoreboard round a game's page: in full between games, and folded away during one. */
export function NightFrame(props: { view?: RoomView; move: Send; children: ComponentChildren }): JSX.Element {
  const { view, move, children } = props;
  if (!view?.night) return <>{children}</>;
  const { night, me, game, over } = view;
  if (night.over) return <Scoreboard night={night} me={me?.name} />;
  const between = game === null || over;
  return (
    <>
      {children}
      {between && <Scoreboard night={night} me={me?.name} />}
      {between && me && <p role="status">The next game will appear here when the host picks it.</p>}
      {me && (
        <details>
          <summary>{between ? 'Rename or leave' : 'Tonight’s score'}</summary>
          <div class="stack">
            {!between && <Scoreboard night={night} me={me.name} small />}
            <NameForm
              label="Change your name"
              action="Change"
              send={(name) => move({ type: 'rename', name })}
            />
            <div class="spread">
              <ConfirmButton
                label="Leave the night"
                ask="Leave, and give up your points?"
                onConfirm={() => move({ type: 'leave-room' })}
              />
            </div>
          </div>
        </details>
      )}
    </>
  );
}
