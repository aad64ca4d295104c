// The phone page bundles this file too, so it imports nothing.

export const MOST_ENTRIES = 2000;
export const LONGEST_ENTRY = 30;
/** Room for the largest list, numbered and quoted. */
export const LONGEST_LIST_TEXT = 100_000;
/** UTF-16 takes two bytes a character, and UTF-8 up to three. */
export const LARGEST_LIST_FILE = 3 * LONGEST_LIST_TEXT;
export const MOST_LIST_LINES = 10_000;
export const MOST_COLUMNS = 100;

/** The cells of one line of a list or one row of a table. */
export type Row = string[];

/** A person's corrections to the way that a list was read. */
export interface ListChoices {
  /** Counted from one. */
  column?: number | 'all';
  /** True keeps what looks like a heading, and false leaves out what doesn't. */
  keepFirstRow?: boolean;
}

export interface LeftOut {
  text: string;
  reason: 'heading' | 'column' | 'too-long' | 'not-a-word' | 'repeat' | 'same-word' | 'command' | 'rude';
  /** Follows the text: "is longer than 30 characters". */
  why: string;
}

export interface WordList {
  words: string[];
  leftOut: LeftOut[];
  keptFirstRow: boolean;
  /** A table's columns that hold anything, each named by its first cells. */
  columns: { column: number; name: string; taken: boolean }[];
  /** Set when `words` is only a guess, which a person must confirm by choosing a column. */
  doubt?: string;
  /** Names a first word that was kept, though it may be a heading. */
  note?: string;
}

/** A list as a deck. `words` is what is kept, and `dealt` is those of them that count toward a board. */
export interface DeckReport extends WordList {
  dealt: string[];
}
