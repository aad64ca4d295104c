// The reports that one agent has had judged, four characters each: ten bits for the agent reported,
// fourteen for what was said of them. Thousands of them must fit in one stored item.

const ENTRY_LENGTH = 4;
const TOPIC_BITS = 14;
const FIRST_TEXT_TOPIC = 1024;

/** A claim about the agent themself: that they are a friend, or who they are. */
export const IDENTITY = 0;

/** A code word, by its place among the words dealt. */
export function wordTopic(index: number): number {
  return index + 1;
}

/** Any other word, by its hash. Two that collide spare a penalty, and can never block a right report. */
export function textTopic(key: string): number {
  const hash = [...key].reduce((sum, letter) => Math.imul(sum ^ letter.charCodeAt(0), 16777619), 2166136261);
  return FIRST_TEXT_TOPIC + ((hash >>> 0) % (2 ** TOPIC_BITS - FIRST_TEXT_TOPIC));
}

export function entryFor(agent: number, topic: number): string {
  const bytes = Buffer.alloc(3);
  bytes.writeUIntBE((agent << TOPIC_BITS) | topic, 0, 3);
  return bytes.toString('base64url');
}

export function hasEntry(ledger: string, entry: string): boolean {
  for (let at = 0; at < ledger.length; at += ENTRY_LENGTH) if (ledger.startsWith(entry, at)) return true;
  return false;
}

export function entriesIn(ledger: string): number {
  return ledger.length / ENTRY_LENGTH;
}
