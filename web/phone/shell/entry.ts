import { api, randomId, type ApiError } from './api';
import { keep, recall } from './storage';

/** Lets a room tell that two of its tokens are on one phone. */
function phoneId(): string {
  const id = recall<string>('phone') ?? randomId();
  keep('phone', id);
  return id;
}

/**
 * Asks for a token: a seat, a link or a match. A nonce belongs to one request, and lasts until that is answered,
 * even through a reload. So asking the same again gets the same token, and asking anything else never does.
 */
export async function enter<Reply = { token: string }>(
  path: string,
  fields: object,
  token?: string,
): Promise<Reply> {
  const request = JSON.stringify([path, fields]);
  const unanswered = (): Record<string, string | undefined> => recall('nonces', 'sessionStorage') ?? {};
  const note = (nonce?: string): unknown =>
    keep('nonces', { ...unanswered(), [request]: nonce }, 'sessionStorage');
  const nonce = unanswered()[request] ?? randomId();
  note(nonce);
  try {
    const body = { ...fields, nonce, phone: phoneId() };
    const reply = await api<Reply>(path, { method: 'POST', token, body });
    note(undefined);
    return reply;
  } catch (error) {
    if (!(error as ApiError).passing) note(undefined);
    throw error;
  }
}
