import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { api, randomId } from '../../shell/api';
import { enter } from '../../shell/entry';
import { enterRoom, tickets } from '../../shell/tickets';
import { useAction } from '../../shell/use-action';
import { useSite } from '../../shell/use-site';

/** A browser has no account, so it gives up its last match first, and so never meets itself. */
async function findPartner(): Promise<void> {
  const last = tickets().find((ticket) => ticket.private && ticket.game === 'convergence');
  if (last) {
    const body = { id: randomId(), type: 'leave' };
    // That room may well have closed since.
    await api(`/rooms/${last.code}/moves`, { method: 'POST', token: last.seats[0]?.token, body }).catch(
      () => undefined,
    );
  }
  const { code, token } = await enter<{ code: string; token: string }>('/matches', { game: 'convergence' });
  enterRoom(code, { game: 'convergence', seats: [{ token }], private: true });
}

/** With `resume`, it searches as soon as its page is in view: a search was passed over while it was not. */
export function FindPartner({ label = 'Find me a partner', resume = false }): JSX.Element | null {
  const { run, busy } = useAction();
  useEffect(() => {
    const search = (): void => void (resume && run(findPartner));
    if (document.hidden) document.addEventListener('visibilitychange', search, { once: true });
    else search();
    return () => document.removeEventListener('visibilitychange', search);
  }, [resume]);
  if (!useSite().matchmaking) return null;
  return (
    <>
      <button class="button" disabled={busy} onClick={() => run(findPartner)}>
        {label}
      </button>
      <p class="muted small">Your partner will be a stranger. You swap single words, and nothing else.</p>
    </>
  );
}
