import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { AgentView, Notice, View } from '../../../../lambda/games/secret-agents/rules/types';
import { amount, noticeText, rulesText } from '../../../../lambda/games/secret-agents/voice/lines/notices';
import type { SeatProps } from '../../game-page';
import { ConfirmButton } from '../../shell/parts';
import { keep, recall } from '../../shell/storage';
import { Debrief, Leaderboard } from './board';
import { TimeLeft } from './clock';
import { Join } from './join';
import { ReportForm, UndercoverForm } from './move-forms';

const LEADERS_SHOWN = 10;
const COVERED = '•••';

function hasAgent(view: View): view is AgentView {
  return view.inbox !== undefined;
}

function Dossier(props: { view: AgentView; hidden: boolean; onHide(hidden: boolean): void }): JSX.Element {
  const { view, hidden } = props;
  const { number, name, team, score, words } = view;
  const cover = (secret: string | number | undefined): string | number | undefined =>
    hidden ? COVERED : secret;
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
        <button class="button small" onClick={() => props.onHide(!hidden)}>
          {hidden ? 'Show' : 'Hide'}
        </button>
      </div>
    </section>
  );
}

/** Any code word that a notice carries, and the agent's own wherever someone else has typed it. */
function covered(notice: Notice, { words }: AgentView): Notice {
  if ('word' in notice) return { ...notice, word: COVERED };
  const tells = 'text' in notice && words.some((word) => notice.text.toLowerCase().includes(word));
  return tells ? { ...notice, text: COVERED } : notice;
}

/** Newest first. The briefing is left out: the dossier and the rules show it, and can be hidden. */
function Inbox({ view, hidden }: { view: AgentView; hidden: boolean }): JSX.Element {
  const notices = view.inbox.filter(({ kind }) => !['welcome', 'back', 'waiting', 'left'].includes(kind));
  return (
    <div role="log" aria-label="Your notices" class="spy-inbox">
      {notices.reverse().map((notice) => (
        <p key={notice.n}>{noticeText(hidden ? covered(notice, view) : notice, view)}</p>
      ))}
    </div>
  );
}

export function Seat({ view, busy, move }: SeatProps<View>): JSX.Element {
  const [hidden, setHidden] = useState(() => recall<string>('hidden') === view.room);
  const hide = (hides: boolean): void => {
    keep('hidden', hides ? view.room : '');
    setHidden(hides);
  };
  // After a rematch in the other mode, a seat has no agent until it joins again.
  const join = <Join view={view} busy={busy} sit={(seat) => move({ ...seat, type: 'join' })} />;
  if (!hasAgent(view)) return join;
  if (view.over) return <Debrief view={view} you={view.number} />;
  if (view.status !== 'active') {
    return (
      <>
        <section class="panel stack">
          {view.status === 'waiting' && <h2>Waiting as {view.name ?? `agent ${view.number}`}</h2>}
          <p role="status">{noticeText({ kind: view.status }, view)}</p>
          {view.status === 'left' && (
            <button class="button primary" onClick={() => move({ type: 'join' })}>
              Rejoin the party
            </button>
          )}
        </section>
        {view.status === 'waiting' && join}
      </>
    );
  }
  const MoveForm = view.settings.mode === 'open' ? ReportForm : UndercoverForm;
  return (
    <>
      <TimeLeft view={view} />
      <Dossier view={view} hidden={hidden} onHide={hide} />
      <details class="spy-rules" open={view.inbox.at(-1)?.kind === 'welcome'}>
        <summary>How to play</summary>
        <p>{rulesText(view)}</p>
      </details>
      <MoveForm view={view} busy={busy} move={move} />
      <Inbox view={view} hidden={hidden} />
      {view.agents && <Leaderboard agents={view.agents} most={LEADERS_SHOWN} you={view.number} />}
      <ConfirmButton
        label="Leave the party"
        ask={
          view.settings.mode === 'open'
            ? "Leave? You can't win unless you come back."
            : 'Leave? You can come back.'
        }
        onConfirm={() => move({ type: 'leave' })}
      />
    </>
  );
}
