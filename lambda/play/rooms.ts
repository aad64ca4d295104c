import { secureRandom } from '../core/random';
import { openRoom, type Caller, type Deal, type Room } from '../rooms/room';
import { newRoomCode } from '../rooms/code';
import { illegal, stepRoom, type RoomCommand, type RoomRefusal, type RoomStep } from '../rooms/commands';
import { textsToOthers } from '../rooms/texts';
import { ConflictError } from '../store/conflict';
import type { Stored } from '../store/item';
import { ROOM } from '../store/kinds';
import type { Table } from '../store/table';
import { WriteLine } from '../store/write-line';
import type { Job } from './services';

export function isLive(job: Job, stored: Stored<Room> | undefined): stored is Stored<Room> {
  return stored !== undefined && stored.value.expiresAt > job.now();
}

export async function loadRoom(job: Job, code: string): Promise<Stored<Room> | undefined> {
  const stored = await job.table.read(ROOM, code, job.signal);
  return isLive(job, stored) ? stored : undefined;
}

export async function createRoom(
  job: Job,
  deal: Deal,
  caller: Caller,
  prepare = (room: Room): Room => room,
): Promise<{ room: Room; refused?: never } | { room?: never; refused: RoomRefusal }> {
  const opened = openRoom('', deal, caller, { now: job.now(), random: job.random });
  if ('refused' in opened) return { refused: illegal(deal, opened.refused) };
  for (;;) {
    const room = { ...prepare(opened.room), code: newRoomCode(secureRandom) };
    try {
      await job.table.write(ROOM, room.code, room, undefined, job.signal);
      return { room };
    } catch (error) {
      if (!(error instanceof ConflictError)) throw error;
    }
  }
}

/** `before` and `after` differ by this one command. */
type Commanded = RoomStep & { before: Room; after: Room };

const lines = new WeakMap<Table, WriteLine<Room, Commanded>>();

/**
 * Load, step, save. Undefined when there is no such room, or it has expired.
 * The room that comes back is the one saved, which may hold the commands of others who were waiting.
 */
export async function commandRoom(
  job: Job,
  code: string,
  caller: Caller,
  id: string,
  command: RoomCommand,
  loaded?: Stored<Room>,
): Promise<(Commanded & { version: number }) | undefined> {
  const { table, signal, random } = job;
  const line = lines.get(table) ?? new WriteLine<Room, Commanded>();
  lines.set(table, line);
  const result = await line.change(code, {
    signal,
    loaded,
    load: () => loadRoom(job, code),
    save: (room, read) => table.write(ROOM, code, room, read, signal),
    apply(room) {
      const step = stepRoom(room, caller, id, command, { now: job.now(), random });
      return { value: step.room, step: { ...step, before: room, after: step.room } };
    },
  });
  if (!result) return undefined;
  job.outbox?.push(...textsToOthers(result.step.before, result.step.after, caller));
  return { ...result.step, room: result.saved.value, version: result.saved.version };
}
