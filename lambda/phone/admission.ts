import { hasOutlivedOwner } from '../play/accounts';
import { removeRoom } from '../play/erasure';
import { attendRoom, isLive } from '../play/rooms';
import type { Job } from '../play/services';
import { strayCharacters, typedRoomCode } from '../rooms/code';
import { memberOf, type Member, type Room } from '../rooms/room';
import { orUnreadable, UNREADABLE, type Stored } from '../store/item';
import { ROOM } from '../store/kinds';
import { freedSeatError, HttpError } from './errors';
import { phoneCaller, tokenOf, type WebContext } from './request';
import type { WrongCodes } from './wrong-codes';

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

interface Visitor {
  /** The room's code, as it was sent. */
  typed: string;
  address: string;
  token?: string;
  wrongCodes: WrongCodes;
}

/**
 * The live room that a request or a socket names. A whole party shares one address, so a flood from it is refused
 * code by code: a room that this process has served is always looked up, and any other until the flood is a scan.
 */
export async function admit(job: Job, visitor: Visitor, how: 'read' | 'peek'): Promise<Stored<Room>> {
  const { typed, address, token, wrongCodes } = visitor;
  const code = typedRoomCode(typed);
  // Counted apart, so that wrong codes typed on one network never cost its players their seats.
  const source = `${address} ${token === undefined ? 'visitor' : 'seat'}`;
  if (code && wrongCodes.isScanning(source) && !job.table.hasCopy(ROOM, code)) throw floodError();
  const stored = code ? await orUnreadable(job.table[how](ROOM, code, job.signal)) : undefined;
  if (stored === UNREADABLE) {
    job.log('error', 'A room could not be read');
    throw new HttpError(
      410,
      'room-damaged',
      "That room's saved game is damaged, so it can't be opened. Start a new one.",
    );
  }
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

/** The room that the path names, after any clock in it that has run out. */
export async function findRoom(context: WebContext, how: 'read' | 'peek'): Promise<Stored<Room>> {
  const { job, wrongCodes } = context.var;
  const visitor = {
    typed: context.req.param('code') ?? '',
    address: context.env.address,
    token: tokenOf(context),
    wrongCodes,
  };
  return attendRoom(job, await admit(job, visitor, how));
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
  if (member?.linked && (await hasOutlivedOwner(context.var.job, stored.value))) {
    await removeRoom(context.var.job, stored.value);
    throw new HttpError(
      410,
      'room-expired',
      "That room closed when its host's data was deleted. Start a new one.",
    );
  }
  if (member) return { stored: await attendRoom(context.var.job, stored, member.key), member };
  // Another process may have seated this phone since the copy was made.
  if (how === 'peek') return findSeat(context, 'read');
  throw freedSeatError();
}
