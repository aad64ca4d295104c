import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { AgentView, View } from '../../../../lambda/games/secret-agents/rules/types';
import { amount, noticeText, rulesText } from '../../../../lambda/games/secret-agents/voice/lines/notices';
import type { SeatProps } from '../../game-page';
import { ConfirmButton } from '../../shell/parts';
import { Debrief, Leaderboard } from './board';
import { Join } from './join';
import { ReportForm, UndercoverForm } from './move-forms';

const LEADERS_SHOWN = 10;

function hasAgent(view: View): view is AgentView {
  return view.inbox !== undefined;
}

function Dossier({ view }: { view: AgentView }): JSX.Element {
  const [hidden, setHidden] = useState(false);
  const { number, name, team, score, words } = view;
  const cover = (secret: string | number | undefined): string | number | undefined =>
    hidden ? '•••' : secret;
  return (
    <section class="spy-dossier">
      <div class="spread">
        <h2>Agent {name ? cover(number) : number}</h2>
        <strong>{amount(score, 'point')}</strong>
      </div>
      <ul class="spy-words" aria-label="Your code words">
        {words.map((word) => (
          <li key={word}>{cover(word)}</li>
        ))}
      </ul>
      <div class="spread">
        <span class="spy-stamp">Top secret{name && <> · Side {cover(team)}</>}</span>
        <button class="button small" onClick={() => setHidden(!hidden)}>
          {hidden ? 'Show' : 'Hide'}
        </button>
      </div>
    </section>
  );
}

/** Newest first. The briefing is left out: the dossier and the rules show it, and can be hidden. */
function Inbox({ view }: { view: AgentView }): JSX.Element {
  const notices = view.inbox.filter(({ kind }) => !['welcome', 'back', 'waiting', 'left'].includes(kind));
  return (
    <div role="log" aria-label="Your notices" class="spy-inbox">
      {notices.reverse().map((notice) => (
        <p key={notice.n}>{noticeText(notice, view)}</p>
      ))}
    </div>
  );
}

export function Seat({ view, busy, move }: SeatProps<View>): JSX.Element {
  // After a rematch in the other mode, a seat has no agent until it joins again.
  if (!hasAgent(view))
    return <Join view={view} busy={busy} sit={(seat) => move({ ...seat, type: 'join' })} />;
  if (view.over) return <Debrief view={view} you={view.number} />;
  if (view.status !== 'active') {
    return (
      <section class="panel stack">
        <p role="status">{noticeText({ kind: view.status }, view)}</p>
        {view.status === 'left' && (
          <button class="button primary" onClick={() => move({ type: 'join' })}>
            Rejoin the party
          </button>
        )}
      </section>
    );
  }
  const MoveForm = view.settings.mode === 'open' ? ReportForm : UndercoverForm;
  return (
    <>
      <Dossier view={view} />
      <details class="spy-rules" open={view.inbox.at(-1)?.kind === 'welcome'}>
        <summary>How to play</summary>
        <p>{rulesText(view)}</p>
      </details>
      <MoveForm view={view} busy={busy} move={move} />
      <Inbox view={view} />
      {view.agents && <Leaderboard agents={view.agents} most={LEADERS_SHOWN} you={view.number} />}
      <ConfirmButton
        label="Leave the party"
        ask="Leave? You can come back."
        onConfirm={() => move({ type: 'leave' })}
      />
    </>
  );
}
