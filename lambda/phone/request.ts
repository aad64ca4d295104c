import type { Context } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { randomBytes } from 'node:crypto';
import * as z from 'zod/mini';
import { shortHash } from '../core/hash';
import { parsed, textField } from '../game/fields';
import type { Job } from '../play/services';
import type { Caller } from '../rooms/room';
import { HttpError, valueOf } from './errors';
import type { WrongCodes } from './wrong-codes';

export interface WebEnv {
  Bindings: {
    /** The caller's network address, as the server saw it. */
    address: string;
  };
  Variables: { job: Job; wrongCodes: WrongCodes };
}

export type WebContext = Context<WebEnv>;

const MOST_BODY_KB = 128;

export const limitBody = bodyLimit({
  maxSize: MOST_BODY_KB * 1024,
  onError: () => {
    throw new HttpError(413, 'too-large', `A request's body can be at most ${MOST_BODY_KB} KB.`);
  },
});

export function parseJson(text: string, what: 'body' | 'message'): unknown {
  try {
    return JSON.parse(text) as unknown;
  } catch {
    throw new HttpError(400, 'bad-json', `The ${what} is not valid JSON.`);
  }
}

/** No body counts as an empty object. */
export async function jsonOf(context: WebContext): Promise<unknown> {
  return parseJson((await context.req.text()) || '{}', 'body');
}

/** These fields of a body, or a 400 that names the first fault. */
export function fieldsOf<Shape extends z.core.$ZodLooseShape>(
  json: unknown,
  shape: Shape,
): z.infer<z.ZodMiniObject<Shape>> {
  return valueOf(parsed(z.object(shape), json));
}

const SHORTEST_NONCE = 32;
const nonce = textField(200).check(z.minLength(SHORTEST_NONCE, `needs ${SHORTEST_NONCE} random characters.`));

export function newToken(): string {
  return randomBytes(24).toString('base64url');
}

/** The same random `nonce` gets the same token, so a reply lost on its way doesn't lose the seat with it. */
export function entryToken(json: unknown): string {
  const sent = fieldsOf(json, { nonce: z.optional(nonce) });
  return sent.nonce ? shortHash(sent.nonce, 32) : newToken();
}

/** A room keeps only a hash of each token. */
export function phoneCaller(token: string): Caller {
  return { key: shortHash(token, 14), channel: 'phone' };
}

/** A header of any other form is a wrong token, never a quiet request for the public view. */
export function tokenOf(context: WebContext): string | undefined {
  return context.req.header('authorization')?.replace(/^bearer +/i, '');
}
