import { api } from '../shell/api';
import { keep, recall } from '../shell/storage';
import { tickets } from '../shell/tickets';

/** A place where custom decks are kept. */
export interface Shelf {
  label: string;
  /** The room that can deal these decks by name. */
  room?: string;
  names(): Promise<string[]>;
  read(name: string): Promise<string[]>;
  /** `replaces` is its old name, if it had one here. */
  save(name: string, words: string[], replaces?: string): Promise<unknown>;
  remove(name: string): Promise<unknown>;
}

/** A saved deck as the editor shows it. */
export function listText(words: string[]): string {
  return words.map((word) => (/[,;|"，、；]/.test(word) ? `"${word.replace(/"/g, '""')}"` : word)).join('\n');
}

function browserDecks(except?: string): Map<string, string[]> {
  return new Map(recall<[string, string[]][]>('decks')?.filter(([name]) => name !== except));
}

export const BROWSER_SHELF: Shelf = {
  label: 'In this browser',
  names: async () => [...browserDecks().keys()],
  read: async (name) => browserDecks().get(name) ?? [],
  save: async (name, words, replaces) => keep('decks', [...browserDecks(replaces).set(name, words)]),
  remove: async (name) => keep('decks', [...browserDecks(name)]),
};

/** The account's decks, through this room if the phone is linked to it, or else through the latest that it is. */
export function accountShelf(room: string | undefined): Shelf | undefined {
  const linked = tickets().filter((ticket) => ticket.linked);
  const ticket = linked.find(({ code }) => code === room) ?? linked[0];
  if (!ticket) return undefined;
  keep('was-linked', true);
  const { code, host: token } = ticket;
  const path = (name: string): string => `/rooms/${code}/decks/${encodeURIComponent(name)}`;
  return {
    label: 'With your Alexa account',
    room: code,
    names: async () => (await api<{ decks: string[] }>(`/rooms/${code}/decks`, { token })).decks,
    read: async (name) => (await api<{ words: string[] }>(path(name), { token })).words,
    save: (name, words, replaces) =>
      api(path(name), { method: 'PUT', token, body: { words: JSON.stringify(words), replaces } }),
    remove: (name) => api(path(name), { method: 'DELETE', token }),
  };
}

/** A link's ticket goes when its room closes, so that it ever had one is noted apart. */
export function wasLinked(): boolean {
  return recall<boolean>('was-linked') === true;
}
