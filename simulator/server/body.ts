import type { Context } from 'hono';
import type * as z from 'zod';
import { HttpError } from '../../lambda/phone/errors';

/** Reads a JSON body of a known shape. The shape's messages are whole sentences. */
export async function bodyOf<T>(context: Context, shape: z.ZodType<T>): Promise<T> {
  const text = await context.req.text();
  let json: unknown;
  try {
    json = JSON.parse(text || '{}');
  } catch {
    throw new HttpError(400, 'bad-json', 'The body is not valid JSON.');
  }
  const parsed = shape.safeParse(json);
  if (parsed.success) return parsed.data;
  throw new HttpError(400, 'bad-request', parsed.error.issues[0]?.message ?? 'The body has the wrong shape.');
}
