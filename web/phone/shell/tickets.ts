import { keep, recall } from './storage';

/** This browser's tokens for one room. */
export interface Ticket {
  code: string;
  game?: string;
  seats: { token: string; name?: string }[];
  host?: string;
  /** The host's token came from Alexa's link code. */
  linked?: boolean;
  /** A room made by matching strangers, which nobody else can join or watch. */
  private?: boolean;
}

/** A ticket's `game`, for a room that has many. */
export const NIGHT = 'night';

const MOST_TICKETS = 20;

/** The latest first. */
export function tickets(): Ticket[] {
  return recall<Ticket[]>('rooms') ?? [];
}

export function ticketFor(code: string): Ticket {
  return tickets().find((ticket) => ticket.code === code) ?? { code, seats: [] };
}

/** Changes what is stored now, since another tab may have taken a seat meanwhile. */
export function changeTicket(code: string, change: (old: Ticket) => Partial<Ticket>): Ticket {
  const old = ticketFor(code);
  const ticket = { ...old, ...change(old) };
  const kept = ticket.host || ticket.seats.length > 0 ? [ticket] : [];
  keep('rooms', [...kept, ...tickets().filter((other) => other.code !== code)].slice(0, MOST_TICKETS));
  return ticket;
}

export function dropTicket(code: string): void {
  changeTicket(code, () => ({ seats: [], host: undefined }));
}

/** Goes to a room that this phone has just opened, or been seated in. */
export function enterRoom(code: string, tokens: Partial<Ticket>): void {
  changeTicket(code, () => tokens);
  location.assign(`/r/${code}`);
}
