import type { Game } from '../game/contract';
import { PUBLIC, type Actor, type Context, type GameTypes, type Viewer } from '../game/rules';
import { gameOf } from '../games/registry';
import { stepMatch, type Deal, type Match, type MatchCommand, type RoomRefusal } from './match';

/** A game with several devices or phones. Its code admits you; a member's key proves your seat. */
export interface Room extends Match {
  code: string;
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

export const ROOM_LIFE_MS = 24 * 60 * 60 * 1000;
const KEPT_EVENTS = 40;

export function gameOfRoom(room: { game: string }): Game & Required<Pick<Game, 'rooms'>> {
  const game = gameOf(room);
  if (!game.rooms) throw new Error(`The game ${room.game} has no rooms.`);
  return game as ReturnType<typeof gameOfRoom>;
}

export function memberOf(room: Room, key: string): Member | undefined {
  return room.members.find((member) => member.key === key);
}

function actorOf({ seat, host, channel }: Member): Actor {
  return { seat, host, channel };
}

export function viewOfRoom(
  room: Room,
  viewer: Viewer = PUBLIC,
  profile?: object,
): GameTypes['view'] & { room: string } {
  return { ...gameOfRoom(room).rules.view(room.state, viewer, profile), room: room.code };
}

/** `room` is the very same object when there is nothing to save. */
export interface RoomStep {
  room: Room;
  refused?: RoomRefusal;
}

export function playInRoom(room: Room, member: Member, command: MatchCommand, context: Context): RoomStep {
  const step = stepMatch(room, actorOf(member), command, context);
  if ('refused' in step) return { room, refused: step.refused };
  const { match, events } = step;
  const news = {
    count: room.news.count + events.length,
    events: [...room.news.events, ...events].slice(-KEPT_EVENTS),
  };
  return { room: { ...room, ...match, news, round: room.round + Number(command.type === 'rematch') } };
}

export function newsSince(room: Room, told: number): unknown[] {
  return room.news.count > told ? room.news.events.slice(told - room.news.count) : [];
}

export function viewOfSeat(room: Room, { seat, host }: Member): ReturnType<typeof viewOfRoom> {
  return viewOfRoom(room, { kind: 'seat', seat, host });
}

/** The caller becomes the host, in seat 0. The room gets its code when it is stored. */
export function openRoom(
  { game, ...deal }: Deal,
  caller: Caller,
  context: Context,
): { room: Room } | { refused: RoomRefusal } {
  const host: Member = { seat: 0, key: caller.key, channel: caller.channel, host: true, recent: '' };
  const empty: Room = {
    code: '',
    game,
    settings: deal.settings,
    state: undefined,
    members: [host],
    nextSeat: 1,
    round: 0,
    owner: caller.account,
    news: { count: 0, events: [] },
    expiresAt: context.now + ROOM_LIFE_MS,
  };
  const { room, refused } = playInRoom(empty, host, { type: 'rematch', ...deal }, context);
  return refused ? { refused } : { room };
}
