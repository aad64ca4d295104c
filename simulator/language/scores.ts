/** What each part of a match is worth. The highest total wins. */
export const SCORE = {
  literal: 10,
  smallLiteral: 1,
  /** For each word of a listed value, or for a number. */
  listed: 6,
  /** "Ice cream" is one value rather than two. */
  phrase: 1,
  dynamic: 1,
  plural: -0.5,
  /** For each doubling of a type's size: "red" is a color before it is one word among thousands. */
  typeSize: -0.01,
  /** "For" heard where a number fits, or "one two three" heard as 123. */
  doubtfulNumber: 3,
  runStart: -2,
  runValue: 2,
  /** For each word before a run, so that what overflows lands in the last slot. */
  runDelay: 0.001,
  listedPadding: 0.5,
  searchQuery: -1,
  unlisted: -2,
  furtherUnlisted: -3,
  smallWordAsValue: -3,
  skippedFiller: -0.01,
  skippedConnector: -0.5,
  /** Enough that two words with no "and" between them lose to any sample that has one as its carrier. */
  omittedLiteral: -4,
} as const;
