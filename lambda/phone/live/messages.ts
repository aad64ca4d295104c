import type { Job, Live } from '../../play/services';
import { memberOf, type Room } from '../../rooms/room';
import type { HttpError } from '../errors';
import { etagOf, publicView, seatView } from '../views';
import type { LiveMessage, ViewMessage } from './protocol';

/** API Gateway refuses a message over 128 KB. */
const MOST_VIEW_BYTES = 127 * 1024;

export type LiveJob = Job & { live: Live };

/** The very JSON that a poll gets, so secrets still leave only through a view. Undefined for a freed seat. */
export function viewMessage(
  job: Job,
  room: Room,
  key: string | undefined,
  at: number,
): ViewMessage | undefined {
  const member = key === undefined ? undefined : memberOf(room, key);
  if (key !== undefined && !member) return undefined;
  const view = member ? seatView(room, member) : publicView(room);
  const json = JSON.stringify(view);
  return {
    ...(Buffer.byteLength(json) <= MOST_VIEW_BYTES && { view }),
    tag: etagOf(json),
    at,
    now: job.now(),
  };
}

export function refusalMessage({ code, message, status }: HttpError): LiveMessage {
  return { error: code, message, status };
}

/** False when the connection has gone. */
export function post({ live, signal }: LiveJob, id: string, message: LiveMessage): Promise<boolean> {
  return live.post(id, JSON.stringify(message), signal);
}
