import { secureRandom } from '../core/random';
import type { Context } from '../game/rules';
import { newRoomCode } from '../rooms/code';
import { stepRoom, type RoomCommand } from '../rooms/commands';
import type { Deal, RoomRefusal } from '../rooms/match';
import { attended, type Sign } from '../rooms/matching';
import { afterAlarm, alarmOf, openRoom, type Caller, type Room, type RoomStep } from '../rooms/room';
import { ConflictError } from '../store/conflict';
import type { Stored } from '../store/item';
import { ROOM } from '../store/kinds';
import { writeLineOf } from '../store/write-line';
import { noteRoom } from './holdings';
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
    const room: Room = { ...prepare(opened.room), code: newRoomCode(secureRandom) };
    if (room.owner !== undefined) room.listed = true;
    await noteRoom(job, caller, room.code, true);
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

/** The one way in which a stored room changes: load, step, save. Undefined when there is no such room. */
export async function updateRoom(
  job: Job,
  code: string,
  change: (room: Room, context: Context) => RoomStep,
  { loaded, caller }: { loaded?: Stored<Room>; caller?: Caller },
): Promise<RoomUpdate | undefined> {
  const { table, signal, random } = job;
  const result = await writeLineOf<Room, RoomStep & RoomChange>(table, ROOM).change(code, {
    signal,
    loaded,
    // Alexa has three seconds, and a crowd's line can be longer.
    urgent: caller?.channel === 'echo',
    load: () => loadRoom(job, code),
    save: (room, read) => table.write(ROOM, code, room, read, signal),
    apply(room) {
      const now = job.now();
      const step = change(afterAlarm(room, { now, random }), { now, random });
      const changedAt = Math.max(now, (room.changedAt ?? 0) + 1);
      const after = step.room === room ? room : { ...step.room, changedAt };
      return { value: after, step: { ...step, before: room, after, caller } };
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

/** The room once a member or the public has been heard from, and any clock has run. Mostly nothing is saved. */
export async function attendRoom(
  job: Job,
  loaded: Stored<Room>,
  key?: string,
  sign?: Sign,
): Promise<Stored<Room>> {
  const attend = (room: Room, context: Context): RoomStep => ({
    room: key ? attended(room, key, context, sign) : room,
  });
  const now = job.now();
  const isOverdue = now >= (alarmOf(loaded.value) ?? Infinity);
  if (!isOverdue && attend(loaded.value, { now, random: job.random }).room === loaded.value) return loaded;
  return storedRoom(await updateRoom(job, loaded.value.code, attend, { loaded })) ?? loaded;
}
