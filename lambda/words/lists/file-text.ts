import { decode } from 'iconv-lite';
import { detect } from 'jschardet';

/** A list of words is too short to tell one old code page from another, so only Windows' own is offered. */
const detectEncodings = ['utf-8', 'utf-16', 'utf-16le', 'utf-16be', 'windows-1252'];

export function decodeFile(bytes: Buffer): string {
  return decode(bytes, detect(bytes, { detectEncodings }).encoding ?? 'utf-8');
}
