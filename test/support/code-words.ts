import { seededRandom } from '../../lambda/core/random';
import type { Actor } from '../../lambda/game/rules';
import { DEFAULTS } from '../../lambda/games/code-words/rules/options';
import { rules } from '../../lambda/games/code-words/rules';
import type { Move, Result, Role, Settings, State, View } from '../../lambda/games/code-words/rules/types';
import { ROOM } from '../../lambda/store/kinds';
import type { GameNight, Reply } from './game-night';
import { noDeadline } from './table';

export const ECHO: Actor = { seat: 0, host: true, channel: 'echo' };

/** Enough for a four by four board. */
export const SIXTEEN =
  'apple whale knight piano rocket garden tiger candle bridge pirate lemon castle violin spider doctor mountain'.split(
    ' ',
  );

export function tryDeal(
  settings: Partial<Settings> = {},
  more: object = {},
  seed: number | string = 1,
): Result {
  const context = { now: 0, random: seededRandom(seed), actor: ECHO, profile: rules.newProfile(), ...more };
  return rules.setup({ ...DEFAULTS, ...settings }, context);
}

export function accepted(result: Result) {
  if ('refused' in result) throw new Error(`Refused: ${JSON.stringify(result.refused)}`);
  return result;
}

export const deal = (...args: Parameters<typeof tryDeal>) => accepted(tryDeal(...args)).state;
export const tryMove = (state: State, move: Move, actor = ECHO) =>
  rules.play(state, actor, move, { now: 0, random: seededRandom(0) });
export const played = (state: State, ...moves: Move[]) =>
  moves.reduce((now, move) => accepted(tryMove(now, move)).state, state);

export const wordsOf = ({ cards }: State | View, role: Role) =>
  cards.filter((card) => card.role === role && !card.revealed).map(({ word }) => word);

export const viewIn = (reply: Reply) => reply.view as View & { room: string };

/** The stored game, key and all. */
export async function storedGame({ services }: GameNight, code: string) {
  return (await services.table.read(ROOM, code, noDeadline))!.value.state as State;
}

export async function changeGame(
  { services: { table } }: GameNight,
  code: string,
  change: (state: State) => State,
) {
  const stored = (await table.read(ROOM, code, noDeadline))!;
  await table.write(
    ROOM,
    code,
    { ...stored.value, state: change(stored.value.state as State) },
    stored,
    noDeadline,
  );
}

/** Six red from apple, five blue from tiger, four neutral from castle, and mountain is death. */
export function withKnownBoard(state: State): State {
  const roleAt = (place: number) =>
    place < 6 ? 'red' : place < 11 ? 'blue' : place < 15 ? 'neutral' : 'death';
  return {
    ...state,
    options: { ...state.options, rows: 4, columns: 4 },
    cards: SIXTEEN.map((word, place) => ({ word, role: roleAt(place), revealed: false })),
  };
}

/** The people find apple to rocket, and mountain is their death card. She finds rocket to bridge, and hers is doctor. */
export function withTwoSides(state: State): State {
  const known = withKnownBoard(state);
  const cards = SIXTEEN.map((word, place): State['cards'][0] => ({
    word,
    role: place < 5 ? 'red' : word === 'mountain' ? 'death' : 'neutral',
    back: place >= 4 && place < 9 ? 'blue' : word === 'doctor' ? 'death' : 'neutral',
    revealed: false,
  }));
  return { ...known, cards };
}
