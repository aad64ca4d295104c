import type { Game } from '../game/contract';
import type { GameTypes } from '../game/rules';
import type { Intent, Slots } from '../game/voice';
import { GAMES } from '../games/registry';
import type { Step } from './steps';
import { dealt, homeOf, type Turn } from './turn';

/** One game's declaration of an intent. Several games may declare the same. */
export interface Claim {
  game: Game;
  intent: Intent<GameTypes>;
}

export function claimOf(game: Game, name: string): Claim | undefined {
  const intent = game.voice.intents.find((declared) => declared.name === name);
  return intent && { game, intent };
}

/** This loads every game, so ask the game in focus first. */
export function claimsOn(name: string): Claim[] {
  return GAMES.flatMap((game) => claimOf(game, name) ?? []);
}

/** Undefined when the game has no use for the intent just now. */
export function stepsOf(turn: Turn, { game, intent }: Claim, slots: Slots): Step[] | undefined {
  const current = turn.device.setup ? undefined : dealt(turn);
  if (intent.inGame && current?.game === game) return intent.inGame(slots, current.scene);
  return intent.anytime?.(slots, homeOf(turn, game));
}
