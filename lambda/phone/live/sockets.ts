import * as z from 'zod/mini';
import { errorFields } from '../../core/log';
import { parsed, textField } from '../../game/fields';
import { attendRoom, loadRoom } from '../../play/rooms';
import { runJob, type Live, type Reminder, type Services } from '../../play/services';
import { addWatcher, dropWatchers, forgetWatchers, SOCKET_LIFE_MS } from '../../play/watchers';
import type { Room } from '../../rooms/room';
import { retryOnConflict } from '../../store/conflict';
import { SOCKET, type Socket, type Watcher } from '../../store/kinds';
import { admit, expiredError } from '../admission';
import { freedSeatError, HttpError, unavailableError, valueOf } from '../errors';
import { parseJson, phoneCaller } from '../request';
import type { WrongCodes } from '../wrong-codes';
import { post, refusalMessage, viewMessage, type LiveJob } from './messages';
import { STILL_HERE, type LiveRequest, type ViewMessage } from './protocol';
import { answerReminder, MOST_TOLD_AT_ONCE, setAlarm } from './push';

/** The parts that we read of an event from an API Gateway WebSocket API. */
export interface SocketEvent {
  requestContext: {
    eventType: 'CONNECT' | 'MESSAGE' | 'DISCONNECT';
    connectionId: string;
    identity?: { sourceIp?: string };
    disconnectStatusCode?: number;
  };
  body?: string;
}

export interface LiveHandlers {
  socket(event: SocketEvent): Promise<{ statusCode: number }>;
  reminder(reminder: Reminder): Promise<void>;
}

const DEADLINE_MS = 12_000;
const MOST_MESSAGE_BYTES = 1024;
export const MOST_MESSAGES = 20;
const TALLY_MS = 10_000;
const MOST_SOCKETS = { seat: 8, public: 200, seats: 800 };
/** A ping keeps the socket from idling out, and repairs a lost push. Between strangers it also says "still here". */
export const PING_MS = 40_000;
const STRANGERS_PING_MS = 5000;

const REQUEST = z.discriminatedUnion('action', [
  z.object({
    action: z.literal('watch'),
    room: textField(100),
    token: z.nullish(textField(200)),
    pings: z.optional(z.boolean()),
  }),
  z.object({ action: z.literal('ping'), tag: z.optional(textField(100)) }),
]);

interface Sender {
  id: string;
  address: string;
  wrongCodes: WrongCodes;
}

/** What the gateway and the reminder queue call. `wrongCodes` is the web app's, so that both count together. */
export function createLiveHandlers(services: Services, live: Live, wrongCodes: WrongCodes): LiveHandlers {
  const run = (work: (job: LiveJob) => Promise<unknown>): Promise<unknown> =>
    runJob(services, DEADLINE_MS, (job) => work({ ...job, live }));
  const logFailure = (error: unknown): void =>
    services.log('error', 'A socket event failed', errorFields(error));

  async function answer(sender: Sender, body: string): Promise<void> {
    try {
      await run((job) => receive(job, sender, body));
    } catch (error) {
      if (!(error instanceof HttpError)) logFailure(error);
      const refusal = error instanceof HttpError ? error : unavailableError();
      const signal = AbortSignal.timeout(1000);
      await post({ ...services, live, signal }, sender.id, refusalMessage(refusal));
      if (refusal.code === 'too-many-messages') await live.hangUp(sender.id, signal);
    }
  }

  return {
    async socket({ requestContext, body = '' }) {
      const { eventType, connectionId: id, identity, disconnectStatusCode } = requestContext;
      if (eventType === 'MESSAGE')
        await answer({ id, address: identity?.sourceIp ?? '', wrongCodes }, body).catch(logFailure);
      if (eventType === 'DISCONNECT')
        await run((job) => close(job, id, disconnectStatusCode)).catch(logFailure);
      return { statusCode: 200 };
    },
    reminder: (reminder) => run((job) => answerReminder(job, reminder)).then(() => undefined, logFailure),
  };
}

function requestOf(body: string): LiveRequest {
  if (Buffer.byteLength(body) > MOST_MESSAGE_BYTES)
    throw new HttpError(413, 'too-large', `A message can be at most ${MOST_MESSAGE_BYTES} bytes.`);
  const request = valueOf(parsed(REQUEST, parseJson(body, 'message')));
  return request.action === 'watch' ? { ...request, token: request.token ?? undefined } : request;
}

/** Gives the socket's item as it was before the change. */
function changeSocket(
  job: LiveJob,
  id: string,
  change: (socket: Socket) => Partial<Socket>,
): Promise<Socket> {
  const { table, signal } = job;
  return retryOnConflict(signal, async () => {
    const stored = await table.read(SOCKET, id, signal);
    const socket = stored?.value ?? { tally: [0, job.now()], expiresAt: job.now() + SOCKET_LIFE_MS };
    await table.write(SOCKET, id, { ...socket, ...change(socket) }, stored, signal);
    return socket;
  });
}

