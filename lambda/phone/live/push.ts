import { setMaxListeners } from 'node:events';
import { errorFields } from '../../core/log';
import { loadRoom, updateRoom } from '../../play/rooms';
import type { Reminder, RoomChange, Services } from '../../play/services';
import { dropWatchers, forgetWatchers, watchersOf } from '../../play/watchers';
import { alarmOf, gameOfRoom, type Room } from '../../rooms/room';
import { retryOnConflict } from '../../store/conflict';
import { withDeadline } from '../../store/deadline';
import { BROADCAST, type Broadcast, type Watcher } from '../../store/kinds';
import { freedSeatError } from '../errors';
import { post, refusalMessage, viewMessage, type LiveJob } from './messages';
import type { LiveMessage } from './protocol';

/** A reply waits this long for its pushes, and a little more to hand on those that are late. Alexa has 300 ms. */
const PUSHING_MS = { alexa: 190, other: 1500 };
const HANDING_ON_MS = 90;
/** Pushes that outlive their reply go on where the process does. */
const GIVE_UP_MS = 10_000;
/** With more sockets than this, a room is a crowd. */
export const MOST_TOLD_AT_ONCE = 24;
/** How often a crowd hears of what concerns others. */
export const BROADCAST_MS = 4000;
/** A broadcast that is this late has lost its reminder. */
const OVERDUE_MS = 10_000;

type Letter = [watcher: Watcher, message: LiveMessage];

/** The announcer that sends each socket its view, if these saved changes altered it. */
export async function pushChanges(services: Services, changes: RoomChange[], ms: number): Promise<void> {
  const { live, log } = services;
  if (!live) return;
  const pushingMs = PUSHING_MS[changes.some(({ caller }) => caller?.channel === 'echo') ? 'alexa' : 'other'];
  const end = performance.now() + Math.min(ms, pushingMs + HANDING_ON_MS);
  const job: LiveJob = { ...services, live, signal: AbortSignal.timeout(GIVE_UP_MS) };
  const warn = (error: unknown): void => log('warn', 'A push was late or failed', errorFields(error));
  const codes = new Set(changes.map(({ after }) => after.code));
  await Promise.all(
    Array.from(codes, async (code) => {
      const unsent = new Set<string>();
      const own = changes.filter(({ after }) => after.code === code);
      await withDeadline(Math.min(ms, pushingMs), () => pushInTurn(job, own, unsent)).catch(warn);
      if (unsent.size === 0) return;
      const reminder: Reminder = { code, reason: 'resend', sockets: [...unsent] };
      await withDeadline(end - performance.now(), () => live.remind(reminder, 0, job.signal)).catch(warn);
    }),
  );
}

/** A request's changes to one room make one push, unless somebody else's came between them. */
async function pushInTurn(job: LiveJob, changes: RoomChange[], unsent: Set<string>): Promise<void> {
  const joined = changes.reduce<RoomChange[]>((runs, change) => {
    const last = runs.at(-1);
    if (!last || last.after.changedAt !== change.before.changedAt) return [...runs, change];
    return [...runs.slice(0, -1), { ...change, before: last.before }];
  }, []);
  const followUps: RoomChange[] = [];
  for (const change of joined) await push({ ...job, changes: followUps }, change, unsent);
  // Finding a socket gone can make its player away, which the others should see.
  if (followUps.length > 0) await pushInTurn(job, followUps, unsent);
}

async function push(job: LiveJob, change: RoomChange, unsent: Set<string>): Promise<void> {
  const { before, after } = change;
  const at = after.changedAt ?? 0;
  const watchers = (await watchersOf(job, after.code)).filter(
    ({ id, since }) => since < at && id !== change.answered,
  );
  if (watchers.length === 0) return;
  const concerned = watchers.length > MOST_TOLD_AT_ONCE ? concernedBy(change, watchers) : undefined;
  const letters = (concerned ?? watchers).flatMap((watcher): Letter[] => {
    const message = messageFor(job, after, watcher, at);
    return 'tag' in message && message.tag === tagOf(job, before, watcher.key) ? [] : [[watcher, message]];
  });
  await Promise.all([
    send(job, after.code, letters, unsent),
    concerned && oweBroadcast(job, change, letters),
    alarmOf(after) !== alarmOf(before) && setAlarm(job, after),
  ]);
}

function messageFor(job: LiveJob, room: Room, { key }: Watcher, at: number): LiveMessage {
  return viewMessage(job, room, key, at) ?? refusalMessage(freedSeatError());
}

function tagOf(job: LiveJob, room: Room, key?: string): string | undefined {
  return viewMessage(job, room, key, 0)?.tag;
}

/**
 * Whom a crowd tells at once: the mover, the hosts, a few big screens, and the seats that the game says have
 * news. Undefined for a game that cannot say, whose every change concerns everyone.
 */
