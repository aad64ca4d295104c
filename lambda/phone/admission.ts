import type { Context } from '../game/rules';
import { isLive, storedRoom, updateRoom } from '../play/rooms';
import { strayCharacters, typedRoomCode } from '../rooms/code';
import { attended } from '../rooms/matching';
import { memberOf, type Member, type Room, type RoomStep } from '../rooms/room';
import type { Stored } from '../store/item';
import { ROOM } from '../store/kinds';
import { HttpError } from './errors';
import { phoneCaller, tokenOf, type WebContext } from './request';

export function expiredError(): HttpError {
  return new HttpError(410, 'room-expired', 'That room closed after a day without play. Start a new one.');
}

function codeFault(typed: string): string {
  const strays = strayCharacters(typed);
  return strays.length > 0
    ? `No code has ${strays.join(' or ')} in it, so check for a look-alike.`
    : 'A code has five letters and digits, such as K7MPA.';
}

function floodError(): HttpError {
  return new HttpError(429, 'too-many-wrong-codes', 'Too many wrong room codes. Check yours and try again.');
}

/**
 * The live room that the path names. A whole party shares one address, so a flood from it is refused
 * code by code: a room that this process has served is always looked up, and any other until the flood is a scan.
 */
export async function findRoom(context: WebContext, how: 'read' | 'peek'): Promise<Stored<Room>> {
  const { job, wrongCodes } = context.var;
  const typed = context.req.param('code') ?? '';
  const code = typedRoomCode(typed);
  // Counted apart, so that wrong codes typed on one network never cost its players their seats.
  const source = `${context.env.address} ${tokenOf(context) === undefined ? 'visitor' : 'seat'}`;
  if (code && wrongCodes.isScanning(source) && !job.table.hasCopy(ROOM, code)) throw floodError();
  const stored = code ? await job.table[how](ROOM, code, job.signal) : undefined;
  if (stored) {
    if (isLive(job, stored)) return stored;
    throw expiredError();
  }
  if (wrongCodes.note(source, code ?? typed.slice(0, 20))) throw floodError();
  const message = code
    ? `There is no room ${code}. Check the code: a room closes after a day without play.`
    : `That is not a room code. ${codeFault(typed)}`;
  throw new HttpError(404, 'no-such-room', message);
}

/** Polling is what keeps a phone's place in the match queue. */
async function heardFrom({ key }: Member, stored: Stored<Room>, context: WebContext): Promise<Stored<Room>> {
  if (!stored.value.sealed) return stored;
  const attend = (room: Room, now: Context): RoomStep => ({ room: attended(room, key, now) });
  return (
    storedRoom(await updateRoom(context.var.job, stored.value.code, attend, { loaded: stored })) ?? stored
  );
}

/** The room, and the member whose token came with the request. */
export async function findSeat(
  context: WebContext,
  how: 'read' | 'peek',
): Promise<{ stored: Stored<Room>; member: Member }> {
  const stored = await findRoom(context, how);
  const token = tokenOf(context);
  if (token === undefined)
    throw new HttpError(401, 'no-token', "Take a seat first, and send the seat's token.");
  const member = memberOf(stored.value, phoneCaller(token).key);
  if (member) return { stored: await heardFrom(member, stored, context), member };
  // Another process may have seated this phone since the copy was made.
  if (how === 'peek') return findSeat(context, 'read');
  throw new HttpError(401, 'wrong-token', 'You have no seat in this room. The host may have freed it.');
}
