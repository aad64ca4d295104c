import { miss, offer, say } from '../game';
import { gameById } from '../games/registry';
import { roomUrl } from '../rooms/code';
import { gameOfRoom, memberOf } from '../rooms/room';
import type { Device } from './account';
import { ROOM_LINES } from './lines';
import { lossWarning, narrateNews, sendCommand, switchTo, takeSeat } from './saved-games';
import { forGame, type Step, type StepOf } from './steps';
import type { Turn } from './turn';

// What an Echo does about rooms: joining one, inviting others to it, and leaving it.

export async function join(turn: Turn, { code, lossAgreed }: StepOf<'join'>): Promise<Step[]> {
  const { effects } = turn.context;
  const found = await effects.loadRoom(code);
  if (!found) return [miss(effects.isDamaged(code) ? ROOM_LINES.cannotJoin : ROOM_LINES.notFound(code))];
  if (found.night) return [{ type: 'night', action: 'join', code }];
  const game = gameOfRoom(found);
  const saved = turn.device.saved[game.id];
  const ownRoom = saved && 'room' in saved ? saved : undefined;

  if (!lossAgreed && ownRoom?.room !== code) {
    // A room that was set aside shows its progress only once it is loaded.
    if (ownRoom && !ownRoom.over && !turn.device.setup) await switchTo(turn, game);
    const warning = lossWarning(turn, game);
    if (warning)
      return forGame(game, [
        offer(ROOM_LINES.joinAnyway(warning), [{ type: 'join', code, lossAgreed: true }]),
      ]);
  }

  const step = await effects.sendToRoom(code, { type: 'join', move: game.rooms.echoSeat });
  if (!step || step.refused) return [miss(step?.refused?.message ?? ROOM_LINES.notFound(code))];
  const returning = ownRoom?.room === code && memberOf(found, turn.request.deviceKey);
  turn.speech.push(ROOM_LINES.joined(game.title));
  takeSeat(turn, step.room, returning ? ownRoom.told : found.news.count);
  return [{ type: 'recap' }];
}

export async function controlRoom(turn: Turn, { command, done = '' }: StepOf<'room'>): Promise<Step[]> {
  const refused = await sendCommand(turn, command);
  return [refused ? miss(refused.message) : say(done)];
}

export async function linkPhone(turn: Turn): Promise<Step[]> {
  const pin = await turn.context.effects.newPin();
  return [{ type: 'room', command: { type: 'offer-link', pin }, done: ROOM_LINES.pin(pin) }];
}

export function inviteToRoom(turn: Turn, { address = false }: StepOf<'invite'>): Step[] {
  const { request, context } = turn;
  const room = turn.room ?? turn.night;
  if (!room || room.sealed) return [miss(room ? ROOM_LINES.private : ROOM_LINES.noRoom)];
  const { siteUrl } = context.deployment;
  const code = say(ROOM_LINES.code(room.code));
  if (!siteUrl) return [code];
  // The Alexa app loads images over HTTPS only.
  const imageUrl = siteUrl.startsWith('https:') ? `${siteUrl}/api/rooms/${room.code}/qr.png` : undefined;
  const card = {
    ...ROOM_LINES.card(gameOfRoom(room).title, room.code, roomUrl(siteUrl, room.code)),
    imageUrl,
  };
  return [code, say(ROOM_LINES.whereToJoin(siteUrl, request.screen, address)), { type: 'card', card }];
}

function roomCodeOf(device: Device | undefined, game: string): string | undefined {
  const saved = device?.saved[game];
  return saved && 'room' in saved ? saved.room : undefined;
}

/** Takes this Echo out of the match queue, and says so. */
export async function stopWaiting(turn: Turn): Promise<void> {
  if (turn.room?.waitingUntil === undefined) return;
  turn.room = (await turn.context.effects.withdraw(turn.room.code)) ?? turn.room;
  narrateNews(turn);
}

/** A session that ends in silence, or with "exit", gets no reply, but whoever was waiting has gone. */
export async function leaveQueue({ device, context }: Turn): Promise<void> {
  const game = gameById(device.game);
  const code = game?.rooms?.matching && roomCodeOf(device, game.id);
  if (code) await context.effects.withdraw(code);
}

/** Tells each room that this turn gave up for another game, and the queue if the player turned away from it. */
export async function leaveRooms(
  turn: Turn,
  before: Device | undefined,
  waitedIn: string | undefined,
): Promise<void> {
  const { effects } = turn.context;
  const stillThere = turn.room?.code === waitedIn && turn.device.game && !turn.device.setup && !turn.erased;
  if (waitedIn && !stillThere) {
    const room = await effects.withdraw(waitedIn);
    if (turn.room?.code === waitedIn) turn.room = room;
  }
  await turnAway(turn, before);
  for (const game of Object.keys(turn.device.saved)) {
    const code = roomCodeOf(before, game);
    const replaced =
      code &&
      code !== turn.device.night?.room &&
      turn.device.saved[game] &&
      code !== roomCodeOf(turn.device, game);
    const move = replaced ? gameById(game)?.rooms?.leave : undefined;
    if (code && move !== undefined) await effects.sendToRoom(code, { type: 'move', move });
  }
}

/** The menu is only a pause. Another game, straight away or from there, is leaving. */
async function turnAway({ device, room, context }: Turn, before: Device | undefined): Promise<void> {
  const game = gameById(before?.game ?? before?.left);
  if (game?.rooms?.leave === undefined || !device.game || device.game === game.id) return;
  const code = roomCodeOf(before, game.id);
  if (code && code !== room?.code && !before?.saved[game.id]?.over) await context.effects.turnAway(code);
}
