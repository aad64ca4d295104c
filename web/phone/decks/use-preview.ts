import { useEffect, useState } from 'preact/hooks';
import { LONGEST_LIST_TEXT, type DeckReport, type ListChoices } from '../../../lambda/words/lists/types';
import { api } from '../shell/api';

const TYPING_PAUSE_MS = 250;

/** The server reads the list, since only it has the dictionary that says which words can be dealt. */
export function fetchPreview(text: string, choices: ListChoices): Promise<DeckReport> {
  const body = { words: text.slice(0, LONGEST_LIST_TEXT + 1), ...choices };
  return api<DeckReport>('/decks/preview', { method: 'POST', body });
}

export async function fetchText(file: File): Promise<string> {
  const response = await fetch('/api/decks/text', { method: 'POST', body: file }).catch(() => undefined);
  const reply = (await response?.json().catch(() => undefined)) as
    { text?: string; message?: string } | undefined;
  if (reply?.text !== undefined) return reply.text;
  throw new Error(reply?.message ?? "That file couldn't be sent. Check your connection and try again.");
}

/** The latest reading of a text that is being typed. */
export function usePreview(text: string, choices: ListChoices): { deck?: DeckReport; problem?: string } {
  const [preview, setPreview] = useState({});
  useEffect(() => {
    if (text.trim() === '') return setPreview({});
    let current = true;
    const timer = setTimeout(() => {
      void fetchPreview(text, choices)
        .then(
          (deck) => ({ deck }),
          ({ message }: Error) => ({ problem: message }),
        )
        .then((read) => current && setPreview(read));
    }, TYPING_PAUSE_MS);
    return () => {
      current = false;
      clearTimeout(timer);
    };
  }, [text, choices]);
  return preview;
}
