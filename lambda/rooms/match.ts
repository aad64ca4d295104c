import { defineGame, type Game } from '../game/contract';
import type { Group } from '../game/group';
import type { Actor, Context, GameTypes } from '../game/rules';
import { gameOf } from '../games/registry';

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

/** The `game` of a night's room before its first deal. Views show it as null. */
export const NO_GAME = '';

const NOT_YET = 'No game has been dealt yet.';
const refused = (): { refused: GameTypes['refusal'] } => ({ refused: { reason: 'no-game' } });

/** Stands in for a game until there is one, so that no other code has to ask. It refuses every move. */
const LOBBY = defineGame<GameTypes>({
  id: NO_GAME,
  title: 'game night',
  pitch: '',
  rules: { setup: refused, play: refused, view: () => ({ game: NO_GAME, over: false }) },
  voice: {
    question: () => ({ ask: '', help: NOT_YET, examples: [''] }),
    narrate: () => [],
    explain: () => NOT_YET,
    recap: () => [NOT_YET],
  },
  rooms: {
    parseSettings: () => ({ value: {} }),
    parseSeat: () => ({ value: {} }),
    parseMove: () => ({ value: {} }),
    end: {},
    seats: () => [],
  },
});

export function gameOfMatch(match: { game: string }): Game {
  return match.game === NO_GAME ? LOBBY : gameOf(match);
}

/** The one place where a game's rules are run. A first deal is the rematch of a match with no state. */
export function stepMatch(
  match: Match,
  actor: Actor,
  command: MatchCommand,
  context: Context,
  group?: Group,
): MatchStep {
  const { rules, rooms, voice } = gameOfMatch(match);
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
