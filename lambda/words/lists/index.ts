import { isCommandWord } from '../command-words';
import { isOffensive } from '../safety';
import { spokenIdentities } from '../same-word';
import type * as FileText from './file-text';
import type { DeckReport, LeftOut, ListChoices } from './types';
import type * as Reader from './word-list';

/** Which of a deck's words count toward a board, and why each other one does not. */
export function sortOutDeck(words: readonly string[]): { dealt: string[]; leftOut: LeftOut[] } {
  const holders = new Map<string, string>();
  const dealt: string[] = [];
  const leftOut: LeftOut[] = [];
  for (const text of words) {
    const identities = spokenIdentities(text);
    const twin = identities.map((identity) => holders.get(identity)).find(Boolean);
    if (isCommandWord(text)) leftOut.push({ text, reason: 'command', why: 'is a command to Alexa' });
    else if (isOffensive(text))
      leftOut.push({ text, reason: 'rude', why: 'is a word that Alexa will not say' });
    else if (twin)
      leftOut.push({ text, reason: 'same-word', why: `is too like "${twin}" to share a board with it` });
    else {
      dealt.push(text);
      for (const identity of identities) holders.set(identity, text);
    }
  }
  return { dealt, leftOut };
}

/** Reads a list, and says what will be dealt from it. The CSV library loads only now. */
export function previewDeck(text: string, choices?: ListChoices): DeckReport | { problem: string } {
  const list = (require('./word-list') as typeof Reader).readWordList(text, choices);
  if ('problem' in list) return list;
  const { dealt, leftOut } = sortOutDeck(list.words);
  return { ...list, dealt, leftOut: [...list.leftOut, ...leftOut] };
}

/** As `previewDeck`, where nobody is there to confirm a guess. */
export function readDeck(text: string, choices?: ListChoices): DeckReport | { problem: string } {
  const deck = previewDeck(text, choices);
  return 'doubt' in deck && deck.doubt ? { problem: deck.doubt } : deck;
}

/** What a reply adds when a deck is not all that was sent, or may be more. A repeat loses no word. */
export function lossesOf({ dealt, leftOut, note }: DeckReport): {
  count?: number;
  leftOut?: LeftOut[];
  note?: string;
} {
  return { ...(leftOut.some(({ reason }) => reason !== 'repeat') && { count: dealt.length, leftOut }), note };
}

/** An uploaded file's text. Its library loads only now. */
export function textOfFile(bytes: Uint8Array): { value: string } | { problem: string } {
  return (require('./file-text') as typeof FileText).decodeFile(bytes);
}
