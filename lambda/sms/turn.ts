import { shortHash } from '../core/hash';
import { errorFields } from '../core/log';
import { texterId } from '../play/accounts';
import type { Job } from '../play/services';
import { hasSeen, withSeen } from '../rooms/recent';
import { retryOnConflict } from '../store/conflict';
import type { Stored } from '../store/item';
import { TEXTER, type Texter } from '../store/kinds';
import { answerText, type IncomingText } from './answers';
import { readText } from './reading';
import { packed } from './segments';

export const MOST_TEXTS_AN_HOUR = 300;
const HOUR_MS = 60 * 60 * 1000;
/** To texts that can't be read: any such texts, and the very same one. */
const MOST_ANSWERS = { inARow: 12, repeats: 3 };
const GOING_QUIET = "If I can't read your next text, I may not answer it.";

/** One text: load, step, save, and give the bodies of the reply. */
export async function playTextTurn(job: Job, text: IncomingText): Promise<string[]> {
  const command = readText(text.body, text.optOutType);
  if (command.type === 'reserved' || command.type === 'automatic') return [];
  const key = texterId(text.from);
  const stored = await job.table.read(TEXTER, key, job.signal);
  const now = job.now();
  const texter = stored && stored.value.expiresAt > now ? stored.value : newTexter(now);
  // Twilio tries again when a reply was lost on its way.
  if (hasSeen(texter.recent, text.id))
    return texter.recent.endsWith(withSeen('', text.id)) ? texter.reply : [];

  const [count, since] = now - texter.tally[1] < HOUR_MS ? texter.tally : [0, now];
  const flooding = count >= MOST_TEXTS_AN_HOUR && command.type !== 'opt-out';
  if (flooding && count > MOST_TEXTS_AN_HOUR) return [];
  const { paragraphs, change, understood } = flooding
    ? { paragraphs: [floodWarning(since + HOUR_MS - now)], change: {}, understood: true }
    : await answerText(job, text, command, texter);
  const unread =
    understood || command.type === 'join' || command.type === 'opt-out'
      ? undefined
      : afterUnread(texter, text.body);
  const reply = packed(unread ? untilQuiet(paragraphs, unread) : paragraphs);

  try {
    await save(job, key, stored, (latest = texter) => ({
      ...latest,
      ...change,
      recent: withSeen(latest.recent, text.id),
      reply,
      unread,
      tally: [count + 1, since],
    }));
  } catch (error) {
    // A saved move is still answered, unless the guest's next text would go to the wrong room.
    if (change?.code !== undefined && change.code !== texter.code) throw error;
    job.log('warn', 'A text was answered but not noted', errorFields(error));
  }
  return reply;
}

type Unread = NonNullable<Texter['unread']>;

function afterUnread({ unread }: Texter, body: string): Unread {
  const last = shortHash(body, 6);
  return { last, inARow: (unread?.inARow ?? 0) + 1, repeats: unread?.last === last ? unread.repeats + 1 : 1 };
}

/** A phone that answers every text by itself would otherwise trade texts with the game all night. */
function untilQuiet(paragraphs: string[], { inARow, repeats }: Unread): string[] {
  const left = Math.min(MOST_ANSWERS.inARow - inARow, MOST_ANSWERS.repeats - repeats);
  if (left < 0) return [];
  return left === 0 ? [...paragraphs, GOING_QUIET] : paragraphs;
}

/** Someone who joins no room is remembered only for as long as their tally counts. */
function newTexter(now: number): Texter {
  return { recent: '', reply: [], tally: [0, now], expiresAt: now + HOUR_MS };
}

function floodWarning(waitMs: number): string {
  return `That wasn't read: the limit is ${MOST_TEXTS_AN_HOUR} texts an hour. Try again in ${Math.ceil(waitMs / 60_000)} min.`;
}

/** `update` gets the stored value only if another text changed it meanwhile. */
async function save(
  { table, signal }: Job,
  key: string,
  read: Stored<Texter> | undefined,
  update: (latest?: Texter) => Texter,
): Promise<void> {
  let attempts = 0;
  await retryOnConflict(signal, async () => {
    if (attempts++ === 0) return table.write(TEXTER, key, update(), read, signal);
    const latest = await table.read(TEXTER, key, signal);
    return table.write(TEXTER, key, update(latest?.value), latest, signal);
  });
}
