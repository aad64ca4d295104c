import { useState } from 'preact/hooks';
import type { ApiError } from './api';
import { enter } from './entry';
import { keep, recall } from './storage';
import { changeTicket, NIGHT, ticketFor, type Ticket } from './tickets';

interface Asked {
  game: string;
  seat: object;
}

export interface Seats {
  ticket: Ticket;
  /** The token of the seat on show. Without one, the page offers a seat. */
  token?: string;
  show(token: string | undefined): void;
  change(change: (old: Ticket) => Partial<Ticket>): void;
  sit(game: string, seat: object): Promise<void>;
  /** A seat that was asked for with no answer. It may be ours, so it is settled before another is offered. */
  unanswered?: Asked;
}

/** Each tab remembers the seat that it shows, so that two tabs of one browser can be two players. */
export function useSeats(code: string): Seats {
  const [ticket, setTicket] = useState(() => ticketFor(code));
  const [token, setToken] = useState(() => {
    const shown = recall<string>(`seat:${code}`, 'sessionStorage');
    return (ticket.seats.find((seat) => seat.token === shown) ?? ticket.seats[ticket.seats.length - 1])
      ?.token;
  });
  const [unanswered, setUnanswered] = useState(
    () => recall<Asked | null>(`asked:${code}`, 'sessionStorage') ?? undefined,
  );

  const change: Seats['change'] = (how) => setTicket(changeTicket(code, how));

  function show(shown: string | undefined): void {
    keep(`seat:${code}`, shown ?? '', 'sessionStorage');
    setToken(shown);
  }

  async function sit(game: string, seat: object): Promise<void> {
    const note = (asked?: Asked): unknown => keep(`asked:${code}`, asked ?? null, 'sessionStorage');
    let open: Asked | undefined;
    note({ game, seat });
    try {
      const seated = await enter(`/rooms/${code}/${game === NIGHT ? 'players' : 'seats'}`, seat, ticket.host);
      change(({ seats }) => ({ game, seats: [...seats, { token: seated.token }] }));
      show(seated.token);
    } catch (error) {
      if (!(error as ApiError).passing) throw error;
      open = { game, seat };
    } finally {
      note(open);
      setUnanswered(open);
    }
  }

  return { ticket, token, show, change, sit, unanswered };
}
