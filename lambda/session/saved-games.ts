import type { Game } from '../game/contract';
import { gameById } from '../games/registry';
import { errand, type Flow } from './errands';
import { memberOf, newsSince } from '../rooms/room';
import { bringToFront, dealt, profileOf, type Turn } from './turn';

/** Loads the room of the device's game, if it has one. A room that is gone is reported and forgotten. */
export function* loadCurrentGame(turn: Turn): Flow {
  const { device } = turn;
  const game = gameById(device.game);
  const saved = game && device.saved[game.id];
  if (!game || !saved || !('room' in saved) || turn.room?.code === saved.room) return;
  const found = yield* errand('load-room', { code: saved.room });
  // A glance between turns has no request id, and is no sign that the player is there.
  const room = found?.sealed && turn.request.id ? yield* errand('attend', { code: found.code }) : found;
  if (room?.game === game.id && memberOf(room, turn.request.deviceKey)) {
    turn.room = room;
    return;
  }
  if (!saved.over) {
    const why = room ? 'The host freed your seat in' : 'After a day without play, I closed';
    turn.speech.push(`${why} your ${game.title} room.`);
  }
  forgetCurrentGame(turn);
}

export function forgetCurrentGame(turn: Turn): void {
  const { device } = turn;
  if (device.game) device.saved[device.game] = undefined;
  bringToFront(turn, undefined, device.setup);
}

/** Brings a saved game to the front. Says whether there was one. */
export function* switchTo(turn: Turn, game: Game): Flow<boolean> {
  const { device } = turn;
  if (!device.saved[game.id]) return false;
  bringToFront(turn, game.id);
  yield* loadCurrentGame(turn);
  return device.game === game.id;
}

/** Narrates events, then folds them into the account, so that Alexa compares a win with the best before it. */
export function narrate(turn: Turn, events: unknown[]): void {
  const current = events.length > 0 && dealt(turn);
  if (!current) return;
  const { game, scene } = current;
  const speech = game.voice.narrate(events, scene);
  turn.speech.push(...speech);
  turn.news = { game, events: [...scene.news, ...events] };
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
