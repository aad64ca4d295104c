import type { Parsed } from './contract';

/** Thrown by the readers below, and turned into a `problem` by `parsing`. */
class FieldError extends Error {}

export interface Fields {
  has(name: string): boolean;
  /** Trimmed, on one line, and not empty. */
  text(name: string, longest: number): string;
  /** As sent. */
  rawText(name: string, longest: number): string;
  integer(name: string, least: number, most: number): number;
  boolean(name: string): boolean;
  oneOf<const Choice>(name: string, choices: readonly Choice[]): Choice;
  is(name: string, value: unknown): boolean;
  refuse(problem: string): never;
}

/** Reads a phone's JSON object, field by field. The first fault becomes one sentence that names the field. */
export function parsing<V>(json: unknown, read: (fields: Fields) => V): Parsed<V> {
  if (typeof json !== 'object' || json === null || Array.isArray(json))
    return { problem: 'Send a JSON object.' };
  try {
    return { value: read(fieldsOf(new Map(Object.entries(json)))) };
  } catch (error) {
    if (error instanceof FieldError) return { problem: error.message };
    throw error;
  }
}

function refuse(problem: string): never {
  throw new FieldError(problem);
}

function fieldsOf(values: Map<string, unknown>): Fields {
  const rawText = (name: string, longest: number): string => {
    const value = values.get(name);
    if (typeof value !== 'string') return refuse(`"${name}" must be text.`);
    return value.length <= longest ? value : refuse(`"${name}" can have at most ${longest} characters.`);
  };
  return {
    has: (name) => (values.get(name) ?? undefined) !== undefined,
    is: (name, value) => values.get(name) === value,
    refuse,
    rawText,
    text(name, longest) {
      const text = rawText(name, longest).replace(/[\s\p{Cc}\p{Cs}\u202A-\u202E\u2066-\u2069]+/gu, ' ');
      return text.trim() || refuse(`"${name}" can't be empty.`);
    },
    integer(name, least, most) {
      const value = values.get(name);
      const fits = typeof value === 'number' && Number.isInteger(value) && value >= least && value <= most;
      return fits ? value : refuse(`"${name}" must be a whole number from ${least} to ${most}.`);
    },
    boolean(name) {
      const value = values.get(name);
      return typeof value === 'boolean' ? value : refuse(`"${name}" must be true or false.`);
    },
    oneOf(name, choices) {
      const choice = choices.find((candidate) => candidate === values.get(name));
      return choice ?? refuse(`"${name}" must be one of: ${choices.join(', ')}.`);
    },
  };
}
