import timers from 'node:timers/promises';

/**
 * Runs work with every clock and timer slowed. One thread plays hundreds of processes and their table here, and
 * at full speed its own backlog would be all that was measured.
 */
export async function withSlowClock<T>(factor: number, work: () => Promise<T>): Promise<T> {
  const restores: (() => void)[] = [];
  function replace<Owner, Name extends keyof Owner>(owner: Owner, name: Name, value: unknown): void {
    const real = owner[name];
    restores.push(() => (owner[name] = real));
    owner[name] = value as Owner[Name];
  }
  const slowed =
    (now: () => number, start = now()) =>
    (): number =>
      start + (now() - start) / factor;
  const dateNow = slowed(Date.now);
  const [sleep, timeout] = [timers.setTimeout, AbortSignal.timeout.bind(AbortSignal)];

  replace(Date, 'now', () => Math.floor(dateNow()));
  replace(performance, 'now', slowed(performance.now.bind(performance)));
  replace(AbortSignal, 'timeout', (ms: number) => timeout(ms * factor));
  replace(timers, 'setTimeout', (ms: number, value?: unknown, options?: object) =>
    sleep(ms * factor, value, options),
  );
  for (const name of ['setTimeout', 'setInterval'] as const) {
    const real = globalThis[name];
    replace(globalThis, name, (run: () => void, ms = 0, ...args: []) => real(run, ms * factor, ...args));
  }
  return work().finally(() => restores.forEach((restore) => restore()));
}
