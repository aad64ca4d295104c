import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { pageOf } from '../games/registry';
import { NightFrame } from '../night/frame';
import { JoinNight } from '../night/join';
import { ConnectionState, DeadEnd } from './connection-state';
import { HostControls } from './host-controls';
import { Invite } from './invite';
import { Latest } from './latest';
import { LinkPhone } from './link-phone';
import { Problem, Sheet, useTitle } from './parts';
import { dropTicket, NIGHT } from './tickets';
import { useAction } from './use-action';
import { useRoom } from './use-room';
import { useSeats, type Seats } from './use-seats';

const SHEET_TITLES = { invite: 'Invite players', host: 'Host controls', link: 'Link this phone' };
type SheetName = keyof typeof SHEET_TITLES;

const ASKING = "Couldn't reach the game to confirm your seat. Still trying…";

function LockedOut({ code }: { code: string }): JSX.Element {
  return (
    <section class="panel stack">
      <h2>This room is locked</h2>
      <p role="status">Ask the host to unlock it, and the seats will appear here.</p>
      <a class="button" href={`/r/${code}/screen`}>
        Watch the game
      </a>
    </section>
  );
}

function SeatTabs({ ticket, token, show }: Seats): JSX.Element | null {
  if (ticket.seats.length < (token ? 2 : 1)) return null;
  return (
    <nav class="seat-tabs" aria-label="Seats on this phone">
      {ticket.seats.map((seat) => (
        <button
          key={seat.token}
          class="button small"
          aria-pressed={seat.token === token}
          onClick={() => show(seat.token)}
        >
          {seat.name ?? 'Player'}
        </button>
      ))}
    </nav>
  );
}

function RoomSheet(props: { name: SheetName; seats: Seats; open(name?: SheetName): void }): JSX.Element {
  const { name, seats, open } = props;
  const { code, host } = seats.ticket;
  const setHost = (token?: string): void => {
    seats.change(() => ({ host: token, linked: token !== undefined }));
    open(token ? 'host' : undefined);
  };
  return (
    <Sheet title={SHEET_TITLES[name]} onClose={() => open()}>
      {name === 'invite' && <Invite code={code} />}
      {name === 'link' && <LinkPhone code={code} onLinked={setHost} />}
      {name === 'host' && host && <HostControls code={code} token={host} onDone={open} onLost={setHost} />}
    </Sheet>
  );
}

export function RoomPage({ code }: { code: string }): JSX.Element {
  const seats = useSeats(code);
  const { ticket, token, unanswered } = seats;
  const room = useRoom(code, token);
  const { view, ended } = room;
  const page = pageOf(view);
  const { run, busy, problem, refused, dismiss } = useAction();
  const [sheet, setSheet] = useState<SheetName>();
  const [lostSeat, setLostSeat] = useState<string>();
  const name = token && view && (view.me?.name ?? page?.seatName(view));
  const night = view?.night;
  const move = (made: object): Promise<boolean> => run(() => room.move(made));
  const sitAs = (game: string) => (seat: object) =>
    run(() => seats.sit(game, seat)).finally(() => setLostSeat(undefined));
  const playing = night?.over ? undefined : pageOf({ game: view?.game ?? ticket.game ?? '' });
  const title = playing?.title ?? (night ? 'Game night' : 'Color Code');
  const shared = view && !ticket.private;
  const joinable = shared && !night?.over;
  const hostAlert = night && (!page || view.over) ? 'pick' : view && page?.hostAlert?.(view);
  const lockedOut = view?.locked && !ticket.host;

  useTitle(`${title} · ${code}`);
  useEffect(dismiss, [token]);
  useEffect(() => void (unanswered && run(() => seats.sit(unanswered.game, unanswered.seat))), [unanswered]);
  useEffect(() => {
    if (name)
      seats.change((old) => ({
        seats: old.seats.map((seat) => (seat.token === token ? { token, name } : seat)),
      }));
  }, [name, token]);
  useEffect(() => {
    if (ended?.status === 404 || ended?.status === 410) dropTicket(code);
    if (ended?.status !== 401) return;
    setLostSeat(ended.message);
    seats.change((old) => ({ seats: old.seats.filter((seat) => seat.token !== token) }));
    seats.show(undefined);
  }, [ended]);

  if (ended && ended.status !== 401) return <DeadEnd message={ended.message} />;
  return (
    <div class="page">
      <header class="room-bar">
        <h1>{title}</h1>
        {joinable && (
          <button
            class="button small"
            aria-label={`Invite to room ${code}`}
            onClick={() => setSheet('invite')}
          >
            <span class="qr-mark" aria-hidden="true" /> {code}
          </button>
        )}
        {ticket.host && !night?.over && (
          <button
            class={view?.over || hostAlert ? 'button small primary' : 'button small'}
            onClick={() => setSheet('host')}
          >
            <span aria-live="polite">Host{hostAlert && ` · ${hostAlert}`}</span>
          </button>
        )}
      </header>
      <SeatTabs {...seats} />
      <main class="stack">
        <ConnectionState {...room} />
        <Latest view={view} />
        {!token && <Problem text={lostSeat} />}
        <Problem text={problem} />
        <NightFrame view={view} move={move}>
          {view && page && token && (
            <page.Seat key={token + page.id} view={view} busy={busy} refused={refused} move={move} />
          )}
          {!token && unanswered && (
            <p role="status" class="notice">
              {ASKING}
            </p>
          )}
          {!token && !unanswered && lockedOut && <LockedOut code={code} />}
          {night && !token && !unanswered && !lockedOut && <JoinNight night={night} join={sitAs(NIGHT)} />}
          {view && page && !night && !token && !unanswered && !lockedOut && (
            <page.Join view={view} busy={busy} sit={sitAs(page.id)} />
          )}
        </NightFrame>
        {view && ticket.host && !night?.over && (ticket.seats.length === 0 || !page) && (
          <Invite code={code} />
        )}
      </main>
      <footer class="room-links">
        {joinable && token && page?.passable && !lockedOut && (
          <button onClick={() => seats.show(undefined)}>Add a player on this phone</button>
        )}
        {joinable && !ticket.host && !view.byPhone && (
          <button onClick={() => setSheet('link')}>Link this phone</button>
        )}
        {shared && <a href={`/r/${code}/screen`}>Big screen</a>}
        {joinable && page?.Handout && <a href={`/r/${code}/handout`}>Handout</a>}
        <a href="/join">Other games</a>
      </footer>
      {sheet && <RoomSheet name={sheet} seats={seats} open={setSheet} />}
    </div>
  );
}
