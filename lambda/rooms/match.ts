import type { Group } from '../game/group';
import type { Actor, Context, GameTypes } from '../game/rules';
import { gameOf } from '../games/registry';
import { LOBBY, NO_GAME } from './lobby';

/** One game in play, whether a room holds it or an account does. */
export interface Match {
  game: string;
  settings: object;
  state: unknown;
}

export interface Deal extends Omit<Match, 'state'> {
  profile?: object;
  material?: string[];
}

export type MatchCommand = { type: 'move'; move: unknown } | ({ type: 'rematch' } & Partial<Deal>);

export interface RoomRefusal {
  /** `illegal` is the game's own refusal, which `detail` then holds. */
  kind: 'illegal' | 'closed' | 'stranger' | 'not-host' | 'wrong-pin';
  message: string;
  detail?: GameTypes['refusal'];
}

export type MatchStep = { match: Omit<Match, 'game'>; events: unknown[] } | { refused: RoomRefusal };

/** The one place where a game's rules are run. A first deal is the rematch of a match with no state. */
export function stepMatch(
  match: Match,
  actor: Actor,
  command: MatchCommand,
  context: Context,
  group?: Group,
): MatchStep {
  const { rules, rooms, voice } = match.game === NO_GAME ? LOBBY : gameOf(match);
  const dealing = command.type === 'rematch';
  const settings = (dealing && command.settings) || match.settings;
  const outcome = dealing
    ? rules.setup(settings, {
        ...context,
        actor,
        profile: command.profile ?? rules.newProfile(),
        material: command.material,
        previous: match.state,
        group,
      })
    : rules.play(match.state, actor, command.move, context);
  if ('refused' in outcome)
    return { refused: { kind: 'illegal', message: voice.explain(outcome.refused), detail: outcome.refused } };
  const { state, events } = outcome;
  return { match: { state, settings: rooms?.settingsNow?.(state, settings) ?? settings }, events };
}
