import { PUBLIC, type Actor, type Game, type Speech } from '../game';
import { gameById } from '../games/registry';
import type { RoomCommand } from '../rooms/commands';
import { stepMatch, type RoomRefusal } from '../rooms/match';
import { memberOf, newsSince, viewOfRoom, type Room } from '../rooms/room';
import { deviceOf, type Account } from './account';
import { LINES, ROOM_LINES } from './lines';
import { bringToFront, dealt, peek, profileOf, type Turn } from './turn';

/** Loads the room of the device's game, if it has one. A room that is gone is reported and forgotten. */
export async function loadCurrentGame(turn: Turn): Promise<void> {
  const { device } = turn;
  const game = gameById(device.game);
  const saved = game && device.saved[game.id];
  if (!game || !saved || !('room' in saved) || turn.room?.code === saved.room) return;
  const { effects } = turn.context;
  const found = turn.night?.code === saved.room ? turn.night : await effects.loadRoom(saved.room);
  const room = found && (await effects.attend(found.code));
  if (room && turn.night?.code === room.code) turn.night = room;
  if (room?.game === game.id && memberOf(room, turn.request.deviceKey)) {
    turn.room = room;
    return;
  }
  // A phone has dealt the room another game. She follows, unless that would replace one in play.
  const isMember = room && memberOf(room, turn.request.deviceKey);
  if (isMember && device.saved[room.game]?.over !== false) return followRoom(turn, room);
  if (effects.isDamaged(saved.room)) turn.speech.push(ROOM_LINES.damaged(game.title));
  else if (!saved.over && !isMember)
    turn.speech.push((room ? ROOM_LINES.seatFreed : ROOM_LINES.expired)(game.title));
  forgetCurrentGame(turn);
}

function forgetCurrentGame(turn: Turn): void {
  const { device } = turn;
  if (device.game) device.saved[device.game] = undefined;
  bringToFront(turn, undefined, device.setup);
}

/** Brings a saved game to the front. Says whether there was one. */
export async function switchTo(turn: Turn, game: Game): Promise<boolean> {
  const { device } = turn;
  if (!device.saved[game.id]) return false;
  bringToFront(turn, game.id);
  await loadCurrentGame(turn);
  return device.game === game.id;
}

/** Narrates events, then folds them into the account, so that Alexa compares a win with the best before it. */
export function narrate(turn: Turn, events: unknown[]): void {
  const current = events.length > 0 && dealt(turn);
  if (!current) return;
  const { game, context } = current;
  const speech = game.voice.narrate(events, context);
  turn.speech.push(...speech);
  turn.news = { game, events: [...context.news, ...events] };
  turn.narrated ||= speech.length > 0;
  turn.account.profiles[game.id] = events.reduce<object>(
    (profile, event) => game.rules.record(profile, event),
    profileOf(turn, game),
  );
}

/** All that happened in the room since this device last spoke, its own moves included. */
export function narrateNews(turn: Turn): void {
  const { room, device } = turn;
  const saved = room && device.saved[room.game];
  if (!saved || !('room' in saved)) return;
  narrate(turn, newsSince(room, saved.told));
  saved.told = room.news.count;
}

export const SOLO_PLAYER: Actor = { seat: 0, host: true, channel: 'echo' };

/** Sends a command to the dealt game, in its room or in the account, and narrates what came of it. Returns any refusal. */
export async function sendCommand(
  turn: Turn,
  command: RoomCommand,
  room = turn.room ?? turn.night,
): Promise<RoomRefusal | undefined> {
  const { game, saved } = dealt(turn) ?? {};
  if (game && saved && 'state' in saved && command.type === 'move') {
    const step = stepMatch({ ...saved, game: game.id }, SOLO_PLAYER, command, turn.context);
    if ('refused' in step) return step.refused;
    Object.assign(saved, step.match);
    narrate(turn, step.events);
    return undefined;
  }
  if (!room) return { kind: 'stranger', message: ROOM_LINES.noRoom };
  const step = await turn.context.effects.sendToRoom(room.code, command);
  if (!step || step.refused?.kind === 'stranger') {
    forgetCurrentGame(turn);
    return step?.refused ?? { kind: 'closed', message: ROOM_LINES.closed };
  }
  if (turn.night?.code === room.code) turn.night = step.room;
  if (turn.room?.code === room.code) turn.room = step.room;
  narrateNews(turn);
  return step.refused;
}

export function takeSeat(turn: Turn, room: Room, told: number): void {
  turn.device.saved[room.game] = {
    room: room.code,
    told,
    withButtons: false,
    serial: turn.device.replies,
    over: false,
  };
  bringToFront(turn, room.game);
  turn.room = room;
  narrateNews(turn);
}

/** Takes up the game that a room has moved on to, and forgets the one before. By default, all its news is still to tell. */
export function followRoom(turn: Turn, room: Room, told = 0): void {
  const { saved } = turn.device;
  for (const [game, place] of Object.entries(saved))
    if (place && 'room' in place && place.room === room.code) saved[game] = undefined;
  if (room.night) turn.night = room;
  takeSeat(turn, room, told);
}

/** What replacing this device's game of that kind would cost, if anything. */
export function lossWarning(turn: Turn, next: Game): string | undefined {
  // A night has one game at a time, whichever is dealt next.
  const game = (next.group && gameById(turn.night?.game)) || next;
  const view = turn.night?.game === game.id ? viewOfRoom(turn.night) : peek(turn, game)?.context.view;
  if (!view || view.over || !game.voice.hasProgress(view)) return undefined;
  return game.voice.lossWarning?.(view) ?? LINES.wouldEnd(game.title);
}

/** The account with this device's unreadable games set aside, and what to say of them. Undefined if it has none. */
export function withoutDamagedGames(
  stored: Account,
  deviceKey: string,
): { account: Account; notice: Speech } | undefined {
  const account = structuredClone(stored);
  const device = deviceOf(account, deviceKey);
  const notice: Speech = [];
  for (const [id, saved] of Object.entries(device.saved)) {
    const game = gameById(id);
    try {
      if (saved && !('room' in saved)) game?.rules.view(saved.state, PUBLIC);
    } catch {
      device.damaged = { ...device.damaged, [id]: saved };
      device.saved[id] = undefined;
      if (device.game === id) Object.assign(device, { game: undefined, offer: undefined });
      notice.push(LINES.damagedGame(game?.title ?? id));
    }
  }
  return notice.length > 0 ? { account, notice } : undefined;
}
