import type { Game } from '../game/contract';
import type { Actor, GameTypes } from '../game/rules';
import type { SavedGame } from './account';
import { errand, type Flow } from './errands';
import { NO_MATCHMAKING } from '../rooms/matching';
import type { Deal, Room } from '../rooms/room';
import { commandRoom } from './room-steps';
import { narrate, narrateNews } from './saved-games';
import type { Step } from './steps';
import { bringToFront, dealt, homeOf, peek, profileOf, tellMiss, type Turn } from './turn';

export const SOLO_PLAYER: Actor = { seat: 0, host: true, channel: 'echo' };

function asksAboutButtons({ context, device }: Turn, game: Game): boolean {
  return game.buttons !== undefined && context.deployment.buttons && device.setup?.withButtons === undefined;
}

/** Deals once setup has nothing left to ask. Says whether it dealt. */
export function* advanceSetup(turn: Turn, game: Game): Flow<boolean> {
  const { setup } = turn.device;
  if (!setup) return false;
  const step = game.voice.setupStep(setup.draft, homeOf(turn, game));
  if (!('settings' in step) || asksAboutButtons(turn, game)) return false;
  turn.device.setup = undefined;
  const current = dealt(turn);
  const hosting = current?.game === game && current.scene.room !== undefined && current.scene.host;
  const sameRoom = hosting && game.rooms?.keepsRoom(current.scene.view, step.settings) === true;
  // A room keeps the settings that only a phone can give.
  const settings = sameRoom ? { ...turn.room?.settings, ...step.settings } : step.settings;
  return yield* deal(turn, game, settings, { withButtons: setup.withButtons ?? false, sameRoom });
}

/** The same game again, with the same settings and the same people. */
export function* redeal(turn: Turn): Flow<boolean> {
  const current = dealt(turn);
  if (!current) return false;
  const { game, saved } = current;
  const settings = 'settings' in saved ? saved.settings : turn.room?.settings;
  if (!settings) return false;
  return yield* deal(turn, game, settings, { withButtons: saved.withButtons, sameRoom: 'room' in saved });
}

/** Wraps steps in a question if they would throw away play in this game. */
export function askingFirst(turn: Turn, game: Game, steps: Step[]): Step[] {
  const warning = lossWarning(turn, game);
  return warning ? [{ type: 'offer', ask: `${warning} Start a new one anyway?`, yes: steps }] : steps;
}

/** What replacing this device's game of that kind would cost, if anything. */
export function lossWarning(turn: Turn, game: Game): string | undefined {
  const view = peek(turn, game)?.scene.view;
  if (!view || view.over || !game.voice.hasProgress(view)) return undefined;
  return game.voice.lossWarning?.(view) ?? `That would end your game of ${game.title}.`;
}

export function takeSeat(turn: Turn, room: Room, told: number): void {
  keep(turn, room.game, { room: room.code, told, withButtons: false });
  turn.room = room;
  narrateNews(turn);
}

type Kept<Saved = SavedGame> = Saved extends unknown ? Omit<Saved, 'serial' | 'over'> : never;

function keep(turn: Turn, game: string, kept: Kept): void {
  turn.device.saved[game] = { ...kept, serial: turn.device.replies, over: false };
  bringToFront(turn, game);
}

function* match(turn: Turn, deal: Deal): Flow<boolean> {
  const { matchmaking } = turn.context.deployment;
  if (matchmaking) takeSeat(turn, yield* errand('find-match', deal), 0);
  else tellMiss(turn, NO_MATCHMAKING);
  return matchmaking;
}

function* deal(
  turn: Turn,
  game: Game,
  settings: GameTypes['settings'],
  { withButtons, sameRoom }: { withButtons: boolean; sameRoom: boolean },
): Flow<boolean> {
  const needed = game.rules.needs?.(settings);
  const material = needed && (yield* errand('material', needed));
  const profile = profileOf(turn, game);
  if (game.rooms?.matching?.wanted(settings)) return yield* match(turn, { game: game.id, settings });
  if (game.rooms?.needsRoom(settings)) {
    if (sameRoom) return yield* commandRoom(turn, { type: 'rematch', settings, profile, material });
    const { room, refused } = yield* errand('open-room', { game: game.id, settings, profile, material });
    if (refused) tellMiss(turn, refused.message);
    if (room) takeSeat(turn, room, 0);
    return !refused;
  }
  const outcome = game.rules.setup(settings, { ...turn.context, actor: SOLO_PLAYER, profile, material });
  if ('refused' in outcome) {
    tellMiss(turn, game.voice.explain(outcome.refused));
    return false;
  }
  keep(turn, game.id, { settings, state: outcome.state, withButtons });
  turn.room = undefined;
  narrate(turn, outcome.events);
  return true;
}
