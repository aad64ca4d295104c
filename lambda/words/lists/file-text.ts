// Imported by name, so that the bundle leaves out the library's five megabytes of Unicode names.
import { guess_bytes } from 'ftfy-js';

export const decodeFile = (bytes: Uint8Array): string => guess_bytes(bytes).text;
