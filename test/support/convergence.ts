import type { State, View } from '../../lambda/games/convergence/rules/types';
import { keysOf } from '../../lambda/play/voice-turn';
import { ACCOUNT } from '../../lambda/store/kinds';
import type { Echo, GameNight, Reply } from './game-night';
import { noDeadline } from './table';

export const viewOf = (reply: Reply) => reply.view as View & { room: string };

export const start = (echo: Echo, way: string) =>
  echo.say(`Alexa, ask color code to play convergence ${way}`);

export const join = (echo: Echo, code: string) =>
  echo.say(`Alexa, ask color code to join room ${[...code].join(' ')}`);

export async function findPartner(echo: Echo) {
  await echo.say('Alexa, ask color code to find me a partner');
  return echo.say('yes');
}

/** The word that Alexa has stored for this round, read from the table. */
export async function alexasWord(night: GameNight, reply: Reply) {
  const { user, device } = reply.exchanges[0]!.request.context.System;
  const { accountKey, deviceKey } = keysOf(user.userId, device!.deviceId);
  const account = await night.services.table.read(ACCOUNT, accountKey, noDeadline);
  return (account!.value.devices[deviceKey]!.saved.convergence as { state: State }).state.hidden[1]!.word;
}

export function ssmlOf(reply: Reply) {
  return (reply.exchanges.at(-1)!.response.response.outputSpeech as { ssml: string }).ssml;
}