function concernedBy({ before, after, caller }: RoomChange, watchers: Watcher[]): Watcher[] | undefined {
  const touched = before.round === after.round && gameOfRoom(after).texts?.touched(before.state, after.state);
  if (!touched) return undefined;
  const seats = new Set(touched);
  const bystanders = new Set(
    after.members.flatMap(({ key, seat, host }) =>
      host || seats.has(seat) || key === caller?.key ? [] : key,
    ),
  );
  const screens = watchers.filter(({ key }) => key === undefined).slice(0, 3);
  return [...screens, ...watchers.filter(({ key }) => key !== undefined && !bystanders.has(key))];
}

/** Posts side by side, and forgets the sockets that have gone or lost their seats. `unsent` keeps any that failed. */
async function send(
  job: LiveJob,
  code: string,
  letters: Letter[],
  unsent = new Set<string>(),
): Promise<void> {
  setMaxListeners(0, job.signal);
  const closed: Watcher[] = [];
  const posts = await Promise.allSettled(
    letters.map(async ([watcher, message]) => {
      unsent.add(watcher.id);
      if (!(await post(job, watcher.id, message))) closed.push(watcher);
      unsent.delete(watcher.id);
    }),
  );
  const freed = letters.flatMap(([watcher, message]) =>
    'error' in message && !unsent.has(watcher.id) ? watcher : [],
  );
  await forgetWatchers(job, code, freed);
  await dropWatchers(job, code, closed);
  for (const posted of posts) if (posted.status === 'rejected') throw posted.reason;
}

/** Notes who has had the latest public change, and sees that a broadcast is on its way to the rest. */
async function oweBroadcast(job: LiveJob, { before, after }: RoomChange, letters: Letter[]): Promise<void> {
  const { table, signal } = job;
  const { code, changedAt: at = 0, expiresAt } = after;
  const isPublic = tagOf(job, before) !== tagOf(job, after);
  const told = letters.map(([{ id }]) => id);
  const isFirst = await retryOnConflict(signal, async () => {
    const stored = await table.read(BROADCAST, code, signal);
    const owed = stored?.value;
    if (owed && owed.at > at) return false;
    const isComing = owed?.dueAt !== undefined && job.now() < owed.dueAt + OVERDUE_MS;
    let next: Broadcast;
    if (isPublic) next = { at, told, dueAt: isComing ? owed.dueAt : job.now() + BROADCAST_MS, expiresAt };
    else if (isComing && told.length > 0) next = { ...owed, told: [...new Set([...owed.told, ...told])] };
    else return false;
    await table.write(BROADCAST, code, next, stored, signal);
    // The write may be a rerun of one that landed, so its own stamp counts as first too.
    return !isComing || (isPublic && owed.at === at);
  });
  if (isFirst) await job.live.remind({ code, reason: 'broadcast' }, BROADCAST_MS, signal);
}

/** Asks to be reminded when a game's clock will run out. */
export async function setAlarm({ live, now, signal }: LiveJob, room: Room): Promise<void> {
  const at = alarmOf(room);
  if (at !== undefined)
    await live.remind({ code: room.code, reason: 'clock', at }, Math.max(0, at - now()), signal);
}

/** Every update first applies a clock that has run out. A reminder for a far one comes early, and is set again. */
async function runClock(job: LiveJob, code: string, at: number): Promise<void> {
  const update = await updateRoom(job, code, (room) => ({ room }), {});
  if (update && alarmOf(update.room) === at) await setAlarm(job, update.room);
}

/** Gives the broadcast that is owed, if any, and notes that it no longer is. */
function takeBroadcast({ table, signal }: LiveJob, code: string): Promise<Broadcast | undefined> {
  let taken: Broadcast | undefined;
  return retryOnConflict(signal, async () => {
    const stored = await table.read(BROADCAST, code, signal);
    if (stored?.value.dueAt === undefined) return taken;
    taken = stored.value;
    await table.write(BROADCAST, code, { ...taken, dueAt: undefined }, stored, signal);
    return taken;
  });
}

export async function answerReminder(job: LiveJob, reminder: Reminder): Promise<void> {
  const { code } = reminder;
  if (reminder.reason === 'clock') return runClock(job, code, reminder.at);
  const owed = reminder.reason === 'broadcast' ? await takeBroadcast(job, code) : undefined;
  const [stored, watchers] = await Promise.all([loadRoom(job, code), watchersOf(job, code)]);
  if (!stored) return;
  const isOwed = ({ id, since }: Watcher): boolean =>
    reminder.reason === 'resend'
      ? reminder.sockets.includes(id)
      : !!owed && since < owed.at && !owed.told.includes(id);
  // The room's own stamp could be that of a hidden move.
  const at = owed?.at ?? stored.value.changedAt ?? 0;
  await send(
    job,
    code,
    watchers.filter(isOwed).map((watcher) => [watcher, messageFor(job, stored.value, watcher, at)]),
  );
}
