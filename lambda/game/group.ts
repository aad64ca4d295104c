import type { Context, GameTypes } from './rules';

/** The one limit for a player's name, in every game. */
export const LONGEST_NAME = 40;

/** One of a game night's players. Someone with no phone has a seat too, and an Echo speaks for them. */
export interface Player {
  seat: number;
  name: string;
  phone: boolean;
}

/** Whom a game is dealt to, at a game night. */
export interface Group {
  /** In order of joining. */
  players: (Player & { points: number })[];
  /** How many games they have finished, so that another player can go first each time. */
  played: number;
}

/** What a choice of game goes by. */
export interface Company {
  size: number;
  phones: number;
  echo: boolean;
  screen: boolean;
  kids: boolean;
}

/** Who came first and second, by seat. The room turns places into points, so no game can swamp the rest. */
export interface Places {
  first: number[];
  second: number[];
}

export interface Change<T extends GameTypes> {
  state: T['state'];
  events: T['event'][];
}

/** How a game with rooms is played at a game night. Its `setup` gets the players as `group`. */
export interface GroupPlay<T extends GameTypes> {
  /** From 1 for a game that will do to 3 for one that is ideal, or 0 if this company can't play it. */
  suits(company: Company): number;
  /** Answers to setup questions that the company makes needless. Players can still ask for others. */
  settings?(company: Company): Partial<T['settings']>;
  /** The easy game, for when children play. */
  forKids?: Partial<T['settings']>;
  /** Whether the night's players share a game with these settings. Any other is played aside, for no points. */
  takes?(settings: T['settings']): boolean;
  /** Asked once, as the game ends. */
  result(state: T['state']): Places;
  /** Someone came, left, was renamed or picked up a phone. */
  regroup?(state: T['state'], players: Player[], context: Context): Change<T>;
  /** The seat whose turn it is, where it is one person's. */
  up?(state: T['state']): number | undefined;
  /** Each of these is undefined when that player has no turn to take, or to miss. */
  giveTurn?(state: T['state'], seat: number): Change<T> | undefined;
  skip?(state: T['state'], seat: number, context: Context): Change<T> | undefined;
}

/** Players who take turns, from the one who is up. One who is `resting` misses their next turn. */
export type Rota = (Player & { resting?: boolean })[];

export function newRota(players: Player[], start = 0): Rota {
  const at = start % players.length;
  return [...players.slice(at), ...players.slice(0, at)].map(({ seat, name, phone }) => ({
    seat,
    name,
    phone,
  }));
}

export function nextTurn(rota: Rota): Rota {
  const moved = [...rota.slice(1), ...newRota(rota.slice(0, 1))];
  return moved[0]?.resting ? nextTurn(moved) : moved;
}

export function turnTo(rota: Rota, seat: number): Rota | undefined {
  const at = rota.findIndex((player) => player.seat === seat);
  return at < 0 ? undefined : newRota(rota, at);
}

export function skipped(rota: Rota, seat: number): Rota | undefined {
  if (rota[0]?.seat === seat) return nextTurn(rota);
  if (!rota.some((player) => player.seat === seat)) return undefined;
  return rota.map((player) => (player.seat === seat ? { ...player, resting: true } : player));
}

/** Keeps the order. Newcomers go last. */
export function regrouped(rota: Rota, players: Player[]): Rota {
  const kept = rota.flatMap((old) =>
    newRota(players.filter(({ seat }) => seat === old.seat)).map((now) => ({ ...old, ...now })),
  );
  return [...kept, ...newRota(players.filter(({ seat }) => !rota.some((old) => old.seat === seat)))];
}
