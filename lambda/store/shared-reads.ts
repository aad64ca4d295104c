/**
 * A crowd that asks for one item at once shares its reads, where hundreds of their own would time out.
 * Only the local server meets one, since Lambda gives each request its own process.
 * Nobody gets a read that began before they asked: those who come during one share the next.
 */
export class SharedReads {
  private readonly flights = new Map<string, { current: Promise<unknown>; next?: Promise<unknown> }>();

  /** A shared read belongs to no one caller, so it is not given the signal. */
  read<T>(key: string, fetch: (signal?: AbortSignal) => Promise<T>, signal: AbortSignal): Promise<T> {
    const flight = this.flights.get(key);
    if (!flight) return this.start(key, fetch(signal));
    const startNext = (): Promise<T> => this.start(key, fetch());
    flight.next ??= flight.current.then(startNext, startNext);
    return flight.next as Promise<T>;
  }

  private start<T>(key: string, fetching: Promise<T>): Promise<T> {
    const current = fetching.finally(() => {
      if (!this.flights.get(key)?.next) this.flights.delete(key);
    });
    this.flights.set(key, { current });
    return current;
  }
}
