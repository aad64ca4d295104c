import type { Game, Rooms } from '../game/contract';
import { PUBLIC, type Actor, type Context, type GameTypes, type Viewer } from '../game/rules';
import { gameById } from '../games/registry';

/** A game with several devices or phones. Its code admits you; a member's key proves your seat. */
export interface Room {
  code: string;
  game: string;
  settings: object;
  state: unknown;
  members: Member[];
  nextSeat: number;
  /** Counts the games dealt here. */
  round: number;
  /** The key of the account that started it by voice. */
  owner?: string;
  locked?: boolean;
  /** No public view and no further seats. */
  sealed?: boolean;
  /** While its one member is in the match queue: when they count as gone, unless heard from. */
  waitingUntil?: number;
  link?: { pin: string; expiresAt: number; triesLeft: number };
  /** Alexa cannot speak unprompted, so the latest events wait here for each Echo's next reply. */
  news: { count: number; events: unknown[] };
  expiresAt: number;
}

export interface Member extends Actor {
  /** A hash of the phone's token, the device's key, or the number that texts come from. */
  key: string;
  /** A phone that may use the owner's word lists. */
  linked?: boolean;
  recent: string;
}

export interface Caller {
  key: string;
  channel: Actor['channel'];
  account?: string;
}

export interface Deal {
  game: string;
  settings: object;
  profile?: object;
  material?: string[];
}

export const ROOM_LIFE_MS = 24 * 60 * 60 * 1000;
const KEPT_EVENTS = 40;

export type RoomGame = Game & { rooms: Rooms<GameTypes> };

export function hasRooms(game: Game | undefined): game is RoomGame {
  return game?.rooms !== undefined;
}

export function gameOfRoom(room: { game: string }): RoomGame {
  const game = gameById(room.game);
  if (!hasRooms(game)) throw new Error(`The game ${room.game} has no rooms.`);
  return game;
}

export function memberOf(room: Room, key: string): Member | undefined {
  return room.members.find((member) => member.key === key);
}

export function actorOf({ seat, host, channel }: Member): Actor {
  return { seat, host, channel };
}

export function viewOfRoom(
  room: Room,
  viewer: Viewer = PUBLIC,
  profile?: object,
): GameTypes['view'] & { room: string } {
  return { ...gameOfRoom(room).rules.view(room.state, viewer, profile), room: room.code };
}

export function withOutcome(room: Room, { state, events }: { state: unknown; events: unknown[] }): Room {
  const news = {
    count: room.news.count + events.length,
    events: [...room.news.events, ...events].slice(-KEPT_EVENTS),
  };
  return { ...room, state, news };
}

export function newsSince(room: Room, told: number): unknown[] {
  return room.news.count > told ? room.news.events.slice(told - room.news.count) : [];
}

/** The caller becomes the host, in seat 0. */
export function openRoom(
  code: string,
  deal: Deal,
  caller: Caller,
  context: Context,
): { room: Room } | { refused: GameTypes['refusal'] } {
  const { rules } = gameOfRoom(deal);
  const host: Member = { seat: 0, key: caller.key, channel: caller.channel, host: true, recent: '' };
  const outcome = rules.setup(deal.settings, {
    ...context,
    actor: actorOf(host),
    profile: deal.profile ?? rules.newProfile(),
    material: deal.material,
  });
  if ('refused' in outcome) return outcome;
  const empty: Room = {
    code,
    game: deal.game,
    settings: deal.settings,
    state: null,
    members: [host],
    nextSeat: 1,
    round: 1,
    owner: caller.account,
    news: { count: 0, events: [] },
    expiresAt: context.now + ROOM_LIFE_MS,
  };
  return { room: withOutcome(empty, outcome) };
}
