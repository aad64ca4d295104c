import type { Company, Group, Places } from '../game/group';
import { gameById } from '../games/registry';
import type { Member, Room } from './room';
import { POINTS, type NightView } from './scoreboard';

/** What makes a room a game night. Its players are the members who have names, and each holds their own points. */
export interface Night {
  /** The games finished so far, and the places in the last. */
  played: string[];
  last?: Places;
  /** What each game was last played with, for "same as last time". */
  settings?: Record<string, object>;
  /** The games that were dropped for another, each once. */
  dropped?: string[];
  /** The points of someone who was removed, or whose name a phone claimed and then left, wait for the host to add them again. */
  owed?: [name: string, points: number][];
  kids: boolean;
  over: boolean;
}

export const MOST_PLAYERS = 30;
export const MOST_GAMES = 200;

export function playersOf({ members }: Room): Group['players'] {
  return members.flatMap(({ seat, name, channel, points = 0 }) =>
    name === undefined ? [] : { seat, name, phone: channel !== 'echo', points },
  );
}

export function groupOf(room: Room): Group | undefined {
  return room.night && { players: playersOf(room), played: room.night.played.length };
}

export function companyOf(room: Room, screen = false): Company {
  const players = playersOf(room);
  return {
    size: players.length,
    phones: players.filter(({ phone }) => phone).length,
    echo: room.members.some(isEcho),
    screen,
    kids: room.night?.kids ?? false,
  };
}

/** An Echo itself, as against a player for whom one speaks. */
export function isEcho({ channel, key }: Member): boolean {
  return channel === 'echo' && key !== '';
}

function pointsFor(seat: number, places: Places | undefined): number {
  if (places?.first.includes(seat)) return POINTS.first;
  return places?.second.includes(seat) ? POINTS.second : 0;
}

/** Puts the game that has just ended on the scoreboard. */
export function scored(room: Room): Room {
  const { night } = room;
  if (!night || night.over) return room;
  const last = gameById(room.game)?.group?.result(room.state);
  const members = room.members.map((member) => {
    const gained = member.name === undefined ? 0 : pointsFor(member.seat, last);
    return gained > 0 ? { ...member, points: (member.points ?? 0) + gained } : member;
  });
  const settings = { ...night.settings, [room.game]: room.settings };
  return { ...room, members, night: { ...night, last, settings, played: [...night.played, room.game] } };
}

export function viewOfNight(room: Room): NightView | null {
  const { night } = room;
  if (!night) return null;
  const players = playersOf(room);
  const up = night.over ? undefined : gameById(room.game)?.group?.up?.(room.state);
  return {
    room: room.code,
    players: players.map(({ seat, name, points, phone }) => ({
      name,
      points,
      phone,
      gained: pointsFor(seat, night.last),
    })),
    up: players.find(({ seat }) => seat === up)?.name ?? null,
    over: night.over,
    kids: night.kids,
    played: night.played.length,
  };
}
