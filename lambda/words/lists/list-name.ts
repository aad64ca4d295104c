// The phone page bundles this file too, so it imports nothing from Node.

import { normalizeWord } from '../normalize';

export const LONGEST_LIST_NAME = 30;
/** Room for the words, accents and punctuation that a name loses. */
const LONGEST_TYPED = 4 * LONGEST_LIST_NAME;
const TOO_LONG = { problem: `A deck's name can have at most ${LONGEST_LIST_NAME} characters.` };

/** A name as Alexa would hear it: "The Road-Trip Deck!" is "road trip". */
export function readListName(text: string): { value: string } | { problem: string } {
  if (text.length > LONGEST_TYPED) return TOO_LONG;
  const name = normalizeWord(text.replaceAll('&', ' and ').replace(/[\p{Dash}_.,!?"“”]/gu, ' '))
    .replace(/^(the|my|our) /, '')
    .replace(/ deck$/, '');
  if (name === '') return { problem: 'Give the deck a name.' };
  if (name.length > LONGEST_LIST_NAME) return TOO_LONG;
  if (!/^[a-z\d' ]+$/.test(name) || !/[a-z]/.test(name))
    return { problem: 'Name the deck in plain words that you can say to Alexa.' };
  return { value: name };
}
