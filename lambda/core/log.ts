/** Fields are counts and names of our own. Never ids, phone numbers, tokens or players' words. */
export type Log = (
  level: 'info' | 'warn' | 'error',
  message: string,
  fields?: Record<string, string | number | boolean | undefined>,
) => void;

/** An error's message can quote a player's text or an item's key, so only its kind and place are logged. */
export function errorFields(error: unknown): Record<string, string | undefined> {
  if (!(error instanceof Error)) return { error: typeof error };
  const frames = error.stack?.split('\n').filter((line) => /^\s+at .*:\d+:\d+\)?$/.test(line));
  return { error: error.name, stack: frames?.slice(0, 6).join('\n') };
}

/**
 * One JSON object a line. Lambda passes such lines on as they are, and filters them by `timestamp`
 * and an upper-case `level`; the alarm on apologies counts that level too.
 */
export const jsonLog: Log = (level, message, fields) => {
  const line = { ...fields, timestamp: new Date().toISOString(), level: level.toUpperCase(), message };
  process.stdout.write(`${JSON.stringify(line)}\n`);
};
