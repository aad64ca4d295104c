import { secureRandom } from '../core/random';
import type { Context } from '../game/rules';
import { newRoomCode } from '../rooms/code';
import { stepRoom, type RoomCommand } from '../rooms/commands';
import type { Deal, RoomRefusal } from '../rooms/match';
import { openRoom, type Caller, type Room, type RoomStep } from '../rooms/room';
import { ConflictError } from '../store/conflict';
import type { Stored } from '../store/item';
import { ROOM } from '../store/kinds';
import type { Table } from '../store/table';
import { WriteLine } from '../store/write-line';
import type { Job, RoomChange } from './services';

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
  const opened = openRoom(deal, caller, { now: job.now(), random: job.random });
  if ('refused' in opened) return opened;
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

/** `before` and `after` differ by this one change. `room` is the one saved, which may hold others' changes too. */
export type RoomUpdate = RoomStep & RoomChange & { version: number };

const lines = new WeakMap<Table, WriteLine<Room, RoomStep & RoomChange>>();

/** The one way in which a stored room changes: load, step, save. Undefined when there is no such room. */
export async function updateRoom(
  job: Job,
  code: string,
  change: (room: Room, context: Context) => RoomStep,
  { loaded, caller }: { loaded?: Stored<Room>; caller?: Caller },
): Promise<RoomUpdate | undefined> {
  const { table, signal, random } = job;
  const line = lines.get(table) ?? new WriteLine();
  lines.set(table, line);
  const result = await line.change(code, {
    signal,
    loaded,
    load: () => loadRoom(job, code),
    save: (room, read) => table.write(ROOM, code, room, read, signal),
    apply(room) {
      const step = change(room, { now: job.now(), random });
      return { value: step.room, step: { ...step, before: room, after: step.room, caller } };
    },
  });
  if (!result) return undefined;
  if (result.step.before !== result.step.after) job.changes?.push(result.step);
  return { ...result.step, room: result.saved.value, version: result.saved.version };
}

export function runRoomCommand(
  job: Job,
  code: string,
  caller: Caller,
  id: string,
  command: RoomCommand,
  loaded?: Stored<Room>,
): Promise<RoomUpdate | undefined> {
  return updateRoom(job, code, (room, context) => stepRoom(room, caller, id, command, context), {
    loaded,
    caller,
  });
}

export function storedRoom(update: RoomUpdate | undefined): Stored<Room> | undefined {
  return update && { value: update.room, version: update.version };
}
