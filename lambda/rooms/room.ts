import type { Game } from '../game/contract';
import { PUBLIC, type Actor, type Context, type GameTypes, type Viewer } from '../game/rules';
import { gameOfMatch, NO_GAME, stepMatch } from './match';
import type { Deal, Match, MatchCommand, RoomRefusal } from './match';
import { groupOf, scored, type Night } from './night';
import { samePhone, type Phones } from './phones';
import type { Presence } from './presence';

/** Players on several devices, and the game that they are playing. Its code admits you; a member's key proves your seat. */
export interface Room extends Match, Phones {
  code: string;
  members: Member[];
  nextSeat: number;
  /** Counts the games dealt here. */
  round: number;
  /** The key of the account that started it by voice. */
  owner?: string;
  /** Its owner's holdings list it, so it is erased with the account. Rooms of format 1 lack this. */
  listed?: true;
  night?: Night;
  locked?: boolean;
  /** The stored word list last dealt, so that the same deck can be dealt again after its owner deletes it. */
  wordList?: { name: string; words: string[] };
  /** No public view and no further seats. */
  sealed?: boolean;
  /** While its one member is in the match queue: when they count as gone, unless heard from. */
  waitingUntil?: number;
  /** By seat. */
  presence?: Partial<Record<number, Presence>>;
  /** The time of the last change, which rises with every one. It puts pushed views in order. */
  changedAt?: number;
  link?: { pin: string; expiresAt: number; triesLeft: number };
  /** Alexa cannot speak unprompted, so the latest events wait here for each Echo's next reply. */
  news: { count: number; events: unknown[] };
  expiresAt: number;
}

export interface Member extends Actor {
  /** A hash of the phone's token, the device's key, or the number that texts come from. Empty for a player with no phone. */
  key: string;
  /** At a game night. */
  points?: number;
  /** The name of the player with no phone whose place this phone took. */
  claimed?: string;
  /** Joined the room by name, rather than one of its games by a seat. */
  follows?: true;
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
  const game = gameOfMatch(room);
  if (!game.rooms) throw new Error(`The game ${room.game} has no rooms.`);
  return game as ReturnType<typeof gameOfRoom>;
}

export function memberOf(room: Room, key: string): Member | undefined {
  return room.members.find((member) => member.key === key);
}

/** The room with one more member, in its `nextSeat`. */
export function withNewMember(room: Room, given: Pick<Member, 'key' | 'channel'> & Partial<Member>): Room {
  const member = { seat: room.nextSeat, host: false, recent: '', ...given };
  return { ...room, members: [...room.members, member], nextSeat: room.nextSeat + 1 };
}

function actorOf(room: Room, { seat, host, channel, name, byHost }: Member): Actor {
  return { seat, host, channel, name, byHost, samePhone: samePhone(room, seat) };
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

export function isOver(room: Room): boolean {
  return gameOfRoom(room).rules.view(room.state, PUBLIC).over;
}

function withNews(room: Room, events: unknown[]): Room {
  const kept = [...room.news.events, ...events].slice(-KEPT_EVENTS);
  return { ...room, news: { count: room.news.count + events.length, events: kept } };
}

/** A change to the game in play. A night scores the one that ends it. */
export function withChange(before: Room, { state, events }: { state: unknown; events: unknown[] }): Room {
  const room = withNews({ ...before, state }, events);
  return room.night && isOver(room) && !isOver(before) ? scored(room) : room;
}

function wordListFor(room: Room, { settings = room.settings, material }: Partial<Deal>): Room['wordList'] {
  const needed = gameOfRoom(room).rules.needs?.(settings);
  if (needed?.kind !== 'word-list') return undefined;
  if (material) return { name: needed.name, words: material };
  return room.wordList?.name === needed.name ? room.wordList : undefined;
}

export function playInRoom(room: Room, member: Member, command: MatchCommand, context: Context): RoomStep {
  const game = (command.type === 'rematch' && command.game) || room.game;
  // Another game can make nothing of this one's state, or of its events.
  const table =
    game === room.game ? room : { ...room, game, state: undefined, news: { ...room.news, events: [] } };
  const wordList = command.type === 'rematch' ? wordListFor(table, command) : undefined;
  const dealing = wordList ? { ...command, material: wordList.words } : command;
  const step = stepMatch(table, actorOf(room, member), dealing, context, groupOf(room));
  if ('refused' in step) return { room, refused: step.refused };
  const { match, events } = step;
  if (command.type === 'move')
    return { room: withChange({ ...room, settings: match.settings }, { state: match.state, events }) };
  const dealt = { ...table, ...match, wordList, round: room.round + 1 };
  if (room.night && ![game, NO_GAME].includes(room.game) && !isOver(room))
    dealt.night = { ...room.night, dropped: [...new Set(room.night.dropped).add(room.game)] };
  return { room: withNews(dealt, events) };
}

export function newsSince(room: Room, told: number): unknown[] {
  return room.news.count > told ? room.news.events.slice(told - room.news.count) : [];
}

export function viewOfSeat(room: Room, { seat, host }: Member): ReturnType<typeof viewOfRoom> {
  return viewOfRoom(room, { kind: 'seat', seat, host, samePhone: samePhone(room, seat) });
}

/** The caller becomes the host, in seat 0. A deal of no game opens a game night. The room gets its code when it is stored. */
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
    ...(game === NO_GAME && { night: { played: [], kids: false, over: false } }),
    news: { count: 0, events: [] },
    expiresAt: context.now + ROOM_LIFE_MS,
  };
  if (game === NO_GAME) return { room: empty };
  const { room, refused } = playInRoom(empty, host, { type: 'rematch', ...deal }, context);
  return refused ? { refused } : { room };
}

/** When the game's own clock will run out, if it has one running. */
export function alarmOf(room: Room): number | undefined {
  return gameOfRoom(room).rooms.alarm?.(room.state)?.at;
}

/** The room once a clock that has run out has had its move. It is the very same object otherwise. */
export function afterAlarm(room: Room, context: Context): Room {
  const alarm = gameOfRoom(room).rooms.alarm?.(room.state);
  const [opener] = room.members;
  if (!alarm || !opener || context.now < alarm.at) return room;
  return playInRoom(room, opener, { type: 'move', move: alarm.move }, context).room;
}
