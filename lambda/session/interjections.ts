import type { Answer } from '../game/voice';
import type { Step } from './steps';

/** Ordinary words, such as "wait", are left out, since a word game must be able to play them. */
const HESITATION = /^(h+m+|mm+|u+m+|u+h+|erm?|ah|oh|ooh|dunno)$/;
const DID_NOT_HEAR = /^(what|huh|eh|sorry|pardon)$/;

/** Alone, these are never an answer, though recognition hands them over as a word like any other. */
export function interjection({ text, bare }: Answer): Step[] | undefined {
  if (!bare) return undefined;
  if (HESITATION.test(text)) return [{ type: 'hesitate' }];
  return DID_NOT_HEAR.test(text) ? [{ type: 'repeat' }] : undefined;
}
