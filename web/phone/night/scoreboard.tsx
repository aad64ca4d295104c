import type { JSX } from 'preact';
import { boardTitle, POINTS, ranked, type NightView } from '../../../lambda/rooms/scoreboard';
import { firstOf, More } from '../shell/parts';
import './night.css';

/** `small` is for beside a game, where it has no need of a title or the scale. */
export function Scoreboard(props: {
  night: NightView;
  me?: string | null;
  small?: boolean;
  most?: number;
}): JSX.Element {
  const { night, me, small, most = Infinity } = props;
  const players = firstOf(ranked(night), most);
  const best = Math.max(1, players[0]?.points ?? 0);
  return (
    <section class={small ? 'scoreboard' : 'scoreboard panel'} aria-label="Tonight's score">
      {!small && <h2 aria-live="polite">{night.over ? boardTitle(night) : 'Tonight'}</h2>}
      {players.length === 0 && <p class="muted">Nobody has joined yet.</p>}
      <ol>
        {players.map(({ name, points, gained }) => (
          <li
            key={name}
            aria-current={name === me}
            data-leads={points === best}
            style={{ '--share': points / best }}
          >
            <span>
              {name}
              {name === night.up && <span class="muted"> · up</span>}
            </span>
            {!small && !night.over && gained > 0 && <span class="muted">+{gained}</span>}
            <strong>{points}</strong>
          </li>
        ))}
      </ol>
      <More count={night.players.length - players.length} />
      {!small && !night.over && (
        <p class="muted">
          A win is {POINTS.first} points, and second place is {POINTS.second}.
        </p>
      )}
    </section>
  );
}
