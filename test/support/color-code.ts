import { COLORS, type ColorName } from '../../lambda/game/colors';
import type { View } from '../../lambda/games/color-code/rules/types';
import type { Echo, GameNight, Reply } from './game-night';

export const viewOf = (reply: Reply) => reply.view as View;

/** Says a sentence that deals a game, with the random source rigged to hide this code. */
export async function hiding(night: GameNight, secret: string, colors: number, deal: () => Promise<Reply>) {
  const draws = secret.split(' ').map((name) => (COLORS.indexOf(name as ColorName) + 0.5) / colors);
  const { random } = night.services;
  night.services.random = () => draws.shift() ?? random();
  try {
    return await deal();
  } finally {
    night.services.random = random;
  }
}

export async function startGame(
  night: GameNight,
  secret: string,
  { colors = 6, how = 'by voice', echo = night.echo() as Echo } = {},
) {
  const sentence = `Alexa, ask color code to start a game with ${secret.split(' ').length} slots and ${colors} colors ${how}`;
  await hiding(night, secret, colors, () => echo.say(sentence));
  return echo;
}

export async function startButtonGame(night: GameNight, secret: string, colors = 6) {
  const echo = await startGame(night, secret, { colors, how: 'with buttons' });
  for (let button = 1; button <= secret.split(' ').length; button++) await echo.press(button);
  return echo;
}
