import type { JSX, RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { pageOf } from '../games/registry';
import { Scoreboard } from '../night/scoreboard';
import { ConnectionState, DeadEnd } from './connection-state';
import { Invite } from './invite';
import { Latest } from './latest';
import { useTitle } from './parts';
import { useRoom } from './use-room';

const PLAYERS_BESIDE_A_GAME = 9;
const SHRINK = 0.94;
const SMALLEST = 0.3;

/** Nobody can scroll a television, so the type shrinks until the game fits. A game's screen is sized in `em`. */
function useFit(shown: unknown): RefObject<HTMLElement> {
  const box = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    function fit(): void {
      const { current } = box;
      for (let scale = 1; current && scale > SMALLEST; scale *= SHRINK) {
        current.style.fontSize = `${scale}em`;
        if (current.scrollHeight <= current.clientHeight && current.scrollWidth <= current.clientWidth)
          return;
      }
    }
    fit();
    void document.fonts.ready.then(fit);
    window.addEventListener('resize', fit);
    return () => window.removeEventListener('resize', fit);
  }, [shown]);
  return box;
}

/** It never sends a token, so the host's own laptop can drive the projector. */
export function BigScreen({ code }: { code: string }): JSX.Element {
  const room = useRoom(code);
  const night = room.view?.night;
  const page = night?.over ? undefined : pageOf(room.view);
  const title = page?.title ?? (night ? 'Game night' : 'Color Code');
  useTitle(room.view && `${title} · ${code}`);
  const main = useFit(room.view);
  if (room.ended) return <DeadEnd message={room.ended.message} />;
  return (
    <div class="big-screen">
      <main ref={main}>
        <ConnectionState {...room} />
        <Latest view={room.view} />
        {room.view && page && <page.Screen view={room.view} />}
        {night && !page && <Scoreboard night={night} />}
      </main>
      <aside aria-label="How to join">
        <h1>{title}</h1>
        {night && page && <Scoreboard night={night} small most={PLAYERS_BESIDE_A_GAME} />}
        {room.view &&
          !night?.over &&
          (room.view.locked ? <p class="muted">Room {code} is locked.</p> : <Invite code={code} />)}
      </aside>
    </div>
  );
}
