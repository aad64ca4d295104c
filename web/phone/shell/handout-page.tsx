import type { JSX } from 'preact';
import { pageOf } from '../games/registry';
import { ConnectionState, DeadEnd } from './connection-state';
import { Invite } from './invite';
import { useTitle } from './parts';
import { useRoom } from './use-room';
import './handout.css';

/** One sheet to print and leave by the door. */
export function HandoutPage({ code }: { code: string }): JSX.Element {
  const room = useRoom(code);
  const page = pageOf(room.view);
  useTitle(page && `${page.title} · ${code}`);
  if (room.ended) return <DeadEnd message={room.ended.message} />;
  if (!room.view || !page) return <ConnectionState {...room} />;
  return (
    <main class="handout stack">
      <h1>{page.title}</h1>
      <Invite code={code} />
      {page.Handout && <page.Handout view={room.view} />}
      <button class="button primary" onClick={() => window.print()}>
        Print
      </button>
    </main>
  );
}
