import { setMaxListeners } from 'node:events';
import { errorFields } from '../core/log';
import type { OutgoingText } from '../rooms/texts';
import { withDeadline } from '../store/deadline';
import { packed } from './segments';
import type { Services } from '../play/services';

/** Twilio answers 429 to an account with too many requests open. */
export const MOST_AT_ONCE = 50;

/** Never throws, since the moves are saved. Each guest's texts go in order. */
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
