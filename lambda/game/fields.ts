import * as z from 'zod/mini';
import { LONGEST_NAME } from './group';

/** A phone's JSON as the game's own data, or one sentence on what is wrong with it. */
export type Parsed<V> = { value: V } | { problem: string };

export function onOneLine(text: string): string {
  return text.replace(/[\s\p{Cc}\p{Cs}\u202A-\u202E\u2066-\u2069]+/gu, ' ').trim();
}

/** Trimmed, on one line, and not empty. */
export function textField(longest: number): z.ZodMiniString<string> {
  // One character can unfold into eighteen, so a text must fit both as sent and as compared.
  const isShort = (text: string): boolean =>
    text.length <= longest && text.normalize('NFKC').length <= longest;
  const fits = z.refine<string>(isShort, {
    error: `can have at most ${longest} characters.`,
    abort: true,
  });
  return z.string().check(fits, z.overwrite(onOneLine), z.minLength(1, "can't be empty."));
}

/** A form sends a name that was left blank as empty text. */
export function nameField(): z.ZodMiniType<string | undefined> {
  return z.optional(
    z.pipe(
      z.transform((name) => (name === '' ? undefined : name)),
      z.optional(textField(LONGEST_NAME)),
    ),
  );
}

export function integerField(least: number, most: number): z.ZodMiniNumber<number> {
  const error = `must be a whole number from ${least} to ${most}.`;
  return z.int(error).check(z.gte(least, error), z.lte(most, error));
}

function describe(issue: z.core.$ZodRawIssue): string {
  if (issue.code === 'invalid_type')
    return issue.expected === 'boolean' ? 'must be true or false.' : 'must be text.';
  const choices = (issue.values ?? issue.options ?? []) as unknown[];
  return `must be one of: ${choices.join(', ')}.`;
}

/** A field that is null counts as left out. The first fault becomes one sentence that names its field. */
export function parsed<V>(schema: z.ZodMiniType<V>, json: unknown): Parsed<V> {
  if (typeof json !== 'object' || json === null || Array.isArray(json))
    return { problem: 'Send a JSON object.' };
  const sent = Object.fromEntries(Object.entries(json).filter(([, value]) => value !== null));
  const { data, error } = schema.safeParse(sent, { error: describe });
  const [issue] = error?.issues ?? [];
  if (!issue) return { value: data as V };
  return { problem: issue.path.length > 0 ? `"${String(issue.path[0])}" ${issue.message}` : issue.message };
}
