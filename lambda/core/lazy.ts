/** Puts off a load until its first use, so that a turn never pays for what it doesn't need. */
export function lazy<T>(load: () => T): () => T {
  let value: T | undefined;
  return () => (value ??= load());
}

/** The same, once for each key. Nothing is forgotten, so the keys must be our own declarations, and never a player's words. */
export function lazyEach<Key, Value>(make: (key: Key) => Value): (key: Key) => Value {
  const made = new Map<Key, Value>();
  return (key) => {
    if (!made.has(key)) made.set(key, make(key));
    return made.get(key) as Value;
  };
}
