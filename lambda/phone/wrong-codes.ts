import { lru } from 'tiny-lru';

/** No party mistypes this many codes in a few seconds. */
const FLOOD = 20;
/** Past this, a source is trying codes in turn. */
const SCAN = 300;
const FORGIVEN_PER_SECOND = 5;
const MOST_SOURCES = 10_000;

/** Counts each source's recent wrong room codes, in this process. */
export class WrongCodes {
  private readonly sources = lru<{ count: number; at: number; last: string }>(MOST_SOURCES);

  constructor(private readonly now: () => number) {}

  /** Says whether this makes a flood. A room full of phones asking after one closed room counts once. */
  note(source: string, code: string): boolean {
    const count = this.countOf(source) + (this.sources.get(source)?.last === code ? 0 : 1);

    this.sources.set(source, { count, at: this.now(), last: code });

    return count > FLOOD;
  }

  isScanning(source: string): boolean {
    return this.countOf(source) >= SCAN;
  }

  private countOf(source: string): number {
    const entry = this.sources.get(source);
    return entry ? Math.max(0, entry.count - ((this.now() - entry.at) / 1000) * FORGIVEN_PER_SECOND) : 0;
  }
}
