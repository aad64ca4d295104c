import { setMaxListeners } from 'node:events';
import { errorFields } from '../core/log';
import type { RoomChange, Services } from '../play/services';
import { gameOfRoom, viewOfSeat, type Member, type Room } from '../rooms/room';
import { withDeadline } from '../store/deadline';
import { packed } from './segments';

/** Twilio answers 429 to an account with too many requests open. */
export const MOST_AT_ONCE = 50;

interface OutgoingText {
  to: string;
  paragraphs: string[];
}

export function newsFor(member: Member, before: Room, after: Room): string[] {
  return gameOfRoom(after).texts?.news(viewOfSeat(before, member), viewOfSeat(after, member)) ?? [];
}

/** The caller hears of their own move in its reply. */
function textsToOthers({ before, after, caller }: RoomChange): OutgoingText[] {
  const isTexter = ({ channel, key }: Member): boolean => channel === 'sms' && key !== caller?.key;
  const texters = after.members.filter(isTexter);
  const staying = new Set(texters.map(({ seat }) => seat));
  const sameGame = before.game === after.game;
  const dropped = before.members.filter(
    (member) => isTexter(member) && !(sameGame && staying.has(member.seat)),
  );
  const farewells = dropped.map((member) => ({
    to: member.key,
    paragraphs:
      gameOfRoom(before).texts?.farewell(viewOfSeat(before, member), sameGame ? 'removed' : 'replaced') ?? [],
  }));
  const hasNews = sameGame && texters.length > 0;
  const touched = new Set(hasNews ? gameOfRoom(after).texts?.touched(before.state, after.state) : []);
  const news = texters
    .filter(({ seat }) => touched.has(seat))
    .map((member) => ({ to: member.key, paragraphs: newsFor(member, before, after) }));
  return [...farewells, ...news].filter(({ paragraphs }) => paragraphs.length > 0);
}

/** Texts the guests whom saved changes concern. Each guest's texts go in order. */
export function textOthers(services: Services, changes: RoomChange[], ms: number): Promise<void> {
  return sendTexts(services, changes.flatMap(textsToOthers), ms);
}

export async function sendTexts({ sms, log }: Services, outbox: OutgoingText[], ms: number): Promise<void> {
  if (!sms || outbox.length === 0) return;
  const letters = outbox.map(({ to, paragraphs }) => ({ to, bodies: packed(paragraphs) }));
  const queue = letters.values();
  let unsent = letters.flatMap(({ bodies }) => bodies).length;
  let failure: unknown;
  const note = (error: unknown): void => void (failure ??= error);

  const sendInTurn = async (signal: AbortSignal): Promise<void> => {
    for (const { to, bodies } of queue) {
      for (const body of bodies) {
        if (signal.aborted) return;
        await sms.send(to, body, signal).then(() => unsent--, note);
      }
    }
  };
  await withDeadline(ms, (signal) => {
    setMaxListeners(0, signal);
    return Promise.all(Array.from({ length: MOST_AT_ONCE }, () => sendInTurn(signal)));
  }).catch(note);
  if (unsent > 0) log('warn', 'Some texts were not sent', { unsent, ...errorFields(failure) });
}
