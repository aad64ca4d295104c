import type { ContentfulStatusCode } from 'hono/utils/http-status';
import type { Parsed } from '../game/fields';
import type { RoomRefusal } from '../rooms/match';

/** Answered as `{"error": code, "message": message}`. The message is a sentence that a page shows as it is. */
export class HttpError extends Error {
  constructor(
    readonly status: ContentfulStatusCode,
    readonly code: string,
    message: string,
  ) {
    super(message);
  }
}

const REFUSALS: Record<RoomRefusal['kind'], [ContentfulStatusCode, string]> = {
  illegal: [409, 'illegal'],
  closed: [409, 'room-closed'],
  stranger: [401, 'wrong-token'],
  'not-host': [403, 'not-host'],
  'wrong-pin': [403, 'wrong-pin'],
};

export function refusalError({ kind, message, detail }: RoomRefusal): HttpError {
  const [status, code] = REFUSALS[kind];
  return new HttpError(detail?.reason === 'bad-request' ? 400 : status, detail?.reason ?? code, message);
}

export function valueOf<V>(parsed: Parsed<V>): V {
  if ('problem' in parsed) throw new HttpError(400, 'bad-request', parsed.problem);
  return parsed.value;
}

export function freedSeatError(): HttpError {
  return new HttpError(401, 'wrong-token', 'You have no seat in this room. The host may have freed it.');
}

/** A write that timed out may have succeeded, so this claims neither. */
export function unavailableError(): HttpError {
  return new HttpError(503, 'unavailable', 'The game is not answering just now. Try again in a moment.');
}
