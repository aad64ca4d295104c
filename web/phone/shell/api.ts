import { CHANGED_AT_HEADER } from '../../../lambda/phone/live/protocol';

/** A refusal from the server, or with status 0 no answer at all. */
export class ApiError extends Error {
  /** What was sent, when it got no answer. */
  sent?: object;
  /** Asks whether it arrived all the same. */
  landed?: () => Promise<boolean>;

  constructor(
    readonly status: number,
    message: string,
    readonly code?: string,
  ) {
    super(message);
  }

  /** Asking again may work. */
  get passing(): boolean {
    return this.status === 0 || this.status === 429 || this.status >= 500;
  }
}

export interface Call {
  method?: 'POST' | 'PUT' | 'DELETE';
  token?: string;
  body?: object;
  etag?: string;
  timeoutMs?: number;
}

/** Just past the server's own deadline. */
const TIMEOUT_MS = 13_000;
export const RETRY_WAITS_MS = [500, 1000, 2000];
const NO_ANSWER = "Couldn't reach the game. Check your connection and try again.";

interface Answer<T> {
  /** Absent when the call's `etag` is still current. */
  json?: T;
  etag?: string;
  /** The stamp of the change that the call made, or 0. */
  changedAt: number;
}

let clockError = 0;

/** Timers are judged by the server's clock, and a phone's own may be minutes out. */
export function serverTime(): number {
  return Date.now() - clockError;
}

/** `slackMs` is how coarse the reading is. One that agrees within it changes nothing. */
export function noteServerTime(now: number, slackMs = 250): void {
  if (Math.abs(serverTime() - now) > slackMs) clockError = Date.now() - now;
}

export async function fetchOnce<T>(path: string, call: Call): Promise<Answer<T>> {
  const { method, token, body, etag, timeoutMs = TIMEOUT_MS } = call;
  const timeout = new AbortController();
  const timer = setTimeout(() => timeout.abort(), timeoutMs);
  try {
    const response = await fetch(`/api${path}`, {
      method,
      body: body && JSON.stringify(body),
      signal: timeout.signal,
      headers: {
        ...(token && { Authorization: `Bearer ${token}` }),
        ...(body && { 'Content-Type': 'application/json' }),
        ...(etag && { 'If-None-Match': etag }),
      },
    });
    const { headers } = response;
    // The Date header drops the fraction of its second.
    noteServerTime(Date.parse(headers.get('date') ?? '') + 500, 1000);
    const changedAt = Number(headers.get(CHANGED_AT_HEADER));
    if (response.status === 304) return { etag, changedAt };
    const json = (await response.json()) as T & { error?: string; message: string };
    if (response.ok) return { json, etag: headers.get('etag') ?? undefined, changedAt };
    // Only our own errors carry a code, and a sentence meant for players.
    throw json.error ? new ApiError(response.status, json.message, json.error) : new ApiError(0, NO_ANSWER);
  } catch (error) {
    throw error instanceof ApiError ? error : new ApiError(0, NO_ANSWER);
  } finally {
    clearTimeout(timer);
  }
}

export function pause(ms: number): Promise<undefined> {
  return new Promise((resume) => setTimeout(resume, ms));
}

/** Sends the very same request again after a passing failure. */
export async function fetchSurely<T>(path: string, call: Call): Promise<Answer<T>> {
  for (let failures = 0; ; failures++) {
    try {
      return await fetchOnce<T>(path, call);
    } catch (error) {
      const wait = RETRY_WAITS_MS[failures];
      if (!(error as ApiError).passing) throw error;
      if (wait === undefined) throw Object.assign(error as ApiError, { sent: call.body });
      await pause(wait * (0.5 + Math.random()));
    }
  }
}

export async function api<T>(path: string, call: Call = {}): Promise<T> {
  return (await fetchSurely<T>(path, call)).json as T;
}

/** `crypto.randomUUID` is missing over the plain HTTP of a home network. */
export function randomId(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}
