import type { Context } from 'hono';
import type * as z from 'zod';
import { HttpError } from '../../lambda/phone/errors';

/** JSON.stringify recurses, so a deeper body could overflow the stack on its way to the skill. */
const DEEPEST = 64;

function isTooDeep(json: unknown, depth = 0): boolean {
  if (typeof json !== 'object' || json === null) return false;
  return depth === DEEPEST || Object.values(json).some((value) => isTooDeep(value, depth + 1));
}

/** Reads a JSON body of a known shape. The shape's messages are whole sentences. */
export async function bodyOf<T>(context: Context, shape: z.ZodType<T>): Promise<T> {
  const text = await context.req.text();
  let json: unknown;
  try {
    json = JSON.parse(text || '{}');
  } catch {
    throw new HttpError(400, 'bad-json', 'The body is not valid JSON.');
  }
  if (isTooDeep(json))
    throw new HttpError(400, 'bad-request', `The body nests more than ${DEEPEST} levels deep.`);
  const parsed = shape.safeParse(json);
  if (parsed.success) return parsed.data;
  throw new HttpError(400, 'bad-request', parsed.error.issues[0]?.message ?? 'The body has the wrong shape.');
}
