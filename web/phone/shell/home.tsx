import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { RoomView } from '../../../lambda/phone/views';
import type { GamePage } from '../game-page';
import { GAME_PAGES, pageOf } from '../games/registry';
import { api } from './api';
import { Field, Form, Sheet } from './parts';
import { enterRoom, NIGHT, tickets } from './tickets';
import { useAction } from './use-action';

const MOST_RECENT_ROOMS = 3;

function JoinByCode(): JSX.Element {
  const [typed, setTyped] = useState('');
  const { run } = useAction();
  const join = async (): Promise<void> => {
    const code = encodeURIComponent(typed.replace(/[\s.]/g, '') || '-');
    location.assign(`/r/${(await api<RoomView>(`/rooms/${code}`)).room}`);
  };
  return (
    <Form class="panel stack" onSubmit={() => run(join)}>
      <Field
        label="Room code"
        class="field code-input"
        required
        maxLength={20}
        autocapitalize="characters"
        autocorrect="off"
        spellcheck={false}
        enterkeyhint="go"
        value={typed}
        onInput={setTyped}
      />
      <button class="button primary">Join</button>
    </Form>
  );
}

async function openRoom(game: string, body: object): Promise<void> {
  const { code, token } = await api<{ code: string; token: string }>('/rooms', { method: 'POST', body });
  enterRoom(code, { game, host: token });
}

function NewRoom({ page }: { page: GamePage }): JSX.Element {
  const [settings, setSettings] = useState<object>({});
  const { run } = useAction();
  const open = (): Promise<void> => openRoom(page.id, { game: page.id, settings });
  return (
    <div class="stack">
      <p class="muted">{page.pitch}</p>
      {page.Settings && <page.Settings onChange={setSettings} />}
      <button class="button primary starts-game" onClick={() => run(open)}>
        Open a room
      </button>
      {page.Home && <page.Home />}
    </div>
  );
}

export function Home(): JSX.Element {
  const [chosen, setChosen] = useState<GamePage>();
  const { run } = useAction();
  const recent = tickets().slice(0, MOST_RECENT_ROOMS);
  return (
    <main class="page home">
      <header class="stack">
        <h1 class="brand">Color Code</h1>
        <p class="muted">Game night, with Alexa or without.</p>
      </header>
      <JoinByCode />
      {recent.map(({ code, game = '' }) => (
        <a key={code} class="button" href={`/r/${code}`}>
          Back to {pageOf({ game })?.title ?? (game === NIGHT ? 'game night' : 'room')} {code}
        </a>
      ))}
      <h2>Start a game</h2>
      <button class="game-choice" onClick={() => run(() => openRoom(NIGHT, { night: true }))}>
        <strong>Game night</strong>
        <span class="muted">Several games, one room code and one scoreboard.</span>
      </button>
      {GAME_PAGES.filter(({ followsOnly }) => !followsOnly).map((page) => (
        <button key={page.id} class="game-choice" onClick={() => setChosen(page)}>
          <strong>{page.title}</strong> <span class="muted">{page.pitch}</span>
        </button>
      ))}
      <p class="muted">
        <a href="/privacy">Privacy policy</a> · <a href="/terms">Terms of use</a>
      </p>
      {chosen && (
        <Sheet title={chosen.title} onClose={() => setChosen(undefined)}>
          <NewRoom page={chosen} />
        </Sheet>
      )}
    </main>
  );
}
