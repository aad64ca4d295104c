import { install } from '@sinonjs/fake-timers';

/**
 * Runs work on a clock that jumps to the next timer once everything is waiting for one. One thread plays hundreds
 * of processes and their table here, and by a real clock its own backlog would be all that was measured.
 * `settle` resolves when no real call is under way.
 */
export async function onSimulatedClock<T>(settle: () => Promise<void>, work: () => Promise<T>): Promise<T> {
  const clock = install({
    now: Date.now(),
    toFake: ['Date', 'performance', 'setTimeout', 'clearTimeout'],
    shouldClearNativeTimers: true,
  });
  // The library leaves this one alone.
  const realTimeout = AbortSignal.timeout.bind(AbortSignal);
  AbortSignal.timeout = (ms) => {
    const controller = new AbortController();
    setTimeout(() => controller.abort(), ms);
    return controller.signal;
  };
  let isDone = false;
  const result = work();
  void Promise.allSettled([result]).then(() => (isDone = true));
  try {
    for (await settle(); !isDone; await settle()) clock.next();
    return await result;
  } finally {
    AbortSignal.timeout = realTimeout;
    clock.uninstall();
  }
}