async function receive(job: LiveJob, sender: Sender, body: string): Promise<void> {
  // Counted in the table, because each message of a flood may reach a process of its own.
  const socket = await changeSocket(job, sender.id, ({ tally }) => {
    const [count, since] = job.now() - tally[1] < TALLY_MS ? tally : [0, job.now()];
    if (count < MOST_MESSAGES) return { tally: [count + 1, since] };
    throw new HttpError(
      429,
      'too-many-messages',
      `A socket may send ${MOST_MESSAGES} messages in ten seconds. Connect again.`,
    );
  });
  const request = requestOf(body);
  await (request.action === 'watch'
    ? watch(job, sender, request)
    : ping(job, sender.id, socket, request.tag));
}

function answerFor(job: LiveJob, room: Room, key: string | undefined, at = 0): ViewMessage {
  const message = viewMessage(job, room, key, at);
  if (!message) throw freedSeatError();
  return message;
}

const pingMsOf = (room: Room): number => (room.sealed ? STRANGERS_PING_MS : PING_MS);

/** A seat's oldest socket gives way, since it has most likely gone without a word. */
async function enroll(job: LiveJob, code: string, watcher: Watcher): Promise<void> {
  const others = (await addWatcher(job, code, watcher)).filter(({ id }) => id !== watcher.id);
  const alike = others.filter(({ key }) => key === watcher.key);
  if (others.length >= MOST_SOCKETS[watcher.key === undefined ? 'public' : 'seats']) {
    await forgetWatchers(job, code, [watcher]);
    throw new HttpError(
      429,
      'too-many-sockets',
      'That room has all the sockets it can take. Poll it instead.',
    );
  }
  const [oldest] = alike;
  if (oldest?.key !== undefined && alike.length >= MOST_SOCKETS.seat)
    await forgetWatchers(job, code, [oldest]);
}

async function watch(
  job: LiveJob,
  sender: Sender,
  request: LiveRequest & { action: 'watch' },
): Promise<void> {
  const { id } = sender;
  const { room: typed, token, pings } = request;
  const first = (await admit(job, { ...sender, typed, token }, 'read')).value;
  const { code, changedAt: since = 0 } = first;
  const key = token === undefined ? undefined : phoneCaller(token).key;
  // Whatever would be refused is refused before anything is stored.
  answerFor(job, first, key);

  const { watching, expiresAt } = await changeSocket(job, id, () => ({ watching: { code, key } }));
  if (watching && (watching.code !== code || watching.key !== key))
    await forgetWatchers(job, watching.code, [{ id, key: watching.key }]);
  await enroll(job, code, { id, key, since, expiresAt });
  // A move saves and then looks for sockets; this is stored and then looks at the room. One sees the other.
  const stored = await loadRoom(job, code);
  if (!stored) throw expiredError();
  const room = (await attendRoom(job, stored, key, pings ? 'request' : 'silent')).value;
  const at = room.changedAt ?? 0;
  // The stamp of an earlier change could give away a hidden move.
  const message = { ...answerFor(job, room, key, at === since ? 0 : at), pingMs: pingMsOf(room) };
  // This answer has the watcher's own arrival in it, so only the others need telling.
  for (const change of job.changes ?? []) change.answered = id;
  // A crowd's own pings run its clock, where a reminder for each would come as a stampede.
  const isFew = room.members.length <= MOST_TOLD_AT_ONCE;
  const [isOpen] = await Promise.all([post(job, id, message), isFew && setAlarm(job, room)]);
  if (!isOpen) await dropWatchers(job, code, [{ id, key }]);
}

async function ping(job: LiveJob, id: string, { watching }: Socket, tag?: string): Promise<void> {
  if (!watching) throw new HttpError(400, 'bad-request', 'Send "watch" first.');
  const stored = await loadRoom(job, watching.code);
  if (!stored) throw expiredError();
  const before = answerFor(job, stored.value, watching.key);
  const room = (await attendRoom(job, stored, watching.key)).value;
  const message = room === stored.value ? before : answerFor(job, room, watching.key);
  const pingMs = pingMsOf(room);
  // A view that this very ping changed is about to be pushed.
  const isBehind = tag !== undefined && tag !== before.tag && tag !== message.tag;
  await post(job, id, isBehind ? { ...message, pingMs } : { pong: true, pingMs });
}

async function close(job: LiveJob, id: string, status?: number): Promise<void> {
  const watching = (await job.table.read(SOCKET, id, job.signal))?.value.watching;
  const remove = status === STILL_HERE ? forgetWatchers : dropWatchers;
  if (watching) await remove(job, watching.code, [{ id, key: watching.key }]);
}
