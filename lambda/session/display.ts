import { gameById, GAMES } from '../games/registry';
import type { Flow } from './errands';
import type { Display, Input } from './exchange';
import { perform } from './perform';
import { roomUrl } from '../rooms/code';
import { dealt, gameInFocus, type Dealt, type Turn } from './turn';

const MENU_TOKEN = 'menu';

function shown(turn: Turn): Dealt | undefined {
  return turn.device.setup ? undefined : dealt(turn);
}

function tokenOf(turn: Turn, current: Dealt | undefined): string {
  if (!current) return MENU_TOKEN;
  const { game, saved, scene } = current;
  return [game.id, saved.serial, turn.room?.round ?? 0, game.touch?.stamp(scene.view) ?? ''].join('/');
}

export function displayOf(turn: Turn, question: string): Display {
  const current = shown(turn);
  const { siteUrl } = turn.context.deployment;
  const code = turn.room?.sealed ? undefined : current?.scene.room?.code;
  return {
    token: tokenOf(turn, current),
    question,
    view: current?.scene.view,
    room: code ? { code, url: siteUrl && roomUrl(siteUrl, code) } : undefined,
    menu: GAMES.map(({ id, title, pitch }) => ({ id, title, pitch })),
  };
}

/** A tap on a screen that no longer shows how things stand changes nothing, and gets a fresh screen. */
export function* hearTap(turn: Turn, { token, args }: Input & { type: 'tap' }): Flow {
  const current = shown(turn);
  const [verb, name] = args;
  const chosen = verb === 'play' && typeof name === 'string' && gameById(name);
  if (token !== tokenOf(turn, current)) turn.device.offer = turn.offered;
  else if (chosen) return yield* perform(turn, chosen, [{ type: 'choose', game: chosen.id }]);
  else if (current)
    yield* perform(turn, gameInFocus(turn), current.game.touch?.tap(args, current.scene) ?? []);
  const asksAnew = turn.device.offer !== undefined && turn.device.offer !== turn.offered;
  if (turn.speech.length === 0 && !asksAnew && !turn.device.setup) turn.ending = 'quiet';
}
