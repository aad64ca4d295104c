import { numberWord } from '../core/numbers';
import { errand, type Flow } from './errands';
import { roomUrl, spelledRoomCode } from '../rooms/code';
import type { RoomCommand, RoomRefusal } from '../rooms/commands';
import { forgetCurrentGame, narrateNews } from './saved-games';
import { dealt, tellMiss, type Turn } from './turn';

export const NO_ROOM = "This game has no room. Start one that's played with phones first.";

/** Longer addresses are easier to scan than to hear. */
const LONGEST_SPOKEN_ADDRESS = 28;

/** Sends a command to the current room and narrates what came of it, or returns why it was refused. */
export function* tryCommand(turn: Turn, command: RoomCommand): Flow<RoomRefusal | undefined> {
  if (!turn.room) return { kind: 'stranger', message: NO_ROOM };
  const step = yield* errand('command-room', { code: turn.room.code, command });
  if (!step || step.refused?.kind === 'stranger') {
    forgetCurrentGame(turn);
    return step?.refused ?? { kind: 'closed', message: 'That room has closed.' };
  }
  turn.room = step.room;
  narrateNews(turn);
  return step.refused;
}

/** Says whether the command was obeyed. */
export function* commandRoom(turn: Turn, command: RoomCommand): Flow<boolean> {
  const refused = yield* tryCommand(turn, command);
  if (refused) tellMiss(turn, refused.message);
  return !refused;
}

export function* linkPhone(turn: Turn): Flow {
  const pin = yield* errand('new-pin', null);
  if (!(yield* commandRoom(turn, { type: 'offer-link', pin }))) return;
  const digits = [...pin].map((digit) => numberWord(Number(digit))).join(', ');
  turn.speech.push(
    `On the room's page, choose Link this phone, and enter ${digits}. It works once, for two minutes.`,
  );
}

export function invite(turn: Turn): void {
  const { room, request, context } = turn;
  if (!room) return tellMiss(turn, NO_ROOM);
  if (room.sealed) return tellMiss(turn, 'This room is private.');
  turn.speech.push(`The room code is ${spelledRoomCode(room.code)}.`);
  const { siteUrl } = context.deployment;
  if (!siteUrl) return;
  turn.speech.push(whereToJoin(siteUrl, request.screen));
  turn.card = {
    title: `Join ${dealt(turn)?.game.title ?? 'the game'}`,
    text: `Room code: ${room.code}\n${roomUrl(siteUrl, room.code)}`,
    // The Alexa app loads images over HTTPS only.
    imageUrl: siteUrl.startsWith('https:') ? `${siteUrl}/api/rooms/${room.code}/qr.png` : undefined,
  };
}

function whereToJoin(siteUrl: string, screen: boolean): string {
  const address = /^https:\/\/([a-z.-]+)$/.exec(siteUrl)?.[1];
  if (address && address.length <= LONGEST_SPOKEN_ADDRESS) {
    return `Phones join at ${address.replaceAll('.', ' dot ').replaceAll('-', ' dash ')}.`;
  }
  return screen ? 'Phones join by scanning my screen.' : 'The link for phones is in your Alexa app.';
}
