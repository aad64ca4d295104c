// Imported by name, so that the bundle leaves out the library's five megabytes of Unicode names.
import { guess_bytes } from 'ftfy-js';
import { NOT_TEXT, visibleText } from './lines';

export function decodeFile(bytes: Uint8Array): { value: string } | { problem: string } {
  try {
    return visibleText(guess_bytes(bytes).text);
  } catch {
    // UTF-16 that ends in the middle of a character.
    return NOT_TEXT;
  }
}
